#pragma once

#include "core/effect/node.h"
#include "core/effect/track_values.h"

// Which properties of an effect have tracks, and how far those can take them.

namespace driftless {

enum class ItemList { Emitters, Colliders, Fields, Groups };

/// A struct that holds tracks: an item, a burst or a child.
struct TrackOwner {
    ItemList list = ItemList::Emitters;
    std::size_t item = 0; ///< the one that it is, or lies in
    std::string path;
    std::vector<Track>& tracks;
};

/// Visits those that have any.
void forEachTrackOwner(Effect& effect, const std::function<void(const TrackOwner& owner)>& visit);

/// One property with all its tracks. It points into an Effect, whose lists must then keep their size.
struct DrivenProperty {
    ItemList list = ItemList::Emitters;
    std::size_t item = 0;
    std::string ownerPath;
    Located<Node> place;
    Parts own;                        ///< its value without the tracks
    std::vector<const Track*> tracks; ///< in the order in which they apply

    const Field& field() const { return *place.field; }
    const std::string& name() const { return tracks.front()->property; }
    void set(const Parts& value) const { place.owner.set(field(), valueOf(value, field())); }
};

/// Where a track's property is, if there is such a one and it has a value.
std::optional<Located<Node>> targetOf(Effect& effect, const std::string& ownerPath, const Track& track);
/// The row that a track's property names, whether or not its blocks are on.
const Field* fieldOfProperty(const Table& owner, std::string_view property);

/// Leaves out the tracks that have no target. The effect's tracks must be valid.
std::vector<DrivenProperty> drivenPropertiesOf(Effect& effect);

/// Whether a point parameter sets any of an item's properties. A game gives such a point in the world.
bool followsPoint(const std::vector<Track>& tracks, std::span<const Parameter> parameters);

/// Bounds on each part, over all times and all values of the parameters.
struct Reach {
    Parts low;
    Parts high;
};
Reach reachOf(const DrivenProperty& property, std::span<const Parameter> parameters);

/// Gives each driven property the value that asks the most: the one farthest from 0. Limits, capacities and
/// the choice of what to simulate go by these. A switch stays as it is, since a track can only turn it off.
void widenDrivenProperties(Effect& effect);

/// Turns `rateOverTime`, `birthCurves` and `path` into the tracks that they stand for.
void spellOutTracks(Emitter& emitter, double duration);

/// Those past the end of the cycle are dropped.
std::int64_t firingsWithin(const Burst& burst, double duration);

/// When an emitter's window is open in each cycle, in seconds.
Range emissionWindow(const Emission& emission, double duration);

} // namespace driftless
