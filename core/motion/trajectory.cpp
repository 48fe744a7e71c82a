#include "core/motion/trajectory.h"

#include "core/math/elementary.h"
#include "core/math/root.h"

#include <algorithm>

namespace driftless {
namespace {

/// The falling root without drag, in the forms that do not cancel; NaN if there is none.
double crossingWithoutDrag(Phase start, double acceleration) {
    const double impactSpeed = std::sqrt(start.velocity * start.velocity - 2 * acceleration * start.position);
    return start.velocity <= 0 ? 2 * start.position / (impactSpeed - start.velocity)
                               : (impactSpeed + start.velocity) / -acceleration;
}

/// The root of a fall that is too short for drag to change it much, from the one without drag. The path
/// crosses steeply there, so Halley's method needs no bracket, and two or three steps.
double crossingNear(double time, Phase start, double acceleration, double drag) {
    for (int step = 0; step < 8; ++step) {
        const auto [height, speed] = advanced(start, acceleration, drag, time);
        const double change = height * speed / (speed * speed - height * (acceleration - drag * speed) / 2);
        time -= change;
        // Each step cubes the error, so the one after this would be lost in rounding.
        if (std::abs(change) <= 2e-6 * time)
            break;
    }
    return time;
}

} // namespace

double timeToStop(double velocity, double acceleration, double drag) {
    const double withoutDrag = -velocity / acceleration;
    const double z = drag * withoutDrag;
    return z < 1e-16 ? withoutDrag : portable::log1p(z) / drag;
}

std::optional<double> fallingCrossing(Phase start, double acceleration, double drag, double horizon) {
    const double guess = crossingWithoutDrag(start, acceleration);
    // Most bounces are such falls.
    if (acceleration < 0 && start.position >= 0 && guess > 0 && guess < horizon && drag * guess <= 0.5) {
        if (const double time = crossingNear(guess, start, acceleration, drag); time > 0 && time <= horizon)
            return time;
    }

    double from = 0;
    double to = horizon;
    if (start.velocity > 0) {
        if (acceleration >= 0)
            return std::nullopt;
        from = timeToStop(start.velocity, acceleration, drag);
        if (from >= to || (start.position < 0 && advanced(start, acceleration, drag, from).position < 0))
            return std::nullopt;
    } else {
        if (start.position < 0 || (start.velocity == 0 && acceleration >= 0))
            return std::nullopt;
        if (start.position == 0)
            return 0;
        if (acceleration > 0)
            to = std::min(to, timeToStop(start.velocity, acceleration, drag));
    }
    if (!(advanced(start, acceleration, drag, to).position <= 0))
        return std::nullopt;
    const auto depth = [&](double time) {
        const Phase phase = advanced(start, acceleration, drag, time);
        return ValueAndSlope{-phase.position, -phase.velocity};
    };
    return risingRoot(depth, from, to, std::min(guess, to));
}

std::optional<double> lineCrossing(const Trajectory& trajectory, Vec2 normal, double height, double tolerance,
                                   double horizon) {
    const Vec2 position = trajectory.start.position;
    double gap = dot(position, normal) - height;
    if (std::abs(gap) <=
        toleranceAt(taxicabLength({position.x * normal.x, position.y * normal.y}), tolerance))
        gap = 0;
    if (std::abs(gap) > trajectory.reach(horizon))
        return std::nullopt;
    return fallingCrossing({gap, partAlong(trajectory.start.velocity, normal)},
                           partAlong(trajectory.acceleration, normal), trajectory.drag, horizon);
}

} // namespace driftless
