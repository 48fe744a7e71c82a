#pragma once

#include "core/sim/simulation.h"

namespace driftless {

/// A `randomEffect` with a parameter of each type, random tracks on any rows that can have one, targets,
/// outlines and placements.
Effect randomDrivenEffect(std::uint64_t seed);

constexpr SimulationOptions roomForInputs{.eventCapacity = 64, .hostColliders = 3, .hostColliderPoints = 4};

/// Gives a few random inputs, which depend on nothing but the two numbers.
void giveRandomInputs(Simulation& simulation, std::uint64_t seed, int step);

} // namespace driftless
