#include "ui/shell/main_window.h"

#include "ui/document/document.h"
#include "ui/outline/outline_actions.h"
#include "ui/outline/outline_panel.h"
#include "ui/playback/playback.h"
#include "ui/presets/preset_browser.h"
#include "ui/presets/preset_grid.h"
#include "ui/preview/preview_panel.h"
#include "ui/shell/key_routing.h"
#include "ui/shell/menus.h"
#include "ui/shell/notices.h"
#include "ui/shell/preferences.h"
#include "ui/shell/status_readout.h"
#include "ui/style/wording.h"

#include <QCloseEvent>
#include <QMimeData>

namespace driftless {
namespace {

/// Thumbnails hold still while the open effect needs this much for a frame, so that they never slow it.
constexpr double heavyFrameMs = 8;

QString droppedFile(const QMimeData& data) {
    return data.urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(Document& document, Playback& playback)
    : document_(document), library_(preferences::presetFolder()),
      panels_(*this, document, playback, library_), files_(document, *panels_.notices, *this) {
    setAcceptDrops(true);
    setStatusBar(new StatusReadout(playback));
    new KeyRouting(*this, document);
    new Menus(*this, document, playback);
    connectPanels(playback);
    connect(&document, &Document::changed, this, &MainWindow::showTitle);
    connect(&document, &Document::fileStateChanged, this, &MainWindow::showTitle);
    showTitle();
    panels_.preview->setFocus();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.close());
    if (event->isAccepted())
        panels_.saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!droppedFile(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Opening may ask a question, and the program that the file came from should not wait for the answer.
    const auto open = [this, file = toPath(droppedFile(*event->mimeData()))] { files_.open(file); };
    QMetaObject::invokeMethod(this, open, Qt::QueuedConnection);
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::connectPanels(Playback& playback) {
    Notices* notices = panels_.notices;
    OutlineActions* outline = &panels_.outline->outlineActions();
    outline->offerEditKeysIn(*panels_.preview);
    connect(outline, &OutlineActions::refused, notices, &Notices::postRefusal);
    connect(outline, &OutlineActions::nothingToPaste, notices, [notices] {
        notices->post(Topic::Editing, {.text = tr("The clipboard holds no part of an effect.")});
    });
    connect(&document_, &Document::changed, notices, [notices] { notices->dismiss(Topic::Editing); });

    PresetBrowser* presets = panels_.presets;
    connect(presets, &PresetBrowser::openRequested, &files_, &FileKeeper::openUntitled);
    connect(presets, &PresetBrowser::addRequested, outline, &OutlineActions::addEffect);
    connect(presets, &PresetBrowser::failed, notices, [notices](const Problem& problem) {
        notices->post(Topic::Editing,
                      {Notice::Tone::Error, tr("Your presets could not be changed."), detailsOf({problem})});
    });
    const auto paceThumbnails = [presets, &playback] {
        const Frame& frame = playback.frame();
        presets->grid().setAlwaysMoving(playback.isPlaying() &&
                                        frame.simulationMs + frame.drawMs < heavyFrameMs);
    };
    connect(&playback, &Playback::playingChanged, presets, paceThumbnails);
    connect(&playback, &Playback::frameChanged, presets, paceThumbnails);
}

void MainWindow::showTitle() {
    // Qt shows the modified mark in place of "[*]", and takes a doubled one literally.
    setWindowTitle(files_.title().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(document_.isModified());
}

} // namespace driftless
