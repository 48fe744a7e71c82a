#include "ui/widgets/buttons.h"

#include "ui/style/icons.h"
#include "ui/widgets/field_look.h"

#include <QKeyEvent>
#include <QPainter>

namespace driftless {

QuietButton::QuietButton(QWidget* parent) : QAbstractButton(parent) {
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
}

void QuietButton::describe(const QString& description) {
    setToolTip(description);
    setAccessibleName(description);
}

bool QuietButton::event(QEvent* event) {
    // Whoever tabbed here means to press the button, not to play.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space) {
        event->accept();
        return true;
    }
    return QAbstractButton::event(event);
}

IconButton::IconButton(const QString& iconName, const QString& description, QWidget* parent)
    : QuietButton(parent) {
    setIcon(themedIcon(iconName, &ThemeColors::mutedText));
    describe(description);
    setFixedSize(fieldHeight, fieldHeight);
}

void IconButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!flat_ || hasFocus() || (underMouse() && isEnabled()))
        paintFieldFrame(painter, *this);
    icon().paint(&painter, rect().adjusted(4, 4, -4, -4), Qt::AlignCenter,
                 isEnabled() ? QIcon::Normal : QIcon::Disabled, isChecked() ? QIcon::On : QIcon::Off);
}

Switch::Switch(QWidget* parent) : QuietButton(parent) {
    setCheckable(true);
    setFixedSize(30, fieldHeight);
}

void Switch::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColors& colors = Theme::instance().colors();
    const QRectF track(1.5, height() / 2.0 - 7.5, 27, 15);
    const QColor fill = isChecked() ? colors.accent : colors.field;
    const QColor edge = isChecked() ? fill : underMouse() ? colors.mutedText : colors.disabledText;
    QPainter painter(this);
    fadeIfDisabled(painter, *this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(colors.text, 1.5) : QPen(edge));
    painter.setBrush(fill);
    painter.drawRoundedRect(track, 7.5, 7.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isChecked() ? QColor(Qt::white) : colors.mutedText);
    const double radius = isChecked() ? 5.5 : 4;
    painter.drawEllipse(QPointF(isChecked() ? track.right() - 7.5 : track.left() + 7.5, track.center().y()),
                        radius, radius);
}

Swatch::Swatch(Painter content, QWidget* parent) : QuietButton(parent), content_(std::move(content)) {
    setFixedHeight(fieldHeight);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Swatch::paintText(QPainter& painter, const QRectF& box, const QString& text, const QColor& color) {
    const QRectF line = box.adjusted(2, -2, 0, 2);
    painter.setPen(color);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideMiddle, qRound(line.width())));
}

void Swatch::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintFieldFrame(painter, *this);
    fadeIfDisabled(painter, *this);
    if (isCheckable())
        paintChevron(painter, QPointF(width() - 12, height() / 2.0), isChecked());
    content_(painter, QRectF(rect()).adjusted(4, 4, isCheckable() ? -23 : -4, -4));
}

} // namespace driftless
