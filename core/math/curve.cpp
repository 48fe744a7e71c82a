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

CurvePiece CurvePiece::cutTo(double from, double to) const {
    const double f = (from - start) / (end - start);
    const double share = (to - from) / (end - start);
    return {from,
            to,
            valueAt(f),
            (c1 + f * (2 * c2 + 3 * f * c3)) * share,
            (c2 + 3 * f * c3) * share * share,
            c3 * share * share * share};
}

std::vector<CurvePiece> productOf(const std::vector<CurvePiece>& first,
                                  const std::vector<CurvePiece>& second) {
    constexpr int straightPieces = 32;
    const auto degreeOf = [](const CurvePiece& p) {
        return p.c3 != 0 ? 3 : p.c2 != 0 ? 2 : p.c1 != 0 ? 1 : 0;
    };
    std::vector<CurvePiece> pieces;
    for (auto one = first.begin(), other = second.begin(); one != first.end() && other != second.end();) {
        const double start = std::max(one->start, other->start);
        const double end = std::min(one->end, other->end);
        const CurvePiece a = one->cutTo(start, end);
        const CurvePiece b = other->cutTo(start, end);
        ++(one->end == end ? one : other);
        if (!(end > start))
            continue;
        if (degreeOf(a) + degreeOf(b) <= 3) {
            pieces.push_back({start, end, a.c0 * b.c0, a.c0 * b.c1 + a.c1 * b.c0,
                              a.c0 * b.c2 + a.c1 * b.c1 + a.c2 * b.c0,
                              a.c0 * b.c3 + a.c1 * b.c2 + a.c2 * b.c1 + a.c3 * b.c0});
            continue;
        }
        for (int piece = 0; piece < straightPieces; ++piece) {
            const double f = static_cast<double>(piece) / straightPieces;
            const double g = static_cast<double>(piece + 1) / straightPieces;
            const double value = a.valueAt(f) * b.valueAt(f);
            pieces.push_back({Range(start, end).at(f), g == 1 ? end : Range(start, end).at(g), value,
                              a.valueAt(g) * b.valueAt(g) - value});
        }
    }
    return pieces;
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
