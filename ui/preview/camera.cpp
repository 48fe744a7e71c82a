#include "ui/preview/camera.h"

namespace driftless {
namespace {

double usableScale(double scale) {
    return std::clamp(scale, 1e-15, 1e12);
}

} // namespace

QPointF Camera::toScreen(Vec2 world) const {
    return {size.width() / 2 + (world.x - center.x) * scale,
            size.height() / 2 - (world.y - center.y) * scale};
}

Vec2 Camera::toWorld(QPointF screen) const {
    return center + Vec2{screen.x() - size.width() / 2, size.height() / 2 - screen.y()} / scale;
}

Bounds Camera::view() const {
    return {toWorld({0, size.height()}), toWorld({size.width(), 0})};
}

void Camera::zoomAt(QPointF screen, double factor) {
    const Vec2 held = toWorld(screen);
    scale = usableScale(scale * factor);
    center += held - toWorld(screen);
}

void Camera::panBy(QPointF pixels) {
    center -= Vec2{pixels.x(), -pixels.y()} / scale;
}

void Camera::fit(const Bounds& content) {
    constexpr double filledShare = 0.94;
    const Vec2 extent = content.size();
    if (content.empty() || !isFinite(extent) || size.isEmpty())
        return;
    center = content.center();
    if (extent.x > 0 || extent.y > 0)
        scale = usableScale(filledShare / std::max(extent.x / size.width(), extent.y / size.height()));
}

} // namespace driftless
