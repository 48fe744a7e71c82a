#pragma once

#include "ui/timeline/timeline_layout.h"
#include "ui/timeline/timeline_rows.h"

#include <QCoreApplication>

namespace driftless {

/// Something on the ruler or on an item's row that can be dragged in time. Times are as they play.
struct TimelinePart {
    Q_DECLARE_TR_FUNCTIONS(driftless::TimelinePart)

public:
    enum class Kind {
        CycleEnd,
        Bar,
        WindowStart,
        WindowEnd,
        GroupEnd,
        Burst,
        LastFiring,
        PathKey,
        WindowLife, ///< the line for how long the last particles live
        BurstLife
    };

    Kind kind = Kind::CycleEnd;
    Selection item;
    std::size_t index = 0; ///< of the burst or the key

    static std::optional<TimelinePart> at(const Effect& effect, const TimelineLayout& layout,
                                          const TimelineRows& rows, QPointF point);

    /// Of a bar its start, and of a lifetime's line its end.
    double timeIn(const Effect& effect) const;
    /// Moves it as near to `time` as it may go. `step` is the least gap it leaves.
    void moveTo(Effect& effect, double time, double step) const;

    bool isBurst() const { return kind == Kind::Burst || kind == Kind::LastFiring; }
    bool isLife() const { return kind == Kind::WindowLife || kind == Kind::BurstLife; }
    /// Whether dragging it changes a length.
    bool isEdge() const { return kind != Kind::Bar && !isRemovable(); }
    bool isRemovable() const { return isBurst() || kind == Kind::PathKey; }
    void removeFrom(Effect& effect) const;

    QString name() const;
    QString description(const Effect& effect) const;

    bool operator==(const TimelinePart&) const = default;
};

} // namespace driftless
