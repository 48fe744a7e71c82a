#pragma once

namespace driftless {

/// The least of 1, 2 or 5 times a power of ten that is not below `least`.
double roundStepAbove(double least);

/// The nearest multiple of `step`, as the double that its short decimal form reads as: 0.3, never
/// 0.30000000000000004.
double roundedTo(double value, double step);

/// Keeps three significant digits.
double roundedCoarsely(double value);

} // namespace driftless
