#pragma once

#include <cstdint>
#include <span>

namespace driftless {

/// Writes the index of each time that is at most `end`, in order, and returns how many there are.
/// Both arrays must be padded as a Buffer is.
std::size_t findDue(std::span<const double> times, double end, std::uint64_t* indices);

} // namespace driftless
