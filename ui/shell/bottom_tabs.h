#pragma once

#include <QStackedWidget>

class QTabBar;

namespace driftless {

class Document;
class Playback;

/// The timeline and the charts. A page is made when it is first shown, so unused ones cost nothing.
class BottomTabs : public QStackedWidget {
    Q_OBJECT

public:
    BottomTabs(Document& document, Playback& playback, QWidget* parent = nullptr);

    /// Never translated: they are for the command line and the settings.
    static QStringList names();
    QString currentName() const;
    /// By a name, or a name and one of its pages, such as "drift/table". False if there is none such.
    bool showTab(const QString& name);
    /// The tab in sight has all its data.
    bool isSettled() const;

    /// For the title bar of the dock.
    QTabBar* tabBar() const { return tabBar_; }

private:
    void showPage(int tab);

    Document& document_;
    Playback& playback_;
    QTabBar* tabBar_;
    std::vector<QWidget*> pages_;
};

} // namespace driftless
