#pragma once

#include "core/math/bounds.h"

#include <QPointF>
#include <QSizeF>

namespace driftless {

/// Maps the world, in meters with y up, to a widget's pixels.
struct Camera {
    Vec2 center;
    double scale = 100; ///< pixels in a meter
    QSizeF size;

    QPointF toScreen(Vec2 world) const;
    Vec2 toWorld(QPointF screen) const;
    Bounds view() const;

    /// Keeps the point under `screen` where it is.
    void zoomAt(QPointF screen, double factor);
    void panBy(QPointF pixels);
    /// Shows all of `content`, with a margin.
    void fit(const Bounds& content);
};

} // namespace driftless
