#include "ui/preview/overdraw_legend.h"

#include "core/cost/overdraw.h"
#include "ui/playback/playback.h"
#include "ui/style/theme.h"
#include "ui/widgets/field_look.h"

#include <QPainter>

#include <bit>

namespace driftless {
namespace {

constexpr int legendMargin = 8;
constexpr int swatchWidth = 28;
constexpr int swatchHeight = 10;
constexpr auto swatchCount = static_cast<int>(std::bit_width(unsigned{hottestCount}));

} // namespace

OverdrawLegend::OverdrawLegend(const Playback& playback, QWidget* parent)
    : QFrame(parent), playback_(playback) {
    setObjectName("previewStrip");
    setAccessibleName(tr("Times a pixel is filled"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFixedSize(2 * legendMargin + swatchCount * swatchWidth,
                 2 * legendMargin + swatchHeight + 3 * (fontMetrics().height() + 2));
    connect(&playback, &Playback::frameChanged, this, qOverload<>(&QWidget::update));
    hide();
}

QString OverdrawLegend::summary() const {
    const Frame& frame = playback_.frame();
    return tr("Mean %L1, most %L2").arg(frame.meanOverdraw, 0, 'f', 1).arg(frame.mostOverdraw);
}

void OverdrawLegend::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    const ThemeColors& colors = Theme::instance().colors();
    const int line = fontMetrics().height() + 2;
    const QRect inside = rect().adjusted(legendMargin, legendMargin, -legendMargin, -legendMargin);
    QPainter painter(this);
    painter.setPen(colors.text);
    painter.drawText(inside, Qt::AlignTop, accessibleName());
    painter.drawText(inside, Qt::AlignBottom, summary());
    painter.setPen(colors.mutedText);
    for (int index = 0; index < swatchCount; ++index) {
        const int count = 1 << index;
        const QRect swatch(inside.left() + index * swatchWidth, inside.top() + line, swatchWidth,
                           swatchHeight);
        painter.fillRect(swatch, toQColor(unpacked(heatColor(count))));
        painter.drawText(QRect(swatch.bottomLeft(), QSize(swatchWidth, line)), Qt::AlignCenter,
                         QString::number(count) + (count == hottestCount ? "+" : ""));
    }
    painter.setPen(colors.border);
    painter.drawRect(inside.left(), inside.top() + line, swatchCount * swatchWidth - 1, swatchHeight - 1);
}

} // namespace driftless
