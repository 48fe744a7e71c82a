#pragma once

#include "core/math/color.h"
#include "core/math/instant.h"
#include "core/math/pose.h"

#include <bit>
#include <cstddef>
#include <cstring>
#include <span>
#include <type_traits>

namespace driftless {

static_assert(std::endian::native == std::endian::little);

/// Thrown while reading bytes that no simulation can have written.
struct DamagedState {};

/// Whether a type's bytes are the same on every platform, with no padding, and any bytes are a value of it.
template <typename T>
constexpr bool isPlainBytes = std::is_arithmetic_v<T> && !std::is_same_v<T, bool>;
template <>
inline constexpr bool isPlainBytes<Vec2> = true;
template <>
inline constexpr bool isPlainBytes<Color> = true;
template <>
inline constexpr bool isPlainBytes<Pose> = true;
template <>
inline constexpr bool isPlainBytes<Instant> = true;

/// Writes a state to bytes, or reads it back. A class lists its live values once, in a function `transfer`
/// that serves both ways. A std::size_t differs between platforms, so it goes through `count`.
class StateStream {
public:
    /// What does not fit is only counted.
    static StateStream writingTo(std::span<std::byte> bytes) { return {bytes.data(), bytes.size(), false}; }
    static StateStream readingFrom(std::span<const std::byte> bytes) {
        return {const_cast<std::byte*>(bytes.data()), bytes.size(), true};
    }

    bool reads() const { return reads_; }
    std::size_t position() const { return position_; }

    /// Each value is plain bytes, a bool, or has a member `transfer`.
    template <typename... Values>
    void operator()(Values&... values) {
        (one(values), ...);
    }

    template <typename T>
    void array(T* items, std::size_t size) {
        if constexpr (isPlainBytes<T>) {
            bytes(items, size * sizeof(T));
        } else {
            for (T& item : std::span(items, size))
                one(item);
        }
    }

    /// A whole number or an enumerator from 0 to `most`.
    template <typename T, typename Most>
    void count(T& value, Most most) {
        auto wide = static_cast<std::uint64_t>(value);
        one(wide);
        require(wide <= static_cast<std::uint64_t>(most));
        if (reads_)
            value = static_cast<T>(wide);
    }

    /// States what playing relies on, of the values that were just read.
    void require(bool holds) const {
        if (reads_ && !holds)
            throw DamagedState();
    }

private:
    StateStream(std::byte* data, std::size_t size, bool reads) : data_(data), size_(size), reads_(reads) {}

    template <typename T>
    void one(T& value) {
        if constexpr (isPlainBytes<T>) {
            bytes(&value, sizeof value);
        } else if constexpr (std::is_same_v<T, bool>) {
            std::uint8_t byte = value ? 1 : 0;
            one(byte);
            if (reads_)
                value = byte != 0;
        } else {
            value.transfer(*this);
        }
    }

    void bytes(void* value, std::size_t size) {
        const bool fits = position_ + size <= size_;
        require(fits);
        if (fits && size > 0)
            std::memcpy(reads_ ? value : data_ + position_, reads_ ? data_ + position_ : value, size);
        position_ += size;
    }

    std::byte* data_;
    std::size_t size_;
    std::size_t position_ = 0;
    bool reads_;
};

/// Tells any change within one 8-byte word, and others but for a chance of 2^-64. It is no signature.
std::uint64_t checksumOf(std::span<const std::byte> bytes);

} // namespace driftless
