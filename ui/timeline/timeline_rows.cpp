#include "ui/timeline/timeline_rows.h"

#include "ui/document/item_tree.h"
#include "ui/timeline/item_times.h"

#include <algorithm>

namespace driftless {

void TimelineRows::update(const Effect& effect) {
    rows_.clear();
    latestTime_ = 0;
    std::optional<int> foldedDepth;
    for (const auto& [item, depth] : treeRows(effect)) {
        if (!isTimed(item))
            continue;
        const std::vector<TrackAddress> tracks = TrackAddress::allOf(effect, item);
        const bool isGroup = item.kind == ItemKind::Group;
        if (tracks.empty() && !isGroup && item.kind != ItemKind::Emitter)
            continue;
        const ItemId id = item.idIn(effect);
        const std::size_t color = colors_.try_emplace(id, colors_.size()).first->second;
        if (isGroup)
            latestTime_ = std::max(latestTime_, barOf(effect, item)->max);
        for (const TrackAddress& track : tracks)
            latestTime_ =
                std::max(latestTime_, ItemClock::of(effect, item).played(track.in(effect).keys.back().at));

        if (foldedDepth && depth > *foldedDepth)
            continue;
        const bool canFold = isGroup || !tracks.empty();
        const bool isFolded = canFold && folded_.contains(id);
        foldedDepth = isFolded ? std::optional(depth) : std::nullopt;
        rows_.push_back({item, {}, depth, canFold, isFolded, color});
        for (std::size_t track = 0; !isFolded && track < tracks.size(); ++track)
            rows_.push_back({.item = item, .track = tracks[track], .depth = depth + 1, .color = color});
    }
}

void TimelineRows::forget() {
    folded_.clear();
    colors_.clear();
}

void TimelineRows::toggleFold(ItemId item) {
    if (folded_.erase(item) == 0)
        folded_.insert(item);
}

std::optional<std::size_t> TimelineRows::indexOf(Selection item) const {
    const auto row = std::ranges::find(rows_, item, &TimelineRow::item);
    return row == rows_.end() ? std::nullopt : std::optional(static_cast<std::size_t>(row - rows_.begin()));
}

Selections TimelineRows::items() const {
    Selections found;
    for (const TimelineRow& row : rows_)
        if (!row.track)
            found.push_back(row.item);
    return found;
}

} // namespace driftless
