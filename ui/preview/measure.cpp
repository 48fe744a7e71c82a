#include "ui/preview/measure.h"

#include "core/analysis/orbit_elements.h"
#include "ui/preview/round_numbers.h"

#include <QLocale>

namespace driftless {

double Measure::majorStep() const {
    constexpr double leastPixels = 72;
    return roundStepAbove(leastPixels * metersPerPixel * unitsPerMeter()) / unitsPerMeter();
}

double Measure::minorStep() const {
    const double major = majorStep() * unitsPerMeter();
    const bool startsWithTwo = std::lround(major / std::pow(10.0, std::floor(std::log10(major * 1.01)))) == 2;
    return majorStep() / (startsWithTwo ? 4 : 5);
}

double Measure::snapped(double meters) const {
    const double pixel = std::pow(10.0, std::floor(std::log10(metersPerPixel * unitsPerMeter())));
    return roundedTo(meters, snaps ? minorStep() : pixel / unitsPerMeter());
}

double Measure::snappedAngle(double degrees) const {
    return roundedTo(degrees, snaps ? 15 : 0.5);
}

double Measure::snappedSpeed(double speed) const {
    if (!snaps || speed == 0)
        return roundedCoarsely(speed);
    return roundedTo(speed, roundStepAbove(std::abs(speed) / 10));
}

QString Measure::lengthText(double meters) const {
    return QString("%L1 %2").arg(meters * unitsPerMeter(), 0, 'g', 5).arg(unit());
}

QString Measure::pointText(Vec2 point) const {
    return QString("x %L1  y %2").arg(point.x * unitsPerMeter(), 0, 'g', 5).arg(lengthText(point.y));
}

QString Measure::speedText(double speed) const {
    return tr("%L1 %2/s").arg(speed * unitsPerMeter(), 0, 'g', 4).arg(unit());
}

QString Measure::orbitText(const OrbitElements& orbit) const {
    const auto rounded = [](double number) { return QLocale().toString(number, 'g', 4); };
    const QString eccentricity = QLocale().toString(orbit.eccentricity, 'f', 3);
    if (!orbit.period)
        return tr("Not bound to body %1: eccentricity %2").arg(orbit.attractor).arg(eccentricity);
    return tr("About body %1: semi-major axis %2 %3, eccentricity %4, period %5 s")
        .arg(orbit.attractor)
        .arg(rounded(orbit.semiMajorAxis * unitsPerMeter()), unit(), eccentricity, rounded(*orbit.period));
}

QString Measure::angleText(double degrees) {
    return QString("%L1°").arg(degrees, 0, 'g', 4);
}

} // namespace driftless
