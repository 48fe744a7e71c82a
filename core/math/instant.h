#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace driftless {

/// Whole nanoseconds. Everything is compared in these, never as raw doubles.
using Nanos = std::int64_t;

constexpr Nanos nanosPerSecond = 1'000'000'000;
/// The latest time that an effect can play to, 100 days. A double holds every nanosecond up to it.
constexpr Nanos endOfTime = nanosPerSecond * 86'400 * 100;
/// The time of an event that does not come.
constexpr Nanos never = Nanos{1} << 61;

/// An exact time: the nearest nanosecond, and what is left. The tenth hour is as exact as the first.
struct Instant {
    Nanos nanos = 0;
    /// In nanoseconds, from -0.5 to 0.5.
    double fraction = 0;

    auto operator<=>(const Instant&) const = default;
};

/// Restores the range of the fraction, which must be under 2^51.
constexpr Instant normalizedInstant(Nanos nanos, double fraction) {
    constexpr double roundingBias = 0x1.8p52;
    const double whole = fraction + roundingBias - roundingBias;
    return {nanos + static_cast<Nanos>(whole), fraction - whole};
}

/// Loses nothing of `seconds`. A time too far off to be reached, or an infinite one, gives `never`.
constexpr Instant instantOf(double seconds) {
    if (!(seconds < 1e9 && seconds > -1e9))
        return {seconds < 0 ? -never : never};
    const auto whole = static_cast<Nanos>(seconds);
    return normalizedInstant(whole * nanosPerSecond, (seconds - static_cast<double>(whole)) * 1e9);
}

constexpr Instant operator+(Instant a, Instant b) {
    if (a.nanos >= never || b.nanos >= never)
        return {never};
    return normalizedInstant(a.nanos + b.nanos, a.fraction + b.fraction);
}
constexpr Instant operator+(Instant a, double seconds) {
    return a + instantOf(seconds);
}

/// The end of `count` spans laid end to end.
constexpr Instant operator*(Instant span, std::int64_t count) {
    if (static_cast<double>(span.nanos) * static_cast<double>(count) > 1e18)
        return {never};
    return normalizedInstant(span.nanos * count, span.fraction * static_cast<double>(count));
}

/// Signed, in seconds.
constexpr double secondsBetween(Instant from, Instant to) {
    return (static_cast<double>(to.nanos - from.nanos) + (to.fraction - from.fraction)) / 1e9;
}

/// An age, or the time since an anchor: never below 0.
constexpr double secondsSince(Instant from, Instant to) {
    return std::max(0.0, secondsBetween(from, to));
}

constexpr Nanos nanosOf(double seconds) {
    return instantOf(seconds).nanos;
}
constexpr double secondsOf(Nanos nanos) {
    return static_cast<double>(nanos) / 1e9;
}
constexpr double secondsOf(Instant instant) {
    return secondsBetween({}, instant);
}

} // namespace driftless
