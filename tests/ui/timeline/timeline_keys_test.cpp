#include "core/effect/groups.h"
#include "tests/support/test_registry.h"
#include "tests/ui/timeline/shown_timeline.h"

#include <QMenu>
#include <QRandomGenerator>
#include <QUndoStack>

namespace driftless {

class TimelineKeysTest : public QObject {
    Q_OBJECT

    using Times = QList<double>;

    /// Rows: the emitter, its speed, its direction.
    static Effect keyed() {
        Effect effect = movingSquare();
        effect.emitters[0].tracks = {trackOf("motion.speed", {{0.5, 1}, {1, 3}, {2, 2}}),
                                     trackOf("motion.direction", {{1, 0}, {3, 90}})};
        return effect;
    }

    /// Rows: outer, inner, the square, its speed, its direction, and the emitter "free".
    static Effect grouped() {
        Effect effect = keyed();
        effect.groups = {{.name = "outer", .timeOffset = 0.5},
                         {.name = "inner", .group = "outer", .timeOffset = 0.5, .speed = 2}};
        effect.emitters[0].lifetime = 2;
        effect.emitters.push_back({.name = "free", .emission = {.rate = 5, .delay = 1, .length = 1}});
        effect.emitters[0].group = "inner";
        return effect;
    }

    static QPointF onCurve(const ShownTimeline& shown, double time, double value) {
        return {shown.layout.xOf(time), shown.model.sheet().lanes.at(0).yOf(value)};
    }

private slots:
    void everyTrackByTimeHasARowUnderItsItem() {
        Effect effect = keyed();
        effect.parameters = {{.name = "power"}};
        effect.emitters.push_back({.name = "spark"});
        effect.emitters[0].tracks.push_back({.property = "motion.spread", .parameter = "power"});
        effect.emitters[0].emission.bursts[0].tracks = {trackOf("count", {{0, 1}})};
        effect.emitters[0].children = {{.emitter = "spark", .tracks = {trackOf("count", {{0, 1}})}}};
        effect.colliders = {{}, {.tracks = {trackOf("offset", {{0, 1}})}}};
        effect.fields = {{.type = ForceFieldType::Vortex, .tracks = {trackOf("strength", {{0, 1}})}}};
        effect.groups = {{.name = "group", .tracks = {trackOf("scale", {{0, 1}})}}};
        ShownTimeline shown(effect);
        QStringList rows;
        for (const TimelineRow& row : shown.model.rows().all())
            rows << (row.track ? row.track->labelIn(shown.effect())
                               : QString::fromStdString(row.item.path()));
        QCOMPARE(rows.join(", "),
                 "emitters[0], Motion · Speed, Motion · Direction, "
                 "Burst 1 · Count, Child 1 · Count, emitters[1], groups[0], Scale, colliders[1], Offset, "
                 "fields[0], Strength");
        shown.pointer.click(shown.layout.foldBox(0, 0).center());
        QCOMPARE(shown.model.rows().all().size(), 8U);
        QVERIFY(!shown.view.grab().isNull());
    }

    void keysAreSelectedByClicksAndABand() {
        ShownTimeline shown(keyed());
        shown.pointer.click(shown.at(0.5, 1));
        QCOMPARE(shown.model.keys().size(), 1U);
        shown.clickWith(Qt::ShiftModifier, shown.at(2, 1));
        QCOMPARE(shown.model.keys().size(), 3U);
        shown.clickWith(Qt::ControlModifier, shown.at(1, 1));
        shown.clickWith(Qt::ControlModifier, shown.at(3, 2));
        QTest::keyClick(&shown.view, Qt::Key_Delete);
        QCOMPARE(shown.keyTimes(0), Times{1});
        QCOMPARE(shown.keyTimes(1), Times{1});
        shown.pointer.drag(shown.at(0.7, 1), shown.at(1.3, 3));
        QTest::keyClick(&shown.view, Qt::Key_Delete);
        QVERIFY(shown.effect() == movingSquare());
        QCOMPARE(shown.undoSteps(), 2);
    }

    void selectedKeysMoveTogetherAndPassOthers() {
        ShownTimeline shown(keyed());
        shown.pointer.drag(shown.at(0.8, 1), shown.at(1.2, 2));
        shown.pointer.drag(shown.at(1, 1), shown.at(2.5, 1));
        QCOMPARE(shown.keyTimes(0), (Times{0.5, 2, 2.5}));
        QCOMPARE(shown.keys()[2].value.parts[0], 3.0);
        QCOMPARE(shown.keyTimes(1), (Times{2.5, 3}));
        QCOMPARE(shown.undoSteps(), 1);
        shown.pointer.drag(shown.at(2.5, 2), shown.at(-2, 2));
        QCOMPARE(shown.keyTimes(0), (Times{0, 0.5, 2}));
    }

