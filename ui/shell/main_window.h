#pragma once

#include "ui/presets/preset_library.h"
#include "ui/shell/file_keeper.h"
#include "ui/shell/guide.h"
#include "ui/shell/panels.h"

#include <QMainWindow>

namespace driftless {

/// Wires the panels, the menus and the file handling together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Document& document, Playback& playback);

    const PresetLibrary& library() const { return library_; }
    const Panels& panels() const { return panels_; }
    FileKeeper& files() { return files_; }
    Guide& guide() { return guide_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectPanels(Playback& playback);
    void showTitle();

    Document& document_;
    PresetLibrary library_;
    Panels panels_;
    FileKeeper files_;
    Guide guide_{*this};
};

} // namespace driftless
