#include "tests/support/test_registry.h"
#include "tests/ui/timeline/shown_timeline.h"
#include "ui/playback/transport_bar.h"
#include "ui/style/theme.h"

#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace driftless {

class TimelineTest : public QObject {
    Q_OBJECT

    using Shown = ShownTimeline;

    static Effect emitting(const Emission& emission) {
        Effect effect = movingSquare();
        effect.emitters[0].emission = emission;
        return effect;
    }

private slots:
    void aWindowMovesAndStretches() {
        Shown shown(emitting({.rate = 5, .delay = 1, .length = 1}));
        shown.pointer.drag(shown.at(1.5), shown.at(1.81));
        QVERIFY(shown.emission() == (Emission{.rate = 5, .delay = 1.3, .length = 1}));
        QCOMPARE(shown.undoSteps(), 1);
        shown.pointer.drag(shown.at(1.3), shown.at(-1));
        QVERIFY(shown.emission() == (Emission{.rate = 5, .delay = 0, .length = 2.3}));
        shown.pointer.drag(shown.at(2.3), shown.at(9));
        QVERIFY(shown.emission() == Emission{.rate = 5});
    }

    void burstsAreAddedDraggedAndDeleted() {
        Shown shown(emitting({}));
        shown.pointer.doubleClick(shown.at(1.01));
        QCOMPARE(shown.emission().bursts.at(0).time, 1.0);
        shown.pointer.drag(shown.at(1), shown.at(7));
        QCOMPARE(shown.emission().bursts.at(0).time, 3.95);
        QTest::keyClick(&shown.view, Qt::Key_Delete);
        QVERIFY(shown.emission().bursts.empty());
        QCOMPARE(shown.undoSteps(), 3);
    }

    void repeatsAreShownAndTheLastSetsTheInterval() {
        Shown shown(emitting({.bursts = {{.time = 1, .repeats = 3, .interval = 0.25}}}));
        shown.pointer.drag(shown.at(1.5), shown.at(3));
        QCOMPARE(shown.emission().bursts[0].interval, 1.0);
        shown.document.select({});
        shown.pointer.moveTo({5, 190});
        const QImage picture = shown.view.grab().toImage();
        const QColor mark = Theme::instance().colors().series[0];
        QCOMPARE(picture.pixelColor(shown.at(2).toPoint() - QPoint(0, 1)), mark);
        QVERIFY(picture.pixelColor(shown.at(2.5).toPoint() - QPoint(0, 1)) != mark);
    }

    void aBarTakesItsBurstsPathAndKeysAlong() {
        Effect effect = emitting({.rate = 5, .delay = 1, .length = 1, .bursts = {{.time = 0.5}}});
        Emitter& emitter = effect.emitters[0];
        emitter.path = {{1, {}}, {2, {1, 0}}};
        emitter.tracks = {trackOf("motion.speed", {{1, 1}, {3, 2}})};
        emitter.emission.bursts[0].tracks = {trackOf("count", {{0.75, 4}})};
        Shown shown(effect);
        shown.pointer.drag(shown.at(1.5), shown.at(2));
        QCOMPARE(shown.emission().delay, 1.5);
        QCOMPARE(shown.emission().bursts[0].time, 1.0);
        QCOMPARE(shown.emission().bursts[0].tracks[0].keys[0].at, 1.25);
        QCOMPARE(shown.effect().emitters[0].path[1].time, 2.5);
        QCOMPARE(shown.keyTimes(), (QList<double>{1.5, 3.5}));
        QCOMPARE(shown.undoSteps(), 1);

        shown.pointer.drag(shown.at(2), shown.at(-1));
        QCOMPARE(shown.emission().bursts[0].time, 0.0);
        QCOMPARE(shown.emission().delay, 0.5);
    }

