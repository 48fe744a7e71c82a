#pragma once

#include "core/gravity/gravity_system.h"
#include "core/math/state_stream.h"
#include "core/sim/look/strip_builder.h"

namespace driftless {

/// Where bodies have been, sampled on ticks.
class OrbitTrails {
public:
    OrbitTrails() = default;
    OrbitTrails(double seconds, std::size_t bodyCapacity, const TickGrid& ticks);

    void clear() { ++generation_; }
    void sample(std::int64_t tick, const GravitySystem& gravity);

    StripBuilder builderFor(Layer& layer) const {
        return {layer, {owners_.size(), owners_.size() * (pointsEach_ + 1), pointsEach_ + 1}};
    }
    void addStrip(StripBuilder& builder, const Body& body, const Pose& pose, Nanos now, double width,
                  Color color) const;
    void transfer(StateStream& stream, const GravitySystem& gravity);

    std::size_t bytes() const { return owners_.bytes() + points_.bytes(); }

private:
    struct Owner {
        BodyId id = 0;
        std::uint64_t generation = 0;
        std::uint64_t samples = 0;
    };
    struct Point {
        float x = 0;
        float y = 0;
    };

    bool isOwner(const Body& body) const;

    TickGrid ticks_;
    double seconds_ = 0;
    std::size_t pointsEach_ = 0;
    std::int64_t ticksPerSample_ = 1;
    std::int64_t lastSampledTick_ = 0;
    std::uint64_t generation_ = 1;
    Buffer<Owner> owners_; ///< by slot
    Buffer<Point> points_;
};

} // namespace driftless
