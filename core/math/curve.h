#pragma once

#include "core/math/range.h"

#include <algorithm>
#include <vector>

namespace driftless {

struct CurveKey {
    double t = 0;
    double value = 0;
    /// The curve has no corner at a smooth key, and never overshoots it.
    bool smooth = false;

    bool operator==(const CurveKey&) const = default;
};

/// Keys in order of t, from 0 to 1, held before the first and after the last. Two keys at one t are a step.
struct Curve {
    std::vector<CurveKey> keys{{0, 1}, {1, 1}};

    static Curve constant(double value) { return {{{0, value}, {1, value}}}; }
    static Curve line(double from, double to) { return {{{0, from}, {1, to}}}; }

    double at(double t) const;
    /// The least and the greatest value.
    Range extremes() const;
    bool isConstant(double value) const { return extremes() == Range(value); }

    bool operator==(const Curve&) const = default;
};

/// The curve between two keys: c0 + c1 f + c2 f^2 + c3 f^3, where f runs from 0 at `start` to 1 at `end`.
struct CurvePiece {
    double start = 0;
    double end = 0;
    double c0 = 0;
    double c1 = 0;
    double c2 = 0;
    double c3 = 0;

    double valueAt(double f) const { return c0 + f * (c1 + f * (c2 + f * c3)); }
    double areaTo(double f) const {
        return (end - start) * f * (c0 + f * (c1 / 2 + f * (c2 * (1.0 / 3) + f * (c3 / 4))));
    }
    CurvePiece times(double factor) const {
        return {start, end, c0 * factor, c1 * factor, c2 * factor, c3 * factor};
    }
    /// The same values, from `from` to `to` only.
    CurvePiece cutTo(double from, double to) const;
    /// No value is above this.
    double bound() const { return std::max({c0, c0 + c1 / 3, c0 + (2 * c1 + c2) / 3, valueAt(1)}); }
};

/// Pieces that cover 0 to 1 without a gap. A step is a piece of no width.
std::vector<CurvePiece> piecesOf(const Curve& curve);

/// The product of two lists of pieces over the same stretch. Where it is no cubic, short straight pieces
/// stand for it.
std::vector<CurvePiece> productOf(const std::vector<CurvePiece>& first,
                                  const std::vector<CurvePiece>& second);

} // namespace driftless