    void aKeyAtZeroDoesNotHoldABarBack() {
        Effect effect = emitting({.rate = 5, .delay = 1, .length = 1});
        effect.emitters[0].tracks = {trackOf("motion.speed", {{0, 1}, {3, 2}})};
        Shown shown(effect);
        shown.pointer.drag(shown.at(1.5), shown.at(1));
        QCOMPARE(shown.emission().delay, 0.5);
        QCOMPARE(shown.keyTimes(), (QList<double>{0, 2.5}));
    }

    void theLifetimeLineDrags() {
        Effect effect = emitting({.rate = 5, .length = 1});
        effect.emitters[0].lifetime = {0.5, 1};
        Shown shown(effect);
        shown.pointer.drag(shown.at(2), shown.at(3));
        QVERIFY(shown.effect().emitters[0].lifetime == Range(1, 2));
        shown.document.reset(movingSquare());
        shown.pointer.drag(shown.at(2), shown.at(1));
        QVERIFY(shown.effect().emitters[0].lifetime == Range(2.9));
    }

    void aRowKeepsItsColorWhenItMoves() {
        Effect effect = movingSquare();
        effect.emitters.push_back(effect.emitters[0]);
        effect.emitters[1].name = "second";
        Shown shown(effect);
        const auto colorOf = [&](std::size_t row) {
            return shown.view.grab().toImage().pixelColor(shown.at(0, row).toPoint() + QPoint(3, 0));
        };
        const QColor first = colorOf(0);
        const QColor second = colorOf(1);
        QVERIFY(first != second);
        shown.document.edit("Swap",
                            [](Effect& edited) { std::swap(edited.emitters[0], edited.emitters[1]); });
        QCOMPARE(colorOf(0), second);
        QCOMPARE(colorOf(1), first);
    }

    void theSliderTellsTheTimelinesTime() {
        Effect effect = movingSquare();
        effect.prewarm = 1;
        Shown shown(effect);
        TransportBar bar(shown.document, shown.playback);
        shown.playback.seek(4.5);
        QVERIFY(shown.settles());
        const QString wanted = QString("%L1 / %L2 s").arg(1.5, 0, 'f', 2).arg(4.0, 0, 'f', 2);
        QCOMPARE(bar.findChild<QLabel*>()->text(), wanted);
        auto* slider = bar.findChild<QSlider*>();
        QCOMPARE(slider->value(), slider->maximum() * 3 / 8);

        bar.findChild<QToolButton*>("cycle")->click();
        QVERIFY(shown.settles());
        QCOMPARE(shown.playback.frame().time, 0.5);
        QCOMPARE(bar.findChild<QLabel*>()->text(), wanted);
        slider->setValue(slider->maximum() / 2);
        QCOMPARE(shown.playback.time(), 1.0);
    }

    void framesAreSnappedToAtTheExportsRate() {
        Effect effect = movingSquare();
        effect.exportSettings.frameRate = 8;
        Shown shown(effect);
        shown.clickButton("frames");
        shown.pointer.drag(shown.at(0), shown.at(1.16));
        QCOMPARE(shown.emission().bursts[0].time, 1.125);
        shown.pointer.click(shown.onRuler(2.4));
        QCOMPARE(shown.playback.time(), 2.375);
        shown.document.edit("Count", [](Effect& edited) { edited.exportSettings.frames = 12; });
        shown.pointer.drag(shown.at(1.125), shown.at(0.7));
        QCOMPARE(shown.emission().bursts[0].time, 0.666666666);
    }

    void escapeCancelsADrag() {
        Shown shown(movingSquare());
        shown.pointer.press(shown.at(0));
        shown.pointer.moveTo(shown.at(2));
        QCOMPARE(shown.emission().bursts[0].time, 2.0);
        QTest::keyClick(&shown.view, Qt::Key_Escape);
        shown.pointer.release();
        QVERIFY(shown.effect() == movingSquare());
        QCOMPARE(shown.undoSteps(), 0);
    }

