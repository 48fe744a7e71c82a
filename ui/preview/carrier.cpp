#include "ui/preview/carrier.h"

#include "core/math/pose.h"
#include "ui/playback/playback.h"
#include "ui/preview/overlay_painter.h"

#include <QKeyEvent>
#include <QWheelEvent>

namespace driftless {

void Carrier::moveTo(Vec2 position) {
    place_.position = position;
    playback_.setHostPlace(place_);
}

void Carrier::drop() {
    place_ = {};
    playback_.setHostPlace({});
}

void Carrier::adjust(double turnSteps, double scaleSteps) {
    constexpr double degreesPerStep = 15;
    constexpr double stepsPerDoubling = 4;
    constexpr double mostDoublings = 8;
    place_.rotation = std::remainder(place_.rotation + degreesPerStep * turnSteps, 360) + 0.0;
    // Rounding the exponent lets steps there and back end at exactly 1.
    const double doublings =
        std::round((std::log2(place_.scale) + scaleSteps / stepsPerDoubling) * 1024) / 1024;
    place_.scale = std::exp2(std::clamp(doublings, -mostDoublings, mostDoublings));
    playback_.setHostPlace(place_);
}

bool Carrier::takes(const QKeyEvent& key) {
    const bool isArrow = key.key() >= Qt::Key_Left && key.key() <= Qt::Key_Down;
    return !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
           (isArrow || key.key() == Qt::Key_X || key.key() == Qt::Key_Y);
}

void Carrier::press(const QKeyEvent& key) {
    const auto stepsOf = [&key](Qt::Key more, Qt::Key less) {
        return key.key() == more ? 1 : key.key() == less ? -1 : 0;
    };
    place_.flipX ^= key.key() == Qt::Key_X;
    place_.flipY ^= key.key() == Qt::Key_Y;
    adjust(stepsOf(Qt::Key_Left, Qt::Key_Right), stepsOf(Qt::Key_Up, Qt::Key_Down));
}

bool Carrier::turnWheel(const QWheelEvent& wheel) {
    // Some systems make a wheel horizontal while Shift is held.
    const double notches = (wheel.angleDelta().x() + wheel.angleDelta().y()) / 120.0;
    if (wheel.modifiers().testFlag(Qt::ShiftModifier))
        adjust(notches, 0);
    else if (wheel.modifiers().testFlag(Qt::ControlModifier))
        adjust(0, notches);
    else
        return false;
    return true;
}

void Carrier::paint(OverlayPainter& painter) const {
    const Pose pose = Pose::of(place_);
    painter.placedAxes(pose.origin, pose.direction({1, 0}), pose.direction({0, 1}));
    const QString flips = place_.flipX && place_.flipY ? tr("both")
                          : place_.flipX               ? tr("x")
                          : place_.flipY               ? tr("y")
                                                       : tr("none");
    // Beside the tools.
    painter.label({34, -2}, tr("Turn (← →): %L1°    Scale (↑ ↓): %L2    Flip (X, Y): %3")
                                .arg(qRound(place_.rotation))
                                .arg(place_.scale, 0, 'g', 3)
                                .arg(flips));
}

} // namespace driftless
