#include "ui/shell/menus.h"

#include "core/effect/edits.h"
#include "ui/document/document.h"
#include "ui/document/keying.h"
#include "ui/document/new_items.h"
#include "ui/export/export_dialog.h"
#include "ui/forms/form_settings.h"
#include "ui/outline/outline_actions.h"
#include "ui/outline/outline_panel.h"
#include "ui/parameters/parameters_panel.h"
#include "ui/playback/transport_actions.h"
#include "ui/playback/transport_bar.h"
#include "ui/presets/preset_browser.h"
#include "ui/preview/edit_gesture.h"
#include "ui/preview/preview_panel.h"
#include "ui/shell/about_dialog.h"
#include "ui/shell/key_routing.h"
#include "ui/shell/main_window.h"
#include "ui/shell/notices.h"
#include "ui/shell/preferences.h"
#include "ui/style/actions.h"
#include "ui/style/icons.h"
#include "ui/style/wording.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QInputDialog>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QUndoStack>

namespace driftless {
namespace {

void addExclusiveChoice(QMenu& menu, QActionGroup& group, QAction* choice, bool chosen) {
    choice->setCheckable(true);
    choice->setChecked(chosen);
    menu.addAction(group.addAction(choice));
}

QAction* makeRecordAction(QObject& owner, Keying& keying) {
    QAction* action = makeAction(owner, {"record", Menus::tr("Record &Keys"), nullptr, Qt::Key_R},
                                 [&keying] { keying.setRecording(!keying.isRecording()); });
    action->setIcon(themedIcon("record", &ThemeColors::error));
    action->setToolTip(action->toolTip() + '\n' +
                       Menus::tr("Every change of a value sets a key at the playhead."));
    action->setCheckable(true);
    QObject::connect(&keying, &Keying::recordingChanged, action, &QAction::setChecked);
    return action;
}

} // namespace

Menus::Menus(MainWindow& window, Document& document, Playback& playback)
    : QObject(&window), window_(window), document_(document), toolBar_(window.addToolBar(tr("Toolbar"))) {
    toolBar_->setObjectName("toolBar");
    toolBar_->setMovable(false);
    toolBar_->toggleViewAction()->setVisible(false);
    auto* transport = new TransportBar(document, playback);

    addFileMenu();
    addEditMenu();
    addEffectMenu();
    QMenu* playbackMenu = window.menuBar()->addMenu(tr("&Playback"));
    QAction* record = makeRecordAction(*this, Keying::of(document));
    transport->transportActions().addTo(*playbackMenu);
    playbackMenu->addSeparator();
    playbackMenu->addAction(record);
    addViewMenu();
    addHelpMenu();

    toolBar_->addAction(record);
    toolBar_->addWidget(transport);
    toolBar_->addSeparator();
    toolBar_->addActions({newSeed_, export_});
    static_cast<QToolButton*>(toolBar_->widgetForAction(export_))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void Menus::addFileMenu() {
    FileKeeper* files = &window_.files();
    QAction* create = makeAction(*this, {"new", tr("&New"), "new", QKeySequence::New},
                                 [files] { files->openUntitled(starterEffect()); });
    QAction* open = makeAction(*this, {"open", tr("&Open…"), "open", QKeySequence::Open},
                               [files] { files->chooseAndOpen(); });
    QAction* save = makeAction(*this, {"save", tr("&Save"), "save", QKeySequence::Save}, [this, files] {
        if (files->save())
            window_.statusBar()->showMessage(tr("Saved %1").arg(pathText(document_.file())), 4000);
    });
    export_ = makeAction(*this, {"export", tr("&Export…"), "export", Qt::CTRL | Qt::Key_E}, [this] {
        commitTyping();
        ExportDialog(document_, &window_).exec();
    });
    export_->setIconText(tr("Export"));

    QMenu* menu = window_.menuBar()->addMenu(tr("&File"));
    menu->addActions({create, open});
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recentFiles");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentFiles(*recent); });
    menu->addAction(makeAction(*this, {"import", tr("&Import…"), "import", Qt::CTRL | Qt::Key_I},
                               [files] { files->chooseAndImport(); }));
    menu->addSeparator();
    menu->addAction(save);
    menu->addAction(makeAction(*this, {"saveAs", tr("Save &As…"), nullptr, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                               [files] { files->saveAs(); }));
    menu->addAction(&window_.panels().presets->saveAction());
    menu->addSeparator();
    menu->addAction(export_);
    menu->addAction(
        makeAction(*this, {"exportPage", tr("Export &Web Page…")}, [files] { files->exportPage(); }));
    menu->addAction(makeAction(*this, {"collect", tr("&Collect with Images…"), "collect"},
                               [files] { files->collect(); }));
    menu->addSeparator();
    menu->addAction(
        makeAction(*this, {"quit", tr("&Quit"), nullptr, Qt::CTRL | Qt::Key_Q}, [this] { window_.close(); }));
    toolBar_->addActions({create, open, save});
    toolBar_->addSeparator();
}

void Menus::addEditMenu() {
    QAction* undo = document_.undoStack()->createUndoAction(this, tr("&Undo"));
    undo->setObjectName("undo");
    undo->setIcon(themedIcon("undo"));
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = document_.undoStack()->createRedoAction(this, tr("&Redo"));
    redo->setObjectName("redo");
    redo->setIcon(themedIcon("redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});

    QMenu* menu = window_.menuBar()->addMenu(tr("&Edit"));
    menu->addActions({undo, redo});
    menu->addSeparator();
    window_.panels().outline->outlineActions().addItemActionsTo(*menu);
    menu->addSeparator();
    menu->addAction(makeAction(*this, {"find", tr("&Find a Property"), "search", QKeySequence::Find},
                               [this] { window_.panels().searchInspector(); }));
    toolBar_->addActions({undo, redo});
    toolBar_->addSeparator();
}

void Menus::addEffectMenu() {
    newSeed_ = makeAction(*this, {"newSeed", tr("&New Random Seed"), "dice", Qt::CTRL | Qt::Key_R}, [this] {
        document_.edit(tr("New Seed"), [](Effect& effect) { effect.seed = freshSeed(); });
    });
    QMenu* menu = window_.menuBar()->addMenu(tr("Effe&ct"));
    menu->addMenu(&window_.panels().outline->outlineActions().addMenu());
    menu->addAction(&window_.panels().parameters->addParameterAction());
    menu->addSeparator();
    menu->addAction(newSeed_);
    menu->addAction(makeAction(*this, {"scale", tr("&Scale…"), "scale"}, [this] {
        editByFactor(tr("Scale Effect"), tr("Size, in percent of the present one"), scaleEffect);
    }));
    menu->addAction(makeAction(*this, {"retime", tr("&Retime…"), "clock"}, [this] {
        editByFactor(tr("Retime Effect"), tr("Duration, in percent of the present one"), retimeEffect);
    }));
}

void Menus::addViewMenu() {
    const Panels* panels = &window_.panels();
    QMenu* menu = window_.menuBar()->addMenu(tr("&View"));
    menu->addActions(panels->preview->viewActions());
    menu->addAction(FormSettings::instance().makePixelsAction(this));
    menu->addSeparator();
    QMenu* docks = menu->addMenu(tr("&Panels"));
    for (QDockWidget* dock : panels->docks())
        docks->addAction(dock->toggleViewAction());
    menu->addAction(
        makeAction(*this, {"resetLayout", tr("&Reset Layout")}, [panels] { panels->resetLayout(); }));
    menu->addSeparator();
    addThemeChoices(*menu->addMenu(tr("&Theme")));
    addLanguageChoices(*menu->addMenu(tr("&Language")));
}

void Menus::addHelpMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Help"));
    window_.guide().addActionsTo(*menu);
    menu->addAction(makeAction(*this, {"about", tr("&About Driftless"), "info"},
                               [this] { AboutDialog(&window_).exec(); }));
}

void Menus::fillRecentFiles(QMenu& menu) {
    menu.clear();
    const QStringList files = preferences::recentFiles();
    for (const QString& file : files) {
        const QString label = plainMenuText(menu.fontMetrics().elidedText(file, Qt::ElideMiddle, 480));
        menu.addAction(label, this, [this, file] { window_.files().open(toPath(file)); });
    }
    menu.addSeparator();
    menu.addAction(tr("Clear the List"), this, preferences::clearRecentFiles)->setEnabled(!files.isEmpty());
}

void Menus::addThemeChoices(QMenu& menu) {
    auto* group = new QActionGroup(this);
    const auto offer = [&](const ActionLook& look, ThemeKind kind) {
        QAction* choice = makeAction(*this, look, [kind] {
            preferences::setTheme(kind);
            applyTheme(kind);
        });
        addExclusiveChoice(menu, *group, choice, kind == Theme::instance().kind());
    };
    offer({"darkTheme", tr("&Dark")}, ThemeKind::Dark);
    offer({"lightTheme", tr("&Light")}, ThemeKind::Light);
}

void Menus::addLanguageChoices(QMenu& menu) {
    auto* group = new QActionGroup(this);
    const auto offer = [&](const ActionLook& look, const QString& language) {
        QAction* choice = makeAction(*this, look, [this, language] {
            preferences::setLanguage(language);
            window_.panels().notices->post(Topic::Settings,
                                           {.text = tr("The language changes when Driftless next starts.")});
        });
        addExclusiveChoice(menu, *group, choice, language == preferences::language());
    };
    // A language is named in itself, so that it can be found from any other.
    offer({"systemLanguage", tr("As the &System")}, "");
    offer({"english", "English"}, "en");
    offer({"chinese", "简体中文"}, "zh_CN");
}

void Menus::editByFactor(const QString& title, const QString& label, void (*apply)(Effect&, double)) {
    QInputDialog dialog(&window_);
    dialog.setWindowTitle(title);
    dialog.setLabelText(label);
    dialog.setDoubleDecimals(1);
    dialog.setDoubleRange(0.1, 100'000);
    dialog.setDoubleStep(10);
    dialog.setDoubleValue(100);
    // In a corner, since the middle is where the effect plays.
    dialog.move(window_.geometry().topRight() + QPoint(-dialog.sizeHint().width() - 24, 96));
    {
        EditGesture preview(document_, title);
        connect(&dialog, &QInputDialog::doubleValueChanged, &dialog,
                [&, before = document_.sharedEffect()](double percent) {
                    preview.apply([&](Effect& effect) {
                        effect = *before;
                        apply(effect, percent / 100);
                    });
                });
        dialog.exec();
        dialog.disconnect(&dialog);
        preview.revert();
    }
    if (dialog.result() != QDialog::Accepted)
        return;
    const double percent = dialog.doubleValue();
    const Problems errors = document_.edit(title, [&](Effect& effect) { apply(effect, percent / 100); });
    if (!errors.empty())
        window_.panels().notices->postRefusal(errors);
}

} // namespace driftless
