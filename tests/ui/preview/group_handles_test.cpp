#include "tests/support/test_registry.h"
#include "tests/ui/support/shown_preview.h"

#include <QTest>

namespace driftless {

class GroupHandlesTest : public QObject {
    Q_OBJECT

    /// An emitter at (1, 0) in a group at the origin, and one outside it at (-2, -1).
    static Effect pair() {
        return {.groups = {{.name = "g"}},
                .emitters = {{.name = "in", .position = {1, 0}, .group = "g"},
                             {.name = "out", .position = {-2, -1}}}};
    }

private slots:
    void aGroupIsMovedTurnedAndScaled() {
        ShownPreview shown(pair(), {ItemKind::Group, 0});
        const QPointF corner = shown.handle("Scale", 2);
        shown.pointer.drag(corner, shown.at({}) + (corner - shown.at({})) * 1.5);
        shown.pointer.drag(shown.handle("Rotation"), shown.at({0, 2}));
        shown.pointer.drag(shown.handle("Position"), shown.at({0.5, -1}));
        QCOMPARE(shown.effect().groups[0].transform(), (Transform{{0.5, -1}, 90, 1.5}));
        QCOMPARE(shown.undoSteps(), 3);
    }

    void aMemberIsDraggedThroughItsGroupsPose() {
        Effect effect = pair();
        effect.groups[0] = {.name = "g", .position = {1, 1}, .rotation = 90, .scale = 2, .flipX = true};
        ShownPreview shown(effect, {ItemKind::Emitter, 0});
        QCOMPARE(shown.handle("Position"), shown.at({1, -1}));
        shown.pointer.drag(shown.handle("Position"), shown.at({0, 0}));
        QCOMPARE(shown.effect().emitters[0].position, (Vec2{0.5, 0.5}));
        shown.pointer.drag(shown.handle("Direction"), shown.at({0, -2}));
        QCOMPARE(shown.effect().emitters[0].motion.direction, 0);
    }

    void theRootMovesEverything() {
        Effect effect = pair();
        effect.colliders = {{.type = ColliderType::Circle, .center = {0, 1}}};
        effect.gravity = Gravity{.bodies = std::vector<ListedBody>(1)};
        ShownPreview shown(effect);
        shown.pointer.drag(shown.handle("Whole effect"), shown.handle("Whole effect") + QPointF(30, 10));
        QCOMPARE(shown.effect().groups[0].position, (Vec2{0.3, -0.1}));
        QCOMPARE(shown.effect().emitters[0].position, (Vec2{1, 0}));
        QCOMPARE(shown.effect().emitters[1].position, (Vec2{-1.7, -1.1}));
        QCOMPARE(shown.effect().colliders[0].center, (Vec2{0.3, 0.9}));
        QCOMPARE(shown.effect().gravity->bodies[0].position, (Vec2{0.3, -0.1}));
        QCOMPARE(shown.undoSteps(), 1);
    }

    void aBandAndClicksSelectSeveralThatMoveAsOne() {
        ShownPreview shown(pair(), {ItemKind::Emitter, 0});
        shown.pointer.modifiers = Qt::ShiftModifier;
        shown.pointer.drag(shown.at({-3, -2}), shown.at({-1, 0}));
        QCOMPARE(shown.document.selected(), (Selections{{ItemKind::Emitter, 1}}));
        shown.pointer.modifiers = Qt::ControlModifier;
        shown.pointer.click(shown.at({1, 0}));
        QCOMPARE(shown.document.selected().size(), 2U);
        shown.pointer.modifiers = {};
        shown.pointer.drag(shown.at({-2, -1}), shown.at({-2, 0}));
        QCOMPARE(shown.effect().emitters[0].position, (Vec2{1, 1}));
        QCOMPARE(shown.effect().emitters[1].position, (Vec2{-2, 0}));
        QCOMPARE(shown.undoSteps(), 1);
        shown.pointer.click(shown.at({-2, 0}));
        QCOMPARE(shown.document.selected(), (Selections{{ItemKind::Emitter, 1}}));
    }
};

DRIFTLESS_TEST(GroupHandlesTest)

} // namespace driftless

#include "group_handles_test.moc"
