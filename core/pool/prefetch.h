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

/// For a loop that fills a long list, and would wait for each line of it. It asks for as much as the loop is
/// about to write, some way further on, perhaps past the list's end.
template <typename Item>
void prefetchAhead(const Item* next, std::size_t count) {
    constexpr std::size_t distance = 2048;
    const auto* start = reinterpret_cast<const char*>(next) + distance;
    prefetchRange(start, start + count * sizeof(Item));
}

/// Asks for a line into the second-level cache, which can have more requests under way.
inline void prefetchFar([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address, 0, 2);
    asm volatile("");
#endif
}

} // namespace driftless
