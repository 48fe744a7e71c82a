#include "core/exchange/export/web_page.h"

#include "core/effect/edits.h"
#include "core/effect/textures.h"
#include "core/exchange/image/image_file.h"
#include "core/format/effect_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace driftless {
namespace {

std::string base64Of(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t start = 0; start < bytes.size(); start += 3) {
        const std::string_view group = bytes.substr(start, 3);
        std::uint32_t bits = 0;
        for (std::size_t index = 0; index < 3; ++index)
            bits = bits << 8 | (index < group.size() ? static_cast<std::uint8_t>(group[index]) : 0);
        for (std::size_t index = 0; index < 4; ++index)
            text += index <= group.size() ? digits[bits >> (18 - 6 * index) & 63] : '=';
    }
    return text;
}

/// Without a "<", no text can end the element that holds it, or begin another.
std::string withoutMarkup(std::string_view text, std::string_view lessThan, std::string_view ampersand) {
    std::string safe;
    for (const char& letter : text)
        safe += letter == '<' ? lessThan : letter == '&' ? ampersand : std::string_view(&letter, 1);
    return safe;
}

/// Each becomes a PNG under a plain number: not every browser reads TIFF, and a photo's notes and a file's
/// name are not meant for the viewer.
Result<nlohmann::json> embedImages(Effect& effect, const std::filesystem::path& folder) {
    nlohmann::json images = nlohmann::json::object();
    const ImageCopier copier{[](const std::filesystem::path&) { return true; },
                             [&](const std::string&, const std::string& bytes) {
                                 return decodeImage(bytes)
                                     .and_then([](const Image& image) { return encodePng(image); })
                                     .map([&](const std::string& png) {
                                         std::string name = fmt::format("{}.png", images.size() + 1);
                                         images[name] = base64Of(png);
                                         return name;
                                     });
                             }};
    const Result<UncopiedImages> uncopied = copyImages(effect, folder, copier);
    if (!uncopied)
        return tl::unexpected(uncopied.error());
    if (uncopied->empty())
        return images;
    const auto& [path, cause] = *uncopied->begin();
    return tl::unexpected(Problem{{msg("Cannot put the image {0} into the page: {1}"), {path}, {cause}},
                                  firstUseOf(effect, path)});
}

/// What runtimes/web/pages/player.ts reads.
nlohmann::json pageDataOf(const Effect& effect, nlohmann::json images) {
    nlohmann::json data{{"effect", writeEffect(effect, Defaults::Omit)},
                        {"images", std::move(images)},
                        {"values", nlohmann::json::array()}};
    const ExportSettings& settings = effect.exportSettings;
    if (settings.framing == Framing::Manual)
        data["view"] = {settings.viewMin.x, settings.viewMin.y, settings.viewMax.x, settings.viewMax.y};
    if (settings.background || effect.background.type == BackgroundType::Color) {
        const Rgba8 color = packed(settings.background.value_or(effect.background.color));
        data["background"] =
            fmt::format("#{:02x}{:02x}{:02x}", color & 255, color >> 8 & 255, color >> 16 & 255);
    }
    if (effect.script.variant)
        data["variant"] = effect.variants[*effect.script.variant].name;
    for (const ParameterChange& change : effect.script.changes)
        if (change.time == 0)
            data["values"].push_back(
                {{"name", effect.parameters[change.parameter].name},
                 {"parts",
                  std::vector(change.value.parts.begin(), change.value.parts.begin() + change.value.count)}});
    return data;
}

/// The player has {{title}} and then {{effect}}. What is filled in is not searched again.
std::string filledPlayer(std::string_view player, const std::string& title, const nlohmann::json& data) {
    const std::string json = data.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    std::string page;
    const auto fill = [&](std::string_view blank, const std::string& text) {
        const std::size_t place = player.find(blank);
        page.append(player.substr(0, place)).append(text);
        player.remove_prefix(place + blank.size());
    };
    fill("{{title}}", withoutMarkup(title, "&lt;", "&amp;"));
    fill("{{effect}}", withoutMarkup(json, "\\u003c", "&"));
    return page.append(player);
}

} // namespace

Result<void> checkWebPlayer(std::string_view player) {
    if (player.empty())
        return failure(msg("This build has no web player. To get it, run “./run web” in the source folder of "
                           "Driftless, and then build or install the programs again."));
    return {};
}

Effect withDrawnImagesOnly(Effect effect) {
    const std::vector<TextureSource> drawn = texturesOf(effect);
    forEachImagePath(effect, [&](std::string& path) {
        if (std::ranges::count(drawn, path, &TextureSource::path) == 0)
            path.clear();
    });
    if (effect.background.type == BackgroundType::Image)
        effect.background = {};
    return effect;
}

Result<Problems> exportWebPage(const ExportJob& job, const RealFiles& leftOut, std::string_view player) {
    Effect effect = withDrawnImagesOnly(job.effect);
    forEachImagePath(effect, [&](std::string& path) {
        if (std::ranges::count(leftOut, realPathOf(job.folder / path)) > 0)
            path.clear();
    });
    Problems warnings;
    if (std::ranges::any_of(effect.script.changes, [](const auto& change) { return change.time > 0; }))
        warnings.push_back({{msg("A page takes only the values that parameters have from the start.")},
                            {},
                            0,
                            Severity::Warning});
    return checkWebPlayer(player)
        .and_then([&] { return checkOutputFile(job, job.output); })
        .and_then([&] { return embedImages(effect, job.folder); })
        .and_then([&](nlohmann::json images) {
            const std::string title = effect.name.empty() ? "Driftless" : effect.name;
            return writeFileAtomically(job.output,
                                       filledPlayer(player, title, pageDataOf(effect, std::move(images))));
        })
        .map([&] { return warnings; });
}

} // namespace driftless
