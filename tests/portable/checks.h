#pragma once

#include <fmt/format.h>

#include <string_view>

namespace driftless {

/// Prints the message, and makes the program fail at its end.
void reportFailure(std::string_view message);

template <typename Actual, typename Expected>
void checkEqual(std::string_view what, const Actual& actual, const Expected& expected) {
    if (!(actual == expected))
        reportFailure(fmt::format("{} is {}, not {}", what, actual, expected));
}

inline void checkAtMost(std::string_view what, double actual, double limit) {
    if (!(actual <= limit))
        reportFailure(fmt::format("{} is {}, above {}", what, actual, limit));
}

void testMath();
void testFiles();
void testHashes();
void testCoverage();
void writeHashes();

} // namespace driftless
