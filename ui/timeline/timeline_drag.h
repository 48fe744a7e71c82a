#pragma once

#include "ui/preview/edit_gesture.h"
#include "ui/timeline/timeline_model.h"
#include "ui/timeline/timeline_parts.h"

namespace driftless {

/// A drag of a part or of keys, as one undo step. Each move starts again from the effect as it was.
class TimelineDrag {
    Q_DECLARE_TR_FUNCTIONS(driftless::TimelineDrag)

public:
    /// A bar or a burst takes all the selected items along, if there are several.
    TimelineDrag(TimelineModel& model, const TimelinePart& part);
    /// A key takes all the selected keys along.
    TimelineDrag(TimelineModel& model, const KeyGrip& grip);

    /// `run` is the way from the press, in pixels.
    void moveBy(QPointF run, bool snaps);
    void revert();
    bool isCutShort() const { return gesture_.isCutShort(); }

    /// What is held is now like this, or why it cannot go there.
    const QString& readout() const { return readout_; }
    static QString describe(const TimelineModel& model, const KeyGrip& grip);

private:
    void movePart(Effect& effect, double seconds, bool snaps) const;
    KeySet moveKeys(Effect& effect, QPointF run, bool snaps);
    KeySet scaleKeys(Effect& effect, double seconds, bool snaps) const;
    void bend(Effect& effect, double rise) const;

    TimelineModel& model_;
    std::shared_ptr<const Effect> before_;
    EditGesture gesture_;
    std::optional<TimelinePart> part_;
    Selections items_;
    KeyGrip grip_;
    KeyGrip held_; ///< `grip_` at its present address
    KeySet keys_;
    std::vector<KeyLane> lanes_;
    QString readout_;
};

} // namespace driftless
