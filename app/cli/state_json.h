#pragma once

#include "core/sim/simulation.h"

#include <functional>

namespace driftless {

using Printer = std::function<void(std::string_view)>;

/// Prints the JSON of `driftless simulate`, a piece at a time, since the lists may run to gigabytes.
void printState(const Simulation& simulation, bool withLists, Executor& executor, const Printer& print);

} // namespace driftless
