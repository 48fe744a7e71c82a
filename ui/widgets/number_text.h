#pragma once

#include <QString>

#include <optional>

namespace driftless {

/// A finite number with a decimal point or comma and any exponent, or a fraction of two, such as 1/60.
std::optional<double> parseNumber(QString text);

/// With the user's decimal separator. Without `digits`, the shortest text that reads back exactly.
QString formatNumber(double number, std::optional<int> digits = {});

/// The nearest number of so many significant digits, which hides the noise of binary arithmetic.
double roundedToDigits(double number, int digits);

} // namespace driftless
