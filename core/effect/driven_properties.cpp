#include "core/effect/driven_properties.h"

#include "core/effect/checks/checks.h"
#include "core/effect/limits.h"

#include <algorithm>

namespace driftless {
namespace {

Reach reachOf(const Track& track, FieldKind kind, std::span<const Parameter> parameters) {
    Reach reach;
    reach.low.fill(endless);
    reach.high.fill(-endless);
    const auto include = [&](const Parts& parts) {
        for (std::size_t part = 0; part < parts.size(); ++part) {
            reach.low[part] = std::min(reach.low[part], parts[part]);
            reach.high[part] = std::max(reach.high[part], parts[part]);
        }
    };
    Range source(-endless, endless);
    if (const std::optional<std::size_t> index = indexOfParameter(parameters, track.parameter)) {
        const Parameter& parameter = parameters[*index];
        source = parameter.type == ParameterType::Number  ? parameter.range
                 : parameter.type == ParameterType::Point ? Range(-limits::farthest, limits::farthest)
                                                          : Range(0, 1);
        const std::uint8_t count = usualValueOf(parameter.type).count;
        for (const double end : {source.min, source.max})
            include(track.keys.empty() ? partsOf({{end, end, end, end}, count}, kind, track.mode)
                                       : keyedValue(track, kind, end));
    }
    // No ease overshoots.
    for (const TrackKey& key : track.keys)
        if (key.at >= source.min && key.at <= source.max)
            include(partsOf(key.value, kind, track.mode));
    return reach;
}

} // namespace

void forEachTrackOwner(Effect& effect, const std::function<void(const TrackOwner& owner)>& visit) {
    const auto visitEach = [&](auto& owners, ItemList list, const char* name,
                               std::optional<std::size_t> emitter = {}) {
        for (std::size_t index = 0; index < owners.size(); ++index)
            if (!owners[index].tracks.empty())
                visit({list, emitter.value_or(index),
                       itemPath(emitter ? itemPath("emitters", *emitter, name) : name, index),
                       owners[index].tracks});
    };
    visitEach(effect.emitters, ItemList::Emitters, "emitters");
    for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
        visitEach(effect.emitters[index].emission.bursts, ItemList::Emitters, ".emission.bursts", index);
        visitEach(effect.emitters[index].children, ItemList::Emitters, ".children", index);
    }
    visitEach(effect.colliders, ItemList::Colliders, "colliders");
    visitEach(effect.fields, ItemList::Fields, "fields");
    visitEach(effect.groups, ItemList::Groups, "groups");
}

const Field* fieldOfProperty(const Table& owner, std::string_view property) {
    const std::size_t dot = property.find('.');
    const auto field = std::ranges::find(owner, property.substr(0, dot), &Field::key);
    if (field == owner.end() || field->kind == FieldKind::List)
        return nullptr;
    return dot == std::string_view::npos ? &*field : fieldOfProperty(field->table, property.substr(dot + 1));
}

std::optional<Located<Node>> targetOf(Effect& effect, const std::string& ownerPath, const Track& track) {
    const std::optional<Located<Node>> place = editFieldAt(effect, ownerPath + '.' + track.property);
    if (!place || place->field->read == ReadTime::Once || !place->owner.has(*place->field))
        return std::nullopt;
    const Value own = place->owner.get(*place->field);
    return own == Value() || own == Value(Range(endless)) ? std::nullopt : place;
}

std::vector<DrivenProperty> drivenPropertiesOf(Effect& effect) {
    std::vector<DrivenProperty> properties;
    forEachTrackOwner(effect, [&](const TrackOwner& owner) {
        const auto first = static_cast<std::ptrdiff_t>(properties.size());
        for (const TrackMode mode : {TrackMode::Set, TrackMode::Multiply, TrackMode::Add}) {
            for (const Track& track : owner.tracks) {
                if (track.mode != mode)
                    continue;
                const auto same = std::ranges::find(properties.begin() + first, properties.end(),
                                                    track.property, &DrivenProperty::name);
                if (same != properties.end())
                    same->tracks.push_back(&track);
                else if (const std::optional<Located<Node>> place = targetOf(effect, owner.path, track))
                    properties.push_back({owner.list,
                                          owner.item,
                                          owner.path,
                                          *place,
                                          partsOf(place->owner.get(*place->field)),
                                          {&track}});
            }
        }
    });
    return properties;
}

bool followsPoint(const std::vector<Track>& tracks, std::span<const Parameter> parameters) {
    return std::ranges::any_of(tracks, [&](const Track& track) {
        const std::optional<std::size_t> index = indexOfParameter(parameters, track.parameter);
        return track.mode == TrackMode::Set && index && parameters[*index].type == ParameterType::Point;
    });
}

Reach reachOf(const DrivenProperty& property, std::span<const Parameter> parameters) {
    Reach reach{property.own, property.own};
    for (const Track* track : property.tracks) {
        const Reach driven = reachOf(*track, property.field().kind, parameters);
        const std::array corners{
            combined(reach.low, driven.low, track->mode), combined(reach.low, driven.high, track->mode),
            combined(reach.high, driven.low, track->mode), combined(reach.high, driven.high, track->mode)};
        for (std::size_t part = 0; part < reach.low.size(); ++part)
            std::tie(reach.low[part], reach.high[part]) =
                std::minmax({corners[0][part], corners[1][part], corners[2][part], corners[3][part]});
    }
    return reach;
}

void widenDrivenProperties(Effect& effect) {
    for (const DrivenProperty& property : drivenPropertiesOf(effect)) {
        const auto [low, high] = reachOf(property, effect.parameters);
        Parts widest = high;
        for (std::size_t part = 0; part < widest.size(); ++part)
            if (-low[part] > high[part])
                widest[part] = low[part];
        if (property.field().kind == FieldKind::Range)
            widest = {std::min(low[0], low[1]), std::max(high[0], high[1])};
        if (property.field().kind != FieldKind::Bool)
            property.set(widest);
    }
}

void spellOutTracks(Emitter& emitter, double duration) {
    const Range window = emissionWindow(emitter.emission, duration);
    const auto add = [&](const char* property, const Curve& curve, TrackMode mode = TrackMode::Multiply) {
        if (!curve.isConstant(mode == TrackMode::Add ? 0 : 1))
            emitter.tracks.push_back(trackOfCurve(property, mode, curve, window));
    };
    add("emission.rate", std::exchange(emitter.emission.rateOverTime, {}));
    if (const std::optional<BirthCurves> curves = std::exchange(emitter.birthCurves, std::nullopt)) {
        add("lifetime", curves->lifetime);
        add("startAge", curves->startAge);
        add("motion.speed", curves->speed);
        add("look.birthScale", curves->size);
        add("shape.scale", curves->shapeScale);
        add(emitter.shape.outward ? "shape.outwardTurn" : "motion.direction", curves->direction,
            TrackMode::Add);
    }
    if (emitter.path.empty())
        return;
    Track& path = emitter.tracks.emplace_back(Track{"position", {}, TrackMode::Add});
    for (const PathKey& key : std::exchange(emitter.path, {}))
        path.keys.push_back({key.time, numbersOf(key.position)});
}

std::int64_t firingsWithin(const Burst& burst, double duration) {
    const double fitting = std::ceil((duration - burst.time - halfNanosecond) / burst.interval);
    return static_cast<std::int64_t>(std::clamp(fitting, 1.0, static_cast<double>(burst.repeats)));
}

Range emissionWindow(const Emission& emission, double duration) {
    const double start = std::min(emission.delay, duration);
    return {start, emission.length ? std::min(start + *emission.length, duration) : duration};
}

} // namespace driftless
