#pragma once

#include "core/math/bounds.h"

#include <QColor>
#include <QImage>

class QPainter;

namespace driftless {

/// What lies behind the particles, and what they blend with.
struct Backdrop {
    QColor color;
    bool checkered = false;
    QImage image; ///< centered on the origin
    double imagePixelsPerMeter = 100;
    double majorGridStep = 0; ///< m; 0 for no grid
    double minorGridStep = 0; ///< m
    double pixelRatio = 1;

    /// Covers a picture of `size` device pixels that shows `view`.
    void paint(QPainter& painter, const Bounds& view, QSize size) const;

    bool isLight() const { return color.lightnessF() > 0.55F; }
    bool operator==(const Backdrop&) const = default;
};

} // namespace driftless
