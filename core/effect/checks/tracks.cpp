#include "core/effect/checks/checks.h"
#include "core/effect/checks/value_check.h"
#include "core/effect/driven_properties.h"

#include <algorithm>

namespace driftless {
namespace {

Text formOf(ParameterType type) {
    // In the order of ParameterType.
    constexpr std::array forms{msg("Must be one number within the range."),
                               msg("Must be a color: [r, g, b, a] from 0 to 1, or \"#rrggbbaa\"."),
                               msg("Must be a point: [x, y]."), msg("Must be true or false.")};
    return forms[static_cast<std::size_t>(type)];
}

void checkParameters(const std::vector<Parameter>& parameters, ProblemList& problems) {
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const Parameter& parameter = parameters[index];
        if (parameter.name.empty() || parameter.name.find('=') != std::string::npos)
            problems.error(itemPath("parameters", index, ".name"),
                           msg("A parameter needs a name, without an equals sign."));
        else if (indexOfParameter(parameters, parameter.name) != index)
            problems.error(itemPath("parameters", index, ".name"),
                           msg("Another parameter is already named {0}."), {inQuotes(parameter.name)});
        checkParameterValue(parameter, parameter.defaultValue, itemPath("parameters", index, ".default"),
                            problems);
    }
}

bool fits(const Numbers& value, FieldKind kind) {
    return value.count == 1 ||
           (kind == FieldKind::Color ? value.count >= 3 : value.count == partCountOf(kind));
}

void checkKeys(const Track& track, const Field& field, const std::string& path, ProblemList& problems) {
    for (std::size_t index = 0; index < track.keys.size(); ++index) {
        const TrackKey& key = track.keys[index];
        const auto keyPath = [&](const char* rest) { return itemPath(path + ".keys", index, rest); };
        if (!fits(key.value, field.kind))
            problems.error(keyPath(".value"), msg("{0} cannot take {1} numbers."),
                           {inQuotes(track.property), std::to_string(key.value.count)});
        if (index > 0 && key.at < track.keys[index - 1].at)
            problems.error(keyPath(".at"), msg("Keys must be in order, but {0} comes after {1}."),
                           {numberText(key.at), numberText(track.keys[index - 1].at)});
        else if (track.parameter.empty() && key.at < 0)
            problems.error(keyPath(".at"), msg("Must be at least {0}, not {1}."), {"0", numberText(key.at)});
    }
}

void checkSource(const Effect& effect, const Track& track, const Field& field, const std::string& path,
                 ProblemList& problems) {
    if (track.parameter.empty()) {
        if (track.keys.empty())
            problems.error(path, msg("A track needs keys or a parameter."));
        return;
    }
    const std::optional<std::size_t> index = indexOfParameter(effect.parameters, track.parameter);
    if (!index)
        return problems.error(path + ".parameter", msg("No parameter is named {0}."),
                              {inQuotes(track.parameter)});
    const ParameterType type = effect.parameters[*index].type;
    if (type != ParameterType::Color && type != ParameterType::Point)
        return;
    if (!track.keys.empty())
        problems.error(path + ".keys", msg("A color or a point is taken as it is, so it can have no keys."));
    else if (field.kind != (type == ParameterType::Color ? FieldKind::Color : FieldKind::Vector))
        problems.error(path + ".parameter", msg("{0} is not of the same kind as {1}."),
                       {inQuotes(track.parameter), inQuotes(track.property)});
}

void checkTrack(Effect& effect, const TrackOwner& owner, std::size_t index, ProblemList& problems) {
    const Track& track = owner.tracks[index];
    const std::string path = itemPath(owner.path + ".tracks", index);
    const Field* field = fieldOfProperty(nodeAt(effect, owner.path)->fields(), track.property);
    if (field == nullptr)
        return problems.error(path + ".property", msg("There is no property {0} here."),
                              {inQuotes(track.property)});
    if (field->read == ReadTime::Once) {
        const bool isLifeValue = fieldOfProperty(field->table, "start") != nullptr;
        return problems.error(path + ".property",
                              isLifeValue ? msg("{0} cannot have a track, but its \"start\" can.")
                                          : msg("{0} cannot have a track."),
                              {inQuotes(track.property)});
    }
    checkSource(effect, track, *field, path, problems);
    checkKeys(track, *field, path, problems);
    const auto alsoSets = [&](const Track& other) {
        return other.property == track.property && other.mode == TrackMode::Set;
    };
    if (track.mode == TrackMode::Set && std::ranges::any_of(std::span(owner.tracks).first(index), alsoSets))
        problems.error(path + ".mode", msg("Another track already sets {0}. This one can multiply or add."),
                       {inQuotes(track.property)});
    if (track.property == "emission.rate") {
        const auto isNegative = [](const TrackKey& key) { return key.value.parts[0] < 0; };
        if (track.mode == TrackMode::Add || std::ranges::any_of(track.keys, isNegative))
            problems.error(path, msg("A rate can only be set or multiplied, and by nothing below 0."));
    }
    if (!targetOf(effect, owner.path, track))
        problems.warn(path, msg("This does nothing, since {0} has no value to change."),
                      {inQuotes(track.property)});
}

void checkReach(const Effect& effect, const DrivenProperty& property, ProblemList& problems) {
    const Field& field = property.field();
    const Reach reach = reachOf(property, effect.parameters);
    for (std::size_t part = 0; field.kind != FieldKind::Bool && part < partCountOf(field.kind); ++part)
        for (const double end : {reach.low[part], reach.high[part]})
            if (const std::optional<Message> fault = checkNumber(field.limits, end))
                return problems.add(
                    {{msg("These tracks can take {0} too far. {1}"), {inQuotes(property.name())}, {*fault}},
                     property.ownerPath + ".tracks"});
}

} // namespace

void checkParameterValue(const Parameter& parameter, const Numbers& value, const std::string& path,
                         ProblemList& problems) {
    if (const std::optional<Numbers> accepted = acceptedBy(parameter, value);
        !accepted || accepted->parts[0] != value.parts[0])
        problems.error(path, formOf(parameter.type));
}

void checkTracks(Effect& effect, ProblemList& problems) {
    checkParameters(effect.parameters, problems);
    forEachTrackOwner(effect, [&](const TrackOwner& owner) {
        for (std::size_t index = 0; index < owner.tracks.size(); ++index)
            checkTrack(effect, owner, index, problems);
    });
    if (problems.hasErrors())
        return;
    for (const DrivenProperty& property : drivenPropertiesOf(effect))
        checkReach(effect, property, problems);
}

void checkDrivenCapacities(const Effect& own, const Effect& widest, ProblemList& problems) {
    const auto aliveIn = [](const Emitter& emitter) {
        return emitter.emission.rate * emitter.lifetime.at(0.5);
    };
    for (std::size_t index = 0; index < widest.emitters.size(); ++index) {
        const Emitter& emitter = widest.emitters[index];
        const auto byParameter = [](const Track& track) { return !track.parameter.empty(); };
        const auto capacity = static_cast<double>(poolSizeOf(widest, emitter));
        // A pool that fills without any track is meant to.
        if (std::ranges::any_of(emitter.tracks, byParameter) && aliveIn(emitter) > capacity &&
            aliveIn(own.emitters[index]) <= capacity)
            problems.warn(itemPath("emitters", index, ".capacity"),
                          msg("Within the ranges of the parameters, about {0} particles can be alive."),
                          {numberText(std::ceil(aliveIn(emitter)))});
    }
}

} // namespace driftless
