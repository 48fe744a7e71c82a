#include "core/exchange/image/codecs.h"
#include "core/exchange/image/orientation.h"

#include <memory>
#include <webp/decode.h>
#include <webp/mux.h>

namespace driftless {
namespace {

int webpOrientation(const WebPData& file) {
    const std::unique_ptr<WebPMux, void (*)(WebPMux*)> chunks(WebPMuxCreate(&file, 0), WebPMuxDelete);
    WebPData exif{};
    if (WebPMuxGetChunk(chunks.get(), "EXIF", &exif) != WEBP_MUX_OK)
        return 1;
    return exifOrientation({reinterpret_cast<const char*>(exif.bytes), exif.size});
}

} // namespace

Result<Image> decodeWebp(std::string_view bytes, ImagePart part) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(data, bytes.size(), &features) != VP8_STATUS_OK)
        return failure(msg("the WebP image is damaged"));
    if (features.has_animation != 0)
        return failure(msg("the WebP image is animated; lay its frames out in a grid, and use a flipbook"));
    Result<Image> image = blankImage(features.width, features.height, part);
    if (!image)
        return image;
    if (part == ImagePart::Pixels &&
        WebPDecodeRGBAInto(data, bytes.size(), reinterpret_cast<std::uint8_t*>(image->pixels.data()),
                           image->pixels.size() * sizeof(Rgba8), image->width * 4) == nullptr)
        return failure(msg("the WebP image is damaged"));
    return upright(std::move(*image), webpOrientation({data, bytes.size()}));
}

} // namespace driftless
