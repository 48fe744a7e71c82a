#pragma once

#include "core/effect/track_values.h"
#include "ui/timeline/track_address.h"

// What the timeline does to keys. Times are as they play. A function that may move keys within their lists
// returns their new addresses.

namespace driftless {

/// How far the keys can move back before one of them comes to its item's time 0.
double roomBeforeKeys(const Effect& effect, const KeySet& keys);
/// Gives each key the time that `timeOf` makes of its own. They may pass the keys that stay.
KeySet retimeKeys(Effect& effect, const KeySet& keys, const std::function<double(double)>& timeOf);

/// A key with the value that the track has at `time`, unless there is one already.
KeyAddress addKeyAt(Effect& effect, const TrackAddress& track, double time);
/// A track goes with its last key.
void removeKeys(Effect& effect, const KeySet& keys);

/// How many curves show the track: a range that never varies has one.
std::size_t curveCountOf(const Track& track, FieldKind kind);
/// Sets one number of a key, as near to `value` as the property allows.
void setKeyPart(Effect& effect, const KeyAddress& address, std::size_t part, double value);

void easeKeys(Effect& effect, const KeySet& keys, Ease ease);
/// The pace on leaving a key and on reaching the next, whether its ease or its own slopes give them.
Vec2 slopesAfter(const Track& track, std::size_t key);

/// Keys apart from their effect.
class CopiedKeys {
public:
    CopiedKeys() = default;
    CopiedKeys(const Effect& effect, const KeySet& keys);

    bool empty() const { return tracks_.empty(); }

    /// Puts the first key at `time`, in place of any that is there. The keys go back to their own items.
    /// Those of a single item that is not among `selected` go to each selected item that has their
    /// properties.
    KeySet pasteInto(Effect& effect, const Selections& selected, double time) const;

private:
    struct Copy {
        ItemId item = ItemId::None;
        TrackAddress address;
        Track track; ///< its times count from the first of all the keys
    };

    static void paste(const Copy& copy, Effect& effect, Selection item, double time, KeySet& pasted);

    std::vector<Copy> tracks_;
};

} // namespace driftless
