#include "core/exchange/image/codecs.h"
#include "core/exchange/image/orientation.h"

#include <array>
#include <csetjmp>
#include <cstdio>

// These need <cstdio> first.
#include <jerror.h>
#include <jpeglib.h>

namespace driftless {
namespace {

/// libjpeg reports an error by a jump, so the methods that it jumps out of hold nothing with a destructor.
class JpegReader {
public:
    JpegReader() {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = fail;
        errors_.emit_message = [](j_common_ptr jpeg, int) {
            // Other warnings are about flaws that every viewer forgives.
            if (jpeg->err->msg_code == JWRN_JPEG_EOF)
                fail(jpeg);
        };
    }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

    Result<Image> decode(std::string_view bytes, ImagePart part) {
        if (!readHeader(bytes))
            return damagedImage("JPEG", error_.data());
        Result<Image> image = blankImage(jpeg_.image_width, jpeg_.image_height, part);
        if (!image)
            return image;
        if (part == ImagePart::Pixels && !readPixels(*image))
            return damagedImage("JPEG", error_.data());
        return upright(std::move(*image), orientation());
    }

private:
    int orientation() const {
        for (const jpeg_marker_struct* marker = jpeg_.marker_list; marker != nullptr; marker = marker->next)
            if (const std::string_view data(reinterpret_cast<const char*>(marker->data), marker->data_length);
                data.starts_with(exifMark))
                return exifOrientation(data);
        return 1;
    }

    bool readHeader(std::string_view bytes) {
        if (setjmp(escape_) != 0)
            return false;
        jpeg_create_decompress(&jpeg_);
        jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
        jpeg_save_markers(&jpeg_, JPEG_APP0 + 1, 0xffff);
        jpeg_read_header(&jpeg_, TRUE);
        return true;
    }

    bool readPixels(Image& image) {
        if (setjmp(escape_) != 0)
            return false;
        jpeg_.out_color_space = JCS_EXT_RGBA;
        jpeg_start_decompress(&jpeg_);
        for (int y = 0; y < image.height; ++y) {
            auto* row = reinterpret_cast<JSAMPROW>(&image.at(0, y));
            jpeg_read_scanlines(&jpeg_, &row, 1);
        }
        return true;
    }

    static void fail(j_common_ptr jpeg) {
        auto* reader = static_cast<JpegReader*>(jpeg->client_data);
        jpeg->err->format_message(jpeg, reader->error_.data());
        std::longjmp(reader->escape_, 1);
    }

    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    std::jmp_buf escape_{};
    std::array<char, JMSG_LENGTH_MAX> error_{};
};

} // namespace

Result<Image> decodeJpeg(std::string_view bytes, ImagePart part) {
    return JpegReader().decode(bytes, part);
}

} // namespace driftless
