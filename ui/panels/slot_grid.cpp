#include "ui/panels/slot_grid.h"

#include "ui/charts/chart_look.h"
#include "ui/style/theme.h"

#include <QPainter>

namespace driftless {

namespace {

constexpr int smallestPitch = 5;
constexpr int largestPitch = 46;
constexpr double justBorn = 0.16; ///< s

} // namespace

SlotGrid::SlotGrid(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Slots"));
    setMinimumSize(120, 60);
}

QRect SlotGrid::gridArea() const {
    return rect().adjusted(0, 4, 0, -fontMetrics().height() - 8);
}

std::int64_t SlotGrid::room() const {
    return std::clamp((gridArea().width() / smallestPitch) * (gridArea().height() / smallestPitch), 64, 6000);
}

void SlotGrid::setUse(SlotUse use) {
    use_ = std::move(use);
    update();
}

QColor SlotGrid::cellColor(std::size_t cell) const {
    if (use_.taken[cell] == 0)
        return Theme::instance().colors().hover;
    QColor color = colorOf(use_.youngest[cell] < justBorn ? SeriesColor::Orange : SeriesColor::Blue);
    color.setAlphaF(0.35F +
                    0.65F * static_cast<float>(use_.taken[cell]) / static_cast<float>(use_.slotsPerCell));
    return color;
}

void SlotGrid::paintEvent(QPaintEvent*) {
    const QRect area = gridArea();
    const int cells = static_cast<int>(use_.taken.size());
    int pitch = largestPitch;
    while (pitch > 2 && (area.width() / pitch) * (area.height() / pitch) < cells)
        --pitch;
    const int columns = std::max(1, area.width() / pitch);
    const int side = pitch - (pitch > 10 ? 2 : 1);
    QPainter painter(this);
    for (int cell = 0; cell < cells; ++cell)
        painter.fillRect(area.left() + cell % columns * pitch, area.top() + cell / columns * pitch, side,
                         side, cellColor(cell));
    drawKey(painter);
}

void SlotGrid::drawKey(QPainter& painter) const {
    const ThemeColors& colors = Theme::instance().colors();
    painter.setFont(chartFont(*this));
    painter.setPen(colors.mutedText);
    QRect line(0, gridArea().bottom() + 4, width(), fontMetrics().height());
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter,
                     use_.slotsPerCell == 1 ? tr("A cell is one slot")
                                            : tr("A cell is %1 slots").arg(use_.slotsPerCell));
    const std::pair<QString, QColor> keys[] = {{tr("Just born"), colorOf(SeriesColor::Orange)},
                                               {tr("Alive"), colorOf(SeriesColor::Blue)},
                                               {tr("Free"), colors.hover}};
    for (const auto& [name, color] : keys) {
        painter.fillRect(line.left(), line.center().y() - 3, 8, 8, color);
        painter.drawText(line.adjusted(13, 0, 0, 0), Qt::AlignVCenter, name);
        line.setLeft(line.left() + 28 + painter.fontMetrics().horizontalAdvance(name));
    }
}

} // namespace driftless
