#pragma once

#include <QFrame>

namespace driftless {

class Playback;

/// Tells what the heat map's colors mean, and how deep the present frame's overdraw is.
class OverdrawLegend : public QFrame {
    Q_OBJECT

public:
    OverdrawLegend(const Playback& playback, QWidget* parent);

    QString summary() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Playback& playback_;
};

} // namespace driftless
