#pragma once

#include <limits>

namespace driftless {

/// A lifetime of "forever", a word that Qt takes as a macro.
constexpr double endless = std::numeric_limits<double>::infinity();

/// A value that is drawn once per particle, uniformly between the two ends.
struct Range {
    double min = 0;
    double max = 0;

    constexpr Range() = default;
    constexpr Range(double value) : min(value), max(value) {}
    constexpr Range(double low, double high) : min(low), max(high) {}

    constexpr bool varies() const { return min != max; }
    constexpr double at(double fraction) const { return varies() ? min + (max - min) * fraction : min; }

    bool operator==(const Range&) const = default;
};

} // namespace driftless
