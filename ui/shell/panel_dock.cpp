#include "ui/shell/panel_dock.h"

#include "ui/style/actions.h"
#include "ui/style/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace driftless {

PanelDock::PanelDock(const char* name, const QString& title, QWidget* panel, QWidget* heading)
    : QDockWidget(title), buttons_(new QHBoxLayout) {
    setObjectName(name);
    panel->setAutoFillBackground(true);
    setWidget(panel);

    auto* bar = new QFrame;
    bar->setObjectName("dockTitle");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(heading ? 0 : 10, 0, 4, 0);
    row->setSpacing(0);
    row->addStrut(28);
    if (!heading) {
        heading = new QLabel(title);
        heading->setProperty("role", "heading");
    }
    row->addWidget(heading);
    row->addStretch();
    row->addLayout(buttons_);
    setTitleBarWidget(bar);

    auto* menu = new QMenu(this);
    QAction* floats = makeAction(*this, {"floatPanel", tr("Float")}, [this] { setFloating(!isFloating()); });
    connect(this, &QDockWidget::topLevelChanged, floats,
            [floats](bool floating) { floats->setText(floating ? tr("Dock") : tr("Float")); });
    menu->addActions({floats, makeAction(*this, {"closePanel", tr("Close")}, [this] { close(); })});
    auto* more = new QAction(themedIcon("more", &ThemeColors::mutedText), tr("Panel"), this);
    more->setMenu(menu);
    row->addWidget(makeToolButton(*more));
}

void PanelDock::addTitleActions(const QList<QAction*>& actions) {
    for (QAction* action : actions)
        buttons_->addWidget(makeToolButton(*action));
}

} // namespace driftless
