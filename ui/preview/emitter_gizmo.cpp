#include "core/math/angle.h"
#include "ui/preview/gizmo_parts.h"
#include "ui/preview/round_numbers.h"

namespace driftless {
namespace {

constexpr double conePixels = 46;
constexpr double directionKnobPixels = 64;
constexpr SpeedArrow launchArrow{84};

/// The end of the range that is farthest from 0.
double topSpeedOf(Range speed) {
    return std::abs(speed.min) > std::abs(speed.max) ? speed.min : speed.max;
}

Range withTopSpeed(Range speed, double wanted) {
    const double top = std::abs(topSpeedOf(speed));
    if (top == 0)
        return wanted;
    return {roundedCoarsely(speed.min / top * wanted), roundedCoarsely(speed.max / top * wanted)};
}

void addSpeedHandle(Gizmo& gizmo, const Emitter& emitter, const Measure& measure) {
    const Vec2 origin = emitter.position;
    const Vec2 along = directionOf(emitter.motion.direction);
    const Range speed = emitter.motion.speed;
    const Vec2 tip = origin + along * launchArrow.lengthFor(topSpeedOf(speed), measure);
    gizmo.outlines.push_back({{origin + along * (9 * measure.metersPerPixel), tip}, Stroke::Arrow});
    gizmo.handles.push_back({tip, HandleLook::Tip, Handles::tr("Speed"), measure.speedText(topSpeedOf(speed)),
                             [=, index = gizmo.item.index](Effect& effect, Vec2 to, const Measure& now) {
                                 effect.emitters[index].motion.speed =
                                     withTopSpeed(speed, launchArrow.speedFor(dot(to - origin, along), now));
                             }});
}

void addConeHandles(Gizmo& gizmo, const Emitter& emitter, const Measure& measure) {
    const std::size_t index = gizmo.item.index;
    const Vec2 origin = emitter.position;
    const double direction = emitter.motion.direction;
    const double spread = std::min(emitter.motion.spread, 360.0);
    gizmo.handles.push_back({origin + directionOf(direction) * (directionKnobPixels * measure.metersPerPixel),
                             HandleLook::Round, Handles::tr("Direction"), Measure::angleText(direction),
                             [=](Effect& effect, Vec2 to, const Measure& now) {
                                 effect.emitters[index].motion.direction =
                                     now.snappedAngle(degreesOf(to - origin));
                             }});

    std::vector<Vec2> cone =
        arcPoints(origin, conePixels * measure.metersPerPixel, direction - spread / 2, spread);
    const auto setSpread = [=](Effect& effect, Vec2 to, const Measure& now) {
        const double aside = std::remainder(degreesOf(to - origin) - direction, 360);
        effect.emitters[index].motion.spread = now.snappedAngle(2 * std::abs(aside));
    };
    for (const Vec2 end : {cone.front(), cone.back()})
        gizmo.handles.push_back(
            {end, HandleLook::Diamond, Handles::tr("Spread"), Measure::angleText(spread), setSpread});
    if (spread < 360) {
        cone.insert(cone.begin(), origin);
        cone.push_back(origin);
    }
    gizmo.outlines.push_back({std::move(cone), Stroke::Hint});
}

Handle pathKeyHandle(const Emitter& emitter, std::size_t index, std::size_t key) {
    const Vec2 origin = emitter.position;
    return {origin + emitter.path[key].position,
            HandleLook::Round,
            Handles::tr("Path key"),
            Handles::tr("%L1 s").arg(emitter.path[key].time),
            [=](Effect& effect, Vec2 to, const Measure& now) {
                effect.emitters[index].path[key].position = now.snapped(to - origin);
            },
            [=](Effect& effect) {
                std::vector<PathKey>& path = effect.emitters[index].path;
                path.erase(path.begin() + static_cast<std::ptrdiff_t>(key));
            },
            key};
}

/// Halfway to `key` from the one before it.
Handle newPathKeyHandle(const Emitter& emitter, std::size_t index, std::size_t key) {
    const Vec2 origin = emitter.position;
    const PathKey before = emitter.path[key - 1];
    const PathKey after = emitter.path[key];
    return {origin + mix(before.position, after.position, 0.5),
            HandleLook::Insert,
            Handles::tr("New path key"),
            {},
            [=, count = emitter.path.size()](Effect& effect, Vec2 to, const Measure& now) {
                std::vector<PathKey>& path = effect.emitters[index].path;
                if (path.size() == count)
                    path.insert(path.begin() + static_cast<std::ptrdiff_t>(key),
                                {mix(before.time, after.time, 0.5)});
                path[key].position = now.snapped(to - origin);
            }};
}

void addPathHandles(Gizmo& gizmo, const Emitter& emitter, const Measure& measure) {
    Outline line{{}, Stroke::Dashed};
    PointThinner thinner(measure);
    for (std::size_t key = 0; key < emitter.path.size(); ++key) {
        line.points.push_back(emitter.position + emitter.path[key].position);
        if (key > 0 && hasRoomBetween(line.points[key - 1], line.points[key], measure))
            gizmo.handles.push_back(newPathKeyHandle(emitter, gizmo.item.index, key));
        if (thinner.keeps(line.points[key]))
            gizmo.handles.push_back(pathKeyHandle(emitter, gizmo.item.index, key));
    }
    gizmo.outlines.push_back(std::move(line));
}

} // namespace

void buildEmitterGizmo(Gizmo& gizmo, const Emitter& emitter, const Measure& measure) {
    gizmo.enabled = emitter.enabled;
    gizmo.handles.push_back(pointHandle(
        emitter.position, HandleLook::Origin, Handles::tr("Position"), measure,
        [index = gizmo.item.index](Effect& effect, Vec2 to) { effect.emitters[index].position = to; }));
    if (!gizmo.selected)
        return;
    addShapeHandles(gizmo, emitter, measure);
    addPathHandles(gizmo, emitter, measure);
    addSpeedHandle(gizmo, emitter, measure);
    addTargetHandles(gizmo, emitter, measure);
    if (!emitter.shape.outward)
        addConeHandles(gizmo, emitter, measure);
}

} // namespace driftless
