#pragma once

#include "core/analysis/motion_recorder.h"
#include "ui/panels/live_recording.h"
#include "ui/panels/panel.h"

class QCheckBox;
class QToolButton;

namespace driftless {

class Caption;
struct SpeedHistogram;

/// The velocity and displacement of the followed particle or body, and the speeds of its emitter.
class MotionPanel : public Panel {
    Q_OBJECT

public:
    MotionPanel(Document& document, Playback& playback, QWidget* parent = nullptr);

private:
    void rebuild() override;
    void refresh() override;
    void suspend() override;

    std::optional<MotionSubject> followedSubject() const;
    void showRecording();
    void describeSubject();
    void showPath();
    void showSpeeds(const SpeedHistogram& histogram);

    Caption* caption_;
    QToolButton* followFirst_;
    QCheckBox* path_;
    Chart* velocity_;
    Chart* displacement_;
    Chart* speeds_;
    MotionSubject subject_;
    double followedAt_ = 0; ///< s
    double topSpeed_ = 0;   ///< m/s, the histogram's so far
    int framesSinceSpeeds_ = 0;
    bool pathShown_ = false;
    LiveRecording<MotionRecorder> live_;
};

} // namespace driftless
