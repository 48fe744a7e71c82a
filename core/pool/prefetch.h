#pragma once

#include <cstddef>
#include <cstdint>

namespace driftless {

/// Asks for memory that will soon be needed. It changes no result.
inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address);
    // Without a visible effect, GCC drops a loop of nothing but prefetches.
    asm volatile("");
#endif
}

/// Among many small effects each finds its state gone from the cache. Asking for all of it at once waits
/// once, and not for one line after another.
inline void prefetchRange(const void* begin, const void* end) {
    constexpr std::size_t line = 64;
    const auto* start = static_cast<const char*>(begin);
    const std::uintptr_t bytes =
        reinterpret_cast<std::uintptr_t>(end) - reinterpret_cast<std::uintptr_t>(begin);
    for (std::size_t offset = 0; offset < bytes; offset += line)
        prefetch(start + offset);
}

/// The same into the second-level cache, which can have more requests under way.
inline void prefetchFar([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address, 0, 2);
    asm volatile("");
#endif
}

} // namespace driftless
