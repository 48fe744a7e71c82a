#include "core/exchange/export/frame_writer.h"
#include "core/exchange/export/palette.h"

#include <gif_lib.h>

#include <array>

namespace driftless {
namespace {

/// Each frame has a palette of its own, since an effect's colors change as it plays.
class GifWriter final : public FrameWriter {
public:
    explicit GifWriter(const ExportTarget& target)
        : target_(target), gif_(EGifOpen(&bytes_, &append, nullptr)) {}

    Result<void> add(std::int64_t index, const Image& frame, const Progress& /*progress*/) override {
        IndexedImage indexed = quantize(frame, target_.plan.settings.background);
        if (gif_ && (index > 0 || putHeader(frame)) && putControl(index) && putPixels(frame, indexed))
            return {};
        return encoderFailure();
    }

    Result<void> finish(const Progress& /*progress*/) override {
        if (EGifCloseFile(gif_.release(), nullptr) != GIF_OK)
            return encoderFailure();
        return target_.files.add(target_.output, bytes_);
    }

private:
    struct Close {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };

    static int append(GifFileType* gif, const GifByteType* data, int size) noexcept {
        try {
            static_cast<std::string*>(gif->UserData)->append(reinterpret_cast<const char*>(data), size);
            return size;
        } catch (const std::bad_alloc&) {
            return 0;
        }
    }

    static tl::unexpected<Problem> encoderFailure() {
        return failure(msg("The GIF encoder ran out of memory."));
    }

    bool putHeader(const Image& frame) {
        constexpr std::string_view loopExtension = "NETSCAPE2.0";
        constexpr std::array<GifByteType, 3> endlessly{1, 0, 0};
        GifFileType* gif = gif_.get();
        EGifSetGifVersion(gif, true);
        return EGifPutScreenDesc(gif, frame.width, frame.height, 8, 0, nullptr) == GIF_OK &&
               EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
               EGifPutExtensionBlock(gif, loopExtension.size(), loopExtension.data()) == GIF_OK &&
               EGifPutExtensionBlock(gif, endlessly.size(), endlessly.data()) == GIF_OK &&
               EGifPutExtensionTrailer(gif) == GIF_OK &&
               (!target_.isMarked || EGifPutComment(gif, std::string(exportMark).c_str()) == GIF_OK);
    }

    bool putControl(std::int64_t index) {
        const auto delay = static_cast<int>(std::min<std::int64_t>(target_.plan.delayOf(index, 100), 0xFFFF));
        const GraphicsControlBlock control{DISPOSE_BACKGROUND, false, delay, IndexedImage::clear};
        std::array<GifByteType, 4> block{};
        EGifGCBToExtension(&control, block.data());
        return EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()) == GIF_OK;
    }

    bool putPixels(const Image& frame, IndexedImage& indexed) {
        std::array<GifColorType, 256> colors{};
        std::transform(indexed.palette.begin(), indexed.palette.end(), colors.begin(), [](Rgba8 color) {
            return GifColorType{static_cast<GifByteType>(color), static_cast<GifByteType>(color >> 8),
                                static_cast<GifByteType>(color >> 16)};
        });
        const ColorMapObject map{colors.size(), 8, false, colors.data()};
        return EGifPutImageDesc(gif_.get(), 0, 0, frame.width, frame.height, false, &map) == GIF_OK &&
               EGifPutLine(gif_.get(), indexed.indices.data(), frame.width * frame.height) == GIF_OK;
    }

    const ExportTarget& target_;
    std::string bytes_;
    std::unique_ptr<GifFileType, Close> gif_;
};

} // namespace

std::unique_ptr<FrameWriter> makeGifWriter(const ExportTarget& target) {
    return std::make_unique<GifWriter>(target);
}

} // namespace driftless
