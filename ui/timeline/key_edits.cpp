#include "ui/timeline/key_edits.h"

#include "core/effect/driven_properties.h"
#include "ui/widgets/number_text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace driftless {
namespace {

/// Puts a track's keys in order again, and adds the new addresses of those that are among `marked`.
void sortKeys(Effect& effect, const TrackAddress& track, const KeySet& marked, KeySet& moved) {
    std::vector<TrackKey>& keys = track.in(effect).keys;
    std::vector<std::size_t> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return keys[index].at; });
    std::vector<TrackKey> sorted;
    sorted.reserve(keys.size());
    for (const std::size_t index : order) {
        if (marked.contains({track, index}))
            moved.insert({track, sorted.size()});
        sorted.push_back(std::move(keys[index]));
    }
    keys = std::move(sorted);
}

Numbers firstParts(const Parts& parts, std::size_t count) {
    Numbers numbers{{}, static_cast<std::uint8_t>(count)};
    std::copy_n(parts.begin(), count, numbers.parts.begin());
    return numbers;
}

Range allowedValuesOf(const Field& field, TrackMode mode) {
    if (mode != TrackMode::Set)
        return {mode == TrackMode::Multiply && field.limits.min >= 0 ? 0 : -endless, endless};
    return {field.limits.min + (field.limits.excludesMin ? field.step : 0), field.limits.max};
}

} // namespace

double roomBeforeKeys(const Effect& effect, const KeySet& keys) {
    double room = endless;
    for (const KeyAddress& key : keys)
        room = std::min(room, key.in(effect).at / ItemClock::of(effect, key.track.item).speed);
    return room;
}

KeySet retimeKeys(Effect& effect, const KeySet& keys, const std::function<double(double)>& timeOf) {
    for (const KeyAddress& key : keys) {
        const ItemClock clock = ItemClock::of(effect, key.track.item);
        double& at = key.in(effect).at;
        if (const double time = timeOf(clock.played(at)); time != clock.played(at))
            at = std::max(0.0, tidiedTime(clock.own(time)));
    }
    KeySet moved;
    for (const TrackAddress& track : tracksOfKeys(keys))
        sortKeys(effect, track, keys, moved);
    return moved;
}

KeyAddress addKeyAt(Effect& effect, const TrackAddress& track, double time) {
    const FieldKind kind = track.fieldIn(effect).kind;
    Track& keyed = track.in(effect);
    const double at = std::max(0.0, tidiedTime(ItemClock::of(effect, track.item).own(time)));
    const std::size_t place = keysBefore(keyed.keys, at, JumpSide::After);
    if (place > keysBefore(keyed.keys, at, JumpSide::Before))
        return {track, place - 1};

    const TrackKey& neighbor = keyed.keys[place == 0 ? 0 : place - 1];
    TrackKey key{at, neighbor.value, neighbor.ease};
    if (place > 0 && place < keyed.keys.size() && !neighbor.value.isSwitch) {
        key.value = firstParts(keyedValue(keyed, kind, at),
                               std::max(neighbor.value.count, keyed.keys[place].value.count));
        for (double& part : key.value.parts)
            part = roundedToDigits(part, 9);
    }
    keyed.keys.insert(keyed.keys.begin() + static_cast<std::ptrdiff_t>(place), std::move(key));
    return {track, place};
}

void removeKeys(Effect& effect, const KeySet& keys) {
    // From the back, so that the addresses still to come stay true.
    // NOLINTNEXTLINE(modernize-loop-convert): clang-tidy 14 cannot parse the view that it asks for
    for (auto key = keys.rbegin(); key != keys.rend(); ++key) {
        std::vector<Track>& tracks = *key->track.listIn(effect);
        std::vector<TrackKey>& own = tracks[key->track.index].keys;
        own.erase(own.begin() + static_cast<std::ptrdiff_t>(key->index));
        if (own.empty())
            tracks.erase(tracks.begin() + static_cast<std::ptrdiff_t>(key->track.index));
    }
}

std::size_t curveCountOf(const Track& track, FieldKind kind) {
    const auto isSingle = [](const TrackKey& key) { return key.value.count == 1; };
    const bool isFactor = track.mode == TrackMode::Multiply;
    return (kind == FieldKind::Range || isFactor) && std::ranges::all_of(track.keys, isSingle)
               ? 1
               : partCountOf(kind);
}

