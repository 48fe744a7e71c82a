#pragma once

#include "core/analysis/clock_race.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace driftless {

class Caption;

/// Two balls race at a virtual frame rate, beside an effect that is played by the same updates.
class ClockRacePage : public QWidget {
    Q_OBJECT

public:
    explicit ClockRacePage(QWidget* parent = nullptr);

    /// Null until the page has been shown.
    const ClockRace* race() const { return race_.get(); }

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    void restart(int hertz);
    QRect stage() const;
    void drawLane(QPainter& painter, const QRectF& lane, const QString& rule, double total,
                  const QColor& color) const;
    void drawFountain(QPainter& painter, const QRectF& box) const;

    Caption* caption_;
    QWidget* header_;
    std::unique_ptr<ClockRace> race_;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
};

} // namespace driftless
