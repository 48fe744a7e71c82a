#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace driftless {

class Document;
class Playback;
class TransportActions;

/// Play, step, the time slider, the speed and the simulated frame rate, in one row for a toolbar. The
/// slider and its time are the timeline's.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(const Document& document, Playback& playback, QWidget* parent = nullptr);

    const TransportActions& transportActions() const { return *actions_; }

private:
    void setUpSlider();
    void setUpChoices();
    int cycleCount() const;
    int cycleIndex() const;
    void switchCycle();
    void showTime();
    void showSettings();

    const Document& document_;
    Playback& playback_;
    TransportActions* actions_;
    QSlider* slider_;
    QLabel* time_;
    QToolButton* cycle_;
    QComboBox* speed_;
    QComboBox* frameRate_;
    double scrubStart_ = 0; ///< s on the clock
    bool resumesAfterScrub_ = false;
};

} // namespace driftless
