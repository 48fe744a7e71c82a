#pragma once

#include <QWidget>

class QAction;

namespace driftless {

class Document;
class Playback;
class TimelineView;

/// The timeline, with its buttons in the corner above the names.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    TimelinePanel(Document& document, Playback& playback, QWidget* parent = nullptr);

    TimelineView& view() const { return *view_; }

    QSize sizeHint() const override { return {720, 180}; }
    QSize minimumSizeHint() const override { return {360, 80}; }

private:
    QAction* addButton(const char* icon, const QString& text);

    TimelineView* view_;
    QWidget* corner_;
};

} // namespace driftless
