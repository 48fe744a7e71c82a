#include "ui/document/tracked_property.h"

#include "core/effect/driven_properties.h"
#include "core/effect/groups.h"

#include <algorithm>
#include <charconv>

namespace driftless {
namespace {

/// The number in the brackets that open at `bracket`.
std::size_t indexInBrackets(std::string_view path, std::size_t bracket) {
    std::size_t index = 0;
    std::from_chars(path.data() + bracket + 1, path.data() + path.size(), index);
    return index;
}

template <typename SomeEffect>
auto& tracksOfOwner(SomeEffect& effect, std::string_view owner) {
    const std::size_t index = indexInBrackets(owner, owner.find('['));
    if (owner.starts_with("colliders"))
        return effect.colliders[index].tracks;
    if (owner.starts_with("fields"))
        return effect.fields[index].tracks;
    if (owner.starts_with("groups"))
        return effect.groups[index].tracks;
    auto& emitter = effect.emitters[index];
    const std::size_t inner = indexInBrackets(owner, owner.rfind('['));
    if (owner.find(".bursts[") != std::string_view::npos)
        return emitter.emission.bursts[inner].tracks;
    return owner.find(".children[") != std::string_view::npos ? emitter.children[inner].tracks
                                                              : emitter.tracks;
}

double ownTimeOf(const TrackedProperty& property, const Effect& effect, double seconds) {
    const GroupStanding standing = standingOf(effect, property.groupIn(effect));
    return std::round(std::max(0.0, (seconds - standing.timeOffset) * standing.speed) * 1e9) / 1e9;
}

/// Of two keys that make a step, the later one holds.
std::optional<std::size_t> keyNear(const Track& track, double ownTime) {
    constexpr double reach = 0.5e-3; // s; the clock shows nothing finer
    const std::size_t after = keysBefore(track.keys, ownTime + reach, JumpSide::After);
    return after > 0 && track.keys[after - 1].at >= ownTime - reach ? std::optional(after - 1) : std::nullopt;
}

Track& keyedTrackOf(const TrackedProperty& property, Effect& effect) {
    std::vector<Track>& tracks = property.tracksIn(effect);
    return tracks[static_cast<std::size_t>(property.replacingTrack(effect) - tracks.data())];
}

} // namespace

std::optional<TrackedProperty> TrackedProperty::at(std::string_view path) {
    const std::string_view list = path.substr(0, path.find('['));
    const std::size_t end = path.rfind("].");
    if (end == std::string_view::npos ||
        (list != "emitters" && list != "colliders" && list != "fields" && list != "groups"))
        return std::nullopt;
    return TrackedProperty{std::string(path.substr(0, end + 1)), std::string(path.substr(end + 2))};
}

const std::vector<Track>& TrackedProperty::tracksIn(const Effect& effect) const {
    return tracksOfOwner(effect, owner);
}

std::vector<Track>& TrackedProperty::tracksIn(Effect& effect) const {
    return tracksOfOwner(effect, owner);
}

const std::string& TrackedProperty::groupIn(const Effect& effect) const {
    const std::size_t index = indexInBrackets(owner, owner.find('['));
    return owner.starts_with("colliders") ? effect.colliders[index].group
           : owner.starts_with("fields")  ? effect.fields[index].group
           : owner.starts_with("groups")  ? effect.groups[index].group
                                          : effect.emitters[index].group;
}

const Track* TrackedProperty::replacingTrack(const Effect& effect) const {
    for (const Track& track : tracksIn(effect))
        if (track.property == name && track.mode == TrackMode::Set)
            return &track;
    return nullptr;
}

bool TrackedProperty::isKeyed(const Effect& effect) const {
    const Track* track = replacingTrack(effect);
    return track != nullptr && track->parameter.empty();
}

bool TrackedProperty::canHaveKeys(const Effect& effect) const {
    const auto [node, field] = *fieldAt(effect, path());
    return canBeTracked(*field, node.get(*field)) && (isKeyed(effect) || replacingTrack(effect) == nullptr);
}

bool TrackedProperty::hasKeyAt(const Effect& effect, double seconds) const {
    return isKeyed(effect) && keyNear(*replacingTrack(effect), ownTimeOf(*this, effect, seconds));
}

Value TrackedProperty::valueAt(const Effect& effect, double seconds) const {
    const auto [node, field] = *fieldAt(effect, path());
    if (!isKeyed(effect) || !canBeTracked(*field, node.get(*field)))
        return node.get(*field);
    const Track& track = *replacingTrack(effect);
    const double time = ownTimeOf(*this, effect, seconds);
    const std::optional<std::size_t> key = keyNear(track, time);
    return valueOf(key ? partsOf(track.keys[*key].value, field->kind, track.mode)
                       : keyedValue(track, field->kind, time),
                   *field);
}

void TrackedProperty::setKeyAt(Effect& effect, double seconds, const Value& value) const {
    Track& track = isKeyed(effect) ? keyedTrackOf(*this, effect) : addTrack(effect, {name});
    const double time = ownTimeOf(*this, effect, seconds);
    if (const std::optional<std::size_t> key = keyNear(track, time)) {
        track.keys[*key].value = numbersOf(value);
        return;
    }
    const std::size_t before = keysBefore(track.keys, time, JumpSide::After);
    const Ease ease = before > 0 ? track.keys[before - 1].ease : Ease::Linear;
    track.keys.insert(track.keys.begin() + static_cast<std::ptrdiff_t>(before),
                      {time, numbersOf(value), ease});
}

void TrackedProperty::removeKeyAt(Effect& effect, double seconds) const {
    if (!hasKeyAt(effect, seconds))
        return;
    const Value value = valueAt(effect, seconds);
    Track& track = keyedTrackOf(*this, effect);
    const std::size_t key = *keyNear(track, ownTimeOf(*this, effect, seconds));
    track.keys.erase(track.keys.begin() + static_cast<std::ptrdiff_t>(key));
    if (!track.keys.empty())
        return;
    std::vector<Track>& tracks = tracksIn(effect);
    tracks.erase(tracks.begin() + (&track - tracks.data()));
    const auto [node, field] = *editFieldAt(effect, path());
    node.set(*field, value);
}

Track& TrackedProperty::addTrack(Effect& effect, Track track) const {
    if (const auto [node, field] = *editFieldAt(effect, path()); field->kind == FieldKind::Bool)
        node.set(*field, true);
    return tracksIn(effect).emplace_back(std::move(track));
}

bool canBeTracked(const Field& field, const Value& value) {
    return field.read != ReadTime::Once && value != Value() && value != Value(Range(endless));
}

void dropIdleTracks(Effect& effect, std::string_view path) {
    const std::optional<TrackedProperty> place = TrackedProperty::at(path);
    if (place && nodeAt(effect, place->owner))
        std::erase_if(place->tracksIn(effect),
                      [&](const Track& track) { return !targetOf(effect, place->owner, track); });
}

} // namespace driftless
