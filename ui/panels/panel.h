#pragma once

#include "ui/charts/chart.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QStackedLayout;

namespace driftless {

class BackgroundJob;
class Document;
class Playback;
class Simulation;

/// What the analysis panels share: they follow the document and the playback while they show, do nothing
/// at all while they are hidden, and can stand empty with a word on why.
class Panel : public QWidget {
    Q_OBJECT

public:
    /// Shows one of the panel's pages, by its key. Returns whether it has that page.
    bool showPage(const QString& key);
    /// It shows all that there is to show: no work is in progress or due.
    bool isSettled() const;
    /// Why the panel stands empty; nothing if it does not.
    QString emptyReason() const;

protected:
    Panel(Document& document, Playback& playback, QWidget* parent);

    /// The effect has changed since the last call.
    virtual void rebuild() = 0;
    /// Another emitter was selected.
    virtual void changeEmitter() {}
    /// After each of the above, on showing, and a few times a second while frames change.
    virtual void refresh() = 0;
    /// The panel was hidden.
    virtual void suspend() = 0;

    void setContent(QWidget* content);
    void showContent();
    void showEmpty(const QString& title, const QString& hint);
    /// Rebuilds now, or on showing.
    void invalidate();
    /// The panel is not settled while the job is busy, and says so if it runs out of memory.
    void watch(const BackgroundJob& job);

    /// A chart over the clock: it shows the playhead, and a click seeks.
    Chart* makeTimeChart(const QString& name);

    using Reader = std::function<std::function<void()>(const Simulation&)>;
    /// Runs `reader` once on the playing simulation, on its thread, and what it returns on this one.
    void readSimulation(Reader reader);

    /// The selected emitter, or the one that was selected last. Nothing if the effect has none.
    std::optional<std::size_t> emitter() const;

    Document& document() const { return document_; }
    Playback& playback() const { return playback_; }

private:
    class Mailbox;

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void catchUp();
    void followSelection();
    void followFrame();
    void showPlayhead();
    void setProbe();
    void stopReading();

    Document& document_;
    Playback& playback_;
    QStackedLayout* stack_;
    QLabel* emptyTitle_;
    QLabel* emptyHint_;
    QList<Chart*> timeCharts_;
    QList<const BackgroundJob*> jobs_;
    std::shared_ptr<Mailbox> mailbox_;
    QTimer refreshTimer_;
    std::size_t emitter_ = 0;
    std::pair<const void*, double> lastFrame_;
    bool active_ = false;
    bool stale_ = true;
    bool emitterChanged_ = false;
    bool reading_ = false;
    bool readsAgain_ = false;
};

} // namespace driftless
