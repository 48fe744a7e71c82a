#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;

namespace driftless {

class Playback;

/// The figures of the frame on show, refreshed no faster than they can be read.
class StatusReadout : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusReadout(const Playback& playback, QWidget* parent = nullptr);

private:
    QLabel* addFigure(const char* name, const QString& help);
    void refresh();

    const Playback& playback_;
    QTimer delay_;
    QLabel* tooHeavy_;
    QLabel* time_;
    QLabel* alive_;
    QLabel* skipped_;
    QLabel* simulation_;
    QLabel* draw_;
};

} // namespace driftless
