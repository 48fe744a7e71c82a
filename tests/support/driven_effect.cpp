#include "tests/support/driven_effect.h"

#include "core/effect/checks/checks.h"
#include "core/effect/driven_properties.h"
#include "core/effect/validate.h"
#include "tests/support/dice.h"
#include "tests/support/random_effect.h"

namespace driftless {
namespace {

void listDrivable(const ConstNode& node, const std::string& path, std::vector<std::string>& found) {
    for (const Field& field : node.fields()) {
        if (field.read != ReadTime::Once && node.has(field))
            found.push_back(pathOf(path, field));
        else if (field.isNested() && field.kind != FieldKind::List && node.count(field) > 0)
            listDrivable(node.child(field), pathOf(path, field), found);
    }
}

Track randomTrackFor(Dice& dice, const std::string& property, const Located<ConstNode>& place,
                     double duration) {
    const FieldKind kind = place.field->kind;
    if (dice.oneIn(3) && (kind == FieldKind::Color || kind == FieldKind::Bool || place.field->isPlace()))
        return {property, kind == FieldKind::Color ? "color" : kind == FieldKind::Bool ? "switch" : "point"};
    Track track{property, dice.oneIn(2) ? "number" : "", dice.upTo(TrackMode::Add)};
    const Numbers own = numbersOf(place.owner.get(*place.field));
    double at = 0;
    for (int keys = 1 + dice.below(4); keys > 0; --keys) {
        Numbers value = track.mode == TrackMode::Set ? own : Numbers{.count = own.count};
        const double change = dice.between(0.3, 1.2);
        for (std::size_t part = 0; part < value.count; ++part)
            value.parts[part] = (value.parts[part] + (track.mode == TrackMode::Multiply ? 1 : 0.2)) * change;
        at += dice.oneIn(5) ? 0 : dice.between(0, track.parameter.empty() ? duration / 2 : 1);
        track.keys.push_back(
            {at, kind == FieldKind::Bool ? Numbers::ofSwitch(dice.oneIn(2)) : value, dice.upTo(Ease::Out)});
        if (dice.oneIn(4))
            track.keys.back().slopes = Vec2{dice.between(0, 3), dice.between(0, 3)};
    }
    return track;
}

void addRandomTracks(Dice& dice, Effect& effect, const std::string& owner, std::vector<Track>& tracks,
                     int most) {
    std::vector<std::string> properties;
    listDrivable(*nodeAt(effect, owner), {}, properties);
    for (int count = dice.below(most + 1); count > 0; --count) {
        const std::string& property =
            properties[static_cast<std::size_t>(dice.below(static_cast<int>(properties.size())))];
        tracks.push_back(randomTrackFor(dice, property, *fieldAt(effect, (owner + '.').append(property)),
                                        effect.duration));
        if (hasErrors(validate(effect)) || !targetOf(effect, owner, tracks.back()))
            tracks.pop_back();
    }
}

Placement randomPlacement(Dice& dice) {
    return dice.oneIn(3) ? dice.upTo(Placement::World) : Placement::Carried;
}

} // namespace

Effect randomDrivenEffect(std::uint64_t seed) {
    Dice dice(~seed);
    Effect effect = randomEffect(seed);
    effect.parameters = {{"number"},
                         {"color", ParameterType::Color, numbersOf(dice.color())},
                         {"point", ParameterType::Point, numbersOf(dice.point(2))},
                         {"switch", ParameterType::Switch, Numbers::ofSwitch(true)}};
    if (dice.oneIn(2))
        effect.colliders.push_back({.type = dice.oneIn(2) ? ColliderType::Polygon : ColliderType::Polyline,
                                    .points = {dice.point(2), dice.point(2), dice.point(2), dice.point(2)}});
    effect.paths = {
        {.type = CurvedPathType::Circle, .name = "ring"},
        {.name = "bend", .nodes = {{dice.point(1), {}, dice.point(1)}, {dice.point(2), dice.point(1)}}}};
    for (const char* name : {"outer", "inner"}) {
        effect.groups.push_back({name, true, effect.groups.empty() ? "" : "outer", dice.point(1),
                                 dice.between(-90, 90), dice.between(0.5, 2), dice.oneIn(4), dice.oneIn(4),
                                 dice.between(0, 0.2), dice.between(0.7, 1.4)});
        addRandomTracks(dice, effect, itemPath("groups", effect.groups.size() - 1),
                        effect.groups.back().tracks, 2);
    }
    const auto randomGroup = [&] { return dice.oneIn(3) ? effect.groups[dice.oneIn(2) ? 0 : 1].name : ""; };
    if (effect.gravity)
        effect.gravity->placement = randomPlacement(dice);
    for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
        Emitter& emitter = effect.emitters[index];
        const std::string path = itemPath("emitters", index);
        emitter.placement = randomPlacement(dice);
        emitter.group = randomGroup();
        if (dice.oneIn(8))
            emitter.ride = {.path = "ring", .aims = true};
        if (dice.oneIn(8))
            emitter.motion.follow = {"bend", {0, 0.5}};
        if (dice.oneIn(8))
            emitter.shape.wipe = {dice.between(0, 360), 0.1, 0.3};
        if (dice.oneIn(5))
            emitter.motion.arrival = {
                .target = dice.point(3), .start = dice.between(0, 0.8), .arc = dice.range(-1, 1)};
        if (dice.oneIn(8))
            emitter.motion.beam = {dice.point(2), dice.point(2)};
        addRandomTracks(dice, effect, path, emitter.tracks, 6);
        for (std::size_t burst = 0; burst < emitter.emission.bursts.size(); ++burst)
            addRandomTracks(dice, effect, itemPath(path + ".emission.bursts", burst),
                            emitter.emission.bursts[burst].tracks, 1);
        for (std::size_t number = 0; number < emitter.children.size(); ++number) {
            Child& child = emitter.children[number];
            for (bool* flag : {&child.inheritDirection, &child.inheritColor, &child.inheritSize,
                               &child.inheritSpin, &child.alignToSurface})
                *flag = dice.oneIn(3);
            addRandomTracks(dice, effect, itemPath(path + ".children", number), child.tracks, 1);
        }
    }
    for (std::size_t index = 0; index < effect.colliders.size(); ++index) {
        effect.colliders[index].placement = randomPlacement(dice);
        effect.colliders[index].group = randomGroup();
        addRandomTracks(dice, effect, itemPath("colliders", index), effect.colliders[index].tracks, 2);
    }
    for (std::size_t index = 0; index < effect.fields.size(); ++index) {
        ForceField& field = effect.fields[index];
        field.placement = randomPlacement(dice);
        field.group = randomGroup();
        if (field.type == ForceFieldType::Attractor && dice.oneIn(2))
            field.killRadius = dice.between(0.1, 0.6);
        addRandomTracks(dice, effect, itemPath("fields", index), field.tracks, 2);
    }
    return effect;
}