    void theSidesOfTheBoxScaleKeys() {
        ShownTimeline shown(keyed());
        shown.pointer.click(shown.onName(1));
        const QPointF margin(10, 0);
        shown.pointer.drag(shown.at(2, 1) + margin, shown.at(3.5, 1) + margin);
        QCOMPARE(shown.keyTimes(), (Times{0.5, 1.5, 3.5}));
        shown.pointer.drag(shown.at(0.5, 1) - margin, shown.at(2, 1) - margin);
        QCOMPARE(shown.keyTimes(), (Times{2, 2.5, 3.5}));
        QCOMPARE(shown.undoSteps(), 2);
    }

    void aDoubleClickAddsAKeyOrGoesToOne() {
        ShownTimeline shown(keyed());
        shown.pointer.doubleClick(shown.at(1.5, 1));
        QVERIFY(shown.keys().at(2) == (TrackKey{1.5, {{2.5}}}));
        shown.pointer.doubleClick(shown.at(3, 2));
        QCOMPARE(shown.playback.time(), 3.0);
        QCOMPARE(shown.undoSteps(), 1);
    }

    void keysArePastedAtThePlayheadAndOnOtherItems() {
        Effect effect = keyed();
        effect.emitters.push_back({.name = "other"});
        ShownTimeline shown(effect);
        shown.pointer.drag(shown.at(0.2, 1), shown.at(1.2, 1));
        shown.pressWithControl(Qt::Key_C);
        shown.playback.seek(2);
        shown.pressWithControl(Qt::Key_V);
        QCOMPARE(shown.keyTimes(), (Times{0.5, 1, 2, 2.5}));
        QCOMPARE(shown.keys()[2].value.parts[0], 1.0);
        QCOMPARE(shown.model.keys().size(), 2U);
        shown.pointer.click(shown.onName(3));
        shown.pressWithControl(Qt::Key_V);
        QVERIFY(shown.effect().emitters[1].tracks ==
                std::vector{trackOf("motion.speed", {{2, 1}, {2.5, 3}})});
    }

    void aCurvesKeysDragInTimeAndValue() {
        ShownTimeline shown(keyed());
        shown.pointer.click(shown.onName(1));
        shown.clickButton("curves");
        QCOMPARE(shown.model.sheet().lanes.size(), 1U);
        shown.pointer.click(onCurve(shown, 3, 1));
        shown.pointer.drag(onCurve(shown, 2, 2), onCurve(shown, 2.5, 1.5));
        QVERIFY(shown.keys()[2] == (TrackKey{2.5, {{1.5}}}));
        shown.pointer.modifiers = Qt::ShiftModifier;
        shown.pointer.drag(onCurve(shown, 2.5, 1.5), onCurve(shown, 2.6, 2.5));
        QVERIFY(shown.keys()[2] == (TrackKey{2.5, {{2.5}}}));
        QCOMPARE(shown.undoSteps(), 2);
    }

    void aValueStopsAtThePropertysLimit() {
        Effect effect = movingSquare();
        effect.emitters[0].tracks = {trackOf("emission.rate", {{1, 10}, {2, 20}})};
        ShownTimeline shown(effect);
        shown.clickButton("curves");
        shown.pointer.drag(onCurve(shown, 1, 10), onCurve(shown, 1.5, -50));
        QVERIFY(shown.keys()[0] == (TrackKey{1.5, {{0}}}));
    }

