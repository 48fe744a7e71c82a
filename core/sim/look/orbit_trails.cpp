#include "core/sim/look/orbit_trails.h"

namespace driftless {

OrbitTrails::OrbitTrails(double seconds, std::size_t bodyCapacity, const TickGrid& ticks)
    : ticks_(ticks), seconds_(seconds) {
    if (seconds <= 0)
        return;
    // More trails than this would hide each other, so bodies in later slots have none.
    constexpr std::size_t mostBodies = 4096;
    constexpr double mostPoints = 96;
    const double tickCount = seconds / ticks.secondsPerTick();
    ticksPerSample_ = static_cast<std::int64_t>(std::ceil(tickCount / mostPoints));
    pointsEach_ = static_cast<std::size_t>(tickCount / static_cast<double>(ticksPerSample_)) + 2;
    owners_.reserve(std::min(bodyCapacity, mostBodies));
    points_.reserve(owners_.size() * pointsEach_);
}

bool OrbitTrails::isOwner(const Body& body) const {
    return body.slot < owners_.size() && owners_[body.slot].id == body.id &&
           owners_[body.slot].generation == generation_;
}

void OrbitTrails::sample(std::int64_t tick, const GravitySystem& gravity) {
    if (owners_.empty() || tick % ticksPerSample_ != 0)
        return;
    lastSampledTick_ = tick;
    for (std::size_t index = 0; index < gravity.size(); ++index) {
        const Body body = gravity.body(index);
        if (body.slot >= owners_.size())
            continue;
        if (!isOwner(body))
            owners_[body.slot] = {body.id, generation_};
        points_[body.slot * pointsEach_ + owners_[body.slot].samples++ % pointsEach_] = {
            static_cast<float>(body.position.x), static_cast<float>(body.position.y)};
    }
}

void OrbitTrails::transfer(StateStream& stream, const GravitySystem& gravity) {
    stream.count(lastSampledTick_, never);
    for (std::size_t index = 0; !owners_.empty() && index < gravity.size(); ++index) {
        const Body body = gravity.body(index);
        if (body.slot >= owners_.size())
            continue;
        std::uint64_t samples = isOwner(body) ? owners_[body.slot].samples : 0;
        stream(samples);
        if (stream.reads() && samples > 0)
            owners_[body.slot] = {body.id, generation_, samples};
        for (std::size_t point = 0; point < std::min<std::uint64_t>(samples, pointsEach_); ++point)
            stream(points_[body.slot * pointsEach_ + point].x, points_[body.slot * pointsEach_ + point].y);
    }
}

void OrbitTrails::addStrip(StripBuilder& builder, const Body& body, const Pose& pose, Nanos now, double width,
                           Color color) const {
    if (!isOwner(body))
        return;
    const auto addAt = [&](Vec2 position, double along) {
        builder.add(pose.point(position), along, width * (1 - 0.7 * along),
                    packed(color * Color{1, 1, 1, (1 - along) * (1 - along)}));
    };
    const std::uint64_t samples = owners_[body.slot].samples;
    const auto points = static_cast<std::size_t>(std::min<std::uint64_t>(samples, pointsEach_));
    builder.begin(points + 1);
    addAt(body.position, 0);
    const double spacing = static_cast<double>(ticksPerSample_) * ticks_.secondsPerTick();
    const double sinceSample = secondsSince(ticks_.edge(lastSampledTick_), {now});
    for (std::uint64_t back = 0; back < points; ++back) {
        const Point point = points_[body.slot * pointsEach_ + (samples - 1 - back) % pointsEach_];
        addAt({point.x, point.y},
              std::min(1.0, (sinceSample + static_cast<double>(back) * spacing) / seconds_));
    }
}

} // namespace driftless
