#pragma once

#include "core/effect/effect.h"

#include <QObject>

namespace driftless {

class Document;
class Playback;

/// A part of the timeline that playback keeps repeating. It is for looking: not saved, and no edit.
class LoopRange : public QObject {
    Q_OBJECT

public:
    LoopRange(const Document& document, Playback& playback, QObject* parent = nullptr);

    /// In the timeline's seconds. None while the whole effect plays.
    std::optional<Range> times() const { return times_; }
    /// From one time to the other, as far as playback can get there. Without a length, it is no range.
    void set(double one, double other);
    void clear() { set(0, 0); }

signals:
    void changed();

private:
    void keepPlayheadInside();

    const Document& document_;
    Playback& playback_;
    std::optional<Range> times_;
};

} // namespace driftless
