#pragma once

#include "ui/widgets/value_editor.h"

#include <QImage>

namespace driftless {

class Swatch;

using MaskRows = std::vector<std::string>;

/// Pixels without a color are nearly white.
QImage maskPicture(const MaskRows& rows, const std::vector<std::string>& palette);

/// A picture of a mask. A new mask changes other fields too, so making one is left to the editor's owner.
class MaskEditor : public ValueEditor {
    Q_OBJECT

public:
    using PaletteSource = std::function<std::vector<std::string>()>;

    explicit MaskEditor(const Field& field, QWidget* parent = nullptr);

    /// It is asked at each painting.
    void setPaletteSource(PaletteSource source) { paletteSource_ = std::move(source); }

signals:
    void clicked();
    void imageDropped(const std::filesystem::path& file);

protected:
    void showValue() override;

private:
    void paintContent(QPainter& painter, const QRectF& box) const;

    Swatch* picture_;
    PaletteSource paletteSource_ = [] { return std::vector<std::string>(); };
};

} // namespace driftless
