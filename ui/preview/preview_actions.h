#pragma once

#include "ui/preview/preview_view.h"

class QAction;
class QMenu;

namespace driftless {

/// The preview's commands, kept in step with it. Its options are remembered from run to run.
class PreviewActions : public QObject {
    Q_OBJECT

public:
    PreviewActions(Document& document, PreviewView& view);

    QList<QAction*> tools;
    QAction* fit;
    QAction* actualSize;
    QAction* zoomIn;
    QAction* zoomOut;
    QAction* grid;
    QAction* handles;
    QAction* snap;
    QAction* overdraw;
    QMenu* background;
    QMenu* tracking;

private:
    QAction* command(const char* name, const QString& text, const QKeySequence& keys = {});
    QAction* option(const char* name, const QString& text, const QKeySequence& keys,
                    bool PreviewOptions::*member);
    void addTool(PreviewTool tool, const char* name, const QString& text, const QKeySequence& keys,
                 const QString& help);
    void addBackground(BackgroundType type, const QString& text);
    void chooseBackground(BackgroundType type);
    void addTracking(ViewAnchor anchor, const QString& text);

    Document& document_;
    PreviewView& view_;
};

} // namespace driftless
