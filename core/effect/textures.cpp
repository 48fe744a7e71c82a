#include "core/effect/textures.h"

namespace driftless {
namespace {

/// Calls visit(sprite, image file or nothing, path of the file's key within the look) for each picture of an
/// emitter. A picture that nothing is drawn with has no file.
template <typename Visit>
void forEachPicture(const Emitter& emitter, const Visit& visit) {
    const auto one = [&](const auto& picture, bool isDrawn, const std::string& place) {
        visit(picture.sprite, isDrawn ? picture.texture : std::string(), place + "texture");
    };
    const auto withMask = [&](const auto& look, bool isDrawn, const std::string& place) {
        one(look, isDrawn, place);
        if (look.material && look.material->mask)
            one(*look.material->mask, isDrawn, place + "material.mask.");
    };
    const Look& look = emitter.look;
    const bool drawsSprites = emitter.enabled && (look.showSprite || emitter.body);
    withMask(look, drawsSprites, "");
    for (std::size_t index = 0; index < look.otherPictures.size(); ++index)
        one(look.otherPictures[index], drawsSprites, "otherPictures[" + std::to_string(index) + "].");
    if (look.trail)
        withMask(*look.trail, emitter.enabled, "trail.");
    if (look.ribbon)
        withMask(*look.ribbon, emitter.enabled, "ribbon.");
}

} // namespace

TextureSource textureSourceOf(BuiltinSprite sprite, const std::string& path) {
    return {path.empty() ? sprite : BuiltinSprite::SoftDisc, path};
}

std::vector<TextureSource> texturesOf(const Effect& effect) {
    std::vector<TextureSource> sources;
    const auto add = [&](BuiltinSprite sprite, const std::string& path = {},
                         const std::string& /*key*/ = {}) {
        TextureSource source = textureSourceOf(sprite, path);
        if (std::find(sources.begin(), sources.end(), source) == sources.end())
            sources.push_back(std::move(source));
    };
    for (const Emitter& emitter : effect.emitters)
        forEachPicture(emitter, add);
    if (effect.gravity) {
        // Bodies, their halos, their trails and their flashes.
        for (const BuiltinSprite sprite :
             {effect.gravity->look.sprite, BuiltinSprite::Glow, BuiltinSprite::Beam, BuiltinSprite::Ring})
            add(sprite);
    }
    return sources;
}

std::string firstUseOf(const Effect& effect, const std::string& image) {
    std::string first;
    for (std::size_t index = 0; index < effect.emitters.size() && first.empty(); ++index)
        forEachPicture(effect.emitters[index],
                       [&](BuiltinSprite /*sprite*/, const std::string& path, const std::string& key) {
                           if (first.empty() && path == image)
                               first = "emitters[" + std::to_string(index) + "].look." + key;
                       });
    return first;
}

Problem placeholderWarning(const Effect& effect, const std::string& image, Message cause) {
    return {{msg("a placeholder is drawn for the texture \"{0}\": {1}"), {image}, {std::move(cause)}},
            firstUseOf(effect, image),
            0,
            Severity::Warning};
}

} // namespace driftless
