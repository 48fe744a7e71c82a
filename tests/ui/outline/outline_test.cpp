#include "core/format/effect_file.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/outline/outline_actions.h"
#include "ui/outline/outline_model.h"
#include "ui/outline/outline_panel.h"
#include "ui/outline/outline_view.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QTest>
#include <QUndoStack>

namespace driftless {

class OutlineTest : public QObject {
    Q_OBJECT

    static OutlineView& viewOf(const EditorDriver& editor) {
        return *editor.window.findChild<OutlineView*>();
    }

    static QPoint placeOf(const EditorDriver& editor, Selection item, int column = OutlineModel::NameColumn) {
        return viewOf(editor).visualRect(viewOf(editor).outlineModel().indexOf(item, column)).center();
    }

    static void click(const EditorDriver& editor, Selection item, int column = OutlineModel::NameColumn) {
        viewOf(editor).setFocus();
        viewOf(editor).scrollTo(viewOf(editor).outlineModel().indexOf(item));
        QTest::mouseClick(viewOf(editor).viewport(), Qt::LeftButton, {}, placeOf(editor, item, column));
    }

    static Selection emitter(std::size_t index) { return {ItemKind::Emitter, index}; }

    static QString namesIn(const Effect& effect) {
        QStringList names;
        for (const Emitter& it : effect.emitters)
            names << it.name.c_str();
        return names.join(',');
    }

    /// "a" sets off "b", and a field acts on "a".
    static Effect family() {
        Effect effect;
        effect.emitters = {{.name = "a", .children = {{.emitter = "b"}}}, {.name = "b"}, {.name = "c"}};
        effect.fields = {{.emitters = {"a"}}};
        return effect;
    }

private slots:
    void everythingInTheAddMenuIsValidAndSurvivesASave() {
        EditorDriver editor;
        const QAbstractItemModelTester tester(viewOf(editor).model());
        int steps = 0;
        for (QAction* add : editor.window.panels().outline->outlineActions().addMenu().actions()) {
            // Text or Image opens a dialog, which has tests of its own.
            if (!add->objectName().startsWith("add") || add->objectName() == "addMask")
                continue;
            add->trigger();
            QCOMPARE(editor.notice(Topic::Editing), "");
            QCOMPARE(editor.document.undoStack()->count(), ++steps);
            QVERIFY(viewOf(editor).outlineModel().itemAt(viewOf(editor).currentIndex()) ==
                    editor.document.selection());
        }
        QCOMPARE(steps, 20);
        QVERIFY(readEffect(writeEffect(editor.effect())).effect == editor.effect());

        click(editor, {ItemKind::Gravity});
        editor.press(Qt::Key_Delete);
        QVERIFY(!editor.effect().gravity);
    }

    void renamingFollowsReferencesAndRefusesATakenName() {
        EditorDriver editor;
        editor.document.reset(family());
        click(editor, emitter(1));
        for (const char* name : {"<b>sparks</b>", "c"}) {
            editor.press(Qt::Key_F2);
            QTest::keyClicks(QApplication::focusWidget(), name);
            editor.press(Qt::Key_Return);
            QTRY_COMPARE(QApplication::focusWidget(), &viewOf(editor));
        }
        QCOMPARE(namesIn(editor.effect()), "a,<b>sparks</b>,c");
        QCOMPARE(editor.effect().emitters[0].children[0].emitter, "<b>sparks</b>");
        QVERIFY(editor.notice(Topic::Editing).contains("name"));
    }

    void aDuplicateHasANewSeedAndTheSameRelations() {
        EditorDriver editor;
        editor.document.reset(family());
        editor.press(Qt::CTRL | Qt::Key_D);
        const Effect& effect = editor.effect();
        QCOMPARE(effect.emitters.size(), 4U);
        QVERIFY(editor.document.selection() == emitter(1));
        QVERIFY(effect.emitters[1].seed != effect.emitters[0].seed);
        QCOMPARE(effect.emitters[1].children[0].emitter, "b");
        QCOMPARE(effect.fields[0].emitters.back(), effect.emitters[1].name);
    }

