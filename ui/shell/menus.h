#pragma once

#include <QObject>

class QAction;
class QMenu;
class QToolBar;

namespace driftless {

class Document;
class MainWindow;
class Playback;
struct Effect;

/// Fills the window's menu bar and its toolbar.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(MainWindow& window, Document& document, Playback& playback);

private:
    void addFileMenu();
    void addEditMenu();
    void addEffectMenu();
    void addViewMenu();
    void addHelpMenu();
    void fillRecentFiles(QMenu& menu);
    void addThemeChoices(QMenu& menu);
    void addLanguageChoices(QMenu& menu);
    void editByFactor(const QString& title, const QString& label, void (*apply)(Effect&, double));

    MainWindow& window_;
    Document& document_;
    QToolBar* toolBar_;
    QAction* export_ = nullptr;
    QAction* newSeed_ = nullptr;
};

} // namespace driftless
