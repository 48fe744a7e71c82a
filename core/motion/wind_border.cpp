#include "core/motion/wind_border.h"

#include "core/math/assert.h"
#include "core/math/range.h"

#include <algorithm>

namespace driftless {
namespace {

using Cell = WindGrid::Cell;

/// Whether a swing to both sides of a border, which takes `period`, is too brief to play. Under strong drag
/// all swings are short, so it must also be one that drag hardly slows. About 25 swings come before that.
bool isBrief(double period, double drag) {
    return period < 1.0 / 60 && period * drag < 1.0 / 8;
}

/// How long a particle stays on a side that it enters at `speed`, and that pushes it on with `push`.
double timeAway(double speed, double push) {
    return push < 0 ? 2 * std::abs(speed) / -push : endless;
}

Cell besideLine(Cell cell, std::size_t axis, int side) {
    cell[axis] += side;
    return cell;
}

class BorderChoice {
public:
    struct Option {
        ZoneStart start;
        Vec2 acceleration; ///< with what a surface that carries the particle adds

        double push(std::size_t axis, int side) const {
            return side * partAlong(acceleration, unitAxes[axis]);
        }
    };

    BorderChoice(const Phase2& state, const ContactState& contact, const Obstacles& obstacles,
                 double timeToTick, WindForces& forces)
        : state_(state), contact_(contact), obstacles_(obstacles), timeToTick_(timeToTick), forces_(forces) {}

    double speedAlong(std::size_t axis) const { return partAlong(state_.velocity, unitAxes[axis]); }

    /// For a cell that is on a line of this axis alone, which the particle crosses at `speed`.
    Option onLine(Cell cell, std::size_t axis, double speed) {
        const int side = speed < 0 ? -1 : 1;
        const Option ahead = optionIn(besideLine(cell, axis, side));
        const double drag = ahead.start.trajectory.drag;
        const double timeAhead = timeAway(speed, ahead.push(axis, side));
        if (speed != 0 && !isBrief(timeAhead, drag))
            return ahead;

        const Option behind = optionIn(besideLine(cell, axis, -side));
        if (isBrief(timeAhead + timeAway(speed, behind.push(axis, -side)), drag)) {
            const double open = openSideOfWall(axis);
            if (open == 0)
                return settled(cell, axis, ahead.start.trajectory, behind.start.trajectory);
            return speed != 0 || open == side ? ahead : behind;
        }
        if (speed != 0)
            return ahead;
        const Option along = optionIn(cell);
        const double push = along.push(axis, side);
        if (push == 0)
            return along;
        return (push > 0 ? ahead.push(axis, side) >= 0 : behind.push(axis, -side) < 0) ? ahead : behind;
    }

    /// The ways out of a corner are to leave one of its lines, on the other line or beside it.
    ZoneStart onCorner(Cell cell) {
        const std::size_t faster = std::abs(speedAlong(0)) >= std::abs(speedAlong(1)) ? 0 : 1;
        const double speed = speedAlong(faster);
        const double otherSpeed = speedAlong(1 - faster);
        ZoneStart wayOut;
        double strongest = -endless;
        double swing = 0;
        double drag = 0;
        for (const std::size_t axis : {0U, 1U}) {
            for (const int side : {1, -1}) {
                const Option way = onLine(besideLine(cell, axis, side), 1 - axis, 0);
                const double push = way.push(axis, side);
                if (push > strongest) {
                    strongest = push;
                    wayOut = way.start;
                }
                swing += axis == faster ? timeAway(speed, push) : 0;
                drag = std::max(drag, way.start.trajectory.drag);
            }
        }
        const bool stops = speed == 0 || isBrief(2 * timeAway(speed, strongest), drag) ||
                           (otherSpeed == 0 && isBrief(swing, drag));
        if (!stops)
            return onLine(besideLine(cell, faster, speed < 0 ? -1 : 1), 1 - faster, otherSpeed).start;
        wayOut.trajectory.start.velocity = {};
        return strongest > 0 ? wayOut : resting(cell).start;
    }

private:
    Option resting(Cell cell) const { return {{{{state_.position}}, cell, true}}; }

