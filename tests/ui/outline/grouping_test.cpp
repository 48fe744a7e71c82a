#include "core/effect/validate.h"
#include "core/format/effect_file.h"
#include "core/sim/simulation.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/editor_driver.h"
#include "tests/ui/support/form_driver.h"
#include "ui/document/item_grouping.h"
#include "ui/document/item_tree.h"
#include "ui/outline/item_copies.h"
#include "ui/outline/item_edits.h"
#include "ui/outline/outline_actions.h"
#include "ui/outline/outline_model.h"
#include "ui/outline/outline_panel.h"
#include "ui/outline/outline_view.h"
#include "ui/preview/preview_panel.h"

#include <QAbstractItemModelTester>
#include <QMenu>
#include <QMenuBar>
#include <QTest>
#include <QToolButton>
#include <QUndoStack>

namespace driftless {

class GroupingTest : public QObject {
    Q_OBJECT

    static Selection emitter(std::size_t index) { return {ItemKind::Emitter, index}; }
    static Selection group(std::size_t index) { return {ItemKind::Group, index}; }
    static OutlineView& viewOf(const EditorDriver& editor) {
        return *editor.window.findChild<OutlineView*>();
    }

    static QPoint rowOf(const EditorDriver& editor, Selection item) {
        const QModelIndex index = viewOf(editor).outlineModel().indexOf(item);
        viewOf(editor).scrollTo(index);
        return viewOf(editor).visualRect(index).center();
    }

    static void clickRow(const EditorDriver& editor, Selection item, Qt::KeyboardModifiers modifiers = {}) {
        viewOf(editor).setFocus();
        QTest::mouseClick(viewOf(editor).viewport(), Qt::LeftButton, modifiers, rowOf(editor, item));
    }

    static void clickButton(const EditorDriver& editor, const char* action) {
        for (QToolButton* button : editor.window.findChildren<QToolButton*>())
            if (button->defaultAction() == &editor.action(action))
                return forms::click(button);
        QFAIL(action);
    }

    static void chooseInEditMenu(const EditorDriver& editor, const char* action) {
        QMenuBar* bar = editor.window.menuBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(bar->actions()[1]).center());
        forms::chooseFromMenu(editor.action(action).text());
    }

    /// The rows, with a dot for each group around them.
    static QString treeOf(const Effect& effect) {
        QStringList rows;
        for (const auto& [item, depth] : treeRows(effect))
            rows << QString(depth, '.') + itemName(effect, item)->c_str();
        return rows.join(' ');
    }

    static std::vector<ParticleState> particlesAt(const Effect& effect, double seconds, std::size_t index) {
        Simulation simulation(compile(effect));
        simulation.seek(nanosOf(seconds));
        return simulation.particles(index);
    }

    static void comparePlaces(const Effect& effect, const Effect& expected) {
        const std::vector<ParticleState> now = particlesAt(effect, 0.9, 0);
        const std::vector<ParticleState> before = particlesAt(expected, 0.9, 0);
        QCOMPARE(now.size(), 3U);
        QCOMPARE(before.size(), 3U);
        for (std::size_t index = 0; index < now.size(); ++index)
            QCOMPARE_LT(length(now[index].position - before[index].position), 1e-6);
    }

