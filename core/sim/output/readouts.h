#pragma once

#include "core/motion/surfaces.h"

// What a playing effect tells about itself.

namespace driftless {

/// requested = born + skipped + waiting.
struct EmitterCounters {
    std::int64_t requested = 0;
    std::int64_t born = 0;
    std::int64_t skipped = 0;
    std::int64_t waiting = 0;
    std::int64_t alive = 0;
    std::int64_t deferred = 0; ///< requests that ever had to wait
    // These start over after a seek that does not replay.
    std::int64_t peak = 0;
    std::int64_t reused = 0;     ///< births into a slot that was used before
    std::int64_t overflowed = 0; ///< particles retired because their state was no longer finite
    std::int64_t held = 0;       ///< times that a particle used up its events for a tick and held still
};

struct ParticleState {
    std::int64_t id = 0;    ///< its emitter's request number
    std::uint32_t slot = 0; ///< in the pool
    double age = 0;         ///< s
    double lifetime = 0;    ///< s
    Vec2 position;          ///< m, in the world
    Vec2 velocity;          ///< m/s
    double drag = 0;        ///< 1/s, as drawn at birth
};

enum class EventKind { Hit, Death, Merge, Split, Arrival };

/// A bit for each kind.
using EventKinds = std::uint32_t;
constexpr EventKinds allEventKinds = ~0U;

struct SimulationEvent {
    EventKind kind = EventKind::Hit;
    std::int32_t emitter = 0; ///< -1 for a listed body
    bool isBody = false;
    std::int64_t id = 0; ///< the particle's or the body's
    double time = 0;     ///< s, on the simulation's clock
    Vec2 position;
    Vec2 velocity;              ///< after a hit
    Vec2 normal;                ///< of the surface that was hit
    double impactSpeed = 0;     ///< toward that surface, as it sees it
    std::int32_t collider = -1; ///< its place in its owner's list
    ColliderOwner owner = ColliderOwner::Effect;
};

} // namespace driftless
