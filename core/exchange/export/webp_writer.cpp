#include "core/exchange/export/frame_writer.h"

#include <webp/encode.h>
#include <webp/mux.h>

namespace driftless {
namespace {

/// Whole, lossless frames. The library's animation encoder is not used: it merges equal frames, and drops the
/// color of clear pixels, which is the glow of a premultiplied frame.
class WebpWriter final : public FrameWriter {
public:
    explicit WebpWriter(const ExportTarget& target) : target_(target), mux_(WebPMuxNew(), &WebPMuxDelete) {}

    Result<void> add(std::int64_t index, const Image& frame, const Progress& progress) override {
        WebPMemoryWriter encoded;
        WebPMemoryWriterInit(&encoded);
        const bool added = encode(frame, encoded, progress) && push(index, {encoded.mem, encoded.size});
        WebPMemoryWriterClear(&encoded);
        return added ? Result<void>() : encoderFailure();
    }

    Result<void> finish(const Progress& /*progress*/) override {
        const WebPMuxAnimParams clearAndEndless{0, 0};
        const WebPData mark{reinterpret_cast<const std::uint8_t*>(exportMark.data()), exportMark.size()};
        WebPData file{};
        if (WebPMuxSetAnimationParams(mux_.get(), &clearAndEndless) != WEBP_MUX_OK ||
            (target_.isMarked && WebPMuxSetChunk(mux_.get(), "NOTE", &mark, 1) != WEBP_MUX_OK) ||
            WebPMuxAssemble(mux_.get(), &file) != WEBP_MUX_OK)
            return encoderFailure();
        const std::unique_ptr<WebPData, void (*)(WebPData*)> owner(&file, &WebPDataClear);
        return target_.files.add(target_.output, {reinterpret_cast<const char*>(file.bytes), file.size});
    }

private:
    static tl::unexpected<Problem> encoderFailure() {
        return failure(msg("The WebP encoder ran out of memory."));
    }

    static bool encode(const Image& frame, WebPMemoryWriter& encoded, Progress progress) {
        constexpr int effort = 3; // of 9; more takes much longer and saves little
        WebPConfig config;
        WebPPicture picture;
        if (!WebPConfigInit(&config) || !WebPConfigLosslessPreset(&config, effort) ||
            !WebPPictureInit(&picture))
            return false;
        config.exact = 1;
        picture.use_argb = 1;
        picture.width = frame.width;
        picture.height = frame.height;
        picture.writer = &WebPMemoryWrite;
        picture.custom_ptr = &encoded;
        picture.user_data = &progress;
        picture.progress_hook = [](int percent, const WebPPicture* encoding) {
            return keepGoing(*static_cast<const Progress*>(encoding->user_data), percent / 100.0) ? 1 : 0;
        };
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(frame.pixels.data());
        const bool done =
            WebPPictureImportRGBA(&picture, bytes, frame.width * 4) && WebPEncode(&config, &picture);
        WebPPictureFree(&picture);
        return done;
    }

    bool push(std::int64_t index, WebPData bitstream) {
        WebPMuxFrameInfo info{bitstream};
        info.duration = static_cast<int>(target_.plan.delayOf(index, 1000));
        info.id = WEBP_CHUNK_ANMF;
        info.dispose_method = WEBP_MUX_DISPOSE_BACKGROUND;
        info.blend_method = WEBP_MUX_NO_BLEND;
        return WebPMuxPushFrame(mux_.get(), &info, 1) == WEBP_MUX_OK;
    }

    const ExportTarget& target_;
    std::unique_ptr<WebPMux, void (*)(WebPMux*)> mux_;
};

} // namespace

std::unique_ptr<FrameWriter> makeWebpWriter(const ExportTarget& target) {
    return std::make_unique<WebpWriter>(target);
}

} // namespace driftless
