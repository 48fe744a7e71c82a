#include "core/math/piecewise_integral.h"

#include "core/math/root.h"

#include <algorithm>

namespace driftless {
namespace {

/// How far into a piece its area reaches `area`.
double distanceToArea(const CurvePiece& piece, double area) {
    const double width = piece.end - piece.start;
    if (piece.c2 == 0 && piece.c3 == 0) {
        if (piece.c1 == 0)
            return area / piece.c0;
        // The form of the quadratic's root that does not cancel.
        const double finalValueSquared = piece.c0 * piece.c0 + 2 * piece.c1 * area / width;
        return 2 * area / (piece.c0 + std::sqrt(std::max(0.0, finalValueSquared)));
    }
    const auto excess = [&](double f) {
        return ValueAndSlope{piece.areaTo(f) - area, width * piece.valueAt(f)};
    };
    return width * risingRoot(excess, 0, 1, area / piece.areaTo(1));
}

} // namespace

PiecewiseIntegral::PiecewiseIntegral(const std::vector<CurvePiece>& pieces) {
    for (const CurvePiece& piece : pieces)
        if (piece.end > piece.start && (piece.c0 != 0 || piece.c1 != 0 || piece.c2 != 0 || piece.c3 != 0))
            stretches_.push_back({piece, total(), total() + piece.areaTo(1)});
}

double PiecewiseIntegral::upTo(double x) const {
    const auto found =
        std::upper_bound(stretches_.begin(), stretches_.end(), x,
                         [](double at, const Stretch& candidate) { return at < candidate.piece.end; });
    if (found == stretches_.end())
        return total();
    const CurvePiece& piece = found->piece;
    return found->areaBefore + piece.areaTo(std::max(0.0, x - piece.start) / (piece.end - piece.start));
}

double PiecewiseIntegral::reaching(double area, double tolerance) const {
    if (stretches_.empty() || area <= 0)
        return 0;
    const auto& [piece, before, after] = *std::ranges::lower_bound(stretches_.begin(), stretches_.end() - 1,
                                                                   area - tolerance, {}, &Stretch::areaAfter);
    if (area >= after - tolerance)
        return piece.end;
    return std::min(piece.end, piece.start + distanceToArea(piece, area - before));
}

} // namespace driftless
