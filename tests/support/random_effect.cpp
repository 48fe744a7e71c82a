#include "tests/support/random_effect.h"

#include "tests/support/dice.h"

namespace driftless {
namespace {

LifeValue randomLifeValue(Dice& dice, double low, double high) {
    LifeValue overLife{dice.range(low, high)};
    if (dice.oneIn(2)) {
        overLife.end = dice.range(low, high);
        overLife.ease = dice.curve(0, 1);
    }
    overLife.curve = dice.curve(0.2, 1);
    if (dice.oneIn(3))
        overLife.altCurve = dice.curve(0.2, 1);
    return overLife;
}

Look randomLook(Dice& dice) {
    Look look{.sprite = dice.upTo(BuiltinSprite::Beam),
              .blend = dice.upTo(Blend::Screen),
              .filter = dice.upTo(Filter::Nearest),
              .order = dice.upTo(DrawOrder::OldestOnTop),
              .color = dice.gradient(),
              .size = randomLifeValue(dice, 0.1, 0.6),
              .opacity = randomLifeValue(dice, 0.4, 1),
              .rotation = randomLifeValue(dice, -90, 90),
              .spin = dice.range(-200, 200),
              .align = dice.upTo(Alignment::Launch),
              .stretch = dice.between(0, 0.1)};
    if (dice.oneIn(3))
        look.altColor = dice.gradient();
    if (dice.oneIn(3))
        look.randomTint = dice.gradient();
    if (dice.oneIn(3))
        look.colorVariance = ColorVariance{dice.color(), dice.color(), look.spin.varies()};
    if (dice.oneIn(3))
        look.height = randomLifeValue(dice, 0.1, 0.6);
    if (dice.oneIn(4))
        look.flipbook = Flipbook{2, 2, 3, dice.upTo(FlipbookMode::Random), 9, dice.oneIn(2), dice.oneIn(2)};
    if (dice.oneIn(3))
        look.trail = Trail{{.width = 0.1, .blend = dice.upTo(Blend::Screen)}, dice.between(0.05, 0.5), 6};
    if (dice.oneIn(4))
        look.ribbon = StripLook{.width = 0.1, .tileLength = 0.5, .blend = dice.upTo(Blend::Screen)};
    return look;
}

Motion randomMotion(Dice& dice) {
    Motion motion{.speed = dice.range(0, 8),
                  .direction = dice.between(0, 360),
                  .spread = dice.between(0, 360),
                  .evenSpread = dice.oneIn(4),
                  .drag = dice.oneIn(4) ? Range(0) : dice.range(0, 4),
                  .acceleration = dice.point(10),
                  .wind = dice.point(2),
                  .inheritVelocity = dice.between(0, 1)};
    if (dice.oneIn(6))
        motion.quadraticDrag = dice.between(0, 1);
    if (dice.oneIn(8))
        motion.maxSpeed = dice.between(1, 6);
    if (dice.oneIn(4))
        motion.speedOverLife = dice.curve(0, 2);
    if (dice.oneIn(8))
        motion.radialAcceleration = motion.tangentialAcceleration = dice.range(-5, 5);
    if (dice.oneIn(6))
        motion.orbit = Orbit{dice.range(-200, 200), dice.range(0, 2)};
    if (dice.oneIn(6))
        motion.steering = Steering{dice.range(-200, 200), dice.curve(0, 1)};
    if (dice.oneIn(6))
        motion.addedVelocity =
            AddedVelocity{dice.range(-2, 2), dice.curve(0, 1), dice.range(-2, 2), dice.curve(0, 1)};
    return motion;
}

Emitter randomEmitter(Dice& dice, double duration, bool seamless) {
    Emitter emitter{.seed = dice.below(1000),
                    .capacity = seamless || dice.oneIn(2) ? 20000 : 5 + dice.below(30),
                    .position = dice.point(1),
                    .space = dice.oneIn(5) ? Space::Local : Space::World,
                    .lifetime = dice.range(0.05, 0.8)};
    emitter.emission = {.rate = dice.between(0, 60),
                        .rateOverTime = dice.curve(0, 1),
                        .perMeter = dice.between(0, 4),
                        .delay = dice.oneIn(2) ? 0 : dice.between(0, duration / 2),
                        .minAlive = !seamless && dice.oneIn(8) ? 4 : 0,
                        .whenFull = dice.upTo(WhenFull::Defer),
                        .deferLimit = 12,
                        .deferTimeout = dice.between(0, 0.5)};
    if (dice.oneIn(2))
        emitter.emission.bursts.push_back(
            {dice.oneIn(2) ? 0 : duration / 3, {3, 3.0 + dice.below(9)}, 1 + dice.below(3), 0.11});
    if (dice.oneIn(3))
        emitter.path = {
            {0, {}}, {duration / 3, dice.point(2)}, {duration / 3, dice.point(2)}, {duration, dice.point(2)}};
    emitter.shape = {.type = dice.upTo(ShapeType::Mask), .outward = dice.oneIn(3)};
    emitter.motion = randomMotion(dice);
    emitter.look = randomLook(dice);
    if (dice.oneIn(4))
        emitter.birthCurves = {dice.curve(0.5, 1), dice.curve(0, 2), dice.curve(0.5, 2), dice.curve(0, 2),
                               dice.curve(-90, 90)};
    if (dice.oneIn(2))
        emitter.collision = {dice.oneIn(2) ? CollisionResponse::Bounce : dice.upTo(CollisionResponse::Die),
                             dice.between(0, 1), dice.between(0, 0.5), dice.oneIn(2) ? 0 : 0.05,
                             dice.between(0.01, 0.5)};
    return emitter;
}

void addSurroundings(Effect& effect, Dice& dice) {
    effect.colliders = {
        {.type = ColliderType::Plane, .point = {0, -1.5}, .normal = {dice.between(-0.5, 0.5), 1}},
        {.type = ColliderType::Segment, .from = dice.point(3), .to = dice.point(3)},
        {.type = ColliderType::Circle, .center = dice.point(2), .radius = dice.between(0.2, 1)},
        {.type = ColliderType::Box, .min = {1, -2}, .max = {2, dice.between(-1, 2)}}};
    for (int count = dice.below(3); count > 0; --count) {
        ForceField field{.type = dice.upTo(ForceFieldType::Noise)};
        if (dice.oneIn(2))
            field.emitters = {effect.emitters.front().name};
        effect.fields.push_back(field);
    }
}

void addGravity(Effect& effect, Dice& dice) {
    Gravity& gravity = effect.gravity.emplace();
    gravity.systemSpeedLimit = 8;
    gravity.mergeThresholdFactor = 0.3;
    gravity.splitThresholdFactor = 0.5;
    gravity.minMass = 0.2;
    gravity.accuracy = dice.oneIn(4) ? GravityAccuracy::Precise : GravityAccuracy::Realtime;
    // Each contact restarts a precise step, so a pile of many would make the tests slow.
    gravity.capacity = gravity.accuracy == GravityAccuracy::Precise ? 4 : 24;
    gravity.look.trailLength = 0.5;
    gravity.bodies.edit().push_back({dice.point(1), {}, 3, 0.3});
    for (Emitter& emitter : effect.emitters) {
        if (dice.oneIn(2))
            emitter.body =
                BodyEmission{dice.range(0.5, 2), dice.range(0.05, 0.2), {}, 20, dice.between(0, 1)};
        else if (dice.oneIn(2))
            emitter.motion.bodyPull = 1;
    }
}

} // namespace

Effect randomEffect(std::uint64_t seed, bool seamless) {
    Dice dice(seed);
    Effect effect{.seed = dice.below(1000),
                  .duration = dice.between(0.3, 1.2),
                  .loop = seamless || !dice.oneIn(4),
                  .seamless = seamless,
                  .prewarm = dice.oneIn(3) ? dice.between(0, 1) : 0,
                  .tickRate = dice.oneIn(2) ? 120 : dice.between(20, 100)};
    for (int index = 0, count = 1 + dice.below(3); index < count; ++index) {
        effect.emitters.push_back(randomEmitter(dice, effect.duration, seamless));
        effect.emitters.back().name = "e" + std::to_string(index);
        if (index > 0 && dice.oneIn(2))
            effect.emitters[dice.below(index)].children.push_back({dice.upTo(ChildTrigger::Flight),
                                                                   effect.emitters.back().name,
                                                                   1 + dice.below(2), dice.between(0, 1), 7});
    }
    addSurroundings(effect, dice);
    if (!seamless && dice.oneIn(4))
        addGravity(effect, dice);
    return effect;
}

} // namespace driftless
