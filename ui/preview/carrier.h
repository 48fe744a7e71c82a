#pragma once

#include "core/math/transform.h"

#include <QCoreApplication>

class QKeyEvent;
class QWheelEvent;

namespace driftless {

class OverlayPainter;
class Playback;

/// Follow the Mouse: places the playing effect as a game does, with its origin at the pointer.
class Carrier {
    Q_DECLARE_TR_FUNCTIONS(driftless::Carrier)

public:
    explicit Carrier(Playback& playback) : playback_(playback) {}

    void moveTo(Vec2 position);
    /// Puts the effect back, unturned.
    void drop();

    static bool takes(const QKeyEvent& key);
    void press(const QKeyEvent& key);
    /// Returns whether it took the turn of the wheel.
    bool turnWheel(const QWheelEvent& wheel);

    /// The effect's axes, and a line that tells how it is placed and by which keys.
    void paint(OverlayPainter& painter) const;

private:
    void adjust(double turnSteps, double scaleSteps);

    Playback& playback_;
    Transform place_;
};

} // namespace driftless
