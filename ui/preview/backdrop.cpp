#include "ui/preview/backdrop.h"

#include "ui/preview/camera.h"

#include <QPainter>

namespace driftless {
namespace {

void paintCheckers(QPainter& painter, QSize size, const QColor& color, double pixelRatio) {
    const int side = qRound(12 * pixelRatio);
    QImage tile(2 * side, 2 * side, QImage::Format_RGB32);
    tile.fill(color);
    QPainter tiler(&tile);
    tiler.fillRect(0, 0, side, side, color.lighter(128));
    tiler.fillRect(side, side, side, side, color.lighter(128));
    tiler.end();
    painter.fillRect(QRect({}, size), tile);
}

/// Only the part in view is handed to Qt, whose scaling works in 16-bit coordinates.
void paintCenteredImage(QPainter& painter, const Camera& camera, const QImage& image, double pixelsPerMeter) {
    const double zoom = camera.scale / pixelsPerMeter;
    const QPointF corner = camera.toScreen({}) - QPointF(image.width(), image.height()) * zoom / 2;
    const QRectF shown = QRectF(corner, QSizeF(image.size()) * zoom) & QRectF({}, camera.size);
    if (shown.isEmpty())
        return;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 2);
    painter.drawImage(shown, image, QRectF((shown.topLeft() - corner) / zoom, shown.size() / zoom));
}

void paintCross(QPainter& painter, const Camera& camera, Vec2 point, int width, const QColor& ink) {
    const QPointF at = camera.toScreen(point);
    const QSize size = camera.size.toSize();
    // Hairlines go straight to the pixels, where Qt would share out each thin rectangle among threads.
    painter.setPen(QPen(ink, 0));
    for (int hair = -width / 2; hair < width - width / 2; ++hair) {
        if (at.x() >= 0 && at.x() < size.width())
            painter.drawLine(QLine(0, 0, 0, size.height()).translated(static_cast<int>(at.x()) + hair, 0));
        if (at.y() >= 0 && at.y() < size.height())
            painter.drawLine(QLine(0, 0, size.width(), 0).translated(0, static_cast<int>(at.y()) + hair));
    }
}

void paintGridLines(QPainter& painter, const Camera& camera, double step, int width, const QColor& ink) {
    constexpr double mostLines = 2000;
    const Bounds view = camera.view();
    const double count = std::max(view.size().x, view.size().y) / step + 1;
    if (!(count < mostLines))
        return;
    const Vec2 first{std::ceil(view.min.x / step), std::ceil(view.min.y / step)};
    for (int line = 0; line < count; ++line)
        paintCross(painter, camera, Vec2{first.x + line, first.y + line} * step, width, ink);
}

} // namespace

void Backdrop::paint(QPainter& painter, const Bounds& view, QSize size) const {
    const Camera camera{view.center(), size.width() / view.size().x, size};
    if (checkered)
        paintCheckers(painter, size, color, pixelRatio);
    else
        painter.fillRect(QRect({}, size), color);
    if (!std::isfinite(camera.scale))
        return;
    if (!image.isNull())
        paintCenteredImage(painter, camera, image, imagePixelsPerMeter);
    if (majorGridStep == 0)
        return;

    const auto ink = [this](int alpha) {
        return isLight() ? QColor(0, 0, 20, alpha) : QColor(190, 205, 255, alpha);
    };
    const int width = std::max(1, static_cast<int>(pixelRatio));
    if (!checkered)
        paintGridLines(painter, camera, minorGridStep, width, ink(6));
    paintGridLines(painter, camera, majorGridStep, width, ink(11));
    paintCross(painter, camera, {}, width, ink(20));
}

} // namespace driftless
