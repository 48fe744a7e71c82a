#include "ui/charts/chart_ticks.h"

#include "core/analysis/round_step.h"

#include <QLocale>

namespace driftless {

namespace {

template <typename Labeler>
QList<ChartTick> ticksEvery(double step, Range range, Labeler label) {
    constexpr int mostTicks = 200;
    QList<ChartTick> ticks;
    const double first = std::ceil(range.min / step - 1e-9);
    for (int index = 0; index < mostTicks && (first + index) * step <= range.max + 1e-9 * step; ++index)
        ticks.append({(first + index) * step, label((first + index) * step)});
    return ticks;
}

double stepFor(Range range, int pixels, int pixelsPerTick) {
    return roundStepAbove((range.max - range.min) / std::max(2.5, 1.0 * pixels / pixelsPerTick));
}

QString plainTickLabel(double value) {
    return numberLabel(value, value != 0 && std::abs(value) >= 1e7 ? 6 : 10);
}

} // namespace

QString numberLabel(double value, int digits) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::OmitLeadingZeroInExponent);
    if (value == 0)
        return locale.toString(0);
    if (std::abs(value) >= std::pow(10.0, digits) && std::abs(value) < 1e7)
        return locale.toString(value, 'f', 0);
    return locale.toString(value, 'g', digits).remove('+');
}

QList<ChartTick> xTicks(const ChartData& data, Range range, int pixels) {
    if (data.categories.isEmpty())
        return ticksEvery(stepFor(range, pixels, 52), range, plainTickLabel);
    return ticksEvery(1, range, [&](double index) { return data.categories.value(qRound(index)); });
}

QList<ChartTick> yTicks(const ChartData& data, Range range, int pixels) {
    const bool whole = data.y.counts || (data.logarithmic && range.max - range.min >= 2);
    const double step = std::max(whole ? 1.0 : 0.0, stepFor(range, pixels, pixels < 200 ? 18 : 32));
    if (!data.logarithmic)
        return ticksEvery(step, range, plainTickLabel);
    const double zero = zeroLevel(data);
    QList<ChartTick> ticks = ticksEvery(step, {std::max(range.min, zero + 0.7 * step), range.max},
                                        [](double power) { return numberLabel(std::pow(10.0, power), 3); });
    if (range.min <= zero)
        ticks.prepend({zero, numberLabel(0)});
    return ticks;
}

} // namespace driftless
