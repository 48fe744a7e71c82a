#pragma once

#include <QDockWidget>

class QHBoxLayout;

namespace driftless {

/// A dock whose title bar has room for its panel's own buttons, or for tabs.
class PanelDock : public QDockWidget {
    Q_OBJECT

public:
    /// `heading` stands in the title bar; by default it is the title.
    PanelDock(const char* name, const QString& title, QWidget* panel, QWidget* heading = nullptr);

    void addTitleActions(const QList<QAction*>& actions);

private:
    QHBoxLayout* buttons_;
};

} // namespace driftless
