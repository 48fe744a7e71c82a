#pragma once

#include <cstdint>
#include <string_view>

// Counter-based random numbers: a draw is a hash of where it is used, so no draw depends on another.
// Saved effects depend on these constants.

namespace driftless {

using RandomKey = std::uint64_t;

/// The finalizer of SplitMix64.
constexpr std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/// The key of the `number`th thing under `parent`.
constexpr RandomKey subkey(RandomKey parent, std::uint64_t number) {
    return scrambled(parent + (number + 1) * 0x9e3779b97f4a7c15);
}

/// Uniform in [0, 1).
constexpr double uniform(RandomKey key, std::uint64_t channel) {
    return static_cast<double>(static_cast<std::int64_t>(subkey(key, channel) >> 11)) * 0x1p-53;
}

/// FNV-1a, cut to 31 bits so that the seed is short in a file.
constexpr std::int64_t seedFromName(std::string_view name) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char letter : name)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    return static_cast<std::int64_t>(scrambled(hash) >> 33);
}

} // namespace driftless
