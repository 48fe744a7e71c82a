#pragma once

#include "core/math/color.h"

#include <cmath>

namespace driftless {

/// A change of hue, saturation and value. White, gray and black have no hue, so a white-hot core stays white.
struct Recolor {
    double hue = 0; ///< degrees
    double saturation = 1;
    double brightness = 1;

    Recolor then(const Recolor& other) const {
        return {hue + other.hue, saturation * other.saturation, brightness * other.brightness};
    }
    bool operator==(const Recolor&) const = default;
};

inline Color recolored(Color color, const Recolor& change) {
    const double value = std::max({color.r, color.g, color.b});
    const double chroma = value - std::min({color.r, color.g, color.b});
    const double newValue = std::min(1.0, value * change.brightness);
    if (!(chroma > 0))
        return {newValue, newValue, newValue, color.a};
    const double sixths = change.hue / 60 + (value == color.r   ? (color.g - color.b) / chroma
                                             : value == color.g ? 2 + (color.b - color.r) / chroma
                                                                : 4 + (color.r - color.g) / chroma);
    const double newChroma = newValue * std::min(1.0, chroma / value * change.saturation);
    // A channel is full within a sixth of its own hue, and gone from two sixths on.
    const auto channelAt = [&](double own) {
        const double away = std::abs(sixths - own - 6 * std::floor((sixths - own) / 6 + 0.5));
        return newValue - newChroma * std::clamp(away - 1, 0.0, 1.0);
    };
    return {channelAt(0), channelAt(2), channelAt(4), color.a};
}

} // namespace driftless
