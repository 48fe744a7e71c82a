#include "core/math/color.h"

#include <charconv>

namespace driftless {

std::optional<Color> colorFromHex(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9))
        return std::nullopt;
    std::uint32_t bits = 0;
    if (std::from_chars(text.data() + 1, text.data() + text.size(), bits, 16).ptr !=
        text.data() + text.size())
        return std::nullopt;
    const Color reversed = unpacked(text.size() == 7 ? bits << 8 | 0xff : bits);
    return Color{reversed.a, reversed.b, reversed.g, reversed.r};
}

} // namespace driftless
