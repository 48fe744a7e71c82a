#include "core/effect/textures.h"

namespace driftless {

TextureSource textureSourceOf(BuiltinSprite sprite, const std::string& path) {
    return {path.empty() ? sprite : BuiltinSprite::SoftDisc, path};
}

std::vector<TextureSource> texturesOf(const Effect& effect) {
    std::vector<TextureSource> sources;
    const auto add = [&](BuiltinSprite sprite, const std::string& path = {}) {
        TextureSource source = textureSourceOf(sprite, path);
        if (std::find(sources.begin(), sources.end(), source) == sources.end())
            sources.push_back(std::move(source));
    };
    for (const Emitter& emitter : effect.emitters) {
        const Look& look = emitter.look;
        const bool drawsSprites = emitter.enabled && (look.showSprite || emitter.body);
        add(look.sprite, drawsSprites ? look.texture : "");
        if (look.trail)
            add(look.trail->sprite, emitter.enabled ? look.trail->texture : "");
        if (look.ribbon)
            add(look.ribbon->sprite, emitter.enabled ? look.ribbon->texture : "");
    }
    if (effect.gravity) {
        // Bodies, their halos, their trails and their flashes.
        for (const BuiltinSprite sprite :
             {effect.gravity->look.sprite, BuiltinSprite::Glow, BuiltinSprite::Beam, BuiltinSprite::Ring})
            add(sprite);
    }
    return sources;
}

std::string firstUseOf(const Effect& effect, const std::string& image) {
    for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
        if (!effect.emitters[index].enabled)
            continue;
        const Look& look = effect.emitters[index].look;
        const std::string place = "emitters[" + std::to_string(index) + "].look.";
        if (look.texture == image)
            return place + "texture";
        if (look.trail && look.trail->texture == image)
            return place + "trail.texture";
        if (look.ribbon && look.ribbon->texture == image)
            return place + "ribbon.texture";
    }
    return {};
}

Problem placeholderWarning(const Effect& effect, const std::string& image, Message cause) {
    return {{msg("a placeholder is drawn for the texture \"{0}\": {1}"), {image}, {std::move(cause)}},
            firstUseOf(effect, image),
            0,
            Severity::Warning};
}

} // namespace driftless
