#pragma once

#include "core/effect/gravity.h"
#include "core/gravity/event_log.h"

#include <QWidget>

namespace driftless {

/// The energies at which a pair merges, bounces and splits, side by side, with a tick for each recent
/// contact. The two borders can be dragged, or moved with Left and Right; Up and Down choose between them.
class ThresholdBand : public QWidget {
    Q_OBJECT

public:
    enum class Border { Merge, Split };

    explicit ThresholdBand(QWidget* parent = nullptr);

    void setGravity(const Gravity& gravity);
    /// `now` is on the events' clock, in seconds. Ticks fade with age, and one beyond the band stands at its
    /// end.
    void setContacts(std::vector<BodyEvent> contacts, double now);
    std::size_t contactCount() const { return contacts_.size(); }

    QPointF placeOf(Border border) const;

signals:
    /// Never past the other border.
    void borderMoved(driftless::ThresholdBand::Border border, double factor);
    void dragStarted();
    void dragFinished();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF band() const;
    double xOf(double factor) const;
    double factorOf(Border border) const { return border == Border::Merge ? merge_ : split_; }
    std::optional<Border> borderAt(double x) const;
    void moveActiveTo(double factor);
    void fitSpan();
    void paintZones(QPainter& painter) const;
    void paintContacts(QPainter& painter) const;

    double merge_ = 0;
    double split_ = 0;
    double maxEnergy_ = 1; ///< J, at a factor of 1
    double span_ = 1;      ///< the factor at the right end; it holds still during a drag
    std::vector<BodyEvent> contacts_;
    double now_ = 0;
    Border active_ = Border::Merge;
    std::optional<double> grip_; ///< from the mouse to the border that it holds
};

QString joulesText(double energy);

} // namespace driftless
