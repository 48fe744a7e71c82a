#include "ui/shell/guide.h"

#include "ui/help/manual_window.h"
#include "ui/shell/launch_options.h"
#include "ui/shell/main_window.h"
#include "ui/shell/notices.h"
#include "ui/shell/welcome_dialog.h"
#include "ui/style/actions.h"

#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMenu>
#include <QSettings>
#include <QStackedWidget>

namespace driftless {
namespace {

constexpr const char* editorAddress = "editor.md";
constexpr const char* tutorialAddress = "tutorial.md";
constexpr const char* shortcutsAddress = "editor.md#shortcuts";

/// By the name of a widget's class.
constexpr auto helpTopics = std::to_array<std::pair<const char*, const char*>>({
    {"driftless::OutlinePanel", "editor.md#outline"},
    {"driftless::PresetBrowser", "editor.md#presets"},
    {"driftless::ParametersPanel", "editor.md#parameters-and-variants"},
    {"driftless::Inspector", "editor.md#inspector"},
    {"driftless::PreviewPanel", "editor.md#preview"},
    {"driftless::TransportBar", "editor.md#playing"},
    {"driftless::TimelinePanel", "editor.md#timeline"},
    {"driftless::CostPanel", "editor.md#cost"},
    {"driftless::MotionPanel", "drift-and-conservation.md#following-one-particle"},
    {"driftless::DriftPanel", "drift-and-conservation.md#why-particles-drift"},
    {"driftless::ConservationPanel", "drift-and-conservation.md#checking-a-gravity-system"},
    {"driftless::EventsPanel", "drift-and-conservation.md#checking-a-gravity-system"},
    {"driftless::PoolPanel", "drift-and-conservation.md#sizing-a-pool"},
    {"driftless::ExportDialog", "exporting.md"},
    {"driftless::DriveDialog", "editor.md#parameters-and-variants"},
    {"driftless::MaskDialog", "editor.md#text-and-images"},
    {"driftless::GenerateDialog", "editor.md#a-cloud-of-bodies"},
});

/// A dock stands for the panel that it shows.
const QWidget* panelShownBy(const QWidget* widget) {
    const auto* dock = qobject_cast<const QDockWidget*>(widget);
    if (!dock)
        return widget;
    const auto* tabs = qobject_cast<const QStackedWidget*>(dock->widget());
    return tabs ? tabs->currentWidget() : dock->widget();
}

} // namespace

Guide::Guide(MainWindow& window) : QObject(&window), window_(window) {
    qApp->installEventFilter(this);
}

QStringList Guide::addresses() {
    QStringList all{editorAddress, tutorialAddress, shortcutsAddress};
    for (const auto& [type, address] : helpTopics)
        all << address;
    return all;
}

QString Guide::addressFor(const QWidget* widget) {
    for (; widget; widget = widget->parentWidget())
        for (const auto& [type, address] : helpTopics)
            if (panelShownBy(widget)->inherits(type))
                return address;
    return {};
}

void Guide::addActionsTo(QMenu& menu) {
    const auto offer = [&](const ActionLook& look, const char* address) {
        menu.addAction(makeAction(*this, look, [this, address] { openManual(address); }));
    };
    menu.addAction(makeAction(*this, {"help", tr("&Help on This Panel"), "help", Qt::Key_F1},
                              [this] { openManual(addressFor(lastUsed_)); }));
    offer({"manual", tr("&Manual")}, editorAddress);
    offer({"tutorial", tr("&Tutorial")}, tutorialAddress);
    offer({"shortcuts", tr("&Shortcuts")}, shortcutsAddress);
    menu.addSeparator();
    menu.addAction(makeAction(*this, {"welcome", tr("&Welcome…")}, [this] { welcome(); }));
}

void Guide::welcomeIfNew(const LaunchOptions& options) {
    constexpr const char* welcomedKey = "welcomed";
    const bool isBusy = !options.file.isEmpty() || !options.preset.isEmpty() ||
                        !window_.panels().notices->textOf(Topic::Recovery).isEmpty();
    if (isBusy || QSettings().value(welcomedKey).toBool())
        return;
    QSettings().setValue(welcomedKey, true);
    welcome();
}

bool Guide::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (!watched->isWidgetType() ||
        (type != QEvent::MouseButtonPress && type != QEvent::FocusIn && type != QEvent::KeyPress))
        return false;
    auto* widget = static_cast<QWidget*>(watched);
    const auto* dialog = qobject_cast<const QDialog*>(widget->window());
    if (type == QEvent::KeyPress) {
        // The window's shortcuts do not reach a dialog.
        if (!dialog || static_cast<QKeyEvent*>(event)->key() != Qt::Key_F1)
            return false;
        openManual(addressFor(widget));
        return true;
    }
    // The focus also comes back by itself, after a menu or another window.
    const auto reason =
        type == QEvent::FocusIn ? static_cast<QFocusEvent*>(event)->reason() : Qt::MouseFocusReason;
    const bool comesBack = lastUsed_ && (reason == Qt::ActiveWindowFocusReason ||
                                         reason == Qt::PopupFocusReason || reason == Qt::MenuBarFocusReason);
    if (!dialog && !comesBack && !addressFor(widget).isEmpty())
        lastUsed_ = widget;
    return false;
}

void Guide::welcome() {
    // A dialog that was closed may not be deleted yet.
    for (WelcomeDialog* shown : window_.findChildren<WelcomeDialog*>())
        if (shown->isVisible())
            return shown->activateWindow();
    auto* dialog = new WelcomeDialog(window_.library(), &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // These may ask questions, and the dialog is deleted meanwhile.
    FileKeeper* files = &window_.files();
    connect(dialog, &WelcomeDialog::effectChosen, this, [this, files](const Effect& effect) {
        QMetaObject::invokeMethod(
            this, [files, effect] { files->openUntitled(effect); }, Qt::QueuedConnection);
    });
    connect(dialog, &WelcomeDialog::fileWanted, files, &FileKeeper::chooseAndOpen, Qt::QueuedConnection);
    connect(dialog, &WelcomeDialog::tutorialChosen, this, [this] { openManual(tutorialAddress); });
    dialog->show();
}

void Guide::openManual(const QString& address) {
    // A modal dialog blocks every window but its own children.
    QWidget* modal = QApplication::activeModalWidget();
    ManualWindow::open(modal ? *modal : window_, address.isEmpty() ? editorAddress : address);
}

} // namespace driftless
