#pragma once

#include "core/sim/simulation.h"

#include <string>

namespace driftless {

/// An effect from the top-level members of its file, with ' for ". A refusal ends the test program.
Effect effectWith(std::string members);

/// An effect whose only emitter makes one long-lived particle at time 0.
Effect oneParticleWith(const std::string& emitterMembers, const std::string& effectMembers = {});

/// Really plays, in frames of this length, or in one step if that is 0.
Simulation playedTo(const Effect& effect, double seconds, double frame = 0,
                    Executor& executor = serialExecutor());

/// The first emitter's oldest particle.
ParticleState firstParticleAt(const Effect& effect, double seconds);

/// Prints both if they differ by more than the tolerance, which is relative above 1.
bool isNear(double actual, double expected, double tolerance = 2e-10);
bool isNear(Vec2 actual, Vec2 expected, double tolerance = 2e-10);

} // namespace driftless
