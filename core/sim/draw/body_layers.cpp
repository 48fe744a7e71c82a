#include "core/sim/draw/body_layers.h"

#include "core/effect/flipbook.h"
#include "core/math/elementary.h"
#include "core/sim/draw/particle_pictures.h"
#include "core/sim/look/look_values.h"

namespace driftless {
namespace {

void appendSprite(SpriteColumns& sprites, const Pose& pose, Vec2 position, double width, Color color) {
    position = pose.point(position);
    width *= pose.size();
    const std::size_t index = sprites.count++;
    sprites.x[index] = static_cast<float>(position.x);
    sprites.y[index] = static_cast<float>(position.y);
    sprites.width[index] = static_cast<float>(width);
    sprites.color[index] = packed(color);
}

double lifeOfBody(const Body& body, Nanos now) {
    return body.origin.death.nanos == never ? 0
                                            : lifeShare(secondsSince(body.origin.birth, {now}),
                                                        secondsSince(body.origin.birth, body.origin.death));
}

Color massTint(const BodyLook& look, double mass) {
    const Range masses = look.massRange;
    return look.massColors->at(
        masses.varies() ? portable::log(mass / masses.min) / portable::log(masses.max / masses.min) : 0);
}

} // namespace

BodyLayers::BodyLayers(const EffectState& state, Nanos now, const Pose& pose, LayerCursor& layers)
    : state_(state), look_(state.effect->effect.gravity->look), now_(now), pose_(pose),
      trails_(layers.next(noEmitter, glowing(BuiltinSprite::Beam))),
      listedPicture_(textureIndexOf(state.effect->textures, look_.sprite), flipbookOf(look_.sprite)) {}

DrawState BodyLayers::glowing(BuiltinSprite sprite) const {
    return {textureIndexOf(state_.effect->textures, sprite), Blend::Additive};
}

BodyLayers::Target BodyLayers::claim(std::int32_t emitter, const DrawState& material,
                                     std::span<const PictureProgram> pictures, LayerCursor& layers) const {
    Target target{&layers.next(emitter, glowing(BuiltinSprite::Glow)).sprites, nullptr, pictures};
    reserveSprites(*target.halos, look_.halo > 0 ? state_.gravity->capacity() : 0);
    for (const PictureProgram& picture : pictures) {
        Layer& layer = layers.next(emitter, material);
        if (target.layers == nullptr)
            target.layers = &layer;
        layer.material.texture = picture.texture;
        SpriteColumns& sprites = layer.sprites;
        reserveSprites(sprites, state_.gravity->capacity());
        sprites.aspect = pose_.mirrors() ? -1 : 1;
        sprites.hasRotation = !pose_.keepsAxes();
        sprites.hasRank = material.blend != Blend::Additive;
        describeCells(sprites, picture);
        sprites.hasFrameBlend = false;
    }
    return target;
}

void BodyLayers::addEmitter(const EmitterProgram& program, LayerCursor& layers) {
    const LookProgram& drawing = program.drawing;
    const Target target = targets_[program.index + 1] =
        claim(program.index, drawing.material, drawing.pictures, layers);
    for (Layer& layer : std::span(target.layers, target.pictures.size())) {
        layer.sprites.aspect *= static_cast<float>(drawing.look.aspect);
        layer.sprites.hasRotation |= drawing.rotates;
        layer.sprites.hasHeight = drawing.flips;
        if (drawing.shading) {
            drawing.shading->shade(layer, drawing.tintUnder(state_.tintWhileDrawing()));
            layer.sprites.hasShade = true;
            layer.sprites.shade.reserve(state_.gravity->capacity());
        }
    }
}

/// A body is never drawn smaller than it is. One too small to see grows with its mass instead.
Sprite BodyLayers::spriteOf(const Body& body) const {
    double leastWidth = look_.pointSize * portable::cbrt(body.mass);
    double degrees = 0;
    Color color = body.color;
    if (body.origin.emitter != noEmitter) {
        const EmitterProgram& program = state_.effect->emitters[body.origin.emitter];
        const Look& look = program.drawing.look;
        const std::uint32_t key = lookKeyOf(body.origin.key);
        const double age = secondsSince(body.origin.birth, {now_});
        const double life = lifeOfBody(body, now_);
        leastWidth = lifeValueAt(look.size, LookChannel::Size, key, life) *
                     portable::cbrt(body.mass /
                                    state_.effect->effect.emitters[body.origin.emitter].body->mass.at(0.5));
        degrees = lifeValueAt(look.rotation, LookChannel::Rotation, key, life) +
                  look.spin.at(lookDraw(key, LookChannel::Spin)) * age +
                  (look.align == Alignment::Velocity ? degreesOf(body.velocity) : 0);
        // The body's own color, mixed by its merges, changes over its life as its emitter's does.
        if (life > 0) {
            const Color first = colorAt(look, key, 0);
            const Color present = colorAt(look, key, life);
            color = {color.r + present.r - first.r, color.g + present.g - first.g,
                     color.b + present.b - first.b, present.a};
        }
        color.a *= lifeValueAt(look.opacity, LookChannel::Opacity, key, life);
        color = program.drawing.tintUnder(color);
        leastWidth *= look.scale;
    }
    if (look_.massColors)
        color = color * massTint(look_, body.mass);
    return {.width = static_cast<float>(std::max(2 * body.radius, leastWidth)),
            .rotation = static_cast<float>(
                pose_.spriteTurn() + degrees * (pose_.mirrors() ? -radiansPerDegree : radiansPerDegree)),
            .color = packed(color * state_.tintWhileDrawing())};
}

void BodyLayers::finish(LayerCursor& layers) {
    targets_[0] = claim(noEmitter, {}, {&listedPicture_, 1}, layers);
    StripBuilder trails = state_.orbitTrails.builderFor(trails_);
    for (std::size_t index = 0; index < state_.gravity->size(); ++index) {
        const Body body = state_.gravity->body(index);
        const Sprite sprite = spriteOf(body);
        const Color color = unpacked(sprite.color);
        const auto [halos, pictureLayers, pictures] = targets_[body.origin.emitter + 1];
        const std::uint32_t key = body.origin.emitter == noEmitter ? static_cast<std::uint32_t>(body.id)
                                                                   : lookKeyOf(body.origin.key);
        const std::size_t picture = pickedPicture(key, pictures.size());
        SpriteColumns* sprites = &pictureLayers[picture].sprites;
        if (sprites->hasShade)
            sprites->shade[sprites->count] =
                state_.effect->emitters[body.origin.emitter].drawing.shading->valuesAt(
                    key, lifeOfBody(body, now_), secondsSince(body.origin.birth, {now_}));
        if (sprites->hasRank)
            sprites->rank[sprites->count] = static_cast<std::uint32_t>(body.id);
        if (sprites->hasRotation)
            sprites->rotation[sprites->count] = sprite.rotation;
        if (sprites->hasFrame)
            sprites->frame[sprites->count] = pictures[picture].randomCell(key);
        appendSprite(*sprites, pose_, body.position, sprite.width, color);
        if (sprites->hasHeight) {
            const std::size_t row = sprites->count - 1;
            sprites->height[row] = sprites->width[row] * sprites->aspect;
            flipAtRandom(key, state_.effect->emitters[body.origin.emitter].drawing.look.flipChance, row,
                         *sprites);
        }
        if (look_.halo > 0)
            appendSprite(*halos, pose_, body.position, sprite.width * look_.halo,
                         color * Color{1, 1, 1, 0.6});
        state_.orbitTrails.addStrip(trails, body, pose_, now_, sprite.width * pose_.size() * 0.6,
                                    color * Color{1, 1, 1, 0.8});
    }
    trails.finish();
    addFlashes(layers);
}

void BodyLayers::addFlashes(LayerCursor& layers) const {
    constexpr std::size_t mostFlashes = 256;
    constexpr double flashSeconds = 0.4;
    constexpr Color mergeColor{1, 0.85, 0.55, 1};
    constexpr Color splitColor{1, 0.4, 0.25, 1};
    SpriteColumns& glows = layers.next(noEmitter, glowing(BuiltinSprite::Glow)).sprites;
    SpriteColumns& rings = layers.next(noEmitter, glowing(BuiltinSprite::Ring)).sprites;
    reserveSprites(glows, mostFlashes);
    reserveSprites(rings, mostFlashes);
    const BodyEventLog& log = state_.gravity->events();
    for (std::size_t back = 0; look_.flashes && back < std::min(log.size(), mostFlashes); ++back) {
        const BodyEvent& event = log[log.size() - 1 - back];
        const double left = 1 - secondsSince(event.time, {now_}) / flashSeconds;
        if (left <= 0)
            break;
        const double size = 2 * event.radius;
        const Color color =
            (event.kind == BodyEventKind::Split ? splitColor : mergeColor) * state_.tintWhileDrawing();
        appendSprite(glows, pose_, event.position, size * 4, color * Color{1, 1, 1, left * left});
        appendSprite(rings, pose_, event.position, size * (4 - 3 * left * left),
                     color * Color{1, 1, 1, 0.5 * left * left});
    }
}

} // namespace driftless