    /// A rider of a path, whose speed a parameter drives, in a group in a group.
    static Effect rider() {
        return {.name = "Rider",
                .parameters = {{.name = "power"}, {.name = "unused"}},
                .groups = {{.name = "outer", .position = {2, 0}}, {.name = "inner", .group = "outer"}},
                .paths = {{.type = CurvedPathType::Circle, .name = "ring"}},
                .emitters = {{.name = "a",
                              .ride = Ride{.path = "ring"},
                              .group = "inner",
                              .tracks = {{"motion.speed", "power"}}}}};
    }

private slots:
    void aHitOfFiveLayersIsGroupedDuplicatedMirroredAndDelayed() {
        const Sandbox sandbox;
        EditorDriver editor;
        editor.document.reset({.duration = 2, .loop = false});
        const std::string empty = writeEffect(editor.effect());
        QMenu& add = editor.window.panels().outline->outlineActions().addMenu();
        add.popup(editor.window.geometry().center());
        forms::chooseFromMenu(editor.action("addBurst").text());
        editor.enter("emitters[0].motion.direction", "0");
        editor.enter("emitters[0].motion.spread", "60");
        for (std::size_t layer = 1; layer < 5; ++layer) {
            clickButton(editor, "duplicate");
            editor.enter(emitter(layer).path() + ".emission.bursts[0].time", QString("%1/20").arg(layer));
        }
        clickRow(editor, emitter(0));
        clickRow(editor, emitter(4), Qt::ShiftModifier);
        clickButton(editor, "group");
        clickButton(editor, "duplicate");
        chooseInEditMenu(editor, "mirrorX");
        editor.enter("groups[1].timeOffset", "0.3");
        QCOMPARE(treeOf(editor.effect()), "Group .Burst .Burst 2 .Burst 3 .Burst 4 .Burst 5 "
                                          "Group 2 .Burst 6 .Burst 7 .Burst 8 .Burst 9 .Burst 10");

        for (std::size_t index = 0; index < 10; ++index) {
            const bool isCopy = index >= 5;
            const double start = static_cast<double>(index % 5) / 20 + (isCopy ? 0.3 : 0);
            const std::vector<ParticleState> sparks = particlesAt(editor.effect(), 0.55, index);
            QCOMPARE(sparks.size(), 120U);
            for (const ParticleState& spark : sparks) {
                QCOMPARE_LT(std::abs(spark.age - (0.55 - start)), 1e-6);
                QCOMPARE(spark.position.x < 0, isCopy);
            }
        }
        QCOMPARE(editor.document.undoStack()->count(), 15);
        editor.document.undoStack()->setIndex(0);
        QCOMPARE(writeEffect(editor.effect()), empty);
    }

    void rowsAreDraggedIntoAndOutOfGroups() {
        EditorDriver editor;
        const QAbstractItemModelTester tester(viewOf(editor).model());
        editor.document.reset(
            {.groups = {{.name = "g", .position = {1, 0}}},
             .emitters = {{.name = "a", .group = "g"}, {.name = "b"}, {.name = "c"}, {.name = "d"}}});
        const auto drag = [&](Selection from, Selection to) {
            forms::drag(viewOf(editor).viewport(), rowOf(editor, from), rowOf(editor, to));
        };
        clickRow(editor, emitter(1));
        clickRow(editor, emitter(3), Qt::ControlModifier);
        drag(emitter(1), group(0));
        QCOMPARE(treeOf(editor.effect()), "g .a .b .d c");
        QCOMPARE(editor.effect().emitters[1].position, (Vec2{-1, 0}));
        editor.press(Qt::ALT | Qt::Key_Up);
        QCOMPARE(treeOf(editor.effect()), "g .b .d .a c");
        editor.press(Qt::CTRL | Qt::Key_G);
        QCOMPARE(treeOf(editor.effect()), "g .Group ..b ..d .a c");
        drag(editor.document.selection(), emitter(3));
        QCOMPARE(treeOf(editor.effect()), "g .a c Group .b .d");
        QCOMPARE(editor.document.undoStack()->count(), 4);

        drag(editor.document.selection(), emitter(3));
        QCOMPARE(editor.document.undoStack()->count(), 4);
        editor.press(Qt::Key_Delete);
        QCOMPARE(treeOf(editor.effect()), "g .a c");
    }

