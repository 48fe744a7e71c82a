#pragma once

#include "core/analysis/ledger_recorder.h"
#include "ui/panels/live_recording.h"
#include "ui/panels/panel.h"

namespace driftless {

/// A panel about the gravity system's books, which it keeps recorded ahead of the playhead.
class LedgerPanel : public Panel {
    Q_OBJECT

protected:
    using State = LiveRecording<LedgerRecorder>::State;

    /// `purpose` tells a user without a gravity system what would show here.
    LedgerPanel(Document& document, Playback& playback, QWidget* parent, bool measuresEnergy,
                QString purpose);

    /// The state has at least one sample.
    virtual void showRecording(const std::shared_ptr<const State>& state) = 0;
    void refresh() override;

    /// Null until there is a sample.
    std::shared_ptr<const State> state() const;
    double axisEnd() const { return live_.axisEnd(); }

private:
    void rebuild() override;
    void suspend() override { live_.suspend(); }

    bool measuresEnergy_;
    QString purpose_;
    LiveRecording<LedgerRecorder> live_;
};

} // namespace driftless
