#pragma once

#include "core/sim/program/track_program.h"

namespace driftless {

/// A group with all those around it.
struct ResolvedGroup {
    std::int32_t index = -1;
    Pose pose; ///< into the effect's coordinates
    Recolor recolor;
    bool moves = false; ///< tracks change its pose

    bool isPlaced() const { return moves || pose != Pose{}; }
};

/// The effect's groups as their tracks have them at one time. That is no state: whoever reads a group that
/// has tracks calls `follow` first.
class GroupTree {
public:
    /// It keeps the reference.
    explicit GroupTree(const Effect& effect);

    /// The empty name is the effect itself. The reference stays valid.
    const ResolvedGroup& operator[](std::string_view name) const;
    void bind(const DrivenProperty& property);

    const TrackProgram& tracks() const { return tracks_; }
    /// Returns the largest change of any number.
    double follow(const TrackInputs& inputs);

private:
    void resolve();

    const Effect& effect_;
    std::vector<ResolvedGroup> groups_; ///< the effect itself comes first
    std::vector<std::size_t> parents_;  ///< for each of those
    std::vector<std::size_t> outerFirst_;
    TrackProgram tracks_;
};

} // namespace driftless
