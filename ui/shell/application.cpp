#include "ui/shell/application.h"

#include "core/exchange/output/terminal.h"
#include "ui/document/new_items.h"
#include "ui/shell/bottom_tabs.h"
#include "ui/shell/editor.h"
#include "ui/shell/image_sweeper.h"
#include "ui/shell/language.h"
#include "ui/shell/launch_options.h"
#include "ui/shell/notices.h"
#include "ui/shell/preferences.h"
#include "ui/shell/screenshot.h"
#include "ui/style/icons.h"
#include "ui/style/wording.h"
#include "ui/threads/background_threads.h"

#include <QApplication>
#include <QClipboard>
#include <QScreen>
#include <QSettings>
#include <QTemporaryDir>

#include <csignal>
#include <span>

namespace driftless {
namespace {

enum ExitStatus { Done, Failed, WrongUsage };

ExitStatus complain(const QString& message, ExitStatus status = Failed) {
    writeText(stderr, "driftless-editor: " + toStdString(message) + '\n');
    return status;
}

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

void drawOffscreen() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt warns of each window-system call that has no meaning without one.
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.startsWith("This plugin does not support"))
                usual(type, context, text);
        });
}

void sizeWindow(MainWindow& window, const LaunchOptions& options) {
    // The frame is not known yet, and without room for it the status bar would lie below the screen.
    const QSize screen = window.screen()->availableSize() - QSize(16, 48);
    const QSize usual = options.screenshot.isEmpty() ? QSize(1520, 900).boundedTo(screen) : QSize(1280, 720);
    window.resize(options.size.value_or(usual));
    window.panels().restoreLayout();
    if (options.size)
        window.resize(*options.size);
}

/// A file that cannot be opened is told of in the window, and fails only a screenshot.
ExitStatus openFirstEffect(MainWindow& window, const LaunchOptions& options) {
    if (!options.file.isEmpty() && window.files().open(toPath(options.file)))
        return Done;
    const Notices& notices = *window.panels().notices;
    if (!options.file.isEmpty() && !options.screenshot.isEmpty())
        return complain(notices.textOf(Topic::Opening));
    if (!options.file.isEmpty())
        return Done;

    const std::optional<Preset> preset =
        window.library().find(options.preset.isEmpty() ? "campfire" : options.preset);
    if (!preset && !options.preset.isEmpty()) {
        QStringList names;
        for (const Preset& known : window.library().presets())
            names << known.name;
        return complain(
            QString("there is no preset '%1'; there are: %2").arg(options.preset, names.join(", ")),
            WrongUsage);
    }
    window.files().openUntitled(preset ? preset->copy() : starterEffect());
    return Done;
}

ExitStatus selectItem(Document& document, const QString& path) {
    const Selection item = Selection::containing(toStdString(path));
    if (item != item.nearestIn(document.effect()) || (item.kind == ItemKind::Effect && path != "effect"))
        return complain(QString("the effect has no item '%1'").arg(path), WrongUsage);
    document.select(item);
    return Done;
}

int runWindow(const LaunchOptions& options) {
    installLanguage(options.language.value_or(preferences::language()));
    applyTheme(options.theme.value_or(preferences::theme()));
    QApplication::setWindowIcon(applicationIcon());

    const ImageSweeper sweeper;
    sweeper.sweep(preferences::recentFiles() << options.file, QApplication::clipboard()->text());
    Editor editor;
    sizeWindow(editor.window, options);
    if (const ExitStatus status = openFirstEffect(editor.window, options); status != Done)
        return status;
    if (!options.select.isEmpty() && selectItem(editor.document, options.select) != Done)
        return WrongUsage;
    if (!options.tab.isEmpty() && !editor.window.panels().tabs->showTab(options.tab))
        return complain(
            QString("there is no tab '%1'; there are: %2").arg(options.tab, BottomTabs::names().join(", ")),
            WrongUsage);
    editor.window.show();
    if (options.tabHeight)
        editor.window.panels().setTabHeight(*options.tabHeight);
    if (options.time)
        editor.playback.seek(*options.time);
    else
        editor.playback.play();
    // Most effects are empty at their start, so one that opened paused would look broken.
    QObject::connect(&editor.document, &Document::replaced, &editor.playback,
                     [&editor] { editor.playback.play(); });

    if (options.screenshot.isEmpty()) {
        editor.window.files().offerRecovery();
        editor.window.guide().welcomeIfNew(options);
        return QApplication::exec();
    }
    const Result<void> saved = saveScreenshot(editor, toPath(options.screenshot));
    return saved ? Done : complain(options.screenshot + ": " + translated(saved.error()));
}

} // namespace

int runEditor(int argc, char** argv) {
    QStringList arguments;
    for (const char* argument : std::span(argv, argc))
        arguments << QString::fromLocal8Bit(argument);
    const tl::expected<LaunchOptions, QString> options = parseLaunchOptions(arguments);
    if (!options)
        return complain(options.error() + "\nRun 'driftless-editor --help' for the options.", WrongUsage);
    if (!options->answer.isEmpty()) {
        writeText(stdout, toStdString(options->answer) + '\n');
        return Done;
    }

    if (!hasDisplay() && options->screenshot.isEmpty())
        return complain("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.\n"
                        "The command line needs none: run 'driftless --help'.");
    if (!hasDisplay())
        drawOffscreen();

#ifdef SIGXFSZ
    // A limit on the size of files must fail a save, not end the editor.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    int programOnly = 1;
    const QApplication application(programOnly, argv);
    QApplication::setOrganizationName("driftless");
    QApplication::setApplicationName("driftless-editor");
    QApplication::setApplicationDisplayName("Driftless");
    QApplication::setApplicationVersion(DRIFTLESS_VERSION);
    QApplication::setDesktopFileName("driftless");
#ifdef Q_OS_WIN
    // A file in %APPDATA% can be found, copied and deleted more easily than keys of the registry.
    QSettings::setDefaultFormat(QSettings::IniFormat);
#endif

    std::optional<QTemporaryDir> scratch;
    if (!options->screenshot.isEmpty())
        preferences::keepIn(scratch.emplace().path());
    const int status = runWindow(*options);
    scratch.reset();
    // The user's work and settings are written by now, and nothing else is worth a process without a window.
    return finishBackgroundThreads(status, std::chrono::seconds(2));
}

} // namespace driftless
