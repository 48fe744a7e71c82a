#pragma once

#include "ui/presets/preset_library.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace driftless {

class Document;
class PresetGrid;

/// Finds presets by words, categories and tags, and keeps the user's own.
class PresetBrowser : public QWidget {
    Q_OBJECT

public:
    PresetBrowser(Document& document, PresetLibrary& library, QWidget* parent = nullptr);

    PresetGrid& grid() const { return *grid_; }
    QAction& saveAction() const { return *save_; }
    /// For buttons in the panel's title bar.
    QList<QAction*> titleActions() const { return {open_, add_, save_, daylight_}; }

signals:
    void openRequested(const driftless::Effect& effect);
    void addRequested(const driftless::Effect& effect);
    void failed(const driftless::Problem& problem);

private:
    void makeActions();
    void fillFilters();
    void showMatches();
    void enableActions();
    void showContextMenu(const QPoint& position);
    void saveDocument();
    void rename(const Preset& preset);
    void remove(const Preset& preset);
    void report(const Result<void>& result);

    Document& document_;
    PresetLibrary& library_;
    QLineEdit* search_;
    QComboBox* filter_;
    PresetGrid* grid_;
    QAction* open_ = nullptr;
    QAction* add_ = nullptr;
    QAction* save_ = nullptr;
    QAction* daylight_ = nullptr;
    QAction* rename_ = nullptr;
    QAction* remove_ = nullptr;
};

} // namespace driftless
