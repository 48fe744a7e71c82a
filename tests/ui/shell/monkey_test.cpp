#include "core/effect/node.h"
#include "core/effect/validate.h"
#include "core/format/effect_file.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/inspector/inspector.h"
#include "ui/outline/outline_view.h"
#include "ui/parameters/parameters_panel.h"
#include "ui/preview/preview_panel.h"
#include "ui/preview/preview_view.h"
#include "ui/shell/bottom_tabs.h"
#include "ui/timeline/timeline_view.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRandomGenerator>
#include <QTest>
#include <QUndoStack>

namespace driftless {

class MonkeyTest : public QObject {
    Q_OBJECT

    /// Works the window at random: commands, typing, mouse drags, undo, seeks and saves.
    class Monkey {
    public:
        Monkey(EditorDriver& editor, quint32 seed) : editor_(editor), random_(seed) {}

        void act() {
            if (random_.bounded(6) == 0)
                return workTheTimeline();
            const int roll = random_.bounded(100);
            if (roll < 4)
                shapeSomething();
            else if (roll < 9)
                workParameters();
            else if (roll < 30)
                changeAField();
            else if (roll < 48)
                runACommand();
            else if (roll < 60)
                dragIn(*editor_.window.findChild<OutlineView*>()->viewport());
            else if (roll < 68)
                dragIn(*editor_.window.panels().preview->view().viewport());
            else if (roll < 80)
                editor_.press(QKeySequence::Undo);
            else if (roll < 87)
                editor_.press(Qt::CTRL | Qt::Key_Y);
            else if (roll < 94)
                editor_.playback.seek(random_.bounded(3.0));
            else if (roll < 97)
                editor_.window.panels().tabs->showTab(oneOf(BottomTabs::names()));
            else
                editor_.press(QKeySequence::Save);
        }

    private:
        template <typename List>
        typename List::value_type oneOf(const List& list) {
            return list[random_.bounded(static_cast<int>(list.size()))];
        }

        static void gatherFields(const ConstNode& node, const std::string& path,
                                 std::vector<std::string>& paths) {
            for (const Field& field : node.fields()) {
                if (!node.has(field) || !node.matters(field))
                    continue;
                if (!field.isNested())
                    paths.push_back(pathOf(path, field));
                else if (node.count(field) > 0 && field.kind != FieldKind::List)
                    gatherFields(node.child(field), pathOf(path, field, 0), paths);
            }
        }

        void changeAField() {
            const std::string item = editor_.document.selection().path();
            std::vector<std::string> paths;
            gatherFields(nodeAt(editor_.effect(), item).value(), item, paths);
            QWidget* field = editor_.window.panels().inspector->reveal(oneOf(paths));
            if (!field)
                return;
            auto* key = field->parentWidget()->findChild<QWidget*>(field->objectName() + ":key");
            if (key != nullptr && key->isVisible() && random_.bounded(4) == 0)
                return QTest::mouseClick(key, Qt::LeftButton);
            if (random_.bounded(6) == 0 && drives(*field->parentWidget()))
                return;
            field->setFocus();
            auto* line = qobject_cast<QLineEdit*>(QApplication::focusWidget());
            if (!line)
                return editor_.press(Qt::Key_Down);
            line->selectAll();
            QTest::keyClicks(
                line, oneOf(QStringList{"0", "1", "2", "-1", "0,5", "0.01", "30", "1e-20", "1e300", "x"}));
            editor_.press(Qt::Key_Return);
        }

        /// By the row's menu, with whatever the dialog suggests for one of the parameters.
        bool drives(QWidget& row) {
            QContextMenuEvent event(QContextMenuEvent::Mouse, {5, 5}, row.mapToGlobal(QPoint(5, 5)));
            QApplication::sendEvent(&row, &event);
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            if (menu == nullptr)
                return false;
            QAction* last = menu->actions().back();
            menu->close();
            if (last->text().contains("Driv"))
                last->trigger();
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                auto* sources = dialog->findChild<QComboBox*>();
                for (int down = random_.bounded(sources->count()); down > 0; --down)
                    QTest::keyClick(sources, Qt::Key_Down);
                dialog->accept();
                dialog->close();
            }
            return true;
        }

        void workParameters() {
            if (random_.bounded(3) == 0)
                return editor_
                    .action(oneOf(std::vector{"record", "addNumberParameter", "addColorParameter",
                                              "addPointParameter", "addSwitchParameter", "addPolygon",
                                              "addPolyline"}))
                    .trigger();
            QWidgetList controls;
            for (QWidget* control : editor_.window.panels().parameters->findChildren<QWidget*>())
                if (control->isVisible() && control->isEnabled() &&
                    (control->inherits("QAbstractButton") || control->inherits("QSlider") ||
                     control->inherits("QComboBox")))
                    controls << control;
            if (controls.isEmpty())
                return;
            if (QWidget* control = oneOf(controls); control->inherits("QAbstractButton"))
                QTest::mouseClick(control, Qt::LeftButton);
            else
                QTest::keyClick(control, Qt::Key_Down);
        }

