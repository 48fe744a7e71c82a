#include "ui/forms/parameter_edits.h"

#include "core/effect/checks/value_check.h"
#include "core/effect/driven_properties.h"
#include "ui/widgets/number_text.h"

#include <algorithm>
#include <cmath>

namespace driftless {
namespace {

bool goesThroughKeys(ParameterType type) {
    return type == ParameterType::Number || type == ParameterType::Switch;
}

/// Whether twice the value means something: it does not of 0, of an angle or of a place.
bool suitsFactors(const Field& field, const Value& own) {
    const Parts parts = partsOf(own);
    return field.unit != units::degrees && !field.isPlace() && (parts[0] != 0 || parts[1] != 0);
}

/// The factor or the term that takes a value `share` of a plain step down or up, from -1 to 1.
Numbers changeBy(const Field& field, TrackMode mode, double share) {
    if (mode == TrackMode::Multiply)
        return {{roundedToDigits(1 + (field.kind == FieldKind::Color ? std::min(share, 0.0) : share), 6)}};
    const double step = field.unit == units::degrees       ? 90
                        : field.kind == FieldKind::Integer ? 10
                                                           : 100 * field.step;
    return {{roundedToDigits(share * step, 6)},
            field.kind == FieldKind::Vector ? std::uint8_t{2} : std::uint8_t{1}};
}

Numbers suggestedValue(const Field& field, const Value& own, TrackMode mode, double share) {
    const TrackMode way = mode != TrackMode::Set     ? mode
                          : suitsFactors(field, own) ? TrackMode::Multiply
                                                     : TrackMode::Add;
    for (int tenths = 10;; --tenths) {
        const Numbers change = changeBy(field, way, tenths > 0 ? share * tenths / 10 : 0);
        Parts reached = combined(partsOf(own), partsOf(change, field.kind, way), way);
        const auto isOutside = [&](double part) { return checkNumber(field.limits, part).has_value(); };
        if (tenths > 0 && std::ranges::any_of(std::span(reached).first(partCountOf(field.kind)), isOutside))
            continue;
        if (mode != TrackMode::Set)
            return change;
        for (double& part : reached)
            part = roundedToDigits(part, 12);
        return numbersOf(valueOf(reached, field));
    }
}

} // namespace

Parameter newParameter(const Effect& effect, ParameterType type) {
    // In the order of ParameterType.
    constexpr std::array names{"intensity", "color", "target", "active"};
    return {freeNameAmong(effect.parameters, names[static_cast<std::size_t>(type)]), type,
            type == ParameterType::Point ? numbersOf(Vec2{1, 1}) : usualValueOf(type)};
}

Parameter newParameterFor(const Effect& effect, const TrackedProperty& property, ParameterType type) {
    std::string name = property.name;
    if (name.ends_with(".start") || name.ends_with(".end"))
        name.erase(name.rfind('.'));
    name.erase(0, name.rfind('.') + 1);
    const auto [node, field] = *fieldAt(effect, property.path());
    Value own = node.get(*field);
    if (auto* point = std::get_if<Vec2>(&own); point != nullptr && field->isPlace()) {
        // A point is given in the effect's coordinates, and a shape lies about its emitter.
        if (property.name.starts_with("shape.")) {
            const auto [emitter, position] = *fieldAt(effect, property.owner + ".position");
            *point += std::get<Vec2>(emitter.get(*position));
        }
        *point = standingOf(effect, property.groupIn(effect)).pose.point(*point);
    }
    const bool takesOwn = !goesThroughKeys(type) || field->kind == FieldKind::Bool;
    return {freeNameAmong(effect.parameters, name), type, takesOwn ? numbersOf(own) : usualValueOf(type)};
}

void retypeParameter(Effect& effect, std::size_t index, ParameterType type) {
    Parameter& parameter = effect.parameters[index];
    if (parameter.type == type)
        return;
    if (!goesThroughKeys(parameter.type) || !goesThroughKeys(type))
        forEachTrackOwner(effect, [&](const TrackOwner& owner) {
            std::erase_if(owner.tracks,
                          [&](const Track& track) { return track.parameter == parameter.name; });
        });
    for (Variant& variant : effect.variants)
        std::erase_if(variant.values, [&](const VariantValue& it) { return it.parameter == parameter.name; });
    parameter.type = type;
    parameter.defaultValue = usualValueOf(type);
    parameter.range = Parameter().range;
}

void holdWithinRange(Effect& effect, std::size_t index) {
    Parameter& parameter = effect.parameters[index];
    const auto hold = [&](Numbers& value) { value = acceptedBy(parameter, value).value_or(value); };
    hold(parameter.defaultValue);
    for (Variant& variant : effect.variants)
        for (VariantValue& value : variant.values)
            if (value.parameter == parameter.name)
                hold(value.value);
}

std::vector<ParameterType> typesThatDrive(const Field& field) {
    if (field.kind == FieldKind::Bool)
        return {ParameterType::Switch};
    std::vector types{ParameterType::Number, ParameterType::Switch};
    if (field.kind == FieldKind::Color)
        types.insert(types.begin(), ParameterType::Color);
    if (field.kind == FieldKind::Vector)
        types.insert(field.isPlace() ? types.begin() : types.end(), ParameterType::Point);
    return types;
}

std::vector<TrackMode> modesThatDrive(const Field& field, const Value& own, ParameterType type,
                                      bool mayReplace) {
    if (field.kind == FieldKind::Bool)
        return {TrackMode::Multiply};
    std::vector modes{TrackMode::Multiply, TrackMode::Set, TrackMode::Add};
    if (type == ParameterType::Point)
        modes = {TrackMode::Set, TrackMode::Add};
    else if (type == ParameterType::Color)
        modes = {TrackMode::Set, TrackMode::Multiply};
    else if (!suitsFactors(field, own))
        modes = {TrackMode::Add, TrackMode::Set, TrackMode::Multiply};
    if (field.kind == FieldKind::Color || field.key == "rate")
        std::erase(modes, TrackMode::Add);
    if (!mayReplace)
        std::erase(modes, TrackMode::Set);
    return modes;
}

Range sourceRangeOf(const Parameter& parameter) {
    return parameter.type == ParameterType::Number ? parameter.range : Range(0, 1);
}

std::vector<TrackKey> suggestedKeys(const Field& field, const Value& own, const Parameter& parameter,
                                    TrackMode mode) {
    if (!goesThroughKeys(parameter.type) || field.kind == FieldKind::Bool)
        return {};
    const Range range = sourceRangeOf(parameter);
    const double rest = parameter.type == ParameterType::Number ? parameter.defaultValue.parts[0] : 1;
    const double reach = std::max(rest - range.min, range.max - rest);
    std::vector<TrackKey> keys;
    for (const double at : {range.min, rest, range.max})
        if (keys.empty() || keys.back().at != at)
            keys.push_back({at, suggestedValue(field, own, mode, reach > 0 ? (at - rest) / reach : 0)});
    if (keys.size() < 3)
        return keys;
    // The middle key is needed only where a limit has bent the line.
    const Track ends{.mode = mode, .keys = {keys.front(), keys.back()}};
    const auto isClose = [](double one, double other) {
        return std::abs(one - other) <= 1e-12 * std::abs(other);
    };
    const bool isStraight = std::ranges::equal(keyedValue(ends, field.kind, rest),
                                               partsOf(keys[1].value, field.kind, mode), isClose);
    return isStraight ? ends.keys : keys;
}

} // namespace driftless
