#include "core/exchange/image/image_file.h"

#include "core/exchange/image/codecs.h"
#include "core/format/files.h"

#include <bit>

namespace driftless {

static_assert(std::endian::native == std::endian::little, "The codecs take pixels for bytes in RGBA order");

Result<Image> blankImage(std::int64_t width, std::int64_t height, ImagePart part) {
    if (width < 1 || height < 1 || width > limits::textureSide || height > limits::textureSide)
        return failure(msg("the image is {0} × {1} pixels, but each side must be from 1 to {2}"),
                       {std::to_string(width), std::to_string(height), std::to_string(limits::textureSide)});
    Image image;
    image.width = static_cast<int>(width);
    image.height = static_cast<int>(height);
    image.pixels.resize(part == ImagePart::Pixels ? static_cast<std::size_t>(width * height) : 0);
    return image;
}

tl::unexpected<Problem> damagedImage(std::string format, std::string cause) {
    if (cause.empty())
        return failure(msg("the {0} image cannot be read: it is damaged or cut short"), {std::move(format)});
    return failure(msg("the {0} image cannot be read: it is damaged, or of a rare kind (“{1}”)"),
                   {std::move(format), std::move(cause)});
}

namespace {

Result<Image> decodePart(std::string_view bytes, ImagePart part) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\x89PNG"))
        return decodePng(bytes, part);
    if (bytes.starts_with("\xff\xd8\xff"))
        return decodeJpeg(bytes, part);
    if (bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv))
        return decodeTiff(bytes, part);
    if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP")
        return decodeWebp(bytes, part);
    return failure(msg("this is not a PNG, JPEG, TIFF or WebP image"));
}

} // namespace

Result<Image> decodeImage(std::string_view bytes) {
    return decodePart(bytes, ImagePart::Pixels);
}

Result<std::string> readImageFile(const std::filesystem::path& file) {
    // The largest image without compression, and room for its headers.
    return readFile(file, limits::textureSide * limits::textureSide * 4 + (1 << 24));
}

Result<Image> loadImage(const std::filesystem::path& file) {
    return readImageFile(file).and_then(decodeImage);
}

Result<ImageSize> measureImage(const std::filesystem::path& file) {
    return readImageFile(file)
        .and_then([](const std::string& bytes) { return decodePart(bytes, ImagePart::Size); })
        .map([](const Image& image) {
            return ImageSize{image.width, image.height};
        });
}

} // namespace driftless
