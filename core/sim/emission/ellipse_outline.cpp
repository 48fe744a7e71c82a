#include "core/sim/emission/ellipse_outline.h"

#include "core/math/angle.h"
#include "core/math/root.h"

#include <algorithm>
#include <utility>

namespace driftless {

void EllipseOutline::setRatio(double ratio) {
    if (std::exchange(ratio_, ratio) == ratio)
        return;
    for (std::size_t piece = 0; piece < pieces; ++piece)
        lengthsUpTo_[piece + 1] =
            lengthsUpTo_[piece] + lengthOver(static_cast<double>(piece) * degreesOfPiece, degreesOfPiece);
}

double EllipseOutline::paceAt(double degrees) const {
    const Vec2 direction = directionOf(degrees);
    return length({direction.y, direction.x * ratio_});
}

/// By Simpson's rule, within one piece.
double EllipseOutline::lengthOver(double start, double degrees) const {
    return (paceAt(start) + 4 * paceAt(start + degrees / 2) + paceAt(start + degrees)) * degrees / 6;
}

double EllipseOutline::lengthUpTo(double degrees) const {
    const double halfTurns = std::floor(degrees / 180);
    const double rest = std::clamp(degrees - 180 * halfTurns, 0.0, 180.0);
    const auto piece = static_cast<std::size_t>(rest / degreesOfPiece);
    const double start = static_cast<double>(piece) * degreesOfPiece;
    return halfTurns * lengthsUpTo_.back() + lengthsUpTo_[piece] + lengthOver(start, rest - start);
}

double EllipseOutline::angleBetween(double start, double end, double share) const {
    const double wanted = mix(lengthUpTo(start), lengthUpTo(end), share);
    const double halfTurns = std::floor(wanted / lengthsUpTo_.back());
    const double rest = wanted - halfTurns * lengthsUpTo_.back();
    const auto* before = std::upper_bound(&lengthsUpTo_[1], &lengthsUpTo_[pieces], rest) - 1;
    const double from = static_cast<double>(before - lengthsUpTo_.data()) * degreesOfPiece;
    const double length = std::clamp(rest - before[0], 0.0, before[1] - before[0]);
    const auto excess = [&](double degrees) {
        return ValueAndSlope{lengthOver(from, degrees) - length, paceAt(from + degrees)};
    };
    return 180 * halfTurns + from +
           risingRoot(excess, 0, degreesOfPiece, degreesOfPiece * length / (before[1] - before[0]));
}

} // namespace driftless
