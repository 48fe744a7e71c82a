#include "ui/widgets/color_picker.h"

#include "ui/style/theme.h"
#include "ui/widgets/field_look.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/value_text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace driftless {
namespace {

QColor fromHsv(double hue, double saturation, double brightness) {
    return QColor::fromHsvF(static_cast<float>(std::fmod(hue, 1.0)), static_cast<float>(saturation),
                            static_cast<float>(brightness));
}

Color withRgbOf(const QColor& rgb, double alpha) {
    return {rgb.red() / 255.0, rgb.green() / 255.0, rgb.blue() / 255.0, alpha};
}

} // namespace

/// A rectangle with a mark to drag. A mark's coordinates run from 0 to 1, from the bottom left.
class ColorPicker::Pad : public QWidget {
public:
    Pad(PadKind kind, const QString& name, ColorPicker& picker)
        : QWidget(&picker), kind_(kind), picker_(picker) {
        setFocusPolicy(Qt::StrongFocus);
        setAccessibleName(name);
        setFixedHeight(kind == PadKind::Shade ? 88 : 16);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() != Qt::LeftButton)
            return;
        emit picker_.gestureStarted();
        mouseMoveEvent(event);
    }
    void mouseMoveEvent(QMouseEvent* event) override {
        if (event->buttons().testFlag(Qt::LeftButton))
            moveMark({(event->position().x() - box().left()) / box().width(),
                      (box().bottom() - event->position().y()) / box().height()});
    }
    void mouseReleaseEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton)
            emit picker_.gestureFinished();
    }
    void keyPressEvent(QKeyEvent* event) override {
        const auto is = [&](Qt::Key key) { return event->key() == key ? 0.02 : 0; };
        const QPointF step(is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Up) - is(Qt::Key_Down));
        if (step.isNull())
            return QWidget::keyPressEvent(event);
        moveMark(picker_.markOf(kind_) + step);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF face = kind_ == PadKind::Shade ? QRectF(rect()) : QRectF(rect()).adjusted(0, 2, 0, -2);
        paintOverCheckers(painter, face, across());
        if (kind_ == PadKind::Shade) {
            QLinearGradient darkness(box().topLeft(), box().bottomLeft());
            darkness.setStops({{0, Qt::transparent}, {1, Qt::black}});
            painter.setPen(Qt::NoPen);
            painter.setBrush(darkness);
            painter.drawRoundedRect(face, 2.5, 2.5);
        }
        const QPointF mark = picker_.markOf(kind_);
        const QPointF center(box().left() + mark.x() * box().width(),
                             box().bottom() - mark.y() * box().height());
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(QColor(0, 0, 0, 150), 3.5));
        painter.drawEllipse(center, 5, 5);
        painter.setPen(QPen(Qt::white, hasFocus() ? 2.4 : 1.6));
        painter.drawEllipse(center, 5, 5);
    }

private:
    /// Where the center of the mark may be.
    QRectF box() const { return QRectF(rect()).adjusted(6, 6, -6, -6); }
    void moveMark(QPointF mark) {
        picker_.pick(kind_, {std::clamp(mark.x(), 0.0, 1.0), std::clamp(mark.y(), 0.0, 1.0)});
    }

    QLinearGradient across() const {
        QLinearGradient gradient(box().topLeft(), box().topRight());
        const QColor color = toQColor(picker_.heldOr<Color>());
        if (kind_ == PadKind::Shade)
            gradient.setStops({{0, Qt::white}, {1, fromHsv(picker_.hue_, 1, 1)}});
        else if (kind_ == PadKind::Alpha)
            gradient.setStops({{0, withAlpha(color, 0)}, {1, withAlpha(color, 1)}});
        else
            for (int sixth = 0; sixth <= 6; ++sixth)
                gradient.setColorAt(sixth / 6.0, fromHsv(sixth / 6.0, 1, 1));
        return gradient;
    }

    PadKind kind_;
    ColorPicker& picker_;
};

ColorPicker::ColorPicker(const Field& field, QWidget* parent)
    : ValueEditor(field, parent), pads_{new Pad(PadKind::Shade, tr("Saturation and brightness"), *this),
                                        new Pad(PadKind::Hue, tr("Hue"), *this),
                                        new Pad(PadKind::Alpha, tr("Alpha"), *this)},
      hex_(new LineField(this)), alpha_(makeNumberField({0, 1}, 0.01)) {
    QBoxLayout* column = addColumn();
    for (Pad* pad : pads_)
        column->addWidget(pad);
    QBoxLayout* line = addLine();
    line->addWidget(hex_, 1);
    line->addWidget(alpha_, 1);
    hex_->setAccessibleName(tr("Color in hexadecimal"));
    hex_->setToolTip(tr("#rrggbb, #rrggbbaa or the name of a color"));
    hex_->setFixedHeight(fieldHeight);
    hex_->setSizePolicy(alpha_->sizePolicy());
    alpha_->setPrefix(tr("Alpha"));
    alpha_->setAccessibleName(tr("Alpha"));
    alpha_->setUnit("%", 100);
    connect(hex_, &LineField::textEntered, this, &ColorPicker::enterHex);
    connect(hex_, &LineField::reverted, this, [this] { emit rejected({}); });
    connect(alpha_, &NumberField::valueEdited, this, [this](double alpha) {
        auto color = heldOr<Color>();
        color.a = alpha;
        propose(color);
    });
}

Color ColorPicker::colorOfShade() const {
    return withRgbOf(fromHsv(hue_, saturation_, brightness_), heldOr<Color>().a);
}

void ColorPicker::showValue() {
    const auto color = heldOr<Color>();
    if (packed(colorOfShade()) != packed(color)) {
        const QColor hsv = toQColor(color).toHsv();
        hue_ = hsv.hsvHueF() >= 0 ? hsv.hsvHueF() : hue_;
        saturation_ = hsv.valueF() > 0 ? hsv.hsvSaturationF() : saturation_;
        brightness_ = hsv.valueF();
    }
    hex_->setShownText(hexText(color));
    alpha_->setValue(color.a);
    for (Pad* pad : pads_)
        pad->update();
}

QPointF ColorPicker::markOf(PadKind kind) const {
    if (kind == PadKind::Shade)
        return {saturation_, brightness_};
    return {kind == PadKind::Hue ? hue_ : heldOr<Color>().a, 0.5};
}

void ColorPicker::pick(PadKind kind, QPointF mark) {
    if (kind == PadKind::Alpha) {
        auto color = heldOr<Color>();
        color.a = std::round(mark.x() * 100) / 100;
        return propose(color);
    }
    if (kind == PadKind::Hue) {
        hue_ = mark.x();
    } else {
        saturation_ = mark.x();
        brightness_ = mark.y();
    }
    propose(colorOfShade());
}

void ColorPicker::enterHex(const QString& text) {
    QString digits = text.trimmed();
    if (digits.startsWith(u'#'))
        digits.remove(0, 1);
    double alpha = heldOr<Color>().a;
    QColor rgb = QColor::fromString(u'#' + digits);
    if (rgb.isValid() && digits.size() == 8) {
        // Qt reads the alpha first, but files and the web have it last.
        rgb = QColor::fromString(u'#' + digits.right(2) + digits.left(6));
        alpha = rgb.alpha() / 255.0;
    } else if (!rgb.isValid()) {
        rgb = QColor::fromString(digits);
    }
    if (!rgb.isValid()) {
        hex_->setInvalid(true);
        emit rejected(tr("Type a color, such as #ff8020 or orange."));
        return;
    }
    propose(withRgbOf(rgb, alpha));
    hex_->revert();
}

} // namespace driftless
