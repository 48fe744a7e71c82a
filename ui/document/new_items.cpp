#include "ui/document/new_items.h"

#include "core/effect/edits.h"
#include "ui/style/wording.h"

#include <QRandomGenerator>

#include <cmath>

namespace driftless {
namespace {

std::string itemName(Text name) {
    return toStdString(translated(name));
}

Emitter fountainEmitter() {
    Emitter emitter;
    emitter.name = itemName(msg("Emitter"));
    emitter.lifetime = {1.2, 1.8};
    emitter.emission.rate = 240;
    emitter.motion.speed = {3, 4.5};
    emitter.motion.spread = 40;
    emitter.motion.drag = 0.4;
    emitter.motion.acceleration = {0, -4};
    emitter.look.blend = Blend::Additive;
    emitter.look.size.start = {0.05, 0.13};
    emitter.look.size.end = 0.04;
    emitter.look.color = {{{0, {0.55, 0.85, 1, 0.8}}, {0.4, {0.3, 0.6, 1, 0.9}}, {1, {0.5, 0.25, 1, 0}}}};
    return emitter;
}

Emitter burstEmitter() {
    Emitter emitter;
    emitter.name = itemName(msg("Burst"));
    emitter.lifetime = {0.6, 1.4};
    emitter.emission.bursts = {{.count = 120}};
    emitter.motion.speed = {1.5, 6};
    emitter.motion.spread = 360;
    emitter.motion.drag = 2.5;
    emitter.motion.acceleration = {0, -1.5};
    emitter.look.sprite = BuiltinSprite::Spark;
    emitter.look.blend = Blend::Additive;
    emitter.look.align = Alignment::Velocity;
    emitter.look.stretch = 0.06;
    emitter.look.size.start = 0.14;
    emitter.look.color = {{{0, {1, 0.95, 0.7, 1}}, {0.5, {1, 0.55, 0.15, 1}}, {1, {0.9, 0.15, 0.05, 0}}}};
    return emitter;
}

Emitter smokeEmitter() {
    Emitter emitter;
    emitter.name = itemName(msg("Smoke"));
    emitter.lifetime = {2.2, 3.2};
    emitter.emission.rate = 14;
    emitter.motion.speed = {0.6, 1};
    emitter.motion.spread = 25;
    emitter.look.sprite = BuiltinSprite::Smoke;
    emitter.look.size.start = 0.4;
    emitter.look.size.end = Range(1.1, 1.6);
    emitter.look.rotation.start = {0, 360};
    emitter.look.spin = {-25, 25};
    emitter.look.color = {
        {{0, {0.7, 0.7, 0.72, 0}}, {0.15, {0.6, 0.6, 0.64, 0.4}}, {1, {0.4, 0.4, 0.45, 0}}}};
    return emitter;
}

Emitter bodyEmitter() {
    Emitter emitter;
    emitter.name = itemName(msg("Bodies"));
    emitter.lifetime = 20;
    emitter.emission.rate = 5;
    emitter.shape.type = ShapeType::Disc;
    emitter.shape.radius = 2;
    emitter.body = BodyEmission{.mass = {0.01, 0.05}, .radius = 0.04, .rotation = 25};
    emitter.look.sprite = BuiltinSprite::Disc;
    return emitter;
}

/// One particle that stands still and fades, as a flash does.
Emitter spriteEmitter() {
    Emitter emitter;
    emitter.name = itemName(msg("Sprite"));
    emitter.lifetime = 0.5;
    emitter.emission.bursts = {{.count = 1}};
    emitter.look.sprite = BuiltinSprite::Glow;
    emitter.look.blend = Blend::Additive;
    emitter.look.size.start = 2;
    emitter.look.opacity.curve = Curve::line(1, 0);
    return emitter;
}

Emitter ringEmitter() {
    Emitter emitter = spriteEmitter();
    emitter.name = itemName(msg("Ring"));
    emitter.look.sprite = BuiltinSprite::Ring;
    emitter.look.size.start = 0.2;
    emitter.look.size.end = 3;
    emitter.look.size.ease = {{{0, 0}, {0.3, 0.7, true}, {1, 1, true}}};
    return emitter;
}

/// Its particles rise along a wave, so that there is a ribbon to see before the emitter has a path.
Emitter ribbonEmitter() {
    Emitter emitter;
    emitter.name = itemName(msg("Ribbon"));
    emitter.emission.rate = 60;
    emitter.motion.speed = 2;
    emitter.birthCurves = BirthCurves{
        .direction = {
            {{0, -20, true}, {0.25, 20, true}, {0.5, -20, true}, {0.75, 20, true}, {1, -20, true}}}};
    emitter.look.showSprite = false;
    emitter.look.color = Gradient::line({0.6, 0.9, 1, 1}, {0.5, 0.3, 1, 1});
    emitter.look.ribbon = StripLook{.width = 0.3};
    return emitter;
}

Emitter emitterFrom(EmitterRecipe recipe) {
    switch (recipe) {
    case EmitterRecipe::Burst:
        return burstEmitter();
    case EmitterRecipe::Smoke:
        return smokeEmitter();
    case EmitterRecipe::Bodies:
        return bodyEmitter();
    case EmitterRecipe::Sprite:
        return spriteEmitter();
    case EmitterRecipe::Ring:
        return ringEmitter();
    case EmitterRecipe::Ribbon:
        return ribbonEmitter();
    case EmitterRecipe::Fountain:
        break;
    }
    return fountainEmitter();
}

Gravity& gravityOf(Effect& effect) {
    return effect.gravity ? *effect.gravity : effect.gravity.emplace();
}

} // namespace

std::int64_t freshSeed() {
    return QRandomGenerator::global()->bounded(1, 1'000'000'000);
}

Effect starterEffect() {
    Effect effect;
    effect.duration = 3;
    addEmitter(effect, EmitterRecipe::Fountain);
    return effect;
}

Selection addEmitter(Effect& effect, EmitterRecipe recipe) {
    Emitter emitter = emitterFrom(recipe);
    emitter.name = unusedEmitterName(effect, emitter.name);
    emitter.seed = freshSeed();
    if (emitter.body)
        gravityOf(effect);
    effect.emitters.push_back(std::move(emitter));
    return {ItemKind::Emitter, effect.emitters.size() - 1};
}

Selection addCollider(Effect& effect, ColliderType type) {
    // Clear of the origin, where most emitters are. Only the type's own members are set, since only they are
    // saved.
    Collider collider{.type = type};
    switch (type) {
    case ColliderType::Plane:
        collider.point = {0, -0.5};
        break;
    case ColliderType::Segment:
        collider.from = {-0.8, 0.9};
        collider.to = {0.8, 1.4};
        break;
    case ColliderType::Circle:
        collider.center = {0.3, 1.3};
        collider.radius = 0.35;
        break;
    case ColliderType::Box:
        collider.min = {0.1, 0.8};
        collider.max = {0.9, 1.2};
        break;
    case ColliderType::Polygon:
        collider.points = {{-0.4, 0.9}, {0.9, 0.8}, {0.7, 1.3}, {0.1, 1.5}};
        break;
    case ColliderType::Polyline:
        collider.points = {{-2, 0.3}, {-1, -0.4}, {0.2, -0.6}, {1.1, -0.2}, {2, 0.4}};
        break;
    }

    const auto ignores = [](const Emitter& it) { return it.collision.response == CollisionResponse::None; };
    if (effect.colliders.empty() && std::ranges::all_of(effect.emitters, ignores))
        for (Emitter& emitter : effect.emitters)
            if (!emitter.body && emitter.space == Space::World && !emitter.motion.orbit)
                emitter.collision.response = CollisionResponse::Bounce;
    effect.colliders.push_back(collider);
    return {ItemKind::Collider, effect.colliders.size() - 1};
}

Selection addField(Effect& effect, ForceFieldType type) {
    ForceField field{.type = type};
    if (type == ForceFieldType::Noise)
        field.seed = freshSeed();
    if (type == ForceFieldType::Attractor || type == ForceFieldType::Vortex)
        field.center = {0.5, 1};
    effect.fields.push_back(field);
    return {ItemKind::Field, effect.fields.size() - 1};
}

Selection addBody(Effect& effect) {
    Gravity& gravity = gravityOf(effect);
    // The first sits at the origin. The others spiral outward, each on about a circular orbit.
    ListedBody body{.radius = 0.15};
    if (!gravity.bodies.empty()) {
        constexpr double goldenAngle = 2.4; // radians
        const auto count = static_cast<double>(gravity.bodies.size());
        const Vec2 outward{std::cos(goldenAngle * (count - 1)), std::sin(goldenAngle * (count - 1))};
        const double distance = 1.5 * std::sqrt(count);
        const ListedBody& center = gravity.bodies[0];
        const double speed = std::sqrt(std::max(0.0, gravity.gravitationalConstant) * center.mass / distance);
        body.position = center.position + outward * distance;
        body.velocity = Vec2{-outward.y, outward.x} * std::min(speed, gravity.systemSpeedLimit / 2);
        body.mass = std::max(center.mass / 50, gravity.minMass);
        body.radius = 0.06;
    }
    gravity.bodies.edit().push_back(body);
    return {ItemKind::Body, gravity.bodies.size() - 1};
}

} // namespace driftless