    Trajectory carried(const Trajectory& trajectory) const {
        return carriedTrajectory(trajectory, contact_, obstacles_, timeToTick_);
    }

    /// Forces on ticks are costly, and the cells around a corner share few winds.
    Option optionIn(Cell cell) {
        const Vec2 wind = obstacles_.zones.windIn(cell);
        std::size_t index = 0;
        while (index < knownCount_ && known_[index].wind != wind)
            ++index;
        if (index == knownCount_) {
            DRIFTLESS_ASSERT(knownCount_ < known_.size());
            const Trajectory trajectory = forces_.trajectoryIn(wind);
            known_[knownCount_++] = {wind, trajectory, carried(trajectory).acceleration};
        }
        return {{known_[index].trajectory, cell}, known_[index].acceleration};
    }

    /// A wall that lies along the border ends every swing there. This is its open side, or 0 without one.
    double openSideOfWall(std::size_t axis) const {
        double side = 0;
        for (std::size_t layer = 0; layer < std::tuple_size_v<ColliderLayers>; ++layer) {
            obstacles_.surfaces.forEachNear(layer, state_.position, 0, [&](SurfaceId, const Surface& wall) {
                if (!wall.round && cross(wall.normal, unitAxes[axis]) == 0 &&
                    firstHit({{state_.position, -wall.normal}}, wall, 1e-9))
                    side = std::max(side == 0 ? -1 : side, dot(wall.normal, unitAxes[axis]));
            });
        }
        return side;
    }

    /// Each side counts for the share of the time that the particle spends there, so that their pushes
    /// across the border cancel. A surface that crosses the border leaves it no way to slide.
    Option settled(Cell cell, std::size_t axis, const Trajectory& one, const Trajectory& other) const {
        const Vec2 across = unitAxes[axis];
        const Vec2 along = unitAxes[1 - axis];
        const double onePush = dot(one.acceleration, across);
        const double otherPush = dot(other.acceleration, across);
        if (!(onePush * otherPush < 0))
            return resting(cell);
        const double share = onePush / (onePush - otherPush);
        const Trajectory sliding{{state_.position, along * dot(one.start.velocity, along)},
                                 along * dot(mix(one.acceleration, other.acceleration, share), along),
                                 mix(one.drag, other.drag, share)};
        const Trajectory real = carried(sliding);
        if (dot(real.acceleration, across) != 0 || dot(real.start.velocity, across) != 0)
            return resting(cell);
        return {{sliding, cell}, real.acceleration};
    }

    struct KnownWind {
        Vec2 wind;
        Trajectory trajectory;
        Vec2 acceleration;
    };

    const Phase2& state_;
    const ContactState& contact_;
    const Obstacles& obstacles_;
    double timeToTick_;
    WindForces& forces_;
    std::array<KnownWind, 8> known_; ///< a corner has eight cells around it
    std::size_t knownCount_ = 0;
};

} // namespace

ZoneStart startAmongZones(const Phase2& state, const ContactState& contact, const Obstacles& obstacles,
                          double timeToTick, WindForces& forces) {
    const Cell cell = obstacles.zones.cellAt(state.position);
    const bool onX = WindGrid::isOnLine(cell[0]);
    const bool onY = WindGrid::isOnLine(cell[1]);
    if (!onX && !onY)
        return {forces.trajectoryIn(obstacles.zones.windIn(cell)), cell};
    BorderChoice choice(state, contact, obstacles, timeToTick, forces);
    const std::size_t axis = onX ? 0 : 1;
    return onX && onY ? choice.onCorner(cell) : choice.onLine(cell, axis, choice.speedAlong(axis)).start;
}

} // namespace driftless
