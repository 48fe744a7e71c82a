#pragma once

#include "ui/playback/frame.h"
#include "ui/preview/backdrop.h"
#include "ui/preview/camera.h"

#include <QGraphicsItem>

namespace driftless {

/// The one item for all particles: the latest frame. While the camera is ahead of the frame, the frame is
/// moved and scaled to match, so that panning never waits for the simulation.
class FrameItem : public QGraphicsItem {
public:
    FrameItem(const Frame& frame, const Camera& camera, const Backdrop& backdrop)
        : frame_(frame), camera_(camera), backdrop_(backdrop) {}

    void takeSize();

    QRectF boundingRect() const override { return bounds_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const Frame& frame_;
    const Camera& camera_;
    const Backdrop& backdrop_;
    QRectF bounds_;
};

} // namespace driftless
