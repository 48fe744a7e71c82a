#pragma once

#include "core/motion/contract.h"

#include <optional>

namespace driftless {

/// At least the length, and no square root to take.
inline double taxicabLength(Vec2 vector) {
    return std::abs(vector.x) + std::abs(vector.y);
}

/// A stretch of motion with constant forces. Its time counts from its anchor, on the particle's motion clock.
struct Trajectory {
    Phase2 start;
    Vec2 acceleration; ///< with the wind's part in it
    double drag = 0;

    Phase2 at(double time) const { return advanced(start, acceleration, drag, time); }

    /// As seen by someone who moves at `velocity`. The air then moves the other way.
    Trajectory relativeTo(Vec2 velocity) const {
        return {{start.position, start.velocity - velocity}, acceleration - velocity * drag, drag};
    }

    /// It gets no farther from its start than this.
    double reach(double time) const {
        return (taxicabLength(start.velocity) + taxicabLength(acceleration) * time / 2) * time;
    }
};

/// When a velocity that the acceleration opposes comes to 0.
double timeToStop(double velocity, double acceleration, double drag);

/// When one component first falls through 0, if that is by `horizon`. The velocity changes sign at most
/// once, so there is at most one such time. A start at exactly 0 counts if it moves down from there.
std::optional<double> fallingCrossing(Phase start, double acceleration, double drag, double horizon);

/// Far from the origin, a tolerance grows with the rounding of a coordinate.
inline double toleranceAt(double coordinate, double tolerance) {
    return tolerance + 1e-14 * std::abs(coordinate);
}

/// When a trajectory comes down through the line at `height` along `normal`. A start within `tolerance` is on
/// the line, and a normal motion that is only rounding is none.
std::optional<double> lineCrossing(const Trajectory& trajectory, Vec2 normal, double height, double tolerance,
                                   double horizon);

/// A part of a vector that is less than this share of the whole is taken for rounding.
constexpr double roundingShare = 1e-12;

inline double partAlong(Vec2 vector, Vec2 unit) {
    const double part = dot(vector, unit);
    return std::abs(part) <= roundingShare * taxicabLength(vector) ? 0 : part;
}

} // namespace driftless
