#include "ui/timeline/track_address.h"

#include "core/effect/driven_properties.h"
#include "ui/style/wording.h"

#include <QStringList>

#include <algorithm>

namespace driftless {

std::vector<TrackAddress> TrackAddress::allOf(const Effect& effect, Selection item) {
    std::vector<TrackAddress> found;
    const auto gather = [&](TrackAddress address) {
        const std::vector<Track>* tracks = address.listIn(effect);
        for (; tracks && address.index < tracks->size(); ++address.index)
            if ((*tracks)[address.index].parameter.empty())
                found.push_back(address);
        return tracks != nullptr;
    };
    gather({item});
    for (const Holder kind : {Holder::Burst, Holder::Child})
        for (std::size_t place = 0; gather({item, kind, place});)
            ++place;
    return found;
}

const std::vector<Track>* TrackAddress::listIn(const Effect& effect) const {
    if (holder == Holder::Item)
        return withTimedItem(effect, item, [](const auto& owner) { return &owner.tracks; });
    if (item.kind != ItemKind::Emitter)
        return nullptr;
    const auto among = [this](const auto& holders) {
        return holderIndex < holders.size() ? &holders[holderIndex].tracks : nullptr;
    };
    const Emitter& emitter = effect.emitters[item.index];
    return holder == Holder::Burst ? among(emitter.emission.bursts) : among(emitter.children);
}

std::vector<Track>* TrackAddress::listIn(Effect& effect) const {
    return const_cast<std::vector<Track>*>(listIn(std::as_const(effect)));
}

const Table& TrackAddress::tableIn(const Effect& effect) const {
    std::string path = item.path();
    if (holder != Holder::Item)
        path += (holder == Holder::Burst ? ".emission.bursts[" : ".children[") + std::to_string(holderIndex) +
                ']';
    return nodeAt(effect, path)->fields();
}

const Field& TrackAddress::fieldIn(const Effect& effect) const {
    return *fieldOfProperty(tableIn(effect), in(effect).property);
}

QString TrackAddress::labelIn(const Effect& effect) const {
    const Track& track = in(effect);
    const Table& table = tableIn(effect);
    const std::string_view property = track.property;
    QStringList words;
    if (holder != Holder::Item)
        words << (holder == Holder::Burst ? tr("Burst %1") : tr("Child %1")).arg(holderIndex + 1);
    // The block that it lies in tells "Start" of the size from "Start" of the rotation.
    if (const std::size_t dot = property.rfind('.'); dot != std::string_view::npos)
        words << translated(fieldOfProperty(table, property.substr(0, dot))->label);
    words << translated(fieldOfProperty(table, property)->label);
    return words.join(" · ") + (track.mode == TrackMode::Multiply ? " ×"
                                : track.mode == TrackMode::Add    ? " +"
                                                                  : "");
}

std::set<TrackAddress> tracksOfKeys(const KeySet& keys) {
    std::set<TrackAddress> tracks;
    for (const KeyAddress& key : keys)
        tracks.insert(key.track);
    return tracks;
}

Range playedSpanOf(const Effect& effect, const KeySet& keys) {
    Range span(endless, -endless);
    for (const KeyAddress& key : keys) {
        const double time = key.playedTimeIn(effect);
        span = {std::min(span.min, time), std::max(span.max, time)};
    }
    return span;
}

} // namespace driftless
