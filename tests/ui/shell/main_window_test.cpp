#include "core/format/effect_file.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/inspector/inspector.h"
#include "ui/presets/preset_browser.h"
#include "ui/presets/preset_grid.h"
#include "ui/preview/preview_panel.h"
#include "ui/preview/preview_view.h"
#include "ui/shell/bottom_tabs.h"
#include "ui/shell/preferences.h"
#include "ui/style/wording.h"
#include "ui/widgets/editor_row.h"

#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QSignalSpy>
#include <QTest>
#include <QToolButton>
#include <QUndoStack>

namespace driftless {

class MainWindowTest : public QObject {
    Q_OBJECT

    static void openPresetByMouse(EditorDriver& editor, const QString& name) {
        PresetGrid& grid = editor.window.panels().presets->grid();
        const QListWidgetItem* card = grid.findItems(name, Qt::MatchExactly).value(0);
        QVERIFY(card);
        grid.scrollToItem(card);
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {},
                          grid.cardIn(grid.visualItemRect(card)).center());
        QTest::mouseDClick(grid.viewport(), Qt::LeftButton, {},
                           grid.cardIn(grid.visualItemRect(card)).center());
    }

    static void dragFirstEmitter(EditorDriver& editor, QPoint by) {
        PreviewView& view = editor.window.panels().preview->view();
        QTRY_VERIFY_WITH_TIMEOUT(view.isSettled(), editorPatience);
        const QPoint from = view.camera().toScreen(editor.effect().emitters[0].position).toPoint();
        QTest::mousePress(view.viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(view.viewport(), from + by / 2);
        QTest::mouseMove(view.viewport(), from + by);
        QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, from + by);
    }

    static void drop(EditorDriver& editor, const std::filesystem::path& file) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(pathText(file))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&editor.window, &enter);
        QDropEvent release({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&editor.window, &release);
    }

