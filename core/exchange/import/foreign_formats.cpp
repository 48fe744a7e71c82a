#include "core/exchange/import/foreign_formats.h"
#include "core/exchange/import/designer_formats.h"
#include "core/exchange/import/godot_effect.h"
#include "core/exchange/import/libgdx_effect.h"
#include "core/exchange/import/phaser_effect.h"
#include "core/exchange/import/pixi_effect.h"

#include <fmt/format.h>

#include <set>

namespace driftless {

std::span<const ForeignFormat> foreignFormats() {
    // A format that shares its words with a later one comes first.
    static const std::vector<ForeignFormat> formats{
        {"Godot", {"tscn"}, isGodotScene, convertGodotScene, findImageInProject, hasGodotParticleNodes},
        {"Egret", {"json"}, isEgretEffect, convertEgretEffect, findImageFile},
        {"Solar2D", {"json"}, isSolar2dEffect, convertSolar2dEffect, findImageFile},
        {"cocos2d", {"plist", "json"}, isCocosEffect, convertCocosEffect, findImageFile},
        {"Starling", {"pex"}, isStarlingEffect, convertStarlingEffect, findImageFile},
        {"libGDX", {"p", "party", "pe"}, isGdxEffect, convertGdxEffect, findImageFile},
        {"Phaser", {"json"}, isPhaserEffect, convertPhaserEffect, findImageFileOrFrame},
        {"pixi", {"json"}, isPixiEffect, convertPixiEffect, findImageFileOrFrame}};
    return formats;
}

bool isDriftlessEffect(const ForeignFile& file) {
    return file.is(ForeignFile::Syntax::Json) && file.mentionsAny({"\"driftless-effect\""});
}

const ForeignFormat* formatOf(const ForeignFile& file) {
    if (isDriftlessEffect(file))
        return nullptr;
    for (const ForeignFormat& format : foreignFormats())
        if (format.recognize(file))
            return &format;
    return nullptr;
}

std::optional<Text> descriptionOfRelative(const ForeignFile& file) {
    using enum ForeignFile::Syntax;
    if (file.words().starts_with("[gd_resource") &&
        file.mentionsAny({"particleprocessmaterial", "particlesmaterial"}))
        return msg(
            "This is a Godot material, which is only a part of an effect. Import the scene that uses it.");
    if ((file.bytes().starts_with("RSRC") || file.bytes().starts_with("RSCC")))
        return msg("This is one of Godot's binary files. Save the scene as .tscn there, and import that.");
    if (file.words().starts_with("[gd_resource"))
        return std::nullopt;
    if (file.is(Json) && file.mentionsAny({"com.badlogic.gdx"}))
        return msg("This is a libGDX 3D effect. Only its 2D effects can be imported.");
    if ((file.isPlist() && file.mentionsAny({"frames"})) ||
        (file.is(Xml) && file.mentionsAny({"<textureatlas"})) ||
        (file.is(Json) && file.mentionsAny({"\"frames\""}) && !file.mentionsAny({"\"emitters\""})))
        return msg("This is a sprite sheet's index, not a particle effect.");
    if (file.isPlist())
        return msg("This is a property list, but not a particle effect: it has no maxParticles.");
    return std::nullopt;
}

std::string foreignFormatNames() {
    std::vector<std::string_view> names;
    for (const ForeignFormat& format : foreignFormats())
        names.push_back(format.name);
    return fmt::format("{}", fmt::join(names, ", "));
}

std::string foreignFilePatterns() {
    std::set<std::string_view> extensions;
    for (const ForeignFormat& format : foreignFormats())
        extensions.insert(format.extensions.begin(), format.extensions.end());
    return fmt::format("*.{}", fmt::join(extensions, " *."));
}

} // namespace driftless
