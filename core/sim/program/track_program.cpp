#include "core/sim/program/track_program.h"

#include <algorithm>

namespace driftless {

void TrackProgram::add(DrivenProperty property, std::span<const Parameter> parameters, Placement placement,
                       const Pose& group, const Vec2* origin) {
    Bound& bound = properties_.emplace_back(Bound{std::move(property), {}, placement, &group, origin});
    for (const Track* track : bound.property.tracks) {
        bound.sources.push_back(indexOfParameter(parameters, track->parameter));
        if (!bound.sources.back())
            byTime_.push_back(track);
    }
    // Others may be relative to an emitter's position.
    if (bound.property.name() == "position")
        std::swap(bound, properties_.front());
}

bool TrackProgram::takesWorldPoint(const Bound& bound, std::size_t track,
                                   std::span<const ParameterValue> parameters) {
    const std::optional<std::size_t> source = bound.sources[track];
    return source && parameters[*source].isInWorld && bound.property.field().isPlace() &&
           bound.property.tracks[track]->mode == TrackMode::Set;
}

double TrackProgram::follow(const TrackInputs& inputs) {
    double change = 0;
    for (Bound& bound : properties_) {
        const FieldKind kind = bound.property.field().kind;
        Parts value = bound.property.own;
        for (std::size_t index = 0; index < bound.sources.size(); ++index) {
            const Track& track = *bound.property.tracks[index];
            if (!bound.sources[index]) {
                value = combined(value, keyedValue(track, kind, inputs.seconds, inputs.side), track.mode);
                continue;
            }
            Numbers source = inputs.parameters[*bound.sources[index]].value;
            if (takesWorldPoint(bound, index, inputs.parameters))
                source = numbersOf(placed(inputs.instance, bound.placement).inversePoint(pointOf(source)));
            if (source.count == 2 && track.mode == TrackMode::Set && bound.property.field().isPlace())
                source = numbersOf(bound.group->inversePoint(pointOf(source)) -
                                   (bound.origin != nullptr ? *bound.origin : Vec2{}));
            value = combined(value,
                             track.keys.empty() ? partsOf(source, kind, track.mode)
                                                : keyedValue(track, kind, source.parts[0]),
                             track.mode);
        }
        if (value == bound.last)
            continue;
        for (std::size_t part = 0; part < partCountOf(kind); ++part)
            change = std::max(change, std::abs(value[part] - bound.last[part]));
        bound.last = value;
        bound.property.set(value);
    }
    return change;
}

bool TrackProgram::isInWorld(std::string_view name, std::span<const ParameterValue> parameters) const {
    return std::ranges::any_of(properties_, [&](const Bound& bound) {
        return takesWorldPoint(bound, 0, parameters) && bound.property.name() == name;
    });
}

bool TrackProgram::rampsAt(double seconds) const {
    return std::ranges::any_of(byTime_, [&](const Track* track) {
        const std::vector<TrackKey>& keys = track->keys;
        const std::size_t next = keysBefore(keys, seconds, JumpSide::After);
        return next > 0 && next < keys.size() && keys[next - 1].value != keys[next].value &&
               easeBetween(keys[next - 1], keys[next]).valueAt(1) != 0;
    });
}

Nanos TrackProgram::steadyUntil(Nanos now, const Cycle& cycle, const TickGrid& ticks) const {
    if (byTime_.empty())
        return never;
    const CyclePlace place = cycle.placeOf({now});
    Nanos until = rampsAt(place.seconds) ? ticks.edge(ticks.tickAt(now) + 1).nanos : never;
    until = std::min(until, cycle.timeOf({place.cycle + 1}).nanos);
    for (const Track* track : byTime_)
        if (const std::size_t next = keysBefore(track->keys, place.seconds, JumpSide::After);
            next < track->keys.size())
            until = std::min(until, cycle.timeOf({place.cycle, track->keys[next].at}).nanos);
    return std::max(until, now + 1);
}

} // namespace driftless
