#include "core/effect/track_values.h"
#include "core/sim/simulation.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/shown_preview.h"
#include "ui/document/keying.h"

namespace driftless {

class DrivenHandlesTest : public QObject {
    Q_OBJECT

private slots:
    void aRecordedDragSetsAKeyThatTheHandleFollows() {
        ShownPreview shown(movingSquare(), {ItemKind::Emitter, 0});
        Keying::of(shown.document).setRecording(true);
        shown.playback.seek(2);
        shown.pointer.drag(shown.at({}), shown.at({1, -1}));
        QCOMPARE(shown.undoSteps(), 1);
        Effect expected = movingSquare();
        expected.emitters[0].tracks = {
            {.property = "position", .keys = {{0, numbersOf(Vec2{})}, {2, numbersOf(Vec2{1, -1})}}}};
        QVERIFY(shown.effect() == expected);

        Keying::of(shown.document).setRecording(false);
        shown.playback.seek(1);
        QCOMPARE(shown.handle("Position"), shown.at({0.5, -0.5}));
        shown.pointer.drag(shown.handle("Position"), shown.at({0.5, 1}));
        std::vector<TrackKey>& keys = expected.emitters[0].tracks[0].keys;
        keys.insert(keys.begin() + 1, {1, numbersOf(Vec2{0.5, 1})});
        QVERIFY(shown.effect() == expected);
    }

    void severalItemsMoveWithTheirKeysUnlessItIsRecorded() {
        Effect effect = movingSquare();
        effect.emitters[0].tracks = {{.property = "position", .keys = {{0, numbersOf(Vec2{})}}}};
        effect.emitters.push_back({.name = "other", .position = {-2, 0}});
        ShownPreview shown(effect);
        shown.document.selectAll({{ItemKind::Emitter, 1}, {ItemKind::Emitter, 0}});
        shown.playback.seek(1);
        shown.pointer.drag(shown.at({}), shown.at({1, 0}));
        Keying::of(shown.document).setRecording(true);
        shown.pointer.drag(shown.at({1, 0}), shown.at({1, -1}));
        for (const std::size_t emitter : {0U, 1U}) {
            const double x = emitter == 0 ? 1 : -1;
            QVERIFY(shown.effect().emitters[emitter].tracks.at(0).keys ==
                    (std::vector<TrackKey>{{0, numbersOf(Vec2{x, 0})}, {1, numbersOf(Vec2{x, -1})}}));
        }
    }

    void aPolygonsPointsMoveComeAndGoUnderItsOffset() {
        Effect effect = movingSquare();
        effect.colliders = {{.type = ColliderType::Polygon, .points = {{-1, -1}, {1, -1}, {0, 1}}}};
        ShownPreview shown(effect, {ItemKind::Collider, 0});
        const auto collider = [&] { return shown.effect().colliders[0]; };
        shown.pointer.drag(shown.handle("Offset"), shown.at({1, 0}));
        QVERIFY(collider().offset == (Vec2{1, 0}));
        QCOMPARE(shown.handle("Point", 2), shown.at({1, 1}));
        shown.pointer.drag(shown.handle("Point", 2), shown.at({1, 2}));
        shown.pointer.drag(shown.at({1, -1}), shown.at({1, -1.5}));
        QVERIFY(collider().points == (std::vector<Vec2>{{-1, -1}, {0, -1.5}, {1, -1}, {0, 2}}));
        shown.pointer.doubleClick(shown.handle("Point", 0));
        shown.pointer.doubleClick(shown.handle("Point", 0));
        QVERIFY(collider().points == (std::vector<Vec2>{{0, -1.5}, {1, -1}, {0, 2}}));
        QCOMPARE(shown.undoSteps(), 4);
    }

    void anAttractorsKillRadiusIsPulledFromItsOffsetCenter() {
        Effect effect = movingSquare();
        effect.fields = {{.type = ForceFieldType::Attractor, .offset = {1, 1}}};
        ShownPreview shown(effect, {ItemKind::Field, 0});
        QCOMPARE(shown.handle("Offset"), shown.at({1, 1}));
        shown.pointer.drag(shown.handle("Kill radius"), shown.handle("Kill radius") + QPointF(50, 0));
        QCOMPARE(shown.effect().fields[0].killRadius, 0.5);
    }

    void targetsHaveHandles() {
        Effect effect = movingSquare();
        effect.emitters[0].motion.arrival.emplace();
        effect.emitters[0].motion.beam.emplace();
        ShownPreview shown(effect, {ItemKind::Emitter, 0});
        shown.pointer.drag(shown.at({2, 2}), shown.at({-1, 1}));
        shown.pointer.drag(shown.at({2, 0}), shown.at({1, -1}));
        QVERIFY(shown.effect().emitters[0].motion.arrival->target == (Vec2{-1, 1}));
        QVERIFY(shown.effect().emitters[0].motion.beam->target == (Vec2{1, -1}));
    }

    void aCarriedEffectIsWhatAGameGets() {
        Effect effect = movingSquare();
        effect.emitters[0].position = {0.25, 0.5};
        ShownPreview shown(effect);
        shown.view.setTool(PreviewTool::TryTrail);
        shown.pointer.moveTo(shown.at({-1, 1}));
        shown.pointer.modifiers = Qt::ShiftModifier;
        shown.pointer.wheel(shown.at({-1, 1}), 2);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_X, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up})
            QTest::keyClick(&shown.view, key);
        shown.playback.pause();
        shown.playback.seek(1);
        std::uint64_t shownHash = 0;
        shown.playback.setProbe(&shown.panel, [&](const ProbeContext& context) {
            return [&, hash = context.simulation.stateHash()] { shownHash = hash; };
        });
        QVERIFY(shown.settles());

        Simulation game(compile(effect));
        game.moveTo({shown.view.camera().toWorld(shown.at({-1, 1})), 45, 2, true}, 0);
        game.advance(1);
        QCOMPARE(shownHash, game.stateHash());
        QCOMPARE(shown.undoSteps(), 0);
    }
};

DRIFTLESS_TEST(DrivenHandlesTest)

} // namespace driftless

#include "driven_handles_test.moc"
