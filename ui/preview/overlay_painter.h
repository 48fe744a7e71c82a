#pragma once

#include "ui/preview/camera.h"
#include "ui/preview/gizmo.h"

#include <QColor>

class QPainter;
class QPainterPath;

namespace driftless {

/// Draws what lies over the frame. Its colors suit the backdrop, which need not match the theme.
class OverlayPainter {
public:
    OverlayPainter(QPainter& painter, const Camera& camera, bool onLight);

    /// `strength` fades it, from 1 down to 0.
    void gizmo(const Gizmo& gizmo, const Handle* lit, double strength);
    void rubberBand(const QRectF& box);
    void followedPath(const std::vector<Vec2>& points);
    void followedMark(Vec2 position);
    /// The path dashed, and the words on a plate at the bottom right.
    void followedOrbit(const std::vector<Vec2>& path, const QString& words);
    /// The handle of a point parameter.
    void namedPoint(Vec2 position, const QString& name);
    /// Which way the x and the y of a carried effect point.
    void placedAxes(Vec2 origin, Vec2 x, Vec2 y);
    /// A frame around the view, while edits set keys.
    void recordingFrame();
    void scaleBar(const Measure& measure);
    /// A small plate of text beside a point, kept inside the view.
    void label(QPointF beside, const QString& text);

private:
    QColor colorOf(ItemKind kind) const;
    /// Without what is far out of view, which Qt would take long to dash.
    QPainterPath visiblePart(const std::vector<Vec2>& points) const;
    void outline(const Outline& outline, const QColor& color, bool selected);
    void arrowHead(const Outline& outline, const QColor& color);
    void handle(const Handle& handle, const QColor& color, bool selected, bool lit);

    QPainter& painter_;
    const Camera& camera_;
    bool onLight_;
    QColor ink_;
    QColor paper_;
};

} // namespace driftless
