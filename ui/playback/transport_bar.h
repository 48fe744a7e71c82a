#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;

namespace driftless {

class Playback;
class TransportActions;

/// Play, step, the time slider, the speed and the simulated frame rate, in one row for a toolbar.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(Playback& playback, QWidget* parent = nullptr);

    const TransportActions& transportActions() const { return *actions_; }

private:
    void setUpSlider();
    void setUpChoices();
    void showTime();
    void showSettings();

    Playback& playback_;
    TransportActions* actions_;
    QSlider* slider_;
    QLabel* time_;
    QComboBox* speed_;
    QComboBox* frameRate_;
    bool resumesAfterScrub_ = false;
};

} // namespace driftless
