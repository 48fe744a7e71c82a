#include "core/exchange/export/frame_writer.h"
#include "core/exchange/image/image_file.h"

#include <fmt/format.h>

namespace driftless {
namespace {

class SequenceWriter final : public FrameWriter {
public:
    explicit SequenceWriter(const ExportTarget& target) : target_(target) {}

    Result<void> add(std::int64_t index, const Image& frame, const Progress& progress) override {
        return encodePng(frame, progress, "A frame " + std::string(exportMark))
            .and_then([&](const std::string& bytes) {
                return target_.files.add(frameFileOf(target_.output, index, target_.plan.frames), bytes);
            });
    }
    Result<void> finish(const Progress& /*progress*/) override { return {}; }

private:
    const ExportTarget& target_;
};

} // namespace

std::filesystem::path frameFileOf(const std::filesystem::path& sequence, std::int64_t frame,
                                  std::int64_t frames) {
    const int digits = frames > 10'000 ? 5 : 4;
    return sequence.parent_path() / fmt::format("{}_{:0{}}.png", sequence.stem().string(), frame, digits);
}

std::unique_ptr<FrameWriter> makeSequenceWriter(const ExportTarget& target) {
    return std::make_unique<SequenceWriter>(target);
}

} // namespace driftless
