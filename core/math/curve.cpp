#include "core/math/curve.h"

#include <algorithm>

namespace driftless {
namespace {

/// The slope at a smooth key: the harmonic mean of the chords on both sides, which cannot overshoot.
double smoothSlope(const std::vector<CurveKey>& keys, std::size_t index) {
    if (index == 0 || index + 1 == keys.size())
        return 0;
    const CurveKey& before = keys[index - 1];
    const CurveKey& key = keys[index];
    const CurveKey& after = keys[index + 1];
    if (before.t == key.t || after.t == key.t)
        return 0;
    const double left = (key.value - before.value) / (key.t - before.t);
    const double right = (after.value - key.value) / (after.t - key.t);
    const double slope = left * right > 0 ? 2 / (1 / left + 1 / right) : 0;
    return std::abs(slope) < endless ? slope : 0;
}

CurvePiece pieceAfter(const std::vector<CurveKey>& keys, std::size_t index) {
    const CurveKey& from = keys[index];
    const CurveKey& to = keys[index + 1];
    const double rise = to.value - from.value;
    const double width = to.t - from.t;
    if (width <= 0 || (!from.smooth && !to.smooth))
        return {from.t, to.t, from.value, rise};
    const double leaving = from.smooth ? smoothSlope(keys, index) * width : rise;
    const double arriving = to.smooth ? smoothSlope(keys, index + 1) * width : rise;
    return {
        from.t, to.t, from.value, leaving, 3 * rise - 2 * leaving - arriving, leaving + arriving - 2 * rise};
}

} // namespace

double Curve::at(double t) const {
    if (keys.empty())
        return 1;
    const auto next = std::upper_bound(keys.begin(), keys.end(), t,
                                       [](double time, const CurveKey& key) { return time < key.t; });
    if (next == keys.begin())
        return keys.front().value;
    if (next == keys.end())
        return keys.back().value;
    const CurvePiece piece = pieceAfter(keys, static_cast<std::size_t>(next - keys.begin()) - 1);
    return piece.valueAt((t - piece.start) / (piece.end - piece.start));
}

Range Curve::extremes() const {
    Range range(keys.empty() ? 1 : keys.front().value);
    for (const CurveKey& key : keys)
        range = {std::min(range.min, key.value), std::max(range.max, key.value)};
    return range;
}

std::vector<CurvePiece> piecesOf(const Curve& curve) {
    const std::vector<CurveKey>& keys = curve.keys;
    if (keys.empty())
        return {{0, 1, 1}};
    std::vector<CurvePiece> pieces;
    if (keys.front().t > 0)
        pieces.push_back({0, keys.front().t, keys.front().value});
    for (std::size_t index = 0; index + 1 < keys.size(); ++index)
        pieces.push_back(pieceAfter(keys, index));
    if (keys.back().t < 1)
        pieces.push_back({keys.back().t, 1, keys.back().value});
    return pieces;
}

} // namespace driftless
