#include "core/effect/traced_path.h"
#include "tests/ui/support/shown_preview.h"
#include "ui/preview/path_nodes.h"

#include "tests/support/test_registry.h"
#include <QUndoStack>

#include <QTest>

namespace driftless {

class CurvedPathsTest : public QObject {
    Q_OBJECT

    static constexpr Selection rider{ItemKind::Emitter, 0};

    static CurvedPath wave() {
        return {.name = "wave",
                .nodes = {{{-2, -1}, {}, {1, 0}}, {{-0.5, 1.5}, {-0.6, 0}, {0.3, 0}}, {{2, -1.5}}}};
    }

    static Effect riding(const CurvedPath& path) {
        Effect effect = movingSquare();
        effect.paths = {path};
        effect.emitters[0].ride = Ride{.path = path.name};
        return effect;
    }

private slots:
    void clicksMakeCornersDragsMakeCurvesAndTheFirstNodeCloses() {
        Effect effect = movingSquare();
        effect.emitters[0].position = {1, 0};
        ShownPreview shown(effect);
        shown.view.setTool(PreviewTool::DrawPath);
        shown.pointer.click(shown.at({-2, 0}));
        shown.pointer.drag(shown.at({0, 2}), shown.at({0.5, 2}));
        // The emitter's own handle would be here.
        shown.pointer.click(shown.at({1, 0}));
        shown.pointer.click(shown.at({-2, 0}));
        const CurvedPath expected{
            .name = "Path", .nodes = {{{-3, 0}}, {{-1, 2}, {-0.5, 0}, {0.5, 0}}, {{0, 0}}}, .closed = true};
        QVERIFY(shown.effect().paths == std::vector{expected});
        QCOMPARE(shown.effect().emitters[0].ride.value().path, "Path");
        QVERIFY(shown.effect().emitters[0].path.empty());
        QCOMPARE(shown.undoSteps(), 4);
        shown.document.undoStack()->setIndex(0);
        QVERIFY(shown.effect() == effect);
    }

    void whileDrawingTheLineTakesNodesAndHandlesDrag() {
        ShownPreview shown(riding(wave()), rider);
        shown.view.setTool(PreviewTool::DrawPath);
        shown.pointer.click(shown.at(pointAt(wave(), {0, 0.6})));
        const CurvedPath split = shown.effect().paths[0];
        QCOMPARE(split.nodes.size(), 4U);
        const TracedPath before(wave());
        for (const Vec2 point : before.points())
            QVERIFY(spotNear(split, point, 0.004));

        shown.pointer.drag(shown.handle("Node", 3), shown.at({2, 0}));
        QVERIFY(shown.effect().paths[0].nodes.back().point == (Vec2{2, 0}));
        shown.pointer.doubleClick(shown.at({2.5, 1}));
        QCOMPARE(shown.effect().paths[0].nodes.size(), 5U);
        QCOMPARE(shown.view.tool(), PreviewTool::Select);
    }

    void aPathIsDrawnWhereItIsClickedInAGroup() {
        Effect effect = movingSquare();
        effect.groups = {{.name = "turned", .position = {1, 1}, .rotation = 90, .scale = 2}};
        effect.emitters[0].group = "turned";
        ShownPreview shown(effect, rider);
        shown.view.setTool(PreviewTool::DrawPath);
        shown.pointer.click(shown.at({1, 2}));
        shown.pointer.click(shown.at({-1, 1}));
        QVERIFY(shown.effect().paths.at(0).nodes == (std::vector<PathNode>{{{0.5, 0}}, {{0, 1}}}));
    }

    void aSmoothNodeStaysSmooth() {
        ShownPreview shown(riding(wave()), rider);
        shown.pointer.drag(shown.handle("Handle out", 1), shown.at({-0.5, 2}));
        QVERIFY(shown.effect().paths[0].nodes[1] == (PathNode{{-0.5, 1.5}, {0, -0.6}, {0, 0.5}}));
        shown.pointer.doubleClick(shown.handle("Handle in", 1));
        QVERIFY(shown.effect().paths[0].nodes[1].in == Vec2{});
        shown.pointer.doubleClick(shown.handle("Node", 1));
        shown.pointer.doubleClick(shown.handle("Node", 1));
        QCOMPARE(shown.effect().paths[0].nodes.size(), 2U);
    }

    void anEmitterShowsThePathsThatItFollowsAndEmitsAlong() {
        Effect effect = movingSquare();
        effect.paths = {wave(), {.type = CurvedPathType::Circle, .name = "round"}};
        Emitter& emitter = effect.emitters[0];
        emitter.position = {0.5, 0};
        emitter.motion.follow = PathFollowing{.path = "wave"};
        emitter.shape = {.type = ShapeType::Path, .rotation = 90, .scale = 2, .path = "round"};
        ShownPreview shown(effect, rider);
        QCOMPARE(shown.handle("Node", 0), shown.at({-1.5, -1}));
        QCOMPARE(shown.handle("Path radius"), shown.at({0.5, -2}));
        shown.pointer.drag(shown.handle("Path radius"), shown.at({0.5, -1}));
        QCOMPARE(shown.effect().paths[1].radius, 0.5);
    }

    void everyHandleOfAPathEditsAndUndoes() {
        for (const CurvedPath& path : {wave(), CurvedPath{.type = CurvedPathType::Circle, .name = "round"}}) {
            ShownPreview shown(riding(path));
            shown.pointer.click(shown.at(TracedPath(path).at(0.3).position));
            QCOMPARE(shown.document.selection(), (Selection{ItemKind::Path, 0}));
            const std::vector<Handle> handles = shown.view.gizmos().back().handles;
            QCOMPARE_GE(handles.size(), 4U);
            for (const Handle& handle : handles) {
                shown.pointer.drag(shown.at(handle.position), shown.at(handle.position) + QPointF(17, -11));
                QVERIFY2(shown.effect().paths[0] != path, qPrintable(handle.name));
                QCOMPARE(shown.undoSteps(), 1);
                shown.document.undoStack()->undo();
                QVERIFY(shown.effect() == riding(path));
            }
        }
    }
};

DRIFTLESS_TEST(CurvedPathsTest)

} // namespace driftless

#include "curved_paths_test.moc"
