#include "ui/forms/track_marks.h"

#include "ui/style/icons.h"
#include "ui/widgets/editor_row.h"
#include "ui/widgets/field_look.h"

#include <QPainter>

namespace driftless {

KeyButton::KeyButton(QWidget* parent) : QuietButton(parent) {
    setCheckable(true);
    setFixedSize(12, fieldHeight);
    // It would double the way through a form. The row's menu does the same.
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
}

void KeyButton::setState(bool hasTrack, bool hasKey, bool records) {
    setChecked(hasKey);
    if (hasTrack_ == hasTrack && records_ == records)
        return;
    hasTrack_ = hasTrack;
    records_ = records;
    update();
}

void KeyButton::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColors& colors = Theme::instance().colors();
    const QColor color = hasTrack_      ? colors.warning
                         : records_     ? colors.error
                         : underMouse() ? colors.text
                                        : colors.disabledText;
    const double radius = hasTrack_ || underMouse() ? 4.8 : 3.5;
    const QPointF center = QRectF(rect()).center();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, hasTrack_ ? 1.4 : 1));
    painter.setBrush(isChecked() ? QBrush(color) : QBrush());
    painter.drawPolygon(QPolygonF({center + QPointF(radius, 0), center + QPointF(0, radius),
                                   center - QPointF(radius, 0), center - QPointF(0, radius)}));
}

DriverLine::DriverLine(QWidget* parent) : QuietButton(parent) {
    setIcon(themedIcon("drive", &ThemeColors::accent));
    setFixedHeight(16);
}

void DriverLine::paintEvent(QPaintEvent* /*event*/) {
    constexpr int iconSide = 14;
    const int left = labelColumnOf(parentWidget()->width());
    QPainter painter(this);
    icon().paint(&painter, QRect(left, 0, iconSide, iconSide));
    QFont small = smallerFont(font(), 1);
    small.setUnderline(underMouse() || hasFocus());
    painter.setFont(small);
    painter.setPen(Theme::instance().colors().accent);
    const QRect line(left + iconSide + fieldGap, 0, width() - left - iconSide - fieldGap, iconSide);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, line.width()));
}

} // namespace driftless
