#pragma once

#include <QWidget>

class QFrame;

namespace driftless {

class Document;
class OverdrawLegend;
class Playback;
class PlaybackNotice;
class PreviewActions;
class PreviewView;

/// The live preview, with its floating tools and notices.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    PreviewPanel(Document& document, Playback& playback, QWidget* parent = nullptr);

    PreviewView& view() const { return *view_; }
    /// For a View menu.
    QList<QAction*> viewActions() const;
    /// The fit is found and the frame shows it.
    bool isSettled() const;

    QSize sizeHint() const override { return {720, 440}; }
    QSize minimumSizeHint() const override { return {360, 180}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QFrame* makeToolStrip();
    QFrame* makeViewStrip();

    PreviewView* view_;
    PreviewActions* actions_;
    QFrame* toolStrip_;
    QFrame* viewStrip_;
    PlaybackNotice* notice_;
    OverdrawLegend* legend_;
};

} // namespace driftless
