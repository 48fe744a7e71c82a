#pragma once

#include <QWidget>

namespace driftless {

class Document;
class OutlineActions;
class OutlineView;
class Playback;

/// Lists what the effect is made of, with the commands to add, arrange and remove it.
class OutlinePanel : public QWidget {
    Q_OBJECT

public:
    OutlinePanel(Document& document, Playback& playback, QWidget* parent = nullptr);

    OutlineActions& outlineActions() const { return *actions_; }
    /// For buttons in the panel's title bar.
    QList<QAction*> titleActions() const;

private:
    void markSkipped(const Document& document, const Playback& playback);
    void showContextMenu(const QPoint& position);

    OutlineView* view_;
    OutlineActions* actions_;
    QAction* add_;
};

} // namespace driftless
