#include "core/motion/wind_zone.h"

namespace driftless {
namespace {

constexpr double borderTolerance = 1e-10;

double heightOfSide(const Bounds& box, Vec2 outward) {
    return std::max(dot(box.min, outward), dot(box.max, outward));
}

/// Whether a particle on the line of one side is between the two sides next to it. At a corner it must be
/// heading in, or it would enter and leave without end.
bool isBetweenSides(const Segment& segment, const Phase2& state, const Bounds& box, Vec2 outward) {
    for (const Vec2 side : {perpendicular(outward), -perpendicular(outward)}) {
        const double past = dot(state.position, side) - heightOfSide(box, side);
        const double speed = partAlong(state.velocity, side);
        const bool leaving = speed > 0 || (speed == 0 && partAlong(segment.acceleration, side) > 0);
        if (past > (leaving ? -borderTolerance : borderTolerance))
            return false;
    }
    return true;
}

} // namespace

ZoneMask zonesAt(std::span<const WindZone> zones, Vec2 position) {
    ZoneMask inside = 0;
    for (std::size_t index = 0; index < zones.size(); ++index)
        if (zones[index].box.contains(position))
            inside |= ZoneMask{1} << index;
    return inside;
}

Vec2 windIn(std::span<const WindZone> zones, ZoneMask inside) {
    Vec2 wind;
    for (std::size_t index = 0; index < zones.size(); ++index)
        if ((inside >> index & 1) != 0)
            wind += zones[index].wind;
    return wind;
}

std::optional<double> borderCrossing(const Segment& segment, const WindZone& zone, bool inside,
                                     double horizon) {
    std::optional<double> first;
    const double facing = inside ? -1 : 1;
    for (const Vec2 outward : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        const std::optional<double> time = lineCrossing(
            segment, outward * facing, heightOfSide(zone.box, outward) * facing, borderTolerance, horizon);
        if (time && (!first || *time < *first) &&
            (inside || isBetweenSides(segment, segment.at(*time), zone.box, outward)))
            first = time;
    }
    return first;
}

} // namespace driftless
