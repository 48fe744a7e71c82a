#pragma once

#include "ui/threads/background_job.h"
#include "ui/widgets/image_files.h"
#include "ui/widgets/value_editor.h"

namespace driftless {

class Swatch;

/// The path of an image, with its thumbnail. Click to browse, or drop a file on it.
class TextureEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit TextureEditor(const Field& field, QWidget* parent = nullptr);

    /// Looks at the file again.
    QString warning() override;
    void startOver() override;

protected:
    void showValue() override;

private:
    std::filesystem::path file() const;
    void showImage(const ImageSummary& image);
    void choose(const std::filesystem::path& chosen);
    void paintContent(QPainter& painter, const QRectF& box) const;

    Swatch* swatch_;
    IconButton* clear_;
    ImageSummary image_;
    QString version_; ///< of the file that `image_` shows, or is about to
    BackgroundJob showing_;
    BackgroundJob choosing_;
};

} // namespace driftless
