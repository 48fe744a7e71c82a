#pragma once

#include "core/effect/effect.h"
#include "ui/timeline/timeline_layout.h"

#include <QCoreApplication>

namespace driftless {

/// Something in the timeline that can be dragged in time.
struct TimelinePart {
    Q_DECLARE_TR_FUNCTIONS(driftless::TimelinePart)

public:
    enum class Kind { CycleEnd, Window, WindowStart, WindowEnd, Burst, LastFiring, PathKey };

    Kind kind = Kind::CycleEnd;
    std::size_t emitter = 0;
    std::size_t index = 0; ///< of the burst or the key

    static std::optional<TimelinePart> at(const Effect& effect, const TimelineLayout& layout, QPointF point);

    double timeIn(const Effect& effect) const;
    /// Moves it as near to `time` as it may go from where it is in `before`. `step` is the least gap it
    /// leaves.
    void moveTo(Effect& effect, const Effect& before, double time, double step) const;

    bool isBurst() const { return kind == Kind::Burst || kind == Kind::LastFiring; }
    bool isRemovable() const { return isBurst() || kind == Kind::PathKey; }
    void removeFrom(Effect& effect) const;

    QString name() const;
    QString description(const Effect& effect) const;

    bool operator==(const TimelinePart&) const = default;
};

/// Whether the emitter does anything in its window.
bool usesWindow(const Emitter& emitter);

/// How many of a burst's firings come before the cycle's end.
std::int64_t firingsInCycle(const Burst& burst, double duration);

} // namespace driftless
