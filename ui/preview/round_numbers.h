#pragma once

#include "core/analysis/round_step.h"

namespace driftless {

/// The nearest multiple of `step`, as the double that its short decimal form reads as: 0.3, never
/// 0.30000000000000004.
double roundedTo(double value, double step);

/// Keeps three significant digits.
double roundedCoarsely(double value);

} // namespace driftless
