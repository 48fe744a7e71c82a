#include "ui/preview/gizmo_parts.h"

#include "core/math/angle.h"
#include "ui/preview/round_numbers.h"

namespace driftless {
namespace {

constexpr double arrowPixelsPerFold = 30;

} // namespace

std::vector<Vec2> arcPoints(Vec2 center, double radius, double start, double sweep) {
    const int pieces = std::max(1, static_cast<int>(std::abs(sweep) / 3));
    std::vector<Vec2> points;
    for (int piece = 0; piece <= pieces; ++piece)
        points.push_back(center + directionOf(start + sweep * piece / pieces) * radius);
    return points;
}

std::vector<Vec2> boxPoints(Vec2 min, Vec2 max) {
    return {min, {max.x, min.y}, max, {min.x, max.y}, min};
}

double SpeedArrow::lengthFor(double speed, const Measure& measure) const {
    return (restPixels + arrowPixelsPerFold * std::log1p(2 * std::abs(speed))) * measure.metersPerPixel;
}

double SpeedArrow::speedFor(double length, const Measure& measure) const {
    const double pixels = std::max(0.0, length / measure.metersPerPixel - restPixels);
    return measure.snappedSpeed(std::expm1(pixels / arrowPixelsPerFold) / 2);
}

bool PointThinner::keeps(Vec2 point) {
    if (last_ && length(point - *last_) < room_)
        return false;
    last_ = point;
    return true;
}

bool hasRoomBetween(Vec2 one, Vec2 other, const Measure& measure) {
    return length(other - one) > 36 * measure.metersPerPixel;
}

void addVelocityArrow(Gizmo& gizmo, Vec2 base, Vec2 velocity, const QString& name, const Measure& measure,
                      std::function<void(Effect&, Vec2)> set) {
    const Vec2 tip =
        base + normalizedOr(velocity, {1, 0}) * SpeedArrow().lengthFor(length(velocity), measure);
    gizmo.outlines.push_back({{base, tip}, Stroke::Arrow});
    gizmo.handles.push_back({tip, HandleLook::Tip, name, measure.speedText(length(velocity)),
                             [base, set = std::move(set)](Effect& effect, Vec2 to, const Measure& now) {
                                 const Vec2 pulled = directionOf(now.snappedAngle(degreesOf(to - base))) *
                                                     SpeedArrow().speedFor(length(to - base), now);
                                 set(effect, {roundedCoarsely(pulled.x), roundedCoarsely(pulled.y)});
                             }});
}

Handle pointHandle(Vec2 position, HandleLook look, const QString& name, const Measure& measure,
                   std::function<void(Effect&, Vec2)> set) {
    return {position, look, name, measure.pointText(position),
            [set = std::move(set)](Effect& effect, Vec2 to, const Measure& now) {
                set(effect, now.snapped(to));
            }};
}

Handle radiusHandle(Vec2 center, double radius, const Measure& measure,
                    std::function<void(Effect&, double)> set) {
    return {center + Vec2{0, -radius}, HandleLook::Square, Handles::tr("Radius"), measure.lengthText(radius),
            [center, set = std::move(set)](Effect& effect, Vec2 to, const Measure& now) {
                if (const double dragged = now.snapped(length(to - center)); dragged > 0)
                    set(effect, dragged);
            }};
}

} // namespace driftless
