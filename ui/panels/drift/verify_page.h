#pragma once

#include "core/analysis/verify.h"
#include "ui/threads/background_job.h"

#include <QWidget>

class QPushButton;

namespace driftless {

class Caption;
class ValueTable;

/// Really plays an effect at several frame rates, in the background, and sets the states' hashes side by
/// side.
class VerifyPage : public QWidget {
    Q_OBJECT

public:
    explicit VerifyPage(QWidget* parent = nullptr);

    /// Starts over, now or when the page next shows. Uneven frames are always among the rates.
    void verify(std::shared_ptr<const Effect> effect, std::vector<FrameRate> rates);
    const BackgroundJob& job() const { return job_; }

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    void playNext();
    void showStates();
    bool isDone() const { return states_.size() == rates_.size(); }

    Caption* verdict_;
    QPushButton* again_;
    ValueTable* table_;
    std::shared_ptr<const Effect> effect_;
    std::vector<FrameRate> rates_;
    double seconds_ = 0;
    std::vector<PlayedState> states_;
    bool playing_ = false;
    BackgroundJob job_;
};

} // namespace driftless