private slots:
    void initTestCase() { applyTheme(ThemeKind::Dark); }

    void aPresetIsChangedUndoneSavedAndReopened() {
        const Sandbox sandbox;
        EditorDriver editor;
        openPresetByMouse(editor, "Campfire");
        const Effect preset = editor.effect();
        QCOMPARE(preset.name, "Campfire");
        QVERIFY(editor.document.file().empty() && !editor.window.isWindowModified());

        editor.enter("emitters[0].motion.drag", "2,75");
        QCOMPARE(editor.effect().emitters[0].motion.drag, Range(2.75));
        dragFirstEmitter(editor, {60, -40});
        const Effect changed = editor.effect();
        QVERIFY(changed.emitters[0].position.x > preset.emitters[0].position.x);
        QVERIFY(editor.window.isWindowModified());

        editor.press(QKeySequence::Undo);
        editor.press(QKeySequence::Undo);
        QVERIFY(editor.effect() == preset && !editor.window.isWindowModified());
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        editor.press(Qt::CTRL | Qt::Key_Y);
        QVERIFY(editor.effect() == changed);

        editor.willChooseFile(sandbox.path("my fire"));
        editor.press(QKeySequence::Save);
        QVERIFY(editor.window.windowTitle().startsWith("my fire.json") && !editor.window.isWindowModified());
        editor.press(QKeySequence::New);
        QVERIFY(editor.effect() != changed);
        editor.willChooseFile(sandbox.path("my fire.json"));
        editor.press(QKeySequence::Open);
        QVERIFY(editor.effect() == changed);
    }

    void badInputIsExplainedAndChangesNothing() {
        const Sandbox sandbox;
        EditorDriver editor;
        editor.window.files().open(sandbox.writeEffect("good.json"));
        const std::shared_ptr<const Effect> before = editor.document.sharedEffect();

        editor.enter("emitters[0].motion.drag", "-1");
        const QWidget* field = editor.window.panels().inspector->reveal("emitters[0].motion.drag");
        QVERIFY(qobject_cast<EditorRow*>(field->parentWidget())->note().contains('0'));
        editor.press(Qt::Key_Escape);

        QVERIFY(!editor.window.files().open(sandbox.write("broken.json", "{\n\"format\": ?")));
        QVERIFY(editor.notice(Topic::Opening).contains("broken.json"));
        QVERIFY(editor.notice(Topic::Opening).contains("Line 2"));
        QVERIFY(!editor.window.files().open(sandbox.path("absent.json")));
        QVERIFY(editor.notice(Topic::Opening).contains("absent.json"));
        QCOMPARE(editor.document.sharedEffect(), before);
        QCOMPARE(editor.document.file(), sandbox.path("good.json"));
    }

    void aMissingTextureIsToldOfAndItsPathIsKept() {
        const Sandbox sandbox;
        const auto file = sandbox.writeEffect("a.json", "gone/spark.png");
        const QByteArray before = bytesOfFile(file);
        EditorDriver editor;
        QVERIFY(editor.window.files().open(file));
        const auto isToldOf = [&] {
            return std::ranges::any_of(editor.window.findChildren<QLabel*>(), [](const QLabel* label) {
                return label->isVisible() && label->text().contains("spark.png");
            });
        };
        QTRY_VERIFY_WITH_TIMEOUT(isToldOf(), editorPatience);
        editor.press(QKeySequence::Save);
        QCOMPARE(bytesOfFile(file), before);
    }

    void aDroppedFileOpensWithItsWarningsAndBecomesRecent() {
        const Sandbox sandbox;
        const auto file =
            sandbox.write("a & b.json", R"({"format": "driftless-effect", "version": 1, "durration": 2})");
        EditorDriver editor;
        drop(editor, file);
        QTRY_COMPARE_WITH_TIMEOUT(editor.document.file(), file, editorPatience);
        QVERIFY(editor.notice(Topic::Opening).contains("durration"));

        editor.press(QKeySequence::New);
        QCOMPARE(editor.notice(Topic::Opening), "");
        auto* recent = editor.window.findChild<QMenu*>("recentFiles");
        recent->popup({});
        QVERIFY(recent->actions().at(0)->text().endsWith("a && b.json"));
        QTest::mouseClick(recent, Qt::LeftButton, {},
                          recent->actionGeometry(recent->actions().at(0)).center());
        QCOMPARE(editor.document.file(), file);
    }

    void anotherToolsFileBecomesAnUnsavedEffectThatTakesItsImageAlong() {
        const Sandbox sandbox;
        const QImage image = QImage::fromData(bytesOfFile(sandbox.writeImage("theirs/dot.png")));
        const auto file = sandbox.write("theirs/puff.pex", R"(<particleEmitterConfig>
            <texture name="dot.png"/> <maxParticles value="20"/> <particleLifeSpan value="1"/>
            <duration value="-1"/> <speed value="50"/> <startParticleSize value="16"/> <emitterType value="0"/>
            <blendFuncSource value="770"/> <blendFuncDestination value="1"/></particleEmitterConfig>)");
        EditorDriver editor;
        QVERIFY2(editor.window.files().open(file), qPrintable(editor.notice(Topic::Opening)));
        QVERIFY(editor.document.file().empty() && editor.document.isModified());
        QVERIFY(editor.notice(Topic::Opening).contains("imported"));

        sandbox.write("mine/dot.png", "something else");
        editor.willChooseFile(sandbox.path("mine/puff.json"));
        editor.press(QKeySequence::Save);
        QCOMPARE(editor.effect().emitters.at(0).look.texture, "dot-2.png");
        QCOMPARE(QImage::fromData(bytesOfFile(sandbox.path("mine/dot-2.png"))).pixel(4, 4),
                 image.pixel(4, 4));
    }

    void undoReachesTheDocumentFromAFieldAndSpacePlays() {
        const Sandbox sandbox;
        EditorDriver editor;
        editor.press(QKeySequence::New);
        editor.enter("emitters[0].name", "two words");
        QVERIFY(!editor.playback.isPlaying());
        QCOMPARE(editor.effect().emitters[0].name, "two words");
        editor.press(QKeySequence::Undo);
        QVERIFY(!editor.document.isModified());

        editor.press(Qt::CTRL | Qt::Key_R);
        editor.press(QKeySequence::Find);
        QVERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
        editor.press(QKeySequence::Undo);
        QVERIFY(!editor.document.isModified());

        editor.window.panels().presets->grid().setFocus();
        editor.press(Qt::Key_Space);
        QVERIFY(editor.playback.isPlaying() && !editor.document.isModified());
    }

    void aTextFieldDoesNotSwallowExportAndDuplicate() {
        // The tests' platform lacks X11's editing keys, so this field claims every key.
        struct GreedyField : QLineEdit {
            bool event(QEvent* event) override {
                if (event->type() != QEvent::ShortcutOverride)
                    return QLineEdit::event(event);
                event->accept();
                return true;
            }
        };
        const Sandbox sandbox;
        EditorDriver editor;
        editor.press(QKeySequence::New);
        GreedyField field;
        field.setParent(&editor.window);
        field.show();
        field.setFocus();
        editor.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(editor.effect().emitters.size(), 2U);

        QAction& exports = editor.action("export");
        exports.disconnect();
        const QSignalSpy triggers(&exports, &QAction::triggered);
        field.setFocus();
        editor.press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(triggers.count(), 1);
    }

    void theWholeEffectIsScaledOrRefused() {
        const Sandbox sandbox;
        EditorDriver editor;
        editor.document.reset({.duration = 0.5, .emitters = {{.name = "a", .position = {1, 2}}}});
        editor.willType("200");
        editor.action("scale").trigger();
        QVERIFY(editor.effect().emitters[0].position == (Vec2{2, 4}));
        editor.willType(QLocale().toString(0.1));
        editor.action("retime").trigger();
        QCOMPARE(editor.effect().duration, 0.5);
        QVERIFY(!editor.notice(Topic::Editing).isEmpty());
    }

    void scalingShowsAtOnceAndCanBeCanceled() {
        const Sandbox sandbox;
        EditorDriver editor;
        editor.document.reset({.emitters = {{.name = "a", .position = {1, 2}}}});
        Vec2 previewed;
        QTimer::singleShot(0, &editor.window, [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            QTest::keyClicks(dialog->focusWidget(), "300");
            previewed = editor.effect().emitters[0].position;
            QTest::keyClick(dialog, Qt::Key_Escape);
        });
        editor.action("scale").trigger();
        QCOMPARE(previewed, (Vec2{3, 6}));
        QCOMPARE(editor.effect().emitters[0].position, (Vec2{1, 2}));
        QVERIFY(!editor.document.isModified());
    }

    void theLayoutIsRememberedAndCanBeReset() {
        const Sandbox sandbox;
        const auto dock = [](const Editor& in, const char* name) {
            return in.window.findChild<QDockWidget*>(name);
        };
        {
            EditorDriver first;
            dock(first, "presetDock")->close();
            first.window.addDockWidget(Qt::LeftDockWidgetArea, dock(first, "inspectorDock"));
            first.window.panels().tabs->showTab("pool");
            QVERIFY(first.window.close());
        }
        EditorDriver editor;
        QVERIFY(!dock(editor, "presetDock")->isVisible());
        QCOMPARE(editor.window.dockWidgetArea(dock(editor, "inspectorDock")), Qt::LeftDockWidgetArea);
        QCOMPARE(editor.window.panels().tabs->currentName(), "pool");

        dock(editor, "outlineDock")->setFloating(true);
        editor.action("resetLayout").trigger();
        QVERIFY(dock(editor, "presetDock")->isVisible() && !dock(editor, "outlineDock")->isFloating());
        QCOMPARE(editor.window.dockWidgetArea(dock(editor, "inspectorDock")), Qt::RightDockWidgetArea);
    }

    void everyTabFitsASmallScreenAndEveryIconButtonHasAName() {
        const Sandbox sandbox;
        EditorDriver editor;
        editor.press(QKeySequence::New);
        for (const QString& tab : BottomTabs::names()) {
            QVERIFY(editor.window.panels().tabs->showTab(tab));
            QCoreApplication::processEvents();
            QCOMPARE(editor.window.size(), QSize(1280, 720));
            QVERIFY2(editor.window.panels().preview->height() > editor.window.panels().tabs->height(),
                     qPrintable(tab));
            for (const QToolButton* button : editor.window.findChildren<QToolButton*>())
                if (button->isVisible() && !qobject_cast<QLineEdit*>(button->parent()))
                    QVERIFY2(!(button->accessibleName() + button->text()).isEmpty(),
                             button->parent()->metaObject()->className());
        }
    }

    void noTwoCommandsShareAShortcut() {
        const Sandbox sandbox;
        const EditorDriver editor;
        QSet<QKeySequence> taken;
        for (const QAction* action : editor.window.findChildren<QAction*>())
            for (const QKeySequence& keys : action->shortcuts())
                if (action->shortcutContext() == Qt::WindowShortcut) {
                    QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                    taken.insert(keys);
                }
    }

    void theThemeAndTheLanguageAreRemembered() {
        const Sandbox sandbox;
        EditorDriver editor;
        const auto brightness = [&] { return editor.window.grab().toImage().pixelColor(640, 3).lightness(); };
        QVERIFY(brightness() < 60);
        editor.action("lightTheme").trigger();
        QVERIFY(brightness() > 200);
        QCOMPARE(preferences::theme(), ThemeKind::Light);
        editor.action("chinese").trigger();
        QCOMPARE(preferences::language(), "zh_CN");
        editor.action("darkTheme").trigger();
    }
};

DRIFTLESS_TEST(MainWindowTest)

} // namespace driftless

#include "main_window_test.moc"
