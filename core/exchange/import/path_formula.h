#pragma once

#include <optional>
#include <string_view>

namespace driftless {

/// The value at `x` of arithmetic such as "sin(x/10) * 20": numbers, x, + - * /, brackets, and the constants
/// and functions of JavaScript's Math. It is read as data, and anything else gives nothing.
std::optional<double> evaluateFormula(std::string_view formula, double x);

} // namespace driftless
