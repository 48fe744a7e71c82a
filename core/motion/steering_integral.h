#pragma once

#include "core/effect/motion.h"
#include "core/motion/life_curve.h"

#include <array>
#include <cstdint>

namespace driftless {

/// How far a particle's steering has been integrated: the sum of the panels before one. It only saves work,
/// since a fresh cursor gives the same bits.
struct SteeringCursor {
    Vec2 sum;
    std::uint32_t span = 0;
    std::uint32_t panel = 0;
    /// Goes to an earlier age by taking panels off, and not by starting over. The last bits then depend on
    /// the ages that it has been to.
    bool reversible = false;
};

/// Where steering, drag and a speed over life take a particle that is launched at 1 m/s along x.
///
/// With smooth keys, or with a speed that changes, this integral is not elementary. A particle's life is cut
/// into panels of a few radians of turn each, on which Gauss-Legendre quadrature is good to about 1e-11. The
/// panels do not depend on the age that is asked for, so a frame pays only for those that it has passed.
class SteeringIntegral {
public:
    struct Flight {
        double angle = 0; ///< degrees, where the curve is 1
        double drag = 0;
        double lifetime = 0; ///< finite
    };

    /// Shares of life between which both curves are polynomials.
    struct Span {
        double from = 0;
        double to = 0;
        CurvePiece turn;
        CurvePiece speed;
        double areaBefore = 0; ///< of the speed, up to the start of its piece
    };

    /// The panel at which a cursor stands. Places are shares of life.
    struct Panel {
        double spanStart = 0;
        double from = 1;
        double to = 0;
        double spent = 1; ///< where drag has left nothing of the launch
        Vec2 sumBefore;
        /// As a complex number, the velocity's relative rate of change, if that is constant.
        Vec2 exponent;

        double reachAt(double life) const { return std::max(0.0, std::min(life, spent)); }
        bool holds(double life) const { return reachAt(life) >= from && reachAt(life) <= to; }
    };

    /// The eight-point rule on a width of 1: each pair of nodes' distance from the middle, and its weight.
    static constexpr std::array<std::array<double, 2>, 4> gaussPairs{
        {{0.48014492824876814, 0.05061426814518813},
         {0.39833323870681336, 0.11119051722668724},
         {0.2627662049581645, 0.15685332293894363},
         {0.0917173212478249, 0.181341891689181}}};
    /// An exponential has its own integral, which would cancel where the square of its change is less.
    static constexpr double leastSquaredChange = 0.01;

    SteeringIntegral() = default;
    SteeringIntegral(const Curve& turn, const Curve& speed);

    Vec2 upTo(double age, const Flight& flight, SteeringCursor& cursor) const;
    /// Moves the cursor to the panel that holds this share of life.
    Panel panelAt(double life, const Flight& flight, SteeringCursor& cursor) const;
    const std::vector<Span>& spans() const { return spans_; }

private:
    class Panels;

    LifeCurve speed_;
    std::vector<Span> spans_;
};

} // namespace driftless
