#pragma once

#include "core/math/curve.h"

namespace driftless {

/// The running integral of pieces that are in order and do not overlap. Between them the integrand is 0.
class PiecewiseIntegral {
public:
    struct Stretch {
        CurvePiece piece;
        double areaBefore = 0;
        double areaAfter = 0;
    };

    PiecewiseIntegral() = default;
    explicit PiecewiseIntegral(const std::vector<CurvePiece>& pieces);

    double total() const { return stretches_.empty() ? 0 : stretches_.back().areaAfter; }
    double upTo(double x) const;

    /// The first x at which the integral reaches `area`, for an integrand that is never negative. An area
    /// within `tolerance` of a piece's end counts as that end, so that rounding cannot carry it over a gap.
    double reaching(double area, double tolerance = 0) const;

    /// The integrand at the end of the last piece that is not 0.
    double finalValue() const { return stretches_.empty() ? 0 : stretches_.back().piece.valueAt(1); }
    /// The pieces that are not 0.
    const std::vector<Stretch>& stretches() const { return stretches_; }

private:
    std::vector<Stretch> stretches_;
};

} // namespace driftless
