#pragma once

#include "core/effect/effect.h"
#include "core/effect/problem.h"
#include "core/motion/contract.h"
#include "core/parallel/progress.h"
#include "core/sim/output/readouts.h"

namespace driftless {

/// What a particle is born with: all that the motion contract needs.
struct Launch {
    Phase2 start;
    double drag = 0;     ///< 1/s
    Vec2 acceleration;   ///< m/s^2, wind included
    double lifetime = 1; ///< s

    Phase2 exactAt(double age) const { return advanced(start, acceleration, drag, age); }
};

/// 10 m/s under a drag of 2/s, for 1 s.
constexpr Launch referenceLaunch{{{0, 0}, {10, 0}}, 2, {0, 0}, 1};

/// A copy of the effect in which the emitter's particles are born as before and then coast, so that any of
/// them, at any age, still tells how it was launched.
Effect coasting(const Effect& effect, std::size_t emitter);
/// Reads a particle of a `coasting` effect. `motion` is the real emitter's.
Launch launchOf(const ParticleState& coaster, const Motion& motion);

/// Why the emitter has no particles to compare, if that is plain without playing it.
Result<void> checkComparable(const Effect& effect, std::size_t emitter);
/// The launch of the emitter's very first particle.
Result<Launch> firstLaunch(const Effect& effect, std::size_t emitter, const Progress& progress = {});

/// Names for what else moves the emitter's particles, which a launch knows nothing of.
std::vector<Text> leftOutOfLaunch(const Effect& effect, std::size_t emitter);

} // namespace driftless
