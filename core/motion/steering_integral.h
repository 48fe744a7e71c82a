#pragma once

#include "core/effect/motion.h"
#include "core/motion/life_curve.h"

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

    SteeringIntegral() = default;
    SteeringIntegral(const Curve& turn, const Curve& speed);

    Vec2 upTo(double age, const Flight& flight, SteeringCursor& cursor) const;

private:
    /// Shares of life between which both curves are polynomials.
    struct Span {
        double from = 0;
        double to = 0;
        CurvePiece turn;
        CurvePiece speed;
        double areaBefore = 0; ///< of the speed, up to the start of its piece
    };
    class Panels;

    LifeCurve speed_;
    std::vector<Span> spans_;
};

} // namespace driftless
