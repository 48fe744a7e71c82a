#pragma once

#include "core/effect/node.h"

namespace driftless {

/// A property as its tracks know it. Its functions need an effect that has the property. `seconds` is always
/// the effect's time in the cycle.
struct TrackedProperty {
    std::string owner; ///< the path of the item, burst or child that holds the tracks
    std::string name;  ///< the rest of the path, such as "motion.speed"

    /// Nothing for a path that lies in no struct with tracks.
    static std::optional<TrackedProperty> at(std::string_view path);
    std::string path() const { return owner + '.' + name; }

    /// All of the owner's, whichever property they drive.
    const std::vector<Track>& tracksIn(const Effect& effect) const;
    std::vector<Track>& tracksIn(Effect& effect) const;
    /// The group whose time and coordinates it is in; empty for none.
    const std::string& groupIn(const Effect& effect) const;

    /// The one track that replaces its value, by time or by a parameter, or null.
    const Track* replacingTrack(const Effect& effect) const;
    bool isKeyed(const Effect& effect) const;
    /// Whether it has a value that a track can change, and no parameter replaces that.
    bool canHaveKeys(const Effect& effect) const;
    bool hasKeyAt(const Effect& effect, double seconds) const;
    /// What its keys make it, or else its own value.
    Value valueAt(const Effect& effect, double seconds) const;

    /// Only if it can have keys.
    void setKeyAt(Effect& effect, double seconds, const Value& value) const;
    /// The last key leaves its value behind as the property's own.
    void removeKeyAt(Effect& effect, double seconds) const;
    /// Also turns a switch on, since a track can only turn it off.
    Track& addTrack(Effect& effect, Track track) const;
};

/// Null and "forever" are no values for a track to change.
bool canBeTracked(const Field& field, const Value& value);

/// Drops the tracks that have lost their property, from the struct that holds the place at `path`.
void dropIdleTracks(Effect& effect, std::string_view path);

} // namespace driftless
