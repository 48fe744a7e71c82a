#pragma once

#include "ui/document/document.h"
#include "ui/playback/playback.h"

#include <QTest>

namespace driftless {

constexpr int playbackTimeout = 60'000; ///< ms

/// One white square of 0.4 m that leaves the origin at time 0 and goes right at 1 m/s, for the 4 s of a
/// cycle.
Effect movingSquare();

/// Two bodies on a circular orbit about the origin.
Effect orbitingPair();

/// A document and its playback.
struct PlayedDocument {
    explicit PlayedDocument(Effect effect) { document.reset(std::move(effect)); }

    bool settles() const {
        return QTest::qWaitFor([this] { return playback.isSettled(); }, playbackTimeout);
    }
    const Effect& effect() const { return document.effect(); }
    int undoSteps() const;

    Document document;
    Playback playback{document};
};

/// Sends the events of a left button, at fractions of a pixel too.
class Pointer {
public:
    explicit Pointer(QWidget* target) : target_(target) {}

    Qt::KeyboardModifiers modifiers;

    void moveTo(QPointF point);
    void press(QPointF point);
    void release();
    void click(QPointF point);
    void doubleClick(QPointF point);
    /// In several moves.
    void drag(QPointF from, QPointF to);
    void wheel(QPointF point, int notches);

private:
    void send(QEvent::Type type);

    QWidget* target_;
    QPointF position_;
    Qt::MouseButtons held_;
};

} // namespace driftless