    void aBandAndKeysSelectRows() {
        EditorDriver editor;
        editor.document.reset({.emitters = {{.name = "a"}, {.name = "b"}, {.name = "c"}}});
        forms::drag(viewOf(editor).viewport(), rowOf(editor, emitter(2)) + QPoint(0, 30),
                    rowOf(editor, emitter(1)));
        QCOMPARE(editor.document.selected(), (Selections{emitter(1), emitter(2)}));
        QCOMPARE(viewOf(editor).selectionModel()->selectedRows().size(), 2);
        clickRow(editor, emitter(2));
        for (int step = 0; step < 2; ++step)
            QTest::keyClick(&viewOf(editor), Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(editor.document.selected(), (Selections{emitter(0), emitter(1), emitter(2)}));
        editor.press(QKeySequence::Copy);
        editor.press(QKeySequence::Paste);
        QCOMPARE(treeOf(editor.effect()), "a b c a 2 b 2 c 2");
        QCOMPARE(editor.document.selected().size(), 3U);
        editor.window.panels().preview->setFocus();
        editor.press(Qt::Key_Delete);
        QCOMPARE(treeOf(editor.effect()), "a b c");
    }

    void particlesStayWhereTheyAreThroughAChangeOfGroup() {
        for (const int flips : {0, 1, 2, 3}) {
            Effect effect;
            effect.groups = {{.name = "g",
                              .position = {1, -2},
                              .rotation = 35,
                              .scale = 1.5,
                              .flipX = flips % 2 == 1,
                              .flipY = flips > 1}};
            effect.emitters = {
                {.name = "a",
                 .position = {0.3, 0.4},
                 .lifetime = 4,
                 .path = {{0, {}}, {1, {1, 2}}},
                 .emission = {.bursts = {{.time = 0.1, .count = 3}}},
                 .shape = {.type = ShapeType::Line, .to = {1, 1}, .rotation = 20},
                 .motion = {.speed = 2, .direction = 10, .acceleration = {0.5, -1}, .orbit = Orbit{}},
                 .tracks = {{"position", {}, TrackMode::Set, {{0, {{1, 1}, 2}}, {1, {{2, 0}, 2}}}}}}};
            const Effect outside = effect;
            arrangeItems(effect, {emitter(0)}, group(0), std::nullopt);
            QCOMPARE(effect.emitters[0].group, "g");
            comparePlaces(effect, outside);

            effect.groups[0].timeOffset = 0.25;
            effect.groups[0].speed = 2;
            const Effect inside = effect;
            ungroupItems(effect, {group(0)});
            QCOMPARE(treeOf(effect), "a");
            comparePlaces(effect, inside);
        }
    }

    void anAddedEffectIsAGroupWithNamesOfItsOwn() {
        Effect effect = rider();
        QCOMPARE(insertCopies(effect, rider(), {Selection{}}), Selections{group(4)});
        QCOMPARE(treeOf(effect), "outer .inner ..a Rider .outer 2 ..inner 2 ...a 2 ring ring 2");
        QCOMPARE(effect.emitters[1].ride->path, "ring 2");
        QCOMPARE(effect.emitters[1].tracks[0].parameter, "power 2");
        QVERIFY(!hasErrors(validate(effect)));
    }

    void aCopyBringsWhatItNeedsAndSharesWhatIsThere() {
        Effect other;
        insertCopies(other, rider(), {emitter(0)});
        QCOMPARE(treeOf(other), "a ring");
        QCOMPARE(other.emitters[0].position, (Vec2{2, 0}));
        QCOMPARE(other.parameters.size(), 1U);
        QVERIFY(!hasErrors(validate(other)));

        Effect same = rider();
        duplicateItems(same, {group(1)});
        QCOMPARE(treeOf(same), "outer .inner ..a .inner 2 ..a 2 ring");
        QCOMPARE(same.parameters.size(), 2U);
    }

    void referencesFollowANameAndGoWithAPath() {
        EditorDriver editor;
        Effect effect = rider();
        effect.emitters[0].tracks.clear();
        effect.parameters.clear();
        editor.document.reset(effect);
        clickRow(editor, group(1));
        editor.enter("groups[1].name", "core");
        clickRow(editor, {ItemKind::Path, 0});
        editor.enter("paths[0].name", "loop");
        QCOMPARE(editor.effect().emitters[0].group, "core");
        QCOMPARE(editor.effect().emitters[0].ride->path, "loop");
        clickButton(editor, "delete");
        QCOMPARE(treeOf(editor.effect()), "outer .core ..a");
        QVERIFY(!editor.effect().emitters[0].ride);
    }
};

DRIFTLESS_TEST(GroupingTest)

} // namespace driftless

#include "grouping_test.moc"
