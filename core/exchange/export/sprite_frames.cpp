#include "core/exchange/export/frame_writer.h"
#include "core/format/files.h"
#include "core/format/text_encoding.h"

#include <fmt/format.h>

#include <cmath>

namespace driftless {
namespace {

/// Godot drops a comment when it saves the resource, so one that was edited there is no longer an export's.
std::string markOfSpriteFrames() {
    return fmt::format("; SpriteFrames {}", exportMark);
}

std::string godotString(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : validUtf8(text)) {
        if (letter == '"' || letter == '\\')
            quoted += '\\';
        quoted += letter;
    }
    return quoted + '"';
}

/// An AnimatedSprite2D centers its frames, and the resource has no pivot. So clear margins grow the frame
/// until the effect's origin is in its middle, to the nearest pixel.
std::string marginAboutOrigin(const ExportTarget& target) {
    const Bounds& view = target.view;
    const auto excess = [](double origin, std::int64_t side) {
        return 2 * std::round(origin * static_cast<double>(side)) - static_cast<double>(side);
    };
    const double x = excess(-view.min.x / view.size().x, target.plan.settings.width);
    const double y = excess(view.max.y / view.size().y, target.plan.settings.height);
    return fmt::format("Rect2({}, {}, {}, {})", std::max(0.0, -x), std::max(0.0, -y), std::abs(x),
                       std::abs(y));
}

} // namespace

std::filesystem::path spriteFramesFileOf(const std::filesystem::path& sheet) {
    return std::filesystem::path(sheet).replace_extension(".tres");
}

std::string spriteFramesText(const ExportTarget& target) {
    const ExportPlan& plan = target.plan;
    // Without the dot, a colon in the name could make it an address.
    std::string text =
        fmt::format("[gd_resource type=\"SpriteFrames\" format=3]\n{}\n\n"
                    "[ext_resource type=\"Texture2D\" path={} id=\"sheet\"]\n\n",
                    markOfSpriteFrames(), godotString("./" + utf8Of(target.output.filename())));
    const std::string margin = marginAboutOrigin(target);
    std::vector<std::string> frames;
    for (std::int64_t index = 0; index < plan.frames; ++index) {
        const PixelPosition cell = plan.cellOf(index);
        text += fmt::format("[sub_resource type=\"AtlasTexture\" id=\"frame_{}\"]\n"
                            "atlas = ExtResource(\"sheet\")\nregion = Rect2({}, {}, {}, {})\nmargin = {}\n"
                            "filter_clip = true\n\n",
                            index, cell.x, cell.y, plan.settings.width, plan.settings.height, margin);
        frames.push_back(
            fmt::format("{{\n\"duration\": 1.0,\n\"texture\": SubResource(\"frame_{}\")\n}}", index));
    }
    return text + fmt::format("[resource]\nanimations = [{{\n\"frames\": [{}],\n\"loop\": {},\n"
                              "\"name\": &\"default\",\n\"speed\": {}\n}}]\n",
                              fmt::join(frames, ", "), target.effect.loop, plan.frameRate());
}

bool isExportedSpriteFrames(std::string_view bytes) {
    return bytes.starts_with("[gd_resource") && bytes.find(markOfSpriteFrames()) != std::string_view::npos;
}

} // namespace driftless
