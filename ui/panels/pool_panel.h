#pragma once

#include "core/analysis/capacity_advice.h"
#include "core/analysis/pool_recorder.h"
#include "ui/panels/live_recording.h"
#include "ui/panels/panel.h"

class QComboBox;
class QPushButton;

namespace driftless {

class Caption;
class SlotGrid;
class ValueTable;

/// How full each emitter's pool gets, and the capacity that would do where requests are skipped.
class PoolPanel : public Panel {
    Q_OBJECT

public:
    PoolPanel(Document& document, Playback& playback, QWidget* parent = nullptr);

private:
    void rebuild() override;
    void changeEmitter() override;
    void refresh() override;
    void suspend() override;

    /// An emitter's counters at the end of the recording, if that is of the present effect.
    std::optional<EmitterCounters> latestCounters(std::size_t index) const;
    void listEmitters();
    void showRecording();
    void showCounters();
    void showSkips();
    void forgetAdvice();
    void seekAdvice(std::size_t index);
    void takeAdvice();

    QComboBox* emitters_;
    Caption* status_;
    QPushButton* resize_;
    Chart* alive_;
    ValueTable* counters_;
    SlotGrid* grid_;
    enum class Advice { Unasked, Pending, Known } adviceState_ = Advice::Unasked;
    std::optional<CapacityAdvice> advice_;
    BackgroundJob adviceJob_;
    LiveRecording<PoolRecorder> live_;
};

} // namespace driftless