        void runACommand() {
            static const std::vector<const char*> commands{
                "addEmitter", "addBurst",       "addPlane",  "addBox",  "addWindZone", "addNoise",
                "addBody",    "addBodyEmitter", "duplicate", "copy",    "cut",         "paste",
                "delete",     "delete",         "delete",    "delete",  "delete",      "delete",
                "moveUp",     "moveDown",       "enable",    "hide",    "solo",        "newSeed",
                "addGroup",   "group",          "group",     "ungroup", "mirrorX",     "mirrorY"};
            const QLatin1String command(oneOf(commands));
            // Pasting the whole effect doubles it, which would soon make this a test of patience.
            if ((command != "paste" && command != "duplicate") || editor_.effect().emitters.size() < 8)
                editor_.action(command.data()).trigger();
        }

        void shapeSomething() {
            const QLatin1String command(oneOf(
                std::vector{"addSprite", "addRing", "addRibbon", "addCirclePath", "draw-path", "addMask"}));
            if (command == "addMask")
                editor_.willWork([](QDialog& dialog) { dialog.accept(); });
            editor_.action(command.data()).trigger();
            if (command == "draw-path") {
                for (int stroke = 0; stroke < 4; ++stroke)
                    dragIn(*editor_.window.panels().preview->view().viewport());
                editor_.window.panels().preview->view().setTool(PreviewTool::Select);
            } else if (command == "addMask") {
                const QWidget* mask = editor_.window.panels().inspector->reveal(
                    editor_.document.selection().path() + ".shape.mask");
                QVERIFY(mask != nullptr);
                mask->parentWidget()->findChild<QPushButton*>("dissolveAndGather")->click();
            }
        }

        void workTheTimeline() {
            editor_.window.panels().tabs->showTab("timeline");
            auto& view = *editor_.window.findChild<TimelineView*>();
            if (view.model().sheet().lanes.empty() && !editor_.effect().emitters.empty())
                editor_.document.edit("Add Keys", [](Effect& effect) {
                    effect.emitters[0].tracks = {
                        {.property = "motion.speed", .keys = {{0, {{1}}}, {1, {{2}}}}}};
                });
            const int roll = random_.bounded(10);
            if (roll < 5)
                return dragIn(*view.viewport());
            if (roll < 7)
                return editor_
                    .action(oneOf(std::vector{"timeline-curves", "timeline-frames", "ease-hold", "ease-in"}))
                    .trigger();
            QTest::keyClick(&view, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClick(&view, oneOf(std::vector{Qt::Key_C, Qt::Key_X, Qt::Key_V}), Qt::ControlModifier);
        }

        void dragIn(QWidget& widget) {
            const auto place = [&] {
                const int x = 1 + random_.bounded(widget.width() - 1);
                return QPoint(x, random_.bounded(widget.height()));
            };
            const QPoint from = place();
            const QPoint to = random_.bounded(2) == 0 ? from : place();
            const Qt::KeyboardModifiers held =
                oneOf(std::vector{Qt::NoModifier, Qt::NoModifier, Qt::ControlModifier, Qt::ShiftModifier});
            QTest::mousePress(&widget, Qt::LeftButton, held, from);
            QTest::mouseMove(&widget, to);
            if (random_.bounded(8) == 0)
                editor_.press(QKeySequence::Undo);
            QTest::mouseRelease(&widget, Qt::LeftButton, held, to);
        }

        EditorDriver& editor_;
        QRandomGenerator random_;
    };

private slots:
    void undoingEverythingGivesTheFirstBytes_data() {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2, 3, 4})
            QTest::addRow("seed %d", seed) << seed + qEnvironmentVariableIntValue("DRIFTLESS_MONKEY_SEED");
    }

    void undoingEverythingGivesTheFirstBytes() {
        QFETCH(int, seed);
        const Sandbox sandbox;
        const auto file = sandbox.writeEffect("a.json");
        const QByteArray first = bytesOfFile(file);
        EditorDriver editor;
        QVERIFY(editor.window.files().open(file));

        Monkey monkey(editor, seed);
        for (int step = 0; step < 500 && !QTest::currentTestFailed(); ++step) {
            monkey.act();
            if (step % 4 == 0)
                QCoreApplication::processEvents();
            const Selection selection = editor.document.selection();
            QVERIFY(selection == selection.nearestIn(editor.effect()));
            QVERIFY(!hasErrors(validate(editor.effect())));
        }

        QVERIFY(editor.window.files().save());
        QCOMPARE(writeEffect(loadEffect(file).effect.value()), writeEffect(editor.effect()));
        QVERIFY(editor.document.undoStack()->index() > 20);
        editor.document.undoStack()->setIndex(0);
        QVERIFY(editor.window.files().save());
        QCOMPARE(bytesOfFile(file), first);
    }
};

DRIFTLESS_TEST(MonkeyTest)

} // namespace driftless

#include "monkey_test.moc"
