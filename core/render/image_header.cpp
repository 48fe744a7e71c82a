#include "core/render/image_header.h"

#include "core/effect/limits.h"

#include <array>

namespace driftless {
namespace {

using namespace std::string_view_literals;

using Sides = std::array<std::uint64_t, 2>;

/// Reads zeros beyond its end.
struct HeaderBytes {
    std::string_view bytes;
    bool bigEndian = false;

    std::uint64_t number(std::uint64_t at, unsigned length) const {
        std::uint64_t value = 0;
        for (unsigned index = 0; at + length <= bytes.size() && index < length; ++index)
            value =
                value << 8 | static_cast<std::uint8_t>(bytes[at + (bigEndian ? index : length - 1 - index)]);
        return value;
    }
    std::string_view from(std::uint64_t at) const {
        return bytes.substr(std::min<std::uint64_t>(at, bytes.size()));
    }
};

/// Of the first directory of a TIFF file or of an EXIF block; 0 if it is not there.
std::uint64_t tiffTag(std::string_view bytes, std::uint64_t tag) {
    constexpr std::uint64_t shortType = 3;
    const HeaderBytes tiff{bytes, bytes.starts_with("MM")};
    const std::uint64_t first = tiff.number(4, 4) + 2;
    for (std::uint64_t entry = first; entry < first + 12 * tiff.number(first - 2, 2); entry += 12)
        if (tiff.number(entry, 2) == tag)
            return tiff.number(entry + 8, tiff.number(entry + 2, 2) == shortType ? 2 : 4);
    return 0;
}

Sides turnedBy(std::string_view exif, Sides stored) {
    constexpr std::uint64_t orientationTag = 274;
    const std::uint64_t orientation = tiffTag(exif, orientationTag);
    return orientation >= 5 && orientation <= 8 ? Sides{stored[1], stored[0]} : stored;
}

Sides jpegSides(const HeaderBytes& jpeg) {
    std::string_view exif;
    for (std::uint64_t at = 2; jpeg.number(at, 1) == 0xff;) {
        const std::uint64_t marker = jpeg.number(at + 1, 1);
        // The frame's markers lie around those of three kinds of tables.
        if (marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc)
            return turnedBy(exif, {jpeg.number(at + 7, 2), jpeg.number(at + 5, 2)});
        if (marker == 0xe1 && jpeg.from(at + 4).starts_with("Exif\0\0"sv))
            exif = jpeg.from(at + 10);
        at += marker == 0xff ? 1 : 2 + jpeg.number(at + 2, 2);
    }
    return {};
}

Sides webpSides(const HeaderBytes& webp) {
    constexpr std::uint64_t fourteenBits = 0x3fff;
    if (webp.from(12).starts_with("VP8X"))
        return {webp.number(24, 3) + 1, webp.number(27, 3) + 1};
    if (webp.from(12).starts_with("VP8L"))
        return {(webp.number(21, 4) & fourteenBits) + 1, (webp.number(21, 4) >> 14 & fourteenBits) + 1};
    return {webp.number(26, 2) & fourteenBits, webp.number(28, 2) & fourteenBits};
}

Sides sidesOf(std::string_view bytes) {
    const HeaderBytes bigEndian{bytes, true};
    if (bytes.starts_with("\x89PNG"))
        return {bigEndian.number(16, 4), bigEndian.number(20, 4)};
    if (bytes.starts_with("\xff\xd8\xff"))
        return jpegSides(bigEndian);
    if (bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv))
        return turnedBy(bytes, {tiffTag(bytes, 256), tiffTag(bytes, 257)});
    if (bytes.starts_with("RIFF") && bytes.size() >= 30 && bytes.substr(8, 4) == "WEBP")
        return webpSides({bytes});
    return {};
}

} // namespace

std::optional<ImageSize> sizeInHeader(std::string_view bytes) {
    const auto [width, height] = sidesOf(bytes);
    if (std::min(width, height) < 1 || std::max(width, height) > limits::textureSide)
        return std::nullopt;
    return ImageSize{static_cast<int>(width), static_cast<int>(height)};
}

} // namespace driftless
