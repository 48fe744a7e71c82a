#pragma once

#include "core/render/image.h"
#include "ui/threads/background_job.h"
#include "ui/widgets/value_editor.h"

#include <QImage>

namespace driftless {

class Swatch;

using MaskRows = std::vector<std::string>;

/// The pixels whose alpha reaches `threshold`, in an image shrunk to at most `side` pixels each way. An image
/// with no transparency goes by brightness.
MaskRows maskOf(const Image& image, double threshold, int side);
QImage maskPicture(const MaskRows& rows);

/// A picture of a mask, and the way to make one from an image.
class MaskEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit MaskEditor(const Field& field, QWidget* parent = nullptr);

    void startOver() override;
    void choose(const std::filesystem::path& file);

protected:
    void showValue() override;

private:
    void remake();
    void paintContent(QPainter& painter, const QRectF& box) const;

    Swatch* picture_;
    NumberField* threshold_;
    NumberField* side_;
    QImage shown_;
    std::optional<Image> source_; ///< the effect keeps only the mask, so this lasts while the item is shown
    BackgroundJob loading_;
};

} // namespace driftless
