#pragma once

#include <QByteArray>
#include <QList>

class QDockWidget;
class QMainWindow;

namespace driftless {

class BottomTabs;
class Document;
class Inspector;
class Notices;
class OutlinePanel;
class PanelDock;
class ParametersPanel;
class Playback;
class PresetBrowser;
class PresetLibrary;
class PreviewPanel;

/// Puts the panels into a window, and keeps their arrangement. The window owns them.
class Panels {
public:
    Panels(QMainWindow& window, Document& document, Playback& playback, PresetLibrary& library);

    QList<QDockWidget*> docks() const;

    void searchInspector() const;
    void setTabHeight(int pixels) const;
    void resetLayout() const;
    void restoreLayout() const;
    void saveLayout() const;

    OutlinePanel* const outline;
    PresetBrowser* const presets;
    ParametersPanel* const parameters;
    Notices* const notices;
    PreviewPanel* const preview;
    Inspector* const inspector;
    BottomTabs* const tabs;

private:
    QMainWindow& window_;
    PanelDock* outlineDock_;
    PanelDock* presetDock_;
    PanelDock* parameterDock_;
    PanelDock* inspectorDock_;
    PanelDock* tabsDock_;
};

} // namespace driftless
