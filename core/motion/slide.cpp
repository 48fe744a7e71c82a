#include "core/motion/slide.h"

#include "core/math/angle.h"

#include <numbers>

namespace driftless {
namespace {

/// Motion along a surface, in one dimension.
struct Glide {
    double velocity = 0;
    double acceleration = 0;
    double drag = 0;
};

/// Friction opposes the motion or, at rest, as much of the push as it can.
double withFriction(double velocity, double push, double braking) {
    if (velocity != 0)
        return push - std::copysign(braking, velocity);
    return std::abs(push) <= braking ? 0 : push - std::copysign(braking, push);
}

TrajectoryEnd stopOf(const Glide& glide, double braking, TrajectoryEnd end) {
    if (braking > 0 && glide.velocity * glide.acceleration < 0) {
        const double time = timeToStop(glide.velocity, glide.acceleration, glide.drag);
        if (time <= end.time)
            return {TrajectoryEndKind::Stop, time};
    }
    return end;
}

TrajectoryEnd edgeOf(const Glide& glide, double roomBehind, double roomAhead, TrajectoryEnd end) {
    for (const double way : {-1.0, 1.0}) {
        const Phase room{std::max(0.0, way < 0 ? roomBehind : roomAhead), -way * glide.velocity};
        if (const auto time = fallingCrossing(room, -way * glide.acceleration, glide.drag, end.time))
            end = {TrajectoryEndKind::Edge, *time};
    }
    return end;
}

TrajectoryEnd slideOnFace(Trajectory& trajectory, const Surface& face, double braking, double horizon) {
    const Vec2 tangent = perpendicular(face.normal);
    const double velocity = partAlong(trajectory.start.velocity, tangent);
    const Glide glide{velocity, withFriction(velocity, partAlong(trajectory.acceleration, tangent), braking),
                      trajectory.drag};
    trajectory.start.velocity = tangent * glide.velocity;
    trajectory.acceleration = tangent * glide.acceleration;

    const TrajectoryEnd end = stopOf(glide, braking, {TrajectoryEndKind::None, horizon});
    if (face.high == endless)
        return end;
    // It leaves beyond where the face can be hit, or it would land on it again.
    const double along = dot(trajectory.start.position, tangent);
    const double beyond = 2 * endSlack(face);
    return edgeOf(glide, along - face.low + beyond, face.high - along + beyond, end);
}

TrajectoryEnd slideOnArc(Trajectory& trajectory, const Surface& arc, double friction, double timeToTick) {
    const Vec2 normal = arc.normalAt(trajectory.start.position);
    const Vec2 tangent = perpendicular(normal);
    const double velocity = partAlong(trajectory.start.velocity, tangent);
    const auto glideAt = [&](double angle, double speed) {
        const Vec2 there = rotated(normal, directionOfRadians(angle));
        const double pressing =
            std::max(0.0, -dot(trajectory.acceleration, there) - speed * speed / arc.radius);
        const double push = partAlong(trajectory.acceleration, perpendicular(there));
        return Glide{velocity, withFriction(velocity, push, friction * pressing), trajectory.drag};
    };
    const Phase midway =
        advanced({0, velocity}, glideAt(0, velocity).acceleration, trajectory.drag, timeToTick / 2);
    const Glide glide = glideAt(midway.position / arc.radius, midway.velocity);

    TrajectoryEnd end = stopOf(glide, friction, {TrajectoryEndKind::LookAgain, timeToTick});
    if (arc.halfSpan.x > -1) {
        const double angle = portable::atan2(cross(arc.normal, normal), dot(arc.normal, normal));
        const double reach = radiansOf(arc.halfSpan) + 1e-8;
        end = edgeOf(glide, (reach + angle) * arc.radius, (reach - angle) * arc.radius, end);
    }

    // The parabola that leaves along the tangent and ends on the arc again.
    const double angle =
        advanced({0, velocity}, glide.acceleration, glide.drag, end.time).position / arc.radius;
    const Vec2 halfTurn = directionOfRadians(angle / 2);
    const double sag = 2 * halfTurn.y * halfTurn.y;
    const double ahead = 2 * halfTurn.x * halfTurn.y;
    const Vec2 bend = tangent * (arc.radius * ahead - velocity * end.time) - normal * (arc.radius * sag);
    trajectory = {{trajectory.start.position, tangent * velocity},
                  end.time > 1e-9 ? bend * (2 / (end.time * end.time)) : tangent * glide.acceleration};
    return end;
}

} // namespace

double pressure(const Trajectory& trajectory, const Surface& surface) {
    const Trajectory relative = trajectory.relativeTo(surface.velocity);
    const Vec2 normal = surface.normalAt(relative.start.position);
    const double speed = cross(normal, relative.start.velocity);
    return -partAlong(relative.acceleration, normal) - (surface.round ? speed * speed / surface.radius : 0);
}

TrajectoryEnd slide(Trajectory& trajectory, const Surface& surface, double friction, double horizon,
                    double timeToTick) {
    Trajectory relative = trajectory.relativeTo(surface.velocity);
    relative.start.velocity = velocityOver(surface, trajectory.start.velocity);
    const TrajectoryEnd end =
        surface.round ? slideOnArc(relative, surface, friction, timeToTick)
                      : slideOnFace(relative, surface, friction * pressure(trajectory, surface), horizon);
    trajectory = relative.relativeTo(-surface.velocity);
    return end;
}

} // namespace driftless
