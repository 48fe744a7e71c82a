#include "tests/ui/support/played_document.h"

#include <QApplication>
#include <QMouseEvent>
#include <QUndoStack>
#include <QWidget>

namespace driftless {

Effect movingSquare() {
    Emitter square{.name = "square", .lifetime = 3.9};
    square.emission.bursts = {{.count = 1}};
    square.motion = {.speed = 1, .direction = 0};
    square.look.sprite = BuiltinSprite::Square;
    square.look.size.start = 0.4;
    return {.duration = 4, .emitters = {square}};
}

Effect orbitingPair() {
    Gravity gravity;
    gravity.bodies = std::vector<ListedBody>{{{-1, 0}, {0, -0.5}, 1, 0.1}, {{1, 0}, {0, 0.5}, 1, 0.1}};
    return {.gravity = gravity};
}

int PlayedDocument::undoSteps() const {
    return document.undoStack()->index();
}

void Pointer::send(QEvent::Type type) {
    QMouseEvent event(type, position_, target_->mapToGlobal(position_),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held_, modifiers);
    QApplication::sendEvent(target_, &event);
}

void Pointer::moveTo(QPointF point) {
    position_ = point;
    send(QEvent::MouseMove);
}

void Pointer::press(QPointF point) {
    moveTo(point);
    held_ = Qt::LeftButton;
    send(QEvent::MouseButtonPress);
}

void Pointer::release() {
    held_ = {};
    send(QEvent::MouseButtonRelease);
}

void Pointer::click(QPointF point) {
    press(point);
    release();
}

void Pointer::doubleClick(QPointF point) {
    click(point);
    held_ = Qt::LeftButton;
    send(QEvent::MouseButtonDblClick);
    release();
}

void Pointer::drag(QPointF from, QPointF to) {
    press(from);
    for (const double share : {0.3, 0.6, 1.0})
        moveTo(from + (to - from) * share);
    release();
}

void Pointer::wheel(QPointF point, int notches) {
    QWheelEvent event(point, target_->mapToGlobal(point), {}, {0, 120 * notches}, held_, modifiers,
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(target_, &event);
}

} // namespace driftless
