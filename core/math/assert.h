#pragma once

#include <cstdio>
#include <cstdlib>

namespace driftless {

[[noreturn, gnu::cold, gnu::noinline]] inline void assertionFailed(const char* condition, const char* file,
                                                                   int line) {
    std::fprintf(stderr, "%s:%d: assertion failed: %s\n", file, line, condition);
    std::abort();
}

} // namespace driftless

/// States an invariant, which no input may be able to break. It is checked in builds with tests or
/// sanitizers. Those are also benchmarked, so a check takes constant time and stays out of vector loops.
#ifdef DRIFTLESS_NO_ASSERTS
#define DRIFTLESS_ASSERT(condition) static_cast<void>(sizeof(!(condition)))
#else
#define DRIFTLESS_ASSERT(condition)                                                                          \
    ((condition) ? static_cast<void>(0) : ::driftless::assertionFailed(#condition, __FILE__, __LINE__))
#endif
