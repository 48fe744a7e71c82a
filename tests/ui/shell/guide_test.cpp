#include "ui/shell/guide.h"

#include "core/effect/validate.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/help/manual.h"
#include "ui/help/manual_view.h"
#include "ui/presets/preset_grid.h"
#include "ui/presets/templates.h"
#include "ui/shell/bottom_tabs.h"
#include "ui/shell/launch_options.h"
#include "ui/shell/welcome_dialog.h"

#include <QDockWidget>
#include <QPushButton>
#include <QTabBar>
#include <QTest>

namespace driftless {

class GuideTest : public QObject {
    Q_OBJECT

    static QString pageShownFor(const QWidget& owner) {
        const auto* view = owner.findChild<ManualView*>();
        return view && view->isVisible() ? view->address() : QString();
    }

    static bool isWelcomed(const LaunchOptions& options, bool hasRecovery = false) {
        EditorDriver editor;
        if (hasRecovery)
            editor.window.panels().notices->post(Topic::Recovery, {.text = "Unsaved work"});
        editor.window.guide().welcomeIfNew(options);
        return editor.window.findChild<WelcomeDialog*>() != nullptr;
    }

    static void clickCard(EditorDriver& editor, const QString& name) {
        editor.action("welcome").trigger();
        auto* grid = editor.window.findChildren<WelcomeDialog*>().back()->findChild<PresetGrid*>();
        QListWidgetItem* card = grid->findItems(name, Qt::MatchExactly).value(0);
        QVERIFY(card);
        grid->scrollToItem(card);
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {},
                          grid->cardIn(grid->visualItemRect(card)).center());
        QCoreApplication::processEvents();
    }

private slots:
    void everyPanelHasAPageWithItsAnchor() {
        for (const QString& address : Guide::addresses())
            QVERIFY2(manualHas(address), qPrintable(address));
        const Sandbox sandbox;
        const EditorDriver editor;
        const Panels& panels = editor.window.panels();
        for (const QDockWidget* dock : panels.docks())
            QVERIFY2(!Guide::addressFor(dock).isEmpty(), qPrintable(dock->objectName()));
        for (const QString& tab : BottomTabs::names()) {
            panels.tabs->showTab(tab);
            QVERIFY2(!Guide::addressFor(panels.tabs->currentWidget()).isEmpty(), qPrintable(tab));
        }
    }

    void helpFollowsTheFocusAndTheMouse() {
        const Sandbox sandbox;
        EditorDriver editor;
        editor.press(Qt::Key_F1);
        QCOMPARE(pageShownFor(editor.window), "editor.md#preview");
        editor.press(QKeySequence::Find);
        editor.press(Qt::Key_F1);
        QCOMPARE(pageShownFor(editor.window), "editor.md#inspector");
        QTabBar* tabs = editor.window.panels().tabs->tabBar();
        QTest::mouseClick(tabs, Qt::LeftButton, {},
                          tabs->tabRect(static_cast<int>(BottomTabs::names().indexOf("cost"))).center());
        editor.press(Qt::Key_F1);
        QCOMPARE(pageShownFor(editor.window), "editor.md#cost");
    }

    void helpWorksInADialog() {
        const Sandbox sandbox;
        EditorDriver editor;
        QString page;
        editor.willWork([&](QDialog& dialog) {
            QTest::keyClick(&dialog, Qt::Key_F1);
            page = pageShownFor(dialog);
            dialog.reject();
        });
        editor.action("export").trigger();
        QCOMPARE(page, "exporting.md");
    }

    void theWelcomeWaitsForAQuietStartAndComesOnce() {
        const Sandbox sandbox;
        QVERIFY(!isWelcomed({.file = "fire.json"}));
        QVERIFY(!isWelcomed({.preset = "campfire"}));
        QVERIFY(!isWelcomed({}, true));
        QVERIFY(isWelcomed({}));
        QVERIFY(!isWelcomed({}));
    }

    void templatesAreValid() {
        for (const Preset& each : effectTemplates())
            QVERIFY2(validate(*each.effect).empty(), qPrintable(each.name));
    }

    void theWelcomeOpensWhatIsClickedButKeepsUnsavedWork() {
        const Sandbox sandbox;
        EditorDriver editor;
        clickCard(editor, "Impact");
        QCOMPARE(editor.effect().emitters.size(), 3U);
        QCOMPARE(editor.effect().category, "");
        clickCard(editor, "Campfire");
        QCOMPARE(editor.effect().name, "Campfire");

        editor.action("newSeed").trigger();
        editor.willClick(QMessageBox::Cancel);
        clickCard(editor, "Blank");
        QVERIFY(editor.hasAnsweredAll());
        QCOMPARE(editor.effect().name, "Campfire");

        editor.action("welcome").trigger();
        editor.window.findChildren<WelcomeDialog*>().back()->findChild<QPushButton*>("tutorial")->click();
        QCOMPARE(pageShownFor(editor.window), "tutorial.md");
    }
};

DRIFTLESS_TEST(GuideTest)

} // namespace driftless

#include "guide_test.moc"
