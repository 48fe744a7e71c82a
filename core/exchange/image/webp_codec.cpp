#include "core/exchange/image/codecs.h"

#include <webp/decode.h>

namespace driftless {

Result<Image> decodeWebp(std::string_view bytes) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(data, bytes.size(), &features) != VP8_STATUS_OK)
        return failure(msg("the WebP image is damaged"));
    if (features.has_animation != 0)
        return failure(msg("the WebP image is animated; lay its frames out in a grid, and use a flipbook"));
    Result<Image> image = blankImage(features.width, features.height);
    if (image && WebPDecodeRGBAInto(data, bytes.size(), reinterpret_cast<std::uint8_t*>(image->pixels.data()),
                                    image->pixels.size() * sizeof(Rgba8), image->width * 4) == nullptr)
        return failure(msg("the WebP image is damaged"));
    return image;
}

} // namespace driftless
