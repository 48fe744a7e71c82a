#pragma once

#include "ui/timeline/track_address.h"

#include <map>

namespace driftless {

/// An item, or one of its tracks.
struct TimelineRow {
    Selection item;
    std::optional<TrackAddress> track;
    int depth = 0;
    bool canFold = false;
    bool isFolded = false;
    std::size_t color = 0; ///< counts through the theme's series

    /// Whether it can be soloed and hidden.
    bool hasSwitches() const {
        return !track && (item.kind == ItemKind::Emitter || item.kind == ItemKind::Group);
    }
};

/// The rows in the outline's order: every group and emitter, and the colliders and fields that have keys.
/// Folds and colors stay with an item, wherever it moves.
class TimelineRows {
public:
    void update(const Effect& effect);
    /// For another effect.
    void forget();
    void toggleFold(ItemId item);

    const std::vector<TimelineRow>& all() const { return rows_; }
    std::optional<std::size_t> indexOf(Selection item) const;
    Selections items() const;
    /// When the last key plays or the last group ends, in seconds.
    double latestTime() const { return latestTime_; }

private:
    std::vector<TimelineRow> rows_;
    std::set<ItemId> folded_;
    std::map<ItemId, std::size_t> colors_;
    double latestTime_ = 0;
};

} // namespace driftless