    void handlesSetSlopesAndAnEaseReplacesThem() {
        ShownTimeline shown(keyed());
        shown.clickButton("curves");
        shown.pointer.click(shown.onName(2));
        shown.pointer.click(onCurve(shown, 1, 0));
        shown.pointer.drag(onCurve(shown, 1 + 2.0 / 3, 30), onCurve(shown, 1.5, 60));
        QVERIFY(shown.keys(1)[0].slopes == (Vec2{2, 1}));
        shown.pointer.click(onCurve(shown, 3, 90));
        shown.pointer.drag(onCurve(shown, 3 - 2.0 / 3, 60), onCurve(shown, 2, 150));
        QVERIFY(shown.keys(1)[0].slopes == (Vec2{2, 0}));

        shown.pointer.click(onCurve(shown, 1, 0));
        shown.clickButton("key-smooth");
        QMenu& menu = shown.view.easeMenu();
        QVERIFY(menu.isVisible());
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().at(2)).center());
        QVERIFY(shown.keys(1)[0] == (TrackKey{1, {{0}}, Ease::Smooth}));
    }

    void rowsShowTimesAsTheyPlay() {
        ShownTimeline shown(grouped());
        shown.pointer.drag(shown.at(2, 3), shown.at(2.5, 3));
        QCOMPARE(shown.keyTimes(), (Times{0.5, 1, 3}));
        shown.pointer.drag(shown.at(1, 2), shown.at(3, 2));
        const Emitter played = flattened(shown.effect()).emitters[0];
        QCOMPARE(played.tracks[0].keys[2].at, 2.5);
        QCOMPARE(played.emission.bursts[0].time, 2.95);
    }

    void aGroupsBarSetsItsOffsetAndItsEndItsSpeed() {
        ShownTimeline shown(grouped());
        shown.pointer.drag(shown.at(1.5, 1), shown.at(2, 1));
        QCOMPARE(shown.effect().groups[1].timeOffset, 1.0);
        shown.pointer.drag(shown.at(2.5, 1), shown.at(3.5, 1));
        QCOMPARE(shown.effect().groups[1].speed, 1.0);
        QVERIFY(shown.effect().emitters == grouped().emitters);
        QCOMPARE(shown.undoSteps(), 2);
    }

    void aGroupFoldsSolosAndHides() {
        ShownTimeline shown(grouped());
        shown.pointer.click(shown.layout.hideBox(0).center());
        QVERIFY(!shown.document.isShown(std::size_t{0}));
        shown.pointer.click(shown.layout.hideBox(0).center());
        shown.pointer.click(shown.layout.soloBox(1).center());
        QVERIFY(shown.document.isShown(std::size_t{0}));
        QVERIFY(!shown.document.isShown(std::size_t{1}));
        shown.pointer.click(shown.layout.foldBox(0, 0).center());
        QVERIFY(shown.model.rows().items() == (Selections{{ItemKind::Group, 0}, {ItemKind::Emitter, 1}}));
        QVERIFY(!shown.document.isModified());
    }

    void selectedRowsMoveAsOneAndMembersOnlyOnce() {
        ShownTimeline shown(grouped());
        shown.pointer.click(shown.onName(1));
        shown.clickWith(Qt::ControlModifier, shown.onName(5));
        QCOMPARE(shown.document.selected().size(), 2U);
        shown.pointer.click(shown.onName(0));
        shown.clickWith(Qt::ShiftModifier, shown.onName(2));
        QCOMPARE(shown.document.selected().size(), 3U);
        shown.pointer.drag(shown.at(3.7, 6), shown.at(3.9, 1));
        QCOMPARE(shown.document.selected().size(), 3U);
        QVERIFY(shown.document.isSelected({ItemKind::Emitter, 1}));

        shown.pointer.drag(shown.at(1.5, 5), shown.at(2, 5));
        Effect wanted = grouped();
        wanted.groups[1].timeOffset = 1;
        wanted.emitters[1].emission.delay = 1.5;
        QVERIFY(shown.effect() == wanted);
        QCOMPARE(shown.undoSteps(), 1);
    }

    void anyDragIsOneStepThatUndoTakesBack() {
        ShownTimeline shown(grouped());
        QRandomGenerator random(1);
        int edits = 0;
        for (int round = 0; round < 600; ++round) {
            if (round % 25 == 0)
                shown.clickButton(round % 75 == 0 ? "frames" : "curves");
            const KeySheet sheet = shown.model.sheet();
            QPointF from(random.bounded(880), 30 + random.bounded(160));
            if (const std::vector<KeyGrip> handles = sheet.tangents(); !handles.empty() && round % 5 == 0)
                from = sheet.pointOf(handles.back());
            else if (!sheet.lanes.empty() && round % 3 == 0)
                from = sheet.pointOf(sheet.lanes.back(), 0, 0);
            const Effect before = shown.effect();
            const int steps = shown.undoSteps();
            shown.pointer.modifiers = round % 7 == 0 ? Qt::ControlModifier : Qt::NoModifier;
            shown.pointer.press(from);
            shown.pointer.moveTo(from + QPointF(random.bounded(-200, 200), random.bounded(-60, 60)));
            if (round % 10 == 0)
                shown.view.grab();
            shown.pointer.release();
            QCOMPARE(shown.undoSteps(), steps + (shown.effect() == before ? 0 : 1));
            if (shown.undoSteps() > steps && ++edits % 4 != 0) {
                shown.document.undoStack()->undo();
                QVERIFY(shown.effect() == before);
            }
            if (round % 50 == 49)
                shown.document.reset(grouped());
        }
        QCOMPARE_GT(edits, 50);
    }
};

DRIFTLESS_TEST(TimelineKeysTest)

} // namespace driftless

#include "timeline_keys_test.moc"