void setKeyPart(Effect& effect, const KeyAddress& address, std::size_t part, double value) {
    const Field& field = address.track.fieldIn(effect);
    const Track& track = address.track.in(effect);
    Numbers& numbers = address.in(effect).value;
    if (field.kind == FieldKind::Bool) {
        numbers = Numbers::ofSwitch(value >= 0.5);
        return;
    }
    const bool sets = track.mode == TrackMode::Set;
    if (sets && (field.kind == FieldKind::Integer || field.role == FieldRole::WholeRange))
        value = std::round(value);
    const Range allowed = allowedValuesOf(field, track.mode);
    value = std::max(allowed.min, std::min(value, allowed.max));

    Parts parts = partsOf(numbers, field.kind, track.mode);
    parts[part] = value;
    // One end of a range pushes the other along.
    if (sets && field.kind == FieldKind::Range && parts[0] > parts[1])
        parts[1 - part] = value;
    numbers = firstParts(parts, curveCountOf(track, field.kind));
}

void easeKeys(Effect& effect, const KeySet& keys, Ease ease) {
    for (const KeyAddress& key : keys) {
        key.in(effect).ease = ease;
        key.in(effect).slopes.reset();
    }
}

Vec2 slopesAfter(const Track& track, std::size_t key) {
    const CurvePiece piece = easeBetween(track.keys[key], track.keys[key + 1]);
    return track.keys[key].slopes.value_or(Vec2{piece.c1, piece.c1 + 2 * piece.c2 + 3 * piece.c3});
}

CopiedKeys::CopiedKeys(const Effect& effect, const KeySet& keys) {
    const double first = keys.empty() ? 0 : playedSpanOf(effect, keys).min;
    for (const KeyAddress& key : keys) {
        if (tracks_.empty() || tracks_.back().address != key.track) {
            const Track& track = key.track.in(effect);
            tracks_.push_back({key.track.item.idIn(effect), key.track, {track.property, {}, track.mode}});
        }
        tracks_.back().track.keys.emplace_back(key.in(effect)).at = key.playedTimeIn(effect) - first;
    }
}

KeySet CopiedKeys::pasteInto(Effect& effect, const Selections& selected, double time) const {
    const bool areOfOneItem =
        std::ranges::all_of(tracks_, [this](const Copy& copy) { return copy.item == tracks_.front().item; });
    KeySet pasted;
    for (const Copy& copy : tracks_) {
        const std::optional<Selection> own = Selection::ofItem(effect, copy.item);
        const bool goesHome = own && (!areOfOneItem || std::ranges::none_of(selected, isTimed) ||
                                      std::ranges::find(selected, *own) != selected.end());
        for (const Selection item : goesHome ? Selections{*own} : areOfOneItem ? selected : Selections{})
            if (isTimed(item))
                paste(copy, effect, item, time, pasted);
    }
    return pasted;
}

void CopiedKeys::paste(const Copy& copy, Effect& effect, Selection item, double time, KeySet& pasted) {
    TrackAddress address = copy.address;
    address.item = item;
    std::vector<Track>* tracks = address.listIn(effect);
    if (!tracks || !fieldOfProperty(address.tableIn(effect), copy.track.property))
        return;
    const auto isAlike = [&](const Track& track) {
        return track.property == copy.track.property && track.mode == copy.track.mode &&
               track.parameter.empty();
    };
    if (address.index >= tracks->size() || !isAlike((*tracks)[address.index]))
        address.index = static_cast<std::size_t>(std::ranges::find_if(*tracks, isAlike) - tracks->begin());
    if (address.index == tracks->size())
        tracks->push_back({copy.track.property, {}, copy.track.mode});

    const ItemClock clock = ItemClock::of(effect, item);
    std::vector<TrackKey> added = copy.track.keys;
    for (TrackKey& key : added)
        key.at = tidiedTime(clock.own(std::max(time, clock.offset) + key.at));
    std::vector<TrackKey>& keys = address.in(effect).keys;
    // Two tracks may have gone into one, and the first one's keys are about to change places.
    std::erase_if(pasted, [&](const KeyAddress& key) { return key.track == address; });
    std::erase_if(keys, [&](const TrackKey& key) {
        return keysBefore(added, key.at, JumpSide::After) > keysBefore(added, key.at, JumpSide::Before);
    });
    KeySet marked;
    for (TrackKey& key : added) {
        marked.insert({address, keys.size()});
        keys.push_back(std::move(key));
    }
    sortKeys(effect, address, marked, pasted);
}

} // namespace driftless
