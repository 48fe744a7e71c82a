#pragma once

#include "core/effect/effect.h"
#include "core/effect/problem.h"

namespace driftless {

/// A picture that an effect draws with: an image file, or a built-in sprite if there is no path.
struct TextureSource {
    BuiltinSprite sprite = BuiltinSprite::SoftDisc;
    std::string path;

    bool operator==(const TextureSource&) const = default;
};

TextureSource textureSourceOf(BuiltinSprite sprite, const std::string& path);

/// Each picture that the effect needs, once. A snapshot's layers refer to them by their place in this list.
/// An image file that nothing is drawn with, such as a disabled emitter's, is not needed: its built-in
/// sprite is listed in its place.
std::vector<TextureSource> texturesOf(const Effect& effect);

/// The path in the effect, such as "emitters[0].look.texture", of the first use of an image that it needs.
std::string firstUseOf(const Effect& effect, const std::string& image);
Problem placeholderWarning(const Effect& effect, const std::string& image, Message cause);

} // namespace driftless
