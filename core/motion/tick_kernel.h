#pragma once

#include "core/effect/surroundings.h"
#include "core/math/curl_noise.h"
#include "core/math/range.h"
#include "core/motion/contract.h"
#include "core/pool/particle_pool.h"

// Forces with no closed form are sampled in the middle of a step and held over it. These kernels do that for
// a block of particles. They work in whole vectors of up to `tickLanes`, so they may write past `count`.

namespace driftless {

constexpr std::size_t tickLanes = 8;

/// An attractor or a vortex.
struct PointForce {
    Vec2 center;
    double inward = 0; ///< m/s^2
    double around = 0; ///< m/s^2, counterclockwise
    Falloff falloff = Falloff::None;
    double radius = 1;
};

struct PullingBody {
    Vec2 position;
    double strength = 0; ///< G m
    double radius = 0;
};

using PullingBodies = std::span<const PullingBody>;

/// An attractor's kill radius.
struct Sink {
    Vec2 center;
    double radius = 0;
};

/// The forces that depend on the place, in one space.
struct SampledForces {
    std::span<const PointForce> pointForces;
    std::span<const NoiseWave> waves; ///< of whole noises, with their phases in the middle of the tick
    PullingBodies bodies;
    double bodyPull = 0;

    bool empty() const { return pointForces.empty() && waves.empty() && bodies.empty(); }
};

/// What acts on all of an emitter's particles during one tick.
struct TickForces {
    UniformForces uniform;
    double quadraticDrag = 0;
    double topSpeed = endless;
    SampledForces sampled;
};

/// Rows of a pool's exact columns.
struct TickBlock {
    double* first = nullptr;
    std::size_t stride = 0;
    std::uint32_t usedMask = 0;
    std::size_t count = 0;
    std::size_t ahead = 0; ///< how many rows of the pool follow these

    bool has(ExactColumn name) const { return (usedMask >> static_cast<int>(name) & 1) != 0; }
    double* operator[](ExactColumn name) const { return first + static_cast<std::size_t>(name) * stride; }
};

/// Values that differ from particle to particle. Each may be null.
struct TickExtras {
    const double* step = nullptr; ///< on the motion clock, in place of the common step
    const double* accelerationX = nullptr;
    const double* accelerationY = nullptr;
    const double* windX = nullptr;
    const double* windY = nullptr;
    /// In place of the common uniform forces: the acceleration's x and y, then the wind's.
    std::array<const double*, 4> uniform{};
};

/// Moves each anchor to `now`. `elapsed`, if given, is the time to go on each particle's motion clock.
/// A particle whose state has overflowed gets its next event at once, and then it returns true.
bool advanceAnchors(const TickBlock& block, Instant now, const double* elapsed);

/// Replaces each position by the acceleration there.
void sampleForces(const SampledForces& forces, std::size_t count, double* x, double* y);

/// Sets each trajectory's acceleration and drag for the step that starts at its anchor.
void holdForces(const TickBlock& block, const TickForces& forces, double step, const TickExtras& extras);

} // namespace driftless
