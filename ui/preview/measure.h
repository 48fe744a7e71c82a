#pragma once

#include "core/math/vec2.h"

#include <QCoreApplication>

#include <optional>

namespace driftless {

struct OrbitElements;

/// How lengths are shown and rounded at one zoom.
struct Measure {
    Q_DECLARE_TR_FUNCTIONS(driftless::Measure)

public:
    double metersPerPixel = 0.01;         ///< on the screen
    std::optional<double> pixelsPerMeter; ///< the effect's, if lengths are shown in its pixels
    bool snaps = false;

    /// Meters between the grid's strong lines, and between its faint ones.
    double majorStep() const;
    double minorStep() const;

    /// To the faint lines while snapping; otherwise to the digits that a pixel can tell apart.
    double snapped(double meters) const;
    Vec2 snapped(Vec2 point) const { return {snapped(point.x), snapped(point.y)}; }
    double snappedAngle(double degrees) const;
    double snappedSpeed(double speed) const;

    QString lengthText(double meters) const;
    QString pointText(Vec2 point) const;
    QString speedText(double speed) const;
    QString orbitText(const OrbitElements& orbit) const;
    static QString angleText(double degrees);

private:
    double unitsPerMeter() const { return pixelsPerMeter.value_or(1); }
    QString unit() const { return pixelsPerMeter ? tr("px") : tr("m"); }
};

} // namespace driftless
