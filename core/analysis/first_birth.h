#pragma once

#include "core/sim/simulation.h"

namespace driftless {

/// Plays until the emitter's next particle is alive, and returns it as it is then. Gives nothing if none is
/// born within a generous time, or if `progress` cancels.
std::optional<ParticleState> playToNextBirth(Simulation& simulation, std::size_t emitter,
                                             const Progress& progress = {});

} // namespace driftless
