#include "ui/gravity/body_cloud.h"

#include "core/effect/edits.h"
#include "core/effect/tables/row.h"
#include "core/math/random.h"
#include "ui/document/new_items.h"
#include "ui/style/wording.h"
#include "ui/widgets/number_text.h"

#include <numbers>
#include <utility>

namespace driftless {
namespace {

constexpr Text cloudName = msg("Cloud");

Table makeBodyCloudTable() {
    Rows<BodyCloud> rows;
    rows.add<&BodyCloud::count>(
            "count", msg("Bodies"),
            msg("How many bodies the cloud starts with. G and the body radius follow, unless you set them."))
        .within(1, limits::bodies);
    rows.add<&BodyCloud::radius>("radius", msg("Cloud radius"),
                                 msg("The radius of the disc that they start in."))
        .unit(units::meters)
        .above(0);
    rows.add<&BodyCloud::mass>("mass", msg("Mass"), msg("The mass of each body."))
        .unit(units::kilograms)
        .above(0);
    rows.add<&BodyCloud::bodyRadius>("bodyRadius", msg("Body radius"),
                                     msg("Larger bodies meet sooner. A radius of 0 touches nothing."))
        .unit(units::meters)
        .atLeast(0)
        .step(0.001);
    rows.add<&BodyCloud::speed>("speed", msg("Speed"), msg("Each body's own speed, in a random direction."))
        .unit(units::metersPerSecond)
        .atLeast(0);
    rows.add<&BodyCloud::rotation>("rotation", msg("Rotation"),
                                   msg("Turns the cloud as a whole, which slows its collapse."))
        .unit(units::degreesPerSecond);
    rows.add<&BodyCloud::gravitationalConstant>("gravitationalConstant", msg("G"),
                                                msg("How strongly bodies attract each other."))
        .unit(units::gravitationalConstant)
        .atLeast(0)
        .step(0.001);
    rows.add<&BodyCloud::speedLimit>("systemSpeedLimit", msg("Speed limit"),
                                     msg("While it is enforced, no body is faster than this."))
        .unit(units::metersPerSecond)
        .above(0)
        .step(0.1);
    rows.add<&BodyCloud::mergeFactor>("mergeThresholdFactor", msg("Merge factor"),
                                      msg("A touching pair with no more energy than this merges."))
        .atLeast(0);
    rows.add<&BodyCloud::splitFactor>("splitThresholdFactor", msg("Split factor"),
                                      msg("A colliding pair with at least this energy splits."))
        .atLeast(0);
    rows.add<&BodyCloud::energyMeasure>("energyMeasure", msg("Energy measure"),
                                        msg("A pair's whole kinetic energy, or that of its closing alone."))
        .choices({{"total", msg("Total")}, {"relative", msg("Relative")}});
    rows.add<&BodyCloud::replaces>("replaces", msg("Replace bodies"),
                                   msg("Removes the bodies that the effect has now, and their emitters."));
    return std::move(rows.table);
}

void removeBodies(Effect& effect) {
    for (std::size_t index = effect.emitters.size(); index-- > 0;)
        if (effect.emitters[index].body)
            removeEmitter(effect, index);
    effect.gravity->bodies = {};
}

bool holdsOnlyTheStarter(const Effect& effect) {
    std::vector<Emitter> starter = starterEffect().emitters;
    if (!effect.emitters.empty())
        starter.front().seed = effect.emitters.front().seed;
    return effect.emitters == starter;
}

Emitter emitterOf(const BodyCloud& cloud, std::string name) {
    Emitter emitter;
    emitter.seed = seedFromName(name);
    emitter.name = std::move(name);
    emitter.lifetime = endless;
    emitter.emission.bursts = {{0, static_cast<double>(cloud.count)}};
    emitter.shape.type = ShapeType::Disc;
    emitter.shape.radius = cloud.radius;
    emitter.motion.speed = cloud.speed;
    emitter.motion.spread = 360;
    emitter.look.sprite = BuiltinSprite::Disc;
    emitter.look.blend = Blend::Additive;
    emitter.look.size.start =
        roundedToDigits(cloud.radius * 0.065 / std::sqrt(std::sqrt(static_cast<double>(cloud.count))), 2);
    emitter.body = {.mass = cloud.mass, .radius = cloud.bodyRadius, .rotation = cloud.rotation};
    return emitter;
}

/// Lively bounces and splits keep the cloud from settling into a pile.
void setUpFreshSystem(Gravity& gravity) {
    gravity.restitution = 0.98;
    gravity.splitKick = 1;
    BodyLook& look = gravity.look = {};
    look.halo = 6;
    look.massColors = Gradient{
        {{0, {0.35, 0.55, 1, 1}}, {0.4, {0.8, 0.85, 1, 1}}, {0.65, {1, 0.8, 0.4, 1}}, {1, {1, 0.4, 0.2, 1}}}};

    look.trailLength = 0.7;
}

/// Those that are listed, and those of one round of each emitter's bursts.
std::int64_t bodiesAskedFor(const Effect& effect) {
    auto count = static_cast<double>(effect.gravity->bodies.size());
    for (const Emitter& emitter : effect.emitters)
        for (const Burst& burst : emitter.emission.bursts)
            count += emitter.body ? burst.count.max * static_cast<double>(burst.repeats) : 0;
    return static_cast<std::int64_t>(std::min<double>(count, limits::bodies));
}

} // namespace

const Table& bodyCloudTable() {
    static const Table table = makeBodyCloudTable();
    return table;
}

double fallTimeOf(const BodyCloud& cloud) {
    const double pull = cloud.gravitationalConstant * static_cast<double>(cloud.count) * cloud.mass.at(0.5);
    return std::numbers::pi / 2 * std::sqrt(std::pow(cloud.radius, 3) / (2 * pull));
}

BodyCloud resized(BodyCloud cloud, std::int64_t count) {
    const double share = static_cast<double>(cloud.count) / static_cast<double>(count);
    if (count == cloud.count)
        return cloud;
    cloud.count = count;
    cloud.gravitationalConstant = roundedToDigits(cloud.gravitationalConstant * share, 2);
    for (double* end : {&cloud.bodyRadius.min, &cloud.bodyRadius.max})
        *end = roundedToDigits(*end * std::sqrt(share), 2);
    return cloud;
}

std::optional<BodyCloud> cloudIn(const Effect& effect) {
    const auto found = std::find_if(effect.emitters.rbegin(), effect.emitters.rend(), [](const Emitter& it) {
        return it.body && it.shape.type == ShapeType::Disc && it.emission.bursts.size() == 1 &&
               (it.name.starts_with(cloudName.english) ||
                toQString(it.name).startsWith(translated(cloudName)));
    });
    if (found == effect.emitters.rend())
        return std::nullopt;
    const Gravity& gravity = *effect.gravity;
    return BodyCloud{static_cast<std::int64_t>(std::max(1.0, found->emission.bursts.front().count.max)),
                     found->shape.radius,
                     found->body->mass,
                     found->body->radius,
                     found->motion.speed,
                     found->body->rotation,
                     gravity.gravitationalConstant,
                     gravity.systemSpeedLimit,
                     gravity.mergeThresholdFactor,
                     gravity.splitThresholdFactor,
                     gravity.energyMeasure};
}

bool hasBodies(const Effect& effect) {
    return effect.gravity &&
           (!effect.gravity->bodies.empty() ||
            std::ranges::any_of(effect.emitters, [](const Emitter& it) { return it.body.has_value(); }));
}

void addBodyCloud(Effect& effect, const BodyCloud& cloud) {
    Gravity& gravity = effect.gravity ? *effect.gravity : effect.gravity.emplace();
    const bool regenerates = cloudIn(effect).has_value();
    if (cloud.replaces)
        removeBodies(effect);
    if (holdsOnlyTheStarter(effect))
        removeEmitter(effect, 0);
    if (!hasBodies(effect)) {
        // Ever smaller fragments would fill the pool, and be too small to see.
        const double leastFragment = roundedToDigits(0.4 * cloud.mass.min, 2);
        gravity.minMass = regenerates ? std::min(gravity.minMass, leastFragment) : leastFragment;
        gravity.look.massRange = {cloud.mass.min / 2, cloud.mass.max * 5};
        if (!regenerates) {
            setUpFreshSystem(gravity);
            effect.duration = std::max(effect.duration, std::round(std::min(2.5 * fallTimeOf(cloud), 30.0)));
        }
    }
    gravity.energyMeasure = cloud.energyMeasure;
    gravity.gravitationalConstant = cloud.gravitationalConstant;
    gravity.systemSpeedLimit = cloud.speedLimit;
    gravity.mergeThresholdFactor = cloud.mergeFactor;
    gravity.splitThresholdFactor = cloud.splitFactor;
    effect.emitters.push_back(
        emitterOf(cloud, unusedEmitterName(effect, toStdString(translated(cloudName)))));
    // In a loop the burst would add another cloud with each cycle.
    effect.loop = effect.seamless = false;
    if (const std::int64_t room = std::min(2 * bodiesAskedFor(effect), limits::bodies);
        gravity.resolvedCapacity() < room)
        gravity.capacity = room;
}

} // namespace driftless