    void draggingAndKeysReorder() {
        EditorDriver editor;
        editor.document.reset(family());
        QWidget* rows = viewOf(editor).viewport();
        QTest::mousePress(rows, Qt::LeftButton, {}, placeOf(editor, emitter(0)));
        for (const Selection over : {emitter(1), emitter(2), Selection{ItemKind::Field}})
            QTest::mouseMove(rows, placeOf(editor, over));
        QTest::mouseRelease(rows, Qt::LeftButton, {}, placeOf(editor, emitter(2)));
        QCOMPARE(namesIn(editor.effect()), "b,c,a");
        QCOMPARE(editor.document.undoStack()->count(), 1);

        editor.press(Qt::ALT | Qt::Key_Up);
        QCOMPARE(namesIn(editor.effect()), "b,a,c");
        QVERIFY(editor.document.selection() == emitter(1));
    }

    void theSwitchesNeitherSelectNorEdit() {
        EditorDriver editor;
        editor.document.reset(family());
        click(editor, emitter(1), OutlineModel::HideColumn);
        QVERIFY(editor.document.isShown(0) && !editor.document.isShown(1));
        click(editor, emitter(2), OutlineModel::SoloColumn);
        QVERIFY(!editor.document.isShown(0) && editor.document.isShown(2));
        QVERIFY(editor.document.selection() == emitter(0));
        QVERIFY(!editor.document.isModified());

        editor.action("enable").trigger();
        QVERIFY(!editor.effect().emitters[0].enabled);
    }

    void pastingIntoAnotherWindowBringsChildrenAndImages() {
        const Sandbox sandbox;
        Effect source = family();
        source.emitters[1].look.texture = "spark.png";
        EditorDriver from;
        from.document.reset(source, sandbox.path("one/a.json"));
        click(from, emitter(0));
        from.press(QKeySequence::Copy);

        EditorDriver to;
        to.document.reset({.emitters = {{.name = "b"}}}, sandbox.path("two/b.json"));
        click(to, emitter(0));
        to.press(QKeySequence::Paste);
        const std::vector<Emitter> pasted = to.effect().emitters;
        QCOMPARE(pasted.size(), 3U);
        QCOMPARE(pasted[1].children[0].emitter, pasted[2].name);
        QCOMPARE(pasted[2].look.texture, "../one/spark.png");

        QApplication::clipboard()->setText("no effect");
        to.press(QKeySequence::Paste);
        QCOMPARE(to.document.undoStack()->count(), 1);
        QVERIFY(to.notice(Topic::Editing).contains("clipboard"));
    }

    void aFullPoolIsMarked() {
        EditorDriver editor;
        editor.document.reset({.emitters = {{.name = "roomy", .emission = {.rate = 50}},
                                            {.name = "full", .capacity = 2, .emission = {.rate = 50}}}});
        editor.playback.seek(0.5);
        const auto mark = [&](std::size_t index) {
            return viewOf(editor).outlineModel().indexOf(emitter(index), OutlineModel::SkippedColumn);
        };
        QTRY_VERIFY_WITH_TIMEOUT(mark(1).data(Qt::DecorationRole).isValid(), editorPatience);
        QVERIFY(!mark(0).data(Qt::DecorationRole).isValid());
    }

    void theLastOfAHundredThousandBodiesCanBeReached() {
        EditorDriver editor;
        editor.document.reset({.gravity = Gravity{.bodies = std::vector<ListedBody>(100'000)}});
        editor.document.select({ItemKind::Body, 99'999});
        QVERIFY(viewOf(editor).viewport()->rect().contains(placeOf(editor, {ItemKind::Body, 99'999})));
        viewOf(editor).setFocus();
        QTest::keyClick(&viewOf(editor), Qt::Key_Up);
        QCOMPARE(editor.document.selection().index, 99'998U);
    }
};

DRIFTLESS_TEST(OutlineTest)

} // namespace driftless

#include "outline_test.moc"
