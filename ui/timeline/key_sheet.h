#pragma once

#include "core/effect/track_values.h"
#include "ui/timeline/timeline_layout.h"
#include "ui/timeline/timeline_rows.h"

namespace driftless {

/// Where a track's keys are drawn: along its row, which is a curve without height, or as curves. Each track
/// has a scale of its own, since a rate of 500 and a size of 0.1 must both be readable.
struct KeyLane {
    TrackAddress track;
    ItemClock clock;
    FieldKind kind = FieldKind::Number;
    std::size_t color = 0;
    std::size_t curves = 1;
    double zeroY = 0;
    double pixelsPerUnit = 0;

    static KeyLane onRow(const Effect& effect, const TimelineRow& row, double y);
    /// Scaled so that all its keys fit between two heights.
    static KeyLane asCurves(const Effect& effect, const TimelineRow& row, double top, double bottom);

    double yOf(double value) const { return zeroY - value * pixelsPerUnit; }
    double valueAt(double y) const { return (zeroY - y) / pixelsPerUnit; }
    double valueOf(const Effect& effect, std::size_t key, std::size_t part) const;
};

/// Something about keys that can be taken hold of.
struct KeyGrip {
    enum class Kind {
        Key,
        Leaving,   ///< the handle after `key`
        Arriving,  ///< the handle before the key that follows `key`
        SpanStart, ///< scales the selected keys in time
        SpanEnd
    };

    Kind kind = Kind::Key;
    KeyAddress key;
    std::size_t part = 0; ///< which number of the value

    bool isTangent() const { return kind == Kind::Leaving || kind == Kind::Arriving; }
    bool operator==(const KeyGrip&) const = default;
};

/// The places of keys and their handles, in pixels. It is as short-lived as its references.
struct KeySheet {
    const Effect& effect;
    const TimelineLayout& layout;
    const std::vector<KeyLane>& lanes;
    const KeySet& selected; ///< each has a lane

    const KeyLane& laneOf(const TrackAddress& track) const;
    QPointF pointOf(const KeyLane& lane, std::size_t key, std::size_t part) const;
    /// Of a key or a tangent's handle.
    QPointF pointOf(const KeyGrip& grip) const;

    /// Those beside the selected keys, where a curve rises or falls.
    std::vector<KeyGrip> tangents() const;
    /// About the selected keys, if they lie at more than one time. Its sides scale them.
    std::optional<QRectF> spanBox() const;

    std::optional<KeyGrip> gripAt(QPointF point) const;
    KeySet keysIn(const QRectF& box) const;
    /// The lane whose row or curve passes nearest, within a few pixels.
    const KeyLane* laneAt(QPointF point) const;
};

} // namespace driftless
