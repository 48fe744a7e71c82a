#pragma once

#include <driftless/driftless.h>

#include <algorithm>
#include <cstring>
#include <new>
#include <type_traits>

namespace driftless {

/// Runs the body of a C function, unless one of the `required` pointers is null, and lets no exception out.
/// The body returns a status, or nothing if it cannot refuse.
template <typename Body, typename... Pointers>
DriftlessStatus guarded(const Body& body, Pointers... required) noexcept {
    if (((required == nullptr) || ...))
        return DRIFTLESS_ERROR_NULL;
    try {
        if constexpr (std::is_void_v<decltype(body())>) {
            body();
            return DRIFTLESS_OK;
        } else {
            return body();
        }
    } catch (const std::bad_alloc&) {
        return DRIFTLESS_ERROR_MEMORY;
    } catch (...) {
        return DRIFTLESS_ERROR_SYSTEM;
    }
}

/// The same for a body that runs only if its arguments are `valid`, which may read through the pointers.
template <typename Valid, typename Body, typename... Pointers>
DriftlessStatus guardedIf(const Valid& valid, const Body& body, Pointers... required) noexcept {
    return guarded([&]() -> DriftlessStatus { return valid() ? guarded(body) : DRIFTLESS_ERROR_ARGUMENT; },
                   required...);
}

/// Release 1.0's options end in padding, which a game may have left unset. A new member must start
/// beyond it, so that `size` tells whether a game has that member.
constexpr std::size_t firstOptionsEnd = offsetof(DriftlessInstanceOptions, acceptsWind) + sizeof(bool);
constexpr std::size_t firstOptionsSize =
    (firstOptionsEnd + alignof(void*) - 1) / alignof(void*) * alignof(void*);

/// A game's options, from a header of any age. Members that it does not have get their default, which is
/// zero, and those that this release does not have are ignored.
template <typename Options>
Options widenedOptions(const void* given) {
    Options options{};
    std::size_t size = 0;
    std::memcpy(&size, given, sizeof size);
    const std::size_t known = size <= firstOptionsSize ? firstOptionsEnd : sizeof options;
    std::memcpy(&options, given, std::min(size, known));
    return options;
}

/// False for NaN.
constexpr bool isBetween(double value, double lowest, double highest) {
    return value >= lowest && value <= highest;
}

} // namespace driftless
