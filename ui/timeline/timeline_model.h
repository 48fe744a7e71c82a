#pragma once

#include "ui/document/document.h"
#include "ui/timeline/key_edits.h"
#include "ui/timeline/key_sheet.h"

namespace driftless {

/// What the timeline shows of the document, and what is selected in it: rows, tracks and keys. Only keys that
/// are shown can be selected.
class TimelineModel : public QObject {
    Q_OBJECT

public:
    TimelineModel(Document& document, const TimelineLayout& layout);

    Document& document() const { return document_; }
    const Effect& effect() const { return *shown_; }
    const TimelineLayout& layout() const { return layout_; }
    const TimelineRows& rows() const { return rows_; }
    KeySheet sheet() const { return {*shown_, layout_, lanes_, keys_}; }

    /// Catches up with the document and the layout.
    void update();
    void toggleFold(Selection item);
    bool showsCurves() const { return showsCurves_; }
    void setShowsCurves(bool shows);
    /// The curves keep their scales under a drag.
    void holdScales(bool holds) { holdsScales_ = holds; }

    /// Those picked by their names or their keys. Without any, the curves are those of the selected items.
    const std::set<TrackAddress>& tracks() const { return tracks_; }
    void selectTracks(const std::set<TrackAddress>& tracks);
    const KeySet& keys() const { return keys_; }
    /// On the rows, this selects their tracks and their items too.
    void selectKeys(KeySet keys);
    void selectAllKeys();
    /// Leaves only items selected.
    void clearTracksAndKeys();

    void addKey(const TrackAddress& track, double time);
    void removeSelectedKeys();
    void easeSelectedKeys(Ease ease);
    void copyKeys() { copied_ = CopiedKeys(*shown_, keys_); }
    bool canPaste() const { return !copied_.empty(); }
    void pasteKeys(double time);

signals:
    /// Something other than the document changed.
    void changed();
    void refused(const QString& reason);

private:
    void dropStaleTracks(const Effect& before);
    void layOutLanes();
    void selectItemsOf(const std::set<TrackAddress>& tracks);
    void editKeys(const QString& description, const std::function<KeySet(Effect&)>& change);

    Document& document_;
    const TimelineLayout& layout_;
    std::shared_ptr<const Effect> shown_; ///< what the addresses here point into
    TimelineRows rows_;
    std::vector<KeyLane> lanes_;
    std::set<TrackAddress> tracks_;
    KeySet keys_;
    CopiedKeys copied_;
    bool showsCurves_ = false;
    bool holdsScales_ = false;
};

} // namespace driftless