void giveRandomInputs(Simulation& simulation, std::uint64_t seed, int step) {
    Dice dice(subkey(seed, static_cast<std::uint64_t>(step)));
    const auto emitter =
        static_cast<std::size_t>(dice.below(static_cast<int>(simulation.effect().emitters.size())));
    if (dice.oneIn(2))
        simulation.moveTo(
            {dice.point(1), dice.between(-90, 90), dice.between(0.5, 2), dice.oneIn(6), dice.oneIn(6)},
            dice.oneIn(4) ? 0 : dice.between(0, 0.4));
    if (dice.oneIn(2))
        simulation.setParameter(0, {{dice.between(0, 2)}});
    if (dice.oneIn(3))
        simulation.setParameter(1, numbersOf(dice.color()));
    if (dice.oneIn(3))
        simulation.setParameter(2, numbersOf(dice.point(2)));
    if (dice.oneIn(4))
        simulation.setParameter(3, Numbers::ofSwitch(dice.oneIn(2)));
    if (dice.oneIn(5))
        simulation.setWind(dice.point(2));
    if (dice.oneIn(5))
        simulation.setQuality(dice.between(0.3, 1));
    if (dice.oneIn(5))
        simulation.setRateMultiplier(dice.between(0, 2));
    if (dice.oneIn(6))
        simulation.setEmitterOn(emitter, dice.oneIn(2));
    if (dice.oneIn(6))
        simulation.burst(emitter, 3);
    if (dice.oneIn(2)) {
        const Vec2 corner = dice.point(0.5);
        const std::array<Vec2, 4> hills{{{-3, -1}, {-1, -2}, Vec2{1, -1} + dice.point(0.2), {3, -2}}};
        const std::array<ColliderOutline, 3> colliders{
            {{ColliderType::Box, corner, corner + Vec2{1, 0.4}},
             {.type = ColliderType::Polyline, .points = hills, .number = 1},
             {ColliderType::Circle, dice.point(1), {}, 0.3, {}, {}, 2}}};
        simulation.setColliders(std::span(colliders).first(dice.oneIn(4) ? 2 : 3),
                                dice.oneIn(2) ? std::optional(dice.between(0, 0.3)) : std::nullopt);
    }
}

} // namespace driftless
