#include "ui/timeline/timeline_model.h"

#include "ui/style/wording.h"

#include <algorithm>

namespace driftless {

TimelineModel::TimelineModel(Document& document, const TimelineLayout& layout)
    : document_(document), layout_(layout), shown_(document.sharedEffect()) {
    rows_.update(*shown_);
    connect(&document, &Document::replaced, this, [this] {
        tracks_.clear();
        keys_.clear();
        lanes_.clear();
        shown_ = document_.sharedEffect();
        rows_.forget();
        rows_.update(*shown_);
    });
}

void TimelineModel::update() {
    if (const auto before = std::exchange(shown_, document_.sharedEffect()); before != shown_) {
        dropStaleTracks(*before);
        rows_.update(*shown_);
    }
    std::erase_if(tracks_, [this](const TrackAddress& track) { return !document_.isSelected(track.item); });
    layOutLanes();
    std::set<TrackAddress> live;
    for (const KeyLane& lane : lanes_)
        if (document_.isSelected(lane.track.item))
            live.insert(lane.track);
    std::erase_if(keys_, [&](const KeyAddress& key) { return !live.contains(key.track); });
}

/// An address outlives an edit only if it still means the same track, or the same place among as many keys.
void TimelineModel::dropStaleTracks(const Effect& before) {
    const auto isStale = [&](const TrackAddress& track) {
        if (track.item.idIn(*shown_) != track.item.idIn(before))
            return true;
        const std::vector<Track>* list = track.listIn(*shown_);
        return !list || track.index >= list->size() || !track.in(*shown_).parameter.empty() ||
               track.in(*shown_).property != track.in(before).property;
    };
    std::erase_if(tracks_, isStale);
    std::erase_if(keys_, [&](const KeyAddress& key) {
        return isStale(key.track) || key.track.in(*shown_).keys.size() != key.track.in(before).keys.size();
    });
}

void TimelineModel::layOutLanes() {
    constexpr double margin = 16; // pixels
    const std::vector<KeyLane> before = std::exchange(lanes_, {});
    const QRectF area = layout_.tracks();
    for (std::size_t index = 0; index < rows_.all().size(); ++index) {
        const TimelineRow& row = rows_.all()[index];
        if (!row.track)
            continue;
        if (!showsCurves_) {
            lanes_.push_back(KeyLane::onRow(*shown_, row, layout_.row(index).top() + 11.5));
        } else if (tracks_.empty() ? document_.isSelected(row.item) : tracks_.contains(*row.track)) {
            KeyLane& lane = lanes_.emplace_back(
                KeyLane::asCurves(*shown_, row, area.top() + margin, area.bottom() - margin));
            // The curves of one item must differ, so they take the colors after its own.
            const std::size_t first = *rows_.indexOf(row.item) + 1;
            lane.color += index - first;
            if (const auto held = std::ranges::find(before, lane.track, &KeyLane::track);
                holdsScales_ && held != before.end()) {
                lane.zeroY = held->zeroY;
                lane.pixelsPerUnit = held->pixelsPerUnit;
            }
        }
    }
}

void TimelineModel::toggleFold(Selection item) {
    rows_.toggleFold(item.idIn(*shown_));
    rows_.update(*shown_);
    std::erase_if(tracks_, [this](const TrackAddress& track) {
        return std::ranges::none_of(rows_.all(), [&](const TimelineRow& row) { return row.track == track; });
    });
    emit changed();
}

void TimelineModel::setShowsCurves(bool shows) {
    showsCurves_ = shows;
    lanes_.clear();
    emit changed();
}

void TimelineModel::selectItemsOf(const std::set<TrackAddress>& tracks) {
    Selections items;
    for (const TrackAddress& track : tracks)
        if (items.empty() || items.back() != track.item)
            items.push_back(track.item);
    if (!items.empty() && !std::ranges::is_permutation(items, document_.selected()))
        document_.selectAll(items);
}

void TimelineModel::selectTracks(const std::set<TrackAddress>& tracks) {
    selectItemsOf(tracks);
    tracks_ = tracks;
    keys_.clear();
    // On the rows a track stands for its keys. As a curve it would be hidden under their handles.
    for (const TrackAddress& track : tracks_)
        for (std::size_t key = 0; !showsCurves_ && key < track.in(*shown_).keys.size(); ++key)
            keys_.insert({track, key});
    emit changed();
}

void TimelineModel::selectKeys(KeySet keys) {
    std::set<TrackAddress> tracks = tracksOfKeys(keys);
    if (!showsCurves_) {
        selectItemsOf(tracks);
        tracks_ = std::move(tracks);
    } else if (!tracks_.empty()) {
        tracks_.merge(tracks);
    }
    keys_ = std::move(keys);
    emit changed();
}

void TimelineModel::selectAllKeys() {
    KeySet keys;
    for (const KeyLane& lane : lanes_)
        for (std::size_t key = 0; key < lane.track.in(*shown_).keys.size(); ++key)
            keys.insert({lane.track, key});
    selectKeys(std::move(keys));
}

void TimelineModel::clearTracksAndKeys() {
    selectTracks({});
}

void TimelineModel::editKeys(const QString& description, const std::function<KeySet(Effect&)>& change) {
    KeySet keys;
    const Problems problems = document_.edit(description, [&](Effect& effect) { keys = change(effect); });
    if (hasErrors(problems))
        emit refused(translated(problems.front()));
    else
        selectKeys(std::move(keys));
}

void TimelineModel::addKey(const TrackAddress& track, double time) {
    editKeys(tr("Add Key"), [&](Effect& effect) { return KeySet{addKeyAt(effect, track, time)}; });
}

void TimelineModel::removeSelectedKeys() {
    editKeys(tr("Delete Keys"), [this](Effect& effect) {
        removeKeys(effect, keys_);
        return KeySet();
    });
}

void TimelineModel::easeSelectedKeys(Ease ease) {
    editKeys(tr("Change Ease"), [this, ease](Effect& effect) {
        easeKeys(effect, keys_, ease);
        return keys_;
    });
}

void TimelineModel::pasteKeys(double time) {
    bool fits = true;
    editKeys(tr("Paste Keys"), [&](Effect& effect) {
        KeySet pasted = copied_.pasteInto(effect, document_.selected(), time);
        fits = !pasted.empty();
        return pasted;
    });
    if (!fits)
        emit refused(tr("Nothing that is selected has the properties of these keys."));
}

} // namespace driftless
