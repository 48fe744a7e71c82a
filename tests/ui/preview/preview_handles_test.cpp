#include "tests/support/test_registry.h"
#include "tests/ui/support/shown_preview.h"

#include <QUndoStack>

namespace driftless {

class PreviewHandlesTest : public QObject {
    Q_OBJECT

    static constexpr Selection firstEmitter{ItemKind::Emitter, 0};

    static Effect shaped(const Shape& shape) {
        Effect effect = movingSquare();
        effect.emitters[0].shape = shape;
        effect.emitters[0].motion.direction = 90;
        return effect;
    }

private slots:
    void aDragSelectsMovesAndIsOneUndoStep() {
        ShownPreview shown(movingSquare());
        shown.pointer.drag(shown.at({0.02, 0}), shown.at({1.25, -0.7}));
        QCOMPARE(shown.document.selection(), firstEmitter);
        QVERIFY(shown.effect().emitters[0].position == (Vec2{1.23, -0.7}));
        QCOMPARE(shown.undoSteps(), 1);
        shown.document.undoStack()->undo();
        QVERIFY(shown.effect() == movingSquare());
    }

    void aClickIsNoEditAndEscapeCancels() {
        ShownPreview shown(movingSquare());
        shown.pointer.drag(shown.at({}), shown.at({0.01, 0}));
        shown.pointer.press(shown.at({}));
        shown.pointer.moveTo(shown.at({1, 1}));
        QVERIFY(shown.document.isModified());
        QTest::keyClick(&shown.view, Qt::Key_Escape);
        shown.pointer.moveTo(shown.at({2, 1}));
        shown.pointer.release();
        QVERIFY(shown.effect() == movingSquare());
        QCOMPARE(shown.undoSteps(), 0);
        QVERIFY(!shown.document.isModified());
    }

    void noiseHasItsWavelengthAndStrength() {
        Effect effect = movingSquare();
        effect.fields = {{.type = ForceFieldType::Noise}};
        ShownPreview shown(effect, {ItemKind::Field, 0});
        shown.pointer.drag(shown.handle("Swirl size"), shown.handle("Swirl size") + QPointF(50, 0));
        QCOMPARE(shown.effect().fields[0].wavelength, 1.5);
        shown.pointer.drag(shown.handle("Strength"), shown.handle("Strength") + QPointF(0, 30));
        // Thirty pixels divide 1 + 2 x by e.
        QVERIFY(std::abs(shown.effect().fields[0].strength - (11 / std::exp(1) - 1) / 2) < 0.1);
        QCOMPARE(shown.undoSteps(), 2);
    }

    void aDragEndsWhenItsItemGoes() {
        ShownPreview shown(movingSquare());
        shown.pointer.press(shown.at({}));
        shown.document.reset({});
        shown.pointer.moveTo(shown.at({2, 1}));
        shown.pointer.release();
        QVERIFY(shown.effect() == Effect());
    }

    void snappingGoesToTheGridAndControlDoesTheOpposite() {
        ShownPreview shown(movingSquare());
        shown.view.setOptions({.snaps = true});
        shown.pointer.drag(shown.at({}), shown.at({0.57, 1.03}));
        QVERIFY(shown.effect().emitters[0].position == (Vec2{0.6, 1}));
        shown.pointer.modifiers = Qt::ControlModifier;
        shown.pointer.drag(shown.at({0.6, 1}), shown.at({0.27, 0.33}));
        QVERIFY(shown.effect().emitters[0].position == (Vec2{0.27, 0.33}));
    }

    void directionSpreadAndSpeed() {
        Effect effect = movingSquare();
        effect.emitters[0].motion.speed = {1, 2};
        ShownPreview shown(effect, firstEmitter);
        shown.pointer.drag(shown.handle("Direction"), shown.at({0, 2}));
        shown.pointer.drag(shown.handle("Spread"), shown.at({1, 1}));
        shown.pointer.drag(shown.handle("Speed"), shown.handle("Speed") - QPointF(-9, 30));
        const Motion motion = shown.effect().emitters[0].motion;
        QCOMPARE(motion.direction, 90.0);
        QCOMPARE(motion.spread, 90.0);
        QVERIFY(motion.speed.max > 4 && std::abs(motion.speed.max / motion.speed.min - 2) < 0.01);
    }

    void shapesAreEditedInTheirOwnFrame() {
        ShownPreview shown(shaped({.type = ShapeType::Rectangle}), firstEmitter);
        shown.pointer.drag(shown.handle("Rotation"), shown.at({0, -2}));
        shown.pointer.drag(shown.handle("Size", 2), shown.at({-0.4, 1}));
        QCOMPARE(shown.effect().emitters[0].shape.rotation, 90.0);
        QVERIFY(shown.effect().emitters[0].shape.size == (Vec2{2, 0.8}));
    }

