#include "ui/preview/frame_item.h"

#include <QPainter>

namespace driftless {

void FrameItem::takeSize() {
    prepareGeometryChange();
    bounds_ = QRectF({}, camera_.size);
}

void FrameItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const double ratio = backdrop_.pixelRatio;
    const QSize size = (camera_.size * ratio).toSize();
    const QRectF target(camera_.toScreen({frame_.view.min.x, frame_.view.max.y}) * ratio,
                        camera_.toScreen({frame_.view.max.x, frame_.view.min.y}) * ratio);
    const auto isNear = [](QPointF one, QPointF other) { return (one - other).manhattanLength() < 0.5; };

    painter->save();
    painter->scale(1 / ratio, 1 / ratio);
    if (!frame_.image.isNull() && isNear(target.topLeft(), {}) &&
        isNear(target.bottomRight(), QPointF(size.width(), size.height()))) {
        painter->setRenderHint(QPainter::SmoothPixmapTransform, frame_.image.size() != size);
        painter->drawImage(QRect({}, size), frame_.image);
    } else {
        constexpr double mostMagnified = 16;
        backdrop_.paint(*painter, camera_.view(), size);
        if (!frame_.image.isNull() && target.width() < mostMagnified * size.width() &&
            target.intersects(QRectF({}, size)))
            painter->drawImage(target, frame_.image);
    }
    painter->restore();
}

} // namespace driftless
