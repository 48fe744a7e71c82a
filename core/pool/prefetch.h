#pragma once

namespace driftless {

/// Asks for memory that will soon be needed. It changes no result.
inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address);
    // Without a visible effect, GCC drops a loop of nothing but prefetches.
    asm volatile("");
#endif
}

/// The same into the second-level cache, which can have more requests under way.
inline void prefetchFar([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address, 0, 2);
    asm volatile("");
#endif
}

} // namespace driftless
