#pragma once

#include "core/sim/simulation.h"

namespace driftless {

/// Prints the JSON of `driftless simulate`, a piece at a time, since the lists may run to gigabytes.
void printState(const Simulation& simulation, bool withLists, Executor& executor);

} // namespace driftless
