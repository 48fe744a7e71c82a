#pragma once

#include "ui/widgets/value_editor.h"

#include <array>

namespace driftless {

class LineField;

/// Saturation and brightness on a plane, hue and alpha on strips, and both as text.
class ColorPicker : public ValueEditor {
    Q_OBJECT

public:
    explicit ColorPicker(const Field& field, QWidget* parent = nullptr);

protected:
    void showValue() override;

private:
    class Pad;
    enum class PadKind { Shade, Hue, Alpha };

    Color colorOfShade() const;
    QPointF markOf(PadKind kind) const;
    void pick(PadKind kind, QPointF mark);
    void enterHex(const QString& text);

    // Kept apart from the color, since gray has no hue and black no saturation.
    double hue_ = 0;
    double saturation_ = 0;
    double brightness_ = 1;
    std::array<Pad*, 3> pads_{};
    LineField* hex_;
    NumberField* alpha_;
};

} // namespace driftless
