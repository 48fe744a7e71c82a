#include "ui/forms/group_header.h"

#include "ui/style/theme.h"
#include "ui/widgets/editor_row.h"
#include "ui/widgets/field_look.h"

#include <QBoxLayout>
#include <QPainter>

namespace driftless {

GroupHeader::GroupHeader(std::optional<int> indent, QWidget* parent) : QuietButton(parent), indent_(indent) {
    setFixedHeight(indent ? 28 : 30);
}

void GroupHeader::setState(const State& state) {
    if (std::exchange(state_, state) == state)
        return;
    setAccessibleName(state.title);
    update();
}

void GroupHeader::addControl(QWidget* control) {
    if (control_ == nullptr) {
        control_ = control;
        auto* line = new QHBoxLayout(this);
        line->setContentsMargins(0, 0, formRightMargin, 0);
        line->setSpacing(0);
        line->addStretch();
    }
    layout()->addWidget(control);
}

void GroupHeader::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColors& colors = Theme::instance().colors();
    QPainter painter(this);
    const QRect band = rect().adjusted(0, 1, 0, -1);
    if (!indent_)
        painter.fillRect(band, underMouse() ? withAlpha(colors.hover, 0.8) : withAlpha(colors.raised, 0.85));
    else if (underMouse())
        painter.fillRect(band, withAlpha(colors.raised, 0.6));
    if (hasFocus()) {
        painter.setPen(colors.accent);
        painter.drawRect(band.adjusted(0, 0, -1, -1));
    }
    const int left = labelInset(indent_.value_or(0));
    const double middle = height() / 2.0;
    painter.setRenderHint(QPainter::Antialiasing);
    if (state_.marked && !state_.open)
        paintChangeMark(painter, {left - 7.0, middle});
    painter.setOpacity(state_.empty ? 0.35 : 1);
    paintChevron(painter, {left + 3.5, middle}, state_.open);
    painter.setOpacity(1);

    QRect text = rect().adjusted(left + 12, 0, -formRightMargin - 4, 0);
    if (control_ != nullptr)
        text.setRight(control_->x() - 7);
    QFont titleFont = font();
    titleFont.setWeight(indent_ ? QFont::Medium : QFont::DemiBold);
    painter.setFont(titleFont);
    painter.setPen(state_.empty ? colors.mutedText : colors.text);
    painter.drawText(text, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(state_.title, Qt::ElideRight, text.width()));
    text.setLeft(text.left() + painter.fontMetrics().horizontalAdvance(state_.title) + 12);
    painter.setFont(font());
    painter.setPen(colors.mutedText);
    painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight | Qt::TextSingleLine,
                     fontMetrics().elidedText(state_.summary, Qt::ElideRight, text.width()));
}

MoreButton::MoreButton(int indent, QWidget* parent) : QuietButton(parent), indent_(indent) {
    setCheckable(true);
    setFixedHeight(22);
}

void MoreButton::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColors& colors = Theme::instance().colors();

    QPainter painter(this);
    painter.setFont(smallerFont(font(), 1));
    painter.setPen(underMouse() || hasFocus() ? colors.accent : colors.mutedText);
    const QRect line = rect().adjusted(labelInset(indent_), 0, -formRightMargin, 0);
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, text());
    painter.setPen(hasFocus() ? colors.accent : withAlpha(colors.border, 0.7));
    painter.drawLine(line.left(), height() / 2,
                     line.right() - painter.fontMetrics().horizontalAdvance(text()) - 8, height() / 2);
}

} // namespace driftless
