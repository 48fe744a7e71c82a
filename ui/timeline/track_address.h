#pragma once

#include "core/effect/field.h"
#include "ui/timeline/item_clock.h"

#include <QCoreApplication>

#include <set>

namespace driftless {

/// Where a track is in an effect.
struct TrackAddress {
    Q_DECLARE_TR_FUNCTIONS(driftless::TrackAddress)

public:
    enum class Holder { Item, Burst, Child };

    Selection item;
    Holder holder = Holder::Item;
    std::size_t holderIndex = 0; ///< of the burst or the child
    std::size_t index = 0;

    /// The tracks by time of an item, of its bursts and of its children.
    static std::vector<TrackAddress> allOf(const Effect& effect, Selection item);

    /// The list that it lies in; null if the item lacks the burst or the child.
    const std::vector<Track>* listIn(const Effect& effect) const;
    std::vector<Track>* listIn(Effect& effect) const;
    const Track& in(const Effect& effect) const { return (*listIn(effect))[index]; }
    Track& in(Effect& effect) const { return (*listIn(effect))[index]; }

    /// The table of the struct that holds it.
    const Table& tableIn(const Effect& effect) const;
    /// The row that it drives.
    const Field& fieldIn(const Effect& effect) const;
    /// Such as "Size · Start", or "Burst 2 · Count".
    QString labelIn(const Effect& effect) const;

    auto operator<=>(const TrackAddress&) const = default;
};

struct KeyAddress {
    TrackAddress track;
    std::size_t index = 0;

    const TrackKey& in(const Effect& effect) const { return track.in(effect).keys[index]; }
    TrackKey& in(Effect& effect) const { return track.in(effect).keys[index]; }
    double playedTimeIn(const Effect& effect) const {
        return ItemClock::of(effect, track.item).played(in(effect).at);
    }

    auto operator<=>(const KeyAddress&) const = default;
};

using KeySet = std::set<KeyAddress>;

std::set<TrackAddress> tracksOfKeys(const KeySet& keys);
/// From the first of them to the last, as they play. There is at least one.
Range playedSpanOf(const Effect& effect, const KeySet& keys);

} // namespace driftless
