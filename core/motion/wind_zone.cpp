#include "core/motion/wind_zone.h"

#include "core/math/assert.h"
#include "core/math/range.h"

#include <algorithm>
#include <utility>

namespace driftless {
namespace {

constexpr double borderTolerance = 1e-10;
/// Sides within this many tolerances are one line, so that a particle is never on two.
constexpr double sameLineTolerances = 4;

int placeAmong(std::span<const double> lines, double coordinate, double tolerances) {
    const double reach = tolerances * toleranceAt(coordinate, borderTolerance);
    const auto line = std::partition_point(lines.begin(), lines.end(),
                                           [&](double height) { return coordinate - height > reach; });
    return 2 * static_cast<int>(line - lines.begin()) +
           (line != lines.end() && *line - coordinate <= reach ? 1 : 0);
}

/// Goes through the lines of one axis in the order in which a trajectory crosses them. It turns at most once.
class LineWalk {
public:
    LineWalk(const Trajectory& trajectory, Vec2 axis, std::span<const double> lines, int place,
             double horizon)
        : trajectory_(trajectory), axis_(axis), lines_(lines), horizon_(horizon), place_(place) {
        const double velocity = partAlong(trajectory.start.velocity, axis);
        const double acceleration = partAlong(trajectory.acceleration, axis);
        if (velocity == 0 && acceleration == 0)
            return;
        way_ = (velocity != 0 ? velocity : acceleration) > 0 ? 1 : -1;
        turns_ = way_ * acceleration < 0;
        if (WindGrid::isOnLine(place))
            place_ += way_;
        findCrossing();
    }

    int place() const { return place_; }
    std::optional<double> crossing() const { return crossing_; }
    void cross() { place_ += 2 * way_; }

    void findCrossing() {
        crossing_ = crossingAhead();
        if (!crossing_ && std::exchange(turns_, false)) {
            way_ = -way_;
            crossing_ = crossingAhead();
        }
    }

private:
    std::optional<double> crossingAhead() const {
        const int line = place_ / 2 - (way_ < 0 ? 1 : 0);
        if (line < 0 || line >= std::ssize(lines_))
            return std::nullopt;
        return lineCrossing(trajectory_, axis_ * -way_, lines_[static_cast<std::size_t>(line)] * -way_,
                            borderTolerance, horizon_);
    }

    const Trajectory& trajectory_;
    Vec2 axis_;
    std::span<const double> lines_;
    double horizon_;
    int place_;
    int way_ = 0;
    bool turns_ = false;
    std::optional<double> crossing_;
};

} // namespace

WindGrid::WindGrid(std::span<const WindZone> zones)
    : windSums_((zones.size() + zonesPerGroup - 1) / zonesPerGroup) {
    DRIFTLESS_ASSERT(zones.size() <= std::numeric_limits<ZoneMask>::digits);
    for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
        auto& lines = axes_[axis].lines;
        auto& spanning = axes_[axis].zones;
        const auto placeOf = [&](Vec2 corner) {
            return placeAmong(lines, dot(corner, unitAxes[axis]), sameLineTolerances);
        };
        for (const WindZone& zone : zones)
            for (const Vec2 corner : {zone.box.min, zone.box.max})
                if (const int place = placeOf(corner); !isOnLine(place))
                    lines.insert(lines.begin() + place / 2, dot(corner, unitAxes[axis]));
        spanning.resize(2 * lines.size() + 1);
        for (std::size_t zone = 0; zone < zones.size(); ++zone)
            for (int place = placeOf(zones[zone].box.min); place <= placeOf(zones[zone].box.max); ++place)
                spanning[static_cast<std::size_t>(place)] |= ZoneMask{1} << zone;
    }
    for (std::size_t zone = 0; zone < zones.size(); ++zone) {
        auto& sums = windSums_[zone / zonesPerGroup];
        for (std::size_t subset = 0; subset < sums.size(); ++subset)
            if ((subset >> zone % zonesPerGroup & 1) != 0)
                sums[subset] += zones[zone].wind;
    }
}

WindGrid::Cell WindGrid::cellAt(Vec2 position) const {
    return {placeAmong(axes_[0].lines, position.x, 1), placeAmong(axes_[1].lines, position.y, 1)};
}

double WindGrid::distanceToLines(Vec2 position) const {
    double distance = endless;
    for (std::size_t axis = 0; axis < axes_.size(); ++axis)
        for (const double line : axes_[axis].lines)
            distance = std::min(distance, std::abs((axis == 0 ? position.x : position.y) - line));
    return distance;
}

Vec2 WindGrid::windIn(Cell cell) const {
    Vec2 wind;
    std::size_t group = 0;
    for (ZoneMask left = zonesIn(cell); left != 0; left >>= zonesPerGroup)
        wind += windSums_[group++][left % (1U << zonesPerGroup)];
    return wind;
}

std::optional<double> WindGrid::nextBorder(const Trajectory& trajectory, Cell cell, double horizon) const {
    LineWalk x(trajectory, unitAxes[0], axes_[0].lines, cell[0], horizon);
    LineWalk y(trajectory, unitAxes[1], axes_[1].lines, cell[1], horizon);
    const ZoneMask inside = zonesIn({x.place(), y.place()});
    while (x.crossing() || y.crossing()) {
        LineWalk& first = !y.crossing() || (x.crossing() && x.crossing() <= y.crossing()) ? x : y;
        first.cross();
        if (zonesIn({x.place(), y.place()}) != inside)
            return first.crossing();
        first.findCrossing();
    }
    return std::nullopt;
}

} // namespace driftless
