#pragma once

#include <cstddef>

namespace driftless {

/// Writes each angle's `directionOfRadians`, in floats. It reads and writes whole vectors.
void findTurns(const float* radians, std::size_t count, float* cosines, float* sines);

} // namespace driftless
