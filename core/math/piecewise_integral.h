#pragma once

#include "core/math/curve.h"

namespace driftless {

/// The running integral of pieces that are in order and do not overlap. Between them the integrand is 0.
class PiecewiseIntegral {
public:
    PiecewiseIntegral() = default;
    explicit PiecewiseIntegral(const std::vector<CurvePiece>& pieces);

    double total() const { return areas_.empty() ? 0 : areas_.back(); }
    double upTo(double x) const;

    /// The first x at which the integral reaches `area`, for an integrand that is never negative. An area
    /// within `tolerance` of a piece's end counts as that end, so that rounding cannot carry it over a gap.
    double reaching(double area, double tolerance = 0) const;

    /// The integrand at the end of the last piece that is not 0.
    double finalValue() const { return pieces_.empty() ? 0 : pieces_.back().valueAt(1); }

private:
    std::vector<CurvePiece> pieces_;
    std::vector<double> areas_; ///< at the end of each piece
};

} // namespace driftless