    void theCycleEndsNoSoonerThanItsLastBurst() {
        Shown shown(emitting({.bursts = {{.time = 2}}}));
        shown.pointer.drag(shown.onRuler(4, 5), shown.onRuler(3, 5));
        QCOMPARE(shown.effect().duration, 3.0);
        shown.pointer.drag(shown.onRuler(3, 5), shown.onRuler(1, 5));
        QCOMPARE(shown.effect().duration, 2.05);
    }

    void scrubbingStaysInTheCycleAndCountsThePrewarm() {
        Effect effect = movingSquare();
        effect.prewarm = 1;
        Shown shown(effect);
        shown.playback.seek(3.5);
        shown.pointer.drag(shown.onRuler(3), shown.onRuler(2));
        QVERIFY(shown.settles());
        QCOMPARE(shown.playback.frame().time, 5.0);
        QCOMPARE(shown.view.grab().toImage().pixelColor(qRound(shown.layout.xOf(2)), 150),
                 Theme::instance().colors().text);
        QVERIFY(!shown.document.isModified());
    }

    void theLoopRangeIsDraggedAndCleared() {
        Shown shown(movingSquare());
        const LoopRange& loop = shown.view.loopRange();
        shown.pointer.drag(shown.onRuler(2, 5), shown.onRuler(1, 5));
        QVERIFY(loop.times() == Range(1, 2));
        shown.pointer.drag(shown.onRuler(2, 5), shown.onRuler(9, 5));
        QVERIFY(loop.times() == Range(1, 4));
        QVERIFY(!shown.document.isModified());
        shown.document.edit("Shorten", [](Effect& effect) { effect.duration = 3; });
        QVERIFY(loop.times() == Range(1, 3));
        shown.pointer.click(shown.onRuler(0.5, 5));
        QVERIFY(!loop.times());
        shown.pointer.modifiers = Qt::ShiftModifier;
        shown.pointer.drag(shown.onRuler(1), shown.onRuler(2));
        QVERIFY(loop.times() == Range(1, 2));
        shown.document.reset(movingSquare());
        QVERIFY(!loop.times());
    }

    void playbackRepeatsTheLoopRange() {
        Shown shown(movingSquare());
        shown.pointer.drag(shown.onRuler(1, 5), shown.onRuler(1.2, 5));
        int starts = 0;
        bool strayed = false;
        double last = 0;
        connect(&shown.playback, &Playback::frameChanged, &shown.view, [&] {
            const double time = shown.playback.time();
            strayed |= time < 1 || time >= 1.2;
            starts += time < std::exchange(last, time) ? 1 : 0;
        });
        shown.playback.play();
        QTRY_VERIFY_WITH_TIMEOUT(starts >= 2, 60'000);
        QVERIFY(!strayed);
    }

    void zoomHoldsTheTimeUnderTheCursor() {
        Shown shown(movingSquare());
        const QPointF cursor = shown.onRuler(3);
        const double scale = shown.layout.pixelsPerSecond;
        shown.pointer.wheel(cursor, 6);
        QCOMPARE(shown.layout.pixelsPerSecond, 4 * scale);
        QVERIFY(std::abs(shown.layout.xOf(3) - cursor.x()) <= 1);
    }

    void theSelectedRowScrollsIntoViewAmongManyEmitters() {
        Effect effect = movingSquare();
        while (effect.emitters.size() < 256)
            effect.emitters.push_back({.name = std::to_string(effect.emitters.size())});
        Shown shown(effect);
        shown.document.select({ItemKind::Emitter, 255});
        QVERIFY(shown.layout.tracks().contains(shown.at(1, 255).toPoint()));
        shown.pointer.click(shown.at(1, 253));
        QCOMPARE(shown.document.selection(), (Selection{ItemKind::Emitter, 253}));
    }
};

DRIFTLESS_TEST(TimelineTest)

} // namespace driftless

#include "timeline_test.moc"
