#include "core/exchange/export/frame_writer.h"
#include "core/exchange/image/image_file.h"
#include "core/format/json_document.h"
#include "core/format/text_encoding.h"

#include <nlohmann/json.hpp>

namespace driftless {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view atlasAuthor = "Driftless";

Json atlasFrame(const ExportTarget& target, std::int64_t index) {
    const ExportPlan& plan = target.plan;
    const std::int64_t width = plan.settings.width;
    const std::int64_t height = plan.settings.height;
    const PixelPosition cell = plan.cellOf(index);
    // The effect's origin, as a share of the cell from its top left. Phaser reads `pivot`, pixi `anchor`.
    const Json origin{{"x", (0 - target.view.min.x) / target.view.size().x},
                      {"y", target.view.max.y / target.view.size().y}};
    return {{"frame", {{"x", cell.x}, {"y", cell.y}, {"w", width}, {"h", height}}},
            {"rotated", false},
            {"trimmed", false},
            {"spriteSourceSize", {{"x", 0}, {"y", 0}, {"w", width}, {"h", height}}},
            {"sourceSize", {{"w", width}, {"h", height}}},
            {"pivot", origin},
            {"anchor", origin},
            {"duration", plan.delayOf(index, 1000)}};
}

std::string atlasText(const ExportTarget& target) {
    const ExportPlan& plan = target.plan;
    Json::object_t frames;
    Json names = Json::array();
    for (std::int64_t index = 0; index < plan.frames; ++index) {
        const std::string name = frameFileOf(target.output, index, plan.frames).stem().string();
        // The names differ, and the map's own insertion would search all of them each time.
        frames.emplace_back(name, atlasFrame(target, index));
        names.push_back(name);
    }
    Json atlas;
    atlas["frames"] = std::move(frames);
    atlas["animations"][target.output.stem().string()] = std::move(names);
    atlas["meta"] = {{"app", atlasAuthor},
                     {"version", "1"},
                     {"image", target.output.filename().string()},
                     {"format", "RGBA8888"},
                     {"size", {{"w", plan.sheetWidth}, {"h", plan.sheetHeight}}},
                     {"scale", "1"},
                     {"frameRate", plan.frameRate()},
                     {"loop", target.effect.loop},
                     {"premultipliedAlpha", plan.settings.alpha == AlphaMode::Premultiplied},
                     {"pixelsPerMeter", static_cast<double>(plan.settings.width) / target.view.size().x}};
    if (plan.options.trimFrames)
        atlas["meta"]["start"] = secondsOf(plan.timeOf(0));
    if (target.layer != FrameLayer::Whole)
        atlas["meta"]["blend"] = target.layer == FrameLayer::Normal ? "normal" : "additive";
    return atlas.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

class SheetWriter final : public FrameWriter {
public:
    explicit SheetWriter(const ExportTarget& target)
        : target_(target), sheet_(target.plan.sheetWidth, target.plan.sheetHeight) {}

    Result<void> add(std::int64_t index, const Image& frame, const Progress& /*progress*/) override {
        const PixelPosition cell = target_.plan.cellOf(index);
        for (int y = 0; y < frame.height; ++y)
            std::copy_n(&frame.pixels[static_cast<std::size_t>(y) * frame.width], frame.width,
                        &sheet_.at(cell.x, cell.y + y));
        return {};
    }

    Result<void> finish(const Progress& progress) override {
        return encodePng(sheet_, progress, target_.isMarked ? "A sheet " + std::string(exportMark) : "")
            .and_then([&](const std::string& bytes) { return target_.files.add(target_.output, bytes); })
            .and_then([&] { return target_.files.add(atlasFileOf(target_.output), atlasText(target_)); })
            .and_then([&] {
                return target_.plan.options.spriteFrames
                           ? target_.files.add(spriteFramesFileOf(target_.output), spriteFramesText(target_))
                           : Result<void>();
            });
    }

private:
    const ExportTarget& target_;
    Image sheet_;
};

} // namespace

std::filesystem::path atlasFileOf(const std::filesystem::path& sheet) {
    return std::filesystem::path(sheet).replace_extension(".json");
}

bool isExportedAtlas(std::string_view bytes) {
    const Result<JsonDocument> atlas = decodeText(bytes).and_then(JsonDocument::parse);
    const std::optional<JsonValue> meta = atlas ? atlas->root().find("meta") : std::nullopt;
    return meta && atlas->root().find("frames") && meta->find("app").value_or(*meta).text() == atlasAuthor;
}

std::unique_ptr<FrameWriter> makeSheetWriter(const ExportTarget& target) {
    return std::make_unique<SheetWriter>(target);
}

} // namespace driftless
