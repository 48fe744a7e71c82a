#include "core/exchange/import/libgdx_values.h"
#include "core/exchange/import/conversion.h"

namespace driftless {
namespace {

double magnitudeOf(Range range) {
    return std::max(std::abs(range.min), std::abs(range.max));
}

} // namespace

Range gdxRangeAt(const GdxValue& value, double scaling) {
    const Range low = scaledRange(value.low, value.relative ? 1 : 1 - scaling);
    const Range high = scaledRange(value.high, scaling);
    return {low.min + high.min, low.max + high.max};
}

Factored factored(const GdxValue& value) {
    const Range scalings = value.scaling.extremes();
    const Range least = gdxRangeAt(value, scalings.min);
    const Range most = gdxRangeAt(value, scalings.max);
    const Range peak = magnitudeOf(least) > magnitudeOf(most) ? least : most;
    const double weight = peak.min * peak.min + peak.max * peak.max;
    if (weight == 0)
        return {0, {}};
    // The factor on the peak's range that gives the mean at each key, or else comes closest to both ends.
    const bool hasClearMean = std::abs(peak.at(0.5)) > (peak.max - peak.min) / 4;
    const Curve curve = mappedCurve(value.scaling, [&](double scaling) {
        const Range range = gdxRangeAt(value, scaling);
        return hasClearMean ? range.at(0.5) / peak.at(0.5)
                            : (range.min * peak.min + range.max * peak.max) / weight;
    });
    const bool oneDraw = value.low == Range(0) || value.high == Range(0);
    return {peak, curve, oneDraw || !scalings.varies() || (!value.low.varies() && !value.high.varies())};
}

bool isTiedToItsStart(const GdxValue& value) {
    return value.relative && value.low.varies() && value.high != Range(0) &&
           value.scaling.extremes().varies();
}

std::optional<LifeValue> gdxLifeValueBetweenCurves(const GdxValue& value) {
    const Range scalings = value.scaling.extremes();
    const Range least = gdxRangeAt(value, scalings.min);
    const Range most = gdxRangeAt(value, scalings.max);
    const double peak = std::max(least.max, most.max);
    if (value.high.varies() || std::min(least.min, most.min) < 0 || peak == 0)
        return std::nullopt;
    return LifeValue{
        .start = peak,
        .curve =
            mappedCurve(value.scaling, [&](double scaling) { return gdxRangeAt(value, scaling).min / peak; }),
        .altCurve = mappedCurve(value.scaling,
                                [&](double scaling) { return gdxRangeAt(value, scaling).max / peak; })};
}

LifeValue gdxLifeValue(const GdxValue& value) {
    const Range scalings = value.scaling.extremes();
    if (!scalings.varies() || (value.relative && value.high == Range(0)))
        return {gdxRangeAt(value, scalings.min)};
    if (value.low == Range(0) && scalings.min >= 0)
        return {.start = value.high, .curve = value.scaling};
    return {.start = value.low, .end = gdxRangeAt(value, 1), .ease = value.scaling};
}

} // namespace driftless
