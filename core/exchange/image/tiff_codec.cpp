#include "core/exchange/image/codecs.h"
#include "core/exchange/image/orientation.h"
#include "core/render/compositing.h"

#include <array>
#include <cstring>
#include <memory>
#include <tiffio.h>

namespace driftless {
namespace {

/// A file in memory, with the calls that libtiff reads it by.
struct TiffSource {
    std::string_view bytes;
    toff_t position = 0;
    std::array<char, 1024> error{};

    static TiffSource& of(thandle_t handle) { return *static_cast<TiffSource*>(handle); }

    static tmsize_t read(thandle_t handle, void* target, tmsize_t count) {
        TiffSource& source = of(handle);
        if (source.position >= source.bytes.size())
            return 0;
        const std::size_t copied = source.bytes.copy(static_cast<char*>(target), count, source.position);
        source.position += copied;
        return static_cast<tmsize_t>(copied);
    }
    static toff_t seek(thandle_t handle, toff_t offset, int from) {
        TiffSource& source = of(handle);
        source.position = offset + (from == SEEK_CUR   ? source.position
                                    : from == SEEK_END ? source.bytes.size()
                                                       : 0);
        return source.position;
    }
    static int report(TIFF*, void* handle, const char*, const char* format, va_list arguments) {
        std::vsnprintf(of(handle).error.data(), of(handle).error.size(), format, arguments);
        return 1;
    }

    TIFF* open() {
        const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
        TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), tmsize_t{1} << 29);
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), report, this);
        TIFFOpenOptionsSetWarningHandlerExtR(
            options.get(), [](TIFF*, void*, const char*, const char*, va_list) { return 1; }, nullptr);
        return TIFFClientOpenExt(
            "image", "rm", this, read, [](thandle_t, void*, tmsize_t) -> tmsize_t { return 0; }, seek,
            [](thandle_t) { return 0; }, [](thandle_t handle) -> toff_t { return of(handle).bytes.size(); },
            nullptr, nullptr, options.get());
    }
};

/// libtiff would premultiply straight alpha, which loses color. Marked as associated, it is passed on as it
/// is. Returns whether the file's alpha is straight.
bool keepAlphaAsStored(TIFF* tiff) {
    std::uint16_t count = 0;
    const std::uint16_t* kinds = nullptr;
    if (TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds) == 0 || count == 0 ||
        kinds[0] != EXTRASAMPLE_UNASSALPHA)
        return false;
    std::vector<std::uint16_t> marked(kinds, kinds + count);
    marked[0] = EXTRASAMPLE_ASSOCALPHA;
    return TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, count, marked.data()) != 0;
}

} // namespace

Result<Image> decodeTiff(std::string_view bytes, ImagePart part) {
    TiffSource source{bytes};
    const std::unique_ptr<TIFF, void (*)(TIFF*)> tiff(source.open(), TIFFClose);
    if (!tiff)
        return damagedImage("TIFF", source.error.data());
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    TIFFGetField(tiff.get(), TIFFTAG_IMAGEWIDTH, &width);
    TIFFGetField(tiff.get(), TIFFTAG_IMAGELENGTH, &height);
    Result<Image> image = blankImage(width, height, part);
    if (!image)
        return image;
    // libtiff mirrors where it should turn, so it is told that the rows are upright as they are.
    std::uint16_t orientation = ORIENTATION_TOPLEFT;
    TIFFGetField(tiff.get(), TIFFTAG_ORIENTATION, &orientation);
    TIFFSetField(tiff.get(), TIFFTAG_ORIENTATION, ORIENTATION_TOPLEFT);
    const bool straight = keepAlphaAsStored(tiff.get());
    if (part == ImagePart::Pixels &&
        TIFFReadRGBAImageOriented(tiff.get(), width, height, image->pixels.data(), ORIENTATION_TOPLEFT, 1) ==
            0)
        return damagedImage("TIFF", source.error.data());
    return upright(straight ? std::move(*image) : unpremultiplied(std::move(*image)), orientation);
}

} // namespace driftless
