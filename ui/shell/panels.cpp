#include "ui/shell/panels.h"

#include "ui/inspector/inspector.h"
#include "ui/outline/outline_panel.h"
#include "ui/parameters/parameters_panel.h"
#include "ui/playback/playback.h"
#include "ui/presets/preset_browser.h"
#include "ui/preview/preview_panel.h"
#include "ui/shell/bottom_tabs.h"
#include "ui/shell/notices.h"
#include "ui/shell/panel_dock.h"

#include <QMainWindow>
#include <QSettings>
#include <QTabBar>
#include <QVBoxLayout>

namespace driftless {
namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr const char* dockStateKey = "window/docks";
/// An arrangement of other panels is not restored.
constexpr int dockStateVersion = 1;
constexpr const char* tabKey = "window/tab";

} // namespace

Panels::Panels(QMainWindow& window, Document& document, Playback& playback, PresetLibrary& library)
    : outline(new OutlinePanel(document, playback)), presets(new PresetBrowser(document, library)),
      parameters(new ParametersPanel(document, playback.inputs())), notices(new Notices),
      preview(new PreviewPanel(document, playback)), inspector(new Inspector(document, playback)),
      tabs(new BottomTabs(document, playback)), window_(window),
      outlineDock_(new PanelDock("outlineDock", PanelDock::tr("Outline"), outline)),
      presetDock_(new PanelDock("presetDock", PanelDock::tr("Presets"), presets)),
      parameterDock_(new PanelDock("parameterDock", PanelDock::tr("Parameters"), parameters)),
      inspectorDock_(new PanelDock("inspectorDock", PanelDock::tr("Inspector"), inspector)),
      tabsDock_(new PanelDock("tabsDock", PanelDock::tr("Timeline and Charts"), tabs, tabs->tabBar())) {
    outlineDock_->addTitleActions(outline->titleActions());
    presetDock_->addTitleActions(presets->titleActions());
    parameterDock_->addTitleActions({&parameters->addParameterAction()});
    QObject::connect(parameters, &ParametersPanel::parameterAdded, parameterDock_, [dock = parameterDock_] {
        dock->show();
        dock->raise();
    });

    auto* center = new QWidget;
    auto* column = new QVBoxLayout(center);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(notices);
    column->addWidget(preview, 1);
    window.setCentralWidget(center);
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    resetLayout();
}

QList<QDockWidget*> Panels::docks() const {
    return {outlineDock_, presetDock_, parameterDock_, inspectorDock_, tabsDock_};
}

void Panels::searchInspector() const {
    inspectorDock_->show();
    inspectorDock_->raise();
    inspectorDock_->activateWindow();
    inspector->focusSearch();
}

void Panels::setTabHeight(int pixels) const {
    window_.resizeDocks({tabsDock_}, {pixels}, Qt::Vertical);
}

void Panels::resetLayout() const {
    const auto place = [this](QDockWidget* dock, Qt::DockWidgetArea area) {
        window_.removeDockWidget(dock);
        window_.addDockWidget(area, dock);
        dock->setFloating(false);
        dock->show();
    };
    place(outlineDock_, Qt::LeftDockWidgetArea);
    place(presetDock_, Qt::LeftDockWidgetArea);
    place(parameterDock_, Qt::LeftDockWidgetArea);
    window_.tabifyDockWidget(presetDock_, parameterDock_);
    presetDock_->raise();
    place(inspectorDock_, Qt::RightDockWidgetArea);
    place(tabsDock_, Qt::BottomDockWidgetArea);

    const int spare = std::max(0, window_.width() - 1280);
    const int height = window_.height();
    window_.resizeDocks({outlineDock_, presetDock_, inspectorDock_},
                        {230 + spare / 8, 230 + spare / 8, 330 + spare / 12}, Qt::Horizontal);
    window_.resizeDocks({outlineDock_, presetDock_, tabsDock_},
                        {height * 33 / 100, height * 55 / 100, std::max(230, height * 28 / 100)},
                        Qt::Vertical);
}

void Panels::restoreLayout() const {
    const QSettings settings;
    window_.restoreGeometry(settings.value(geometryKey).toByteArray());
    if (!window_.restoreState(settings.value(dockStateKey).toByteArray(), dockStateVersion))
        resetLayout();
    tabs->showTab(settings.value(tabKey).toString());
}

void Panels::saveLayout() const {
    QSettings settings;
    settings.setValue(geometryKey, window_.saveGeometry());
    settings.setValue(dockStateKey, window_.saveState(dockStateVersion));
    settings.setValue(tabKey, tabs->currentName());
}

} // namespace driftless