    void aRingsRadiiAndArc() {
        ShownPreview shown(shaped({.type = ShapeType::Ring}), firstEmitter);
        shown.pointer.drag(shown.handle("Radius"), shown.at({1.5, 0}));
        shown.pointer.drag(shown.handle("Arc sweep"), shown.at({-1, -1}));
        shown.pointer.drag(shown.handle("Thickness"), shown.at({-0.91, 0}));
        shown.pointer.drag(shown.handle("Arc start"), shown.at({1, 1}));
        shown.pointer.drag(shown.handle("Height ratio"), shown.at({0, -0.75}));
        const Shape expected{.type = ShapeType::Ring,
                             .radius = 1.5,
                             .thickness = 0.5,
                             .arcStart = 45,
                             .arcSweep = 225,
                             .heightRatio = 0.5};
        QVERIFY(shown.effect().emitters[0].shape == expected);
    }

    void polygonCornersComeAndGoButThreeStay() {
        ShownPreview shown(shaped({.type = ShapeType::Polygon}), firstEmitter);
        shown.pointer.drag(shown.handle("New point"), shown.at({0, -1}));
        QVERIFY(shown.effect().emitters[0].shape.points ==
                (std::vector<Vec2>{{-0.5, -0.3}, {0, -1}, {0.5, -0.3}, {0, 0.5}}));
        shown.pointer.doubleClick(shown.handle("Point", 0));
        shown.pointer.doubleClick(shown.handle("Point", 0));
        QVERIFY(shown.effect().emitters[0].shape.points ==
                (std::vector<Vec2>{{0, -1}, {0.5, -0.3}, {0, 0.5}}));
    }

    void pathKeysAreAddedMovedAndDeleted() {
        Effect effect = movingSquare();
        effect.emitters[0].path = {{0, {}}, {2, {-2, 0}}, {4, {-2, -2}}};
        ShownPreview shown(effect, firstEmitter);
        const auto path = [&] { return shown.effect().emitters[0].path; };
        shown.pointer.drag(shown.at({-1, 0}), shown.at({-1, 1}));
        shown.pointer.moveTo(shown.handle("Path key", 2));
        QTest::keyClick(&shown.view, Qt::Key_Delete);
        QVERIFY(path() == (std::vector<PathKey>{{0, {}}, {1, {-1, 1}}, {4, {-2, -2}}}));
    }

    void collidersAreTakenByTheirOutlines() {
        ShownPreview shown({.colliders = {{.point = {0, -2}}, {.type = ColliderType::Box}}});
        shown.pointer.drag(shown.at({2.5, -2}), shown.at({2.5, -1.5}));
        shown.pointer.drag(shown.handle("Normal"), shown.at({1, -1.5}));
        QVERIFY(shown.effect().colliders[0] == (Collider{.point = {0, -1.5}, .normal = {1, 0}}));
        shown.pointer.drag(shown.at({0.5, 0.2}), shown.at({1.6, 0.2}));
        // Past the opposite corner, the box turns inside out.
        shown.pointer.drag(shown.handle("Corner", 0), shown.at({2, 1}));
        QVERIFY(shown.effect().colliders[1] ==
                (Collider{.type = ColliderType::Box, .min = {1.6, 0.5}, .max = {2, 1}}));
    }

    void aBodyIsPlacedAndGivenAVelocityInOneStep() {
        ShownPreview shown({});
        shown.view.setTool(PreviewTool::PlaceBody);
        shown.pointer.drag(shown.at({1, 1}), shown.at({1, 1.8}));
        QCOMPARE(shown.undoSteps(), 1);
        QCOMPARE(shown.document.selection(), (Selection{ItemKind::Body, 0}));
        const ListedBody body = shown.effect().gravity->bodies[0];
        QVERIFY(body.position == (Vec2{1, 1}) && body.velocity.x == 0 && body.velocity.y > 0);
        QVERIFY((shown.handle("Velocity") - shown.at({1, 1.8})).manhattanLength() < 1);
    }

    void everyHandleOfEveryItemEditsAndUndoes() {
        Effect effect = orbitingPair();
        std::vector<Selection> items{{ItemKind::Body, 0}};
        for (std::size_t type = 0; type < 8; ++type) {
            effect.emitters.push_back(
                shaped({.type = static_cast<ShapeType>(type), .radius = 0.9}).emitters[0]);
            effect.emitters.back().name = std::to_string(type);
            items.push_back({ItemKind::Emitter, type});
        }
        for (std::size_t type = 0; type < 4; ++type) {
            effect.colliders.push_back({.type = static_cast<ColliderType>(type)});
            items.push_back({ItemKind::Collider, type});
        }
        for (std::size_t type = 0; type < 3; ++type) {
            effect.fields.push_back({.type = static_cast<ForceFieldType>(type)});
            items.push_back({ItemKind::Field, type});
        }
        ShownPreview shown(effect);
        for (const Selection item : items) {
            shown.document.select(item);
            const std::vector<Handle> handles = shown.view.gizmos().back().handles;
            for (const Handle& handle : handles) {
                shown.pointer.drag(shown.at(handle.position), shown.at(handle.position) + QPointF(17, -11));
                QVERIFY2(shown.undoSteps() == 1,
                         qPrintable(QString::fromStdString(item.path()) + ' ' + handle.name));
                shown.document.undoStack()->undo();
                QVERIFY(shown.effect() == effect && shown.document.selection() == item);
            }
        }
    }
};

DRIFTLESS_TEST(PreviewHandlesTest)

} // namespace driftless

#include "preview_handles_test.moc"
