#include "core/exchange/image/codecs.h"
#include "core/exchange/image/image_file.h"
#include "core/exchange/image/orientation.h"

#include <array>
#include <cstring>
#include <png.h>

namespace driftless {
namespace {

/// The error pointer is the string that takes the cause.
void failPng(png_structp png, const char* cause) {
    *static_cast<std::string*>(png_get_error_ptr(png)) = cause;
    png_longjmp(png, 1);
}

void ignorePngWarning(png_structp /*png*/, const char* /*warning*/) {}

/// libpng reports an error by a jump, so the methods that it jumps out of hold nothing with a destructor.
/// Its simpler interface is of no use here: it converts gamma, and game engines take the values as they are.
class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : rest_(bytes),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, &error_, failPng, ignorePngWarning)),
          info_(png_create_info_struct(png_)) {}
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    Result<Image> decode(ImagePart part) {
        if (info_ == nullptr || !readHeader())
            return damagedImage("PNG", error_);
        Result<Image> image =
            blankImage(png_get_image_width(png_, info_), png_get_image_height(png_, info_), part);
        if (!image)
            return image;
        if (part == ImagePart::Pixels && !readPixels(*image))
            return damagedImage("PNG", error_);
        return upright(std::move(*image), orientation());
    }

private:
    int orientation() const {
        png_uint_32 size = 0;
        png_bytep exif = nullptr;
        if (png_get_eXIf_1(png_, info_, &size, &exif) == 0)
            return 1;
        return exifOrientation({reinterpret_cast<const char*>(exif), size});
    }

    bool readHeader() {
        if (setjmp(png_jmpbuf(png_)) != 0)
            return false;
        png_set_read_fn(png_, this, read);
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1); // all but the picture itself
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_AS_DEFAULT,
                                    reinterpret_cast<png_const_bytep>("eXIf"), 1);
        png_read_info(png_, info_);
        return true;
    }

    bool readPixels(Image& image) {
        if (setjmp(png_jmpbuf(png_)) != 0)
            return false;
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 255, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        for (int pass = 0; pass < passes; ++pass)
            for (int y = 0; y < image.height; ++y)
                png_read_row(png_, reinterpret_cast<png_bytep>(&image.at(0, y)), nullptr);
        return true;
    }

    static void read(png_structp png, png_bytep target, std::size_t count) {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
        if (count > rest.size())
            png_error(png, "");
        std::memcpy(target, rest.data(), count);
        rest.remove_prefix(count);
    }

    std::string_view rest_;
    std::string error_ = "out of memory";
    png_structp png_;
    png_infop info_;
};

/// Writes row by row, so that a large picture can be given up. Errors jump, as they do in the reader.
class PngWriter {
public:
    explicit PngWriter(std::string comment)
        : comment_(std::move(comment)),
          png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, &error_, failPng, ignorePngWarning)),
          info_(png_create_info_struct(png_)) {}
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;
    ~PngWriter() { png_destroy_write_struct(&png_, &info_); }

    Result<std::string> encode(const Image& image, const Progress& progress) {
        if (info_ == nullptr || !writeAll(image, progress))
            return failure(msg("the PNG image cannot be written: {0}"), {error_});
        return std::move(bytes_);
    }

private:
    bool writeAll(const Image& image, const Progress& progress) {
        if (setjmp(png_jmpbuf(png_)) != 0)
            return false;
        png_set_write_fn(png_, this, write, [](png_structp) {});
        png_set_IHDR(png_, info_, image.width, image.height, 8, PNG_COLOR_TYPE_RGB_ALPHA, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        png_set_sRGB(png_, info_, PNG_sRGB_INTENT_PERCEPTUAL);
        std::array<char, 8> keyword{"Comment"};
        const png_text text{
            .compression = PNG_TEXT_COMPRESSION_NONE, .key = keyword.data(), .text = comment_.data()};
        png_set_text(png_, info_, &text, comment_.empty() ? 0 : 1);
        png_write_info(png_, info_);
        for (int y = 0; y < image.height; ++y) {
            if (!keepGoing(progress, static_cast<double>(y) / image.height))
                png_error(png_, "canceled");
            png_write_row(png_, reinterpret_cast<png_const_bytep>(
                                    &image.pixels[static_cast<std::size_t>(y) * image.width]));
        }
        png_write_end(png_, info_);
        return true;
    }

    bool append(png_const_bytep source, std::size_t count) {
        try {
            bytes_.append(reinterpret_cast<const char*>(source), count);
            return true;
        } catch (const std::bad_alloc&) {
            return false;
        }
    }

    static void write(png_structp png, png_bytep source, std::size_t count) {
        if (!static_cast<PngWriter*>(png_get_io_ptr(png))->append(source, count))
            png_error(png, "out of memory");
    }

    std::string comment_;
    std::string bytes_;
    std::string error_ = "out of memory";
    png_structp png_;
    png_infop info_;
};

} // namespace

Result<Image> decodePng(std::string_view bytes, ImagePart part) {
    return PngReader(bytes).decode(part);
}

Result<std::string> encodePng(const Image& image, const Progress& progress, std::string comment) {
    return PngWriter(std::move(comment)).encode(image, progress);
}

} // namespace driftless
