#include "core/effect/track_values.h"

#include "core/effect/limits.h"

#include <algorithm>
#include <cmath>

namespace driftless {

Parts partsOf(const Value& value) {
    return partsOf(numbersOf(value), FieldKind::Range, TrackMode::Set);
}

Numbers numbersOf(const Value& value) {
    if (const auto* on = std::get_if<bool>(&value))
        return Numbers::ofSwitch(*on);
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return {{static_cast<double>(*whole)}};
    if (const auto* range = std::get_if<Range>(&value))
        return range->varies() ? Numbers{{range->min, range->max}, 2} : Numbers{{range->min}};
    if (const auto* vector = std::get_if<Vec2>(&value))
        return {{vector->x, vector->y}, 2};
    if (const auto* color = std::get_if<Color>(&value))
        return {{color->r, color->g, color->b, color->a}, 4};
    const auto* number = std::get_if<double>(&value);
    return {{number != nullptr ? *number : 0}};
}

std::size_t partCountOf(FieldKind kind) {
    return kind == FieldKind::Color ? 4 : kind == FieldKind::Range || kind == FieldKind::Vector ? 2 : 1;
}

Parts partsOf(const Numbers& numbers, FieldKind kind, TrackMode mode) {
    Parts parts = numbers.parts;
    if (numbers.count == 1)
        parts.fill(numbers.parts[0]);
    if (kind == FieldKind::Color && numbers.count < 4)
        parts[3] = mode == TrackMode::Add ? 0 : 1;
    return parts;
}

Value valueOf(const Parts& parts, const Field& field) {
    const auto part = [&](std::size_t index) {
        return std::clamp(parts[index], field.limits.min, field.limits.max);
    };
    switch (field.kind) {
    case FieldKind::Bool:
        return parts[0] >= 0.5;
    case FieldKind::Integer:
        return static_cast<std::int64_t>(std::round(part(0)));
    case FieldKind::Range:
        if (field.role == FieldRole::WholeRange)
            return Range(std::round(std::min(part(0), part(1))), std::round(std::max(part(0), part(1))));
        return Range(part(0), part(1));
    case FieldKind::Vector:
        return Vec2{part(0), part(1)};
    case FieldKind::Color:
        return Color{part(0), part(1), part(2), part(3)};
    default:
        return part(0);
    }
}

Parts combined(Parts value, const Parts& driven, TrackMode mode) {
    if (mode == TrackMode::Set)
        return driven;
    for (std::size_t part = 0; part < value.size(); ++part)
        value[part] = mode == TrackMode::Add ? value[part] + driven[part] : value[part] * driven[part];
    return value;
}

Numbers usualValueOf(ParameterType type) {
    switch (type) {
    case ParameterType::Color:
        return numbersOf(Color{});
    case ParameterType::Point:
        return numbersOf(Vec2{});
    case ParameterType::Switch:
        return Numbers::ofSwitch(true);
    default:
        return {{1}};
    }
}

std::optional<Numbers> acceptedBy(const Parameter& parameter, const Numbers& value) {
    const auto within = [&](double low, double high) {
        return std::all_of(value.parts.begin(), value.parts.begin() + value.count,
                           [&](double part) { return part >= low && part <= high; });
    };
    const auto& [first, second, third, fourth] = value.parts;
    if (!within(-limits::farthest, limits::farthest))
        return std::nullopt;
    if (parameter.type == ParameterType::Number && value.count == 1 && !value.isSwitch)
        return Numbers{{std::max(parameter.range.min, std::min(first, parameter.range.max))}};
    if (parameter.type == ParameterType::Color && value.count >= 3 && within(0, 1))
        return Numbers{{first, second, third, value.count == 4 ? fourth : 1}, 4};
    if (parameter.type == ParameterType::Point && value.count == 2)
        return Numbers{{first, second}, 2};
    if (parameter.type == ParameterType::Switch && value.count == 1 && (first == 0 || first == 1))
        return Numbers::ofSwitch(first == 1);
    return std::nullopt;
}

std::optional<std::size_t> indexOfParameter(std::span<const Parameter> parameters, std::string_view name) {
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    return found == parameters.end() ? std::nullopt
                                     : std::optional(static_cast<std::size_t>(found - parameters.begin()));
}

CurvePiece easeBetween(const TrackKey& from, const TrackKey& to) {
    // In the order of Ease.
    constexpr std::array<Vec2, 5> slopes{{{1, 1}, {}, {0, 0}, {0, 2}, {2, 0}}};
    // A switch has nothing between off and on.
    if ((from.ease == Ease::Hold && !from.slopes) || from.value.isSwitch)
        return {from.at, to.at};
    const auto [leaving, arriving] = from.slopes.value_or(slopes[static_cast<std::size_t>(from.ease)]);
    return {from.at, to.at, 0, leaving, 3 - 2 * leaving - arriving, leaving + arriving - 2};
}

std::size_t keysBefore(std::span<const TrackKey> keys, double at, JumpSide side) {
    const double edge = side == JumpSide::Before ? at - halfNanosecond : at + halfNanosecond;
    return static_cast<std::size_t>(std::ranges::lower_bound(keys, edge, {}, &TrackKey::at) - keys.begin());
}

Parts keyedValue(const Track& track, FieldKind kind, double at, JumpSide side) {
    const std::vector<TrackKey>& keys = track.keys;
    const std::size_t next = keysBefore(keys, at, side);
    const TrackKey& from = keys[next == 0 ? 0 : next - 1];
    Parts value = partsOf(from.value, kind, track.mode);
    if (next == 0 || next == keys.size())
        return value;
    const TrackKey& to = keys[next];
    const Parts last = partsOf(to.value, kind, track.mode);
    const double share =
        easeBetween(from, to).valueAt(std::clamp((at - from.at) / (to.at - from.at), 0.0, 1.0));
    for (std::size_t part = 0; part < value.size(); ++part)
        value[part] = mix(value[part], last[part], share);
    return value;
}

std::vector<CurvePiece> piecesWithin(const Track& track, Range window) {
    const std::vector<TrackKey>& keys = track.keys;
    std::vector<CurvePiece> pieces;
    const auto add = [&](const CurvePiece& piece) {
        const double start = std::max(piece.start, window.min);
        const double end = std::min(piece.end, window.max);
        if (end > start)
            pieces.push_back(piece.cutTo(start, end));
    };
    add({window.min, keys.front().at, keys.front().value.parts[0]});
    for (std::size_t index = 1; index < keys.size(); ++index) {
        const double first = keys[index - 1].value.parts[0];
        const double rise = keys[index].value.parts[0] - first;
        const CurvePiece ease = easeBetween(keys[index - 1], keys[index]);
        add({ease.start, ease.end, first, ease.c1 * rise, ease.c2 * rise, ease.c3 * rise});
    }
    add({keys.back().at, window.max, keys.back().value.parts[0]});
    return pieces;
}

Track trackOfCurve(std::string property, TrackMode mode, const Curve& curve, Range window) {
    Track track{std::move(property), {}, mode};
    if (!window.varies()) {
        track.keys.push_back({0, {{curve.at(0)}}});
        return track;
    }
    const auto timeAt = [&](double share) { return share >= 1 ? window.max : window.at(share); };
    for (const CurvePiece& piece : piecesOf(curve)) {
        TrackKey& key = track.keys.emplace_back(TrackKey{timeAt(piece.start), {{piece.c0}}});
        if (const double rise = piece.c1 + piece.c2 + piece.c3; rise != 0 && (piece.c2 != 0 || piece.c3 != 0))
            key.slopes = Vec2{piece.c1, piece.c1 + 2 * piece.c2 + 3 * piece.c3} / rise;
    }
    track.keys.push_back({window.max, {{curve.at(1)}}});
    return track;
}

} // namespace driftless
