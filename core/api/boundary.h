#pragma once

#include "core/api/float_mode.h"
#include "core/effect/limits.h"
#include "core/format/text_encoding.h"

#include <driftless/driftless.h>

#include <algorithm>
#include <cstring>
#include <new>
#include <string_view>
#include <vector>

namespace driftless {

/// Thrown by the checks below, which have then noted the cause for `driftless_last_refusal`.
struct Refusal {
    DriftlessStatus status = DRIFTLESS_ERROR_ARGUMENT;
};

/// Returns the status. The sentence is the three texts in a row.
DriftlessStatus noteRefusal(DriftlessStatus status, std::string_view first, std::string_view second = {},
                            std::string_view third = {}) noexcept;
[[noreturn]] void refuseNumber(const char* name, double value, double lowest, double highest);
[[noreturn]] void refuseItem(const char* list, std::size_t index, const char* cause);

/// Runs the body of a C function, and lets no exception out. The body checks all its arguments before it
/// changes anything.
template <typename Body>
DriftlessStatus guarded(const Body& body) noexcept {
    const StandardFloatMode mode;
    try {
        body();
        return DRIFTLESS_OK;
    } catch (const Refusal& refusal) {
        return refusal.status;
    } catch (const std::bad_alloc&) {
        return noteRefusal(DRIFTLESS_ERROR_MEMORY, driftless_status_text(DRIFTLESS_ERROR_MEMORY));
    } catch (...) {
        return noteRefusal(DRIFTLESS_ERROR_SYSTEM, driftless_status_text(DRIFTLESS_ERROR_SYSTEM));
    }
}

inline void require(bool holds, const char* cause, DriftlessStatus status = DRIFTLESS_ERROR_ARGUMENT) {
    if (!holds)
        throw Refusal{noteRefusal(status, cause)};
}

template <typename T>
T* notNull(T* pointer, const char* name) {
    if (pointer == nullptr)
        throw Refusal{noteRefusal(DRIFTLESS_ERROR_NULL, "`", name, "` is null.")};
    return pointer;
}

/// What a pointer argument points to.
#define DRIFTLESS_GIVEN(pointer) (*::driftless::notNull(pointer, #pointer))

/// Refuses NaN too.
inline double within(double value, double lowest, double highest, const char* name) {
    if (!(value >= lowest && value <= highest))
        refuseNumber(name, value, lowest, highest);
    return value;
}

inline double coordinate(double value, const char* name) {
    return within(value, -limits::farthest, limits::farthest, name);
}

inline std::size_t indexBelow(std::size_t index, std::size_t count, const char* name) {
    within(static_cast<double>(index), 0, static_cast<double>(count) - 1, name);
    return index;
}

template <typename Item>
std::uint32_t indexOfName(const std::vector<Item>& items, const char* name, const char* cause) {
    const auto found = std::ranges::find(items, std::string_view(notNull(name, "name")), &Item::name);
    if (found == items.end())
        throw Refusal{noteRefusal(DRIFTLESS_ERROR_ARGUMENT, cause, utf8Prefix(name, 128), "\".")};
    return static_cast<std::uint32_t>(found - items.begin());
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

} // namespace driftless
