#pragma once

#include "core/math/vec2.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

namespace driftless {

/// sRGB with straight alpha, each channel from 0 to 1.
struct Color {
    double r = 1;
    double g = 1;
    double b = 1;
    double a = 1;

    bool operator==(const Color&) const = default;
};

constexpr Color operator*(Color x, Color y) {
    return {x.r * y.r, x.g * y.g, x.b * y.b, x.a * y.a};
}

constexpr Color mix(Color x, Color y, double f) {
    return {mix(x.r, y.r, f), mix(x.g, y.g, f), mix(x.b, y.b, f), mix(x.a, y.a, f)};
}

/// Eight bits a channel: red in the lowest byte, alpha in the highest.
using Rgba8 = std::uint32_t;

inline Rgba8 packed(Color color) {
    // Adding 2^52 rounds to the nearest whole number.
    const auto byte = [](double v) {
        return static_cast<Rgba8>(std::clamp(v, 0.0, 1.0) * 255 + 0x1p52 - 0x1p52);
    };
    return byte(color.r) | byte(color.g) << 8 | byte(color.b) << 16 | byte(color.a) << 24;
}

constexpr Color unpacked(Rgba8 c) {
    return {(c & 255) / 255.0, (c >> 8 & 255) / 255.0, (c >> 16 & 255) / 255.0, (c >> 24) / 255.0};
}

/// "#rrggbb" or "#rrggbbaa".
std::optional<Color> colorFromHex(std::string_view text);

} // namespace driftless
