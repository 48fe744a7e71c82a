#include "core/math/angle.h"
#include "ui/preview/gizmo_parts.h"
#include "ui/preview/round_numbers.h"

namespace driftless {
namespace {

/// Moves two points as one, by their middle, in whole steps so that the size stays as it is.
Handle pairHandle(Vec2 one, Vec2 other, const Measure& measure,
                  std::function<void(Effect&, Vec2, Vec2)> set) {
    const Vec2 middle = mix(one, other, 0.5);
    return {middle, HandleLook::Origin, Handles::tr("Position"), measure.pointText(middle),
            [=, set = std::move(set)](Effect& effect, Vec2 to, const Measure& now) {
                const Vec2 moved = now.snapped(one + to - middle);
                const Vec2 end = moved + (other - one);
                const double dust = roundStepAbove(now.metersPerPixel * 1e-7);
                set(effect, moved, {roundedTo(end.x, dust), roundedTo(end.y, dust)});
            }};
}

void addBoxHandles(Gizmo& gizmo, Vec2 min, Vec2 max, const Measure& measure,
                   const std::function<void(Effect&, Vec2 min, Vec2 max)>& set) {
    gizmo.handles.push_back(pairHandle(min, max, measure, set));
    const std::vector<Vec2> corners = boxPoints(min, max);
    for (std::size_t corner = 0; corner < 4; ++corner) {
        gizmo.handles.push_back(
            pointHandle(corners[corner], HandleLook::Square, Handles::tr("Corner"), measure,
                        [set, opposite = corners[(corner + 2) % 4]](Effect& effect, Vec2 to) {
                            Bounds box;
                            box.include(opposite);
                            box.include(to);
                            if (box.size().x > 0 && box.size().y > 0)
                                set(effect, box.min, box.max);
                        }));
        gizmo.handles.back().number = corner;
    }
}

void buildPlaneGizmo(Gizmo& gizmo, const Collider& plane, const Measure& measure, const Bounds& view) {
    const std::size_t index = gizmo.item.index;
    const Vec2 normal = normalizedOr(plane.normal, {0, 1});
    const Vec2 along = perpendicular(normal);
    const Vec2 nearest = plane.point + along * dot(view.center() - plane.point, along);
    const Vec2 half = along * length(view.size());
    const Vec2 depth = normal * (-10 * measure.metersPerPixel);
    gizmo.outlines.push_back({{nearest - half, nearest + half}, Stroke::Solid});
    gizmo.outlines.push_back(
        {{nearest - half, nearest + half, nearest + half + depth, nearest - half + depth}, Stroke::Area});
    gizmo.handles.push_back(
        pointHandle(plane.point, HandleLook::Origin, Handles::tr("Position"), measure,
                    [index](Effect& effect, Vec2 to) { effect.colliders[index].point = to; }));
    if (!gizmo.selected)
        return;
    const Vec2 tip = plane.point + normal * (56 * measure.metersPerPixel);
    gizmo.outlines.push_back({{plane.point, tip}, Stroke::Arrow});
    gizmo.handles.push_back(
        {tip, HandleLook::Tip, Handles::tr("Normal"), Measure::angleText(degreesOf(normal)),
         [index, point = plane.point](Effect& effect, Vec2 to, const Measure& now) {
             const Vec2 turned = directionOf(now.snappedAngle(degreesOf(to - point)));
             effect.colliders[index].normal = {roundedTo(turned.x, 1e-6), roundedTo(turned.y, 1e-6)};
         }});
}

void buildSegmentGizmo(Gizmo& gizmo, const Collider& segment, const Measure& measure) {
    const std::size_t index = gizmo.item.index;
    gizmo.outlines.push_back({{segment.from, segment.to}, Stroke::Solid});
    gizmo.handles.push_back(
        pairHandle(segment.from, segment.to, measure, [index](Effect& effect, Vec2 from, Vec2 to) {
            effect.colliders[index].from = from;
            effect.colliders[index].to = to;
        }));
    gizmo.handles.push_back(
        pointHandle(segment.from, HandleLook::Square, Handles::tr("From"), measure,
                    [index](Effect& effect, Vec2 to) { effect.colliders[index].from = to; }));
    gizmo.handles.push_back(
        pointHandle(segment.to, HandleLook::Square, Handles::tr("To"), measure,
                    [index](Effect& effect, Vec2 to) { effect.colliders[index].to = to; }));
}

void addSolid(Gizmo& gizmo, const std::vector<Vec2>& border) {
    gizmo.outlines.push_back({border, Stroke::Area});
    gizmo.outlines.push_back({border, Stroke::Solid});
}

void addCornerHandles(Gizmo& gizmo, const std::vector<Vec2>& points, bool closed, const Measure& measure) {
    const auto edited = [index = gizmo.item.index](Effect& effect) -> std::vector<Vec2>& {
        return effect.colliders[index].points;
    };
    const std::size_t count = points.size();
    PointThinner thinner(measure);
    for (std::size_t corner = 0; corner < count; ++corner) {
        const auto place = static_cast<std::ptrdiff_t>(corner);
        if (thinner.keeps(points[corner])) {
            Handle& handle = gizmo.handles.emplace_back(
                pointHandle(points[corner], HandleLook::Square, Handles::tr("Point"), measure,
                            [=](Effect& effect, Vec2 to) { edited(effect)[corner] = to; }));
            handle.number = corner;
            if (count > (closed ? 3U : 2U))
                handle.remove = [=](Effect& effect) { edited(effect).erase(edited(effect).begin() + place); };
        }
        const Vec2 next = points[(corner + 1) % count];
        if ((!closed && corner + 1 == count) || !hasRoomBetween(points[corner], next, measure))
            continue;
        const auto insert = [=](Effect& effect, Vec2 to) {
            if (edited(effect).size() == count)
                edited(effect).insert(edited(effect).begin() + place + 1, to);
            edited(effect)[corner + 1] = to;
        };
        gizmo.handles.push_back(pointHandle(mix(points[corner], next, 0.5), HandleLook::Insert,
                                            Handles::tr("New point"), measure, insert));
    }
}

/// Its first handle drags nothing yet, since it is moved by its offset.
void buildOutlineGizmo(Gizmo& gizmo, const Collider& collider, const Measure& measure) {
    const bool closed = collider.type == ColliderType::Polygon;
    std::vector<Vec2> line = collider.points;
    Bounds box;
    for (const Vec2 point : line)
        box.include(point);
    if (closed) {
        line.push_back(line.front());
        addSolid(gizmo, line);
    } else {
        gizmo.outlines.push_back({line, Stroke::Solid});
    }
    // The middle of a straight line would hide the handle that adds a point there.
    const double lift =
        !closed && box.size().y < 32 * measure.metersPerPixel ? 24 * measure.metersPerPixel : 0;
    gizmo.handles.push_back({box.center() + Vec2{0, lift}, HandleLook::Origin});
    if (gizmo.selected)
        addCornerHandles(gizmo, collider.points, closed, measure);
}

/// Moves a gizmo that was built without its item's offset. While the offset is in use, or if the item has no
/// other way to move, the first handle drags the offset.
template <typename Item>
void applyOffset(Gizmo& gizmo, const Item& item, std::vector<Item> Effect::*list, const Measure& measure) {
    const Vec2 offset = item.offset;
    for (Outline& outline : gizmo.outlines)
        for (Vec2& point : outline.points)
            point += offset;
    Handle& first = gizmo.handles.front();
    const Vec2 base = first.position;
    if (offset == Vec2{} && first.drag && std::ranges::count(item.tracks, "offset", &Track::property) == 0)
        return;
    for (Handle& handle : gizmo.handles) {
        handle.position += offset;
        handle.drag = [offset, drag = std::move(handle.drag)](Effect& effect, Vec2 to, const Measure& now) {
            drag(effect, to - offset, now);
        };
    }
    first.name = Handles::tr("Offset");
    first.value = measure.pointText(offset);
    first.drag = [base, list, index = gizmo.item.index](Effect& effect, Vec2 to, const Measure& now) {
        (effect.*list)[index].offset = now.snapped(to - base);
    };
    if (gizmo.selected)
        gizmo.outlines.push_back({{base, base + offset}, Stroke::Hint});
}

/// The handle stands off the circle, so that a radius of 0 can be pulled out of the center.
void addKillRadius(Gizmo& gizmo, const ForceField& field, const Measure& measure) {
    const double standOff = 14 * measure.metersPerPixel;
    if (field.killRadius > 0)
        addSolid(gizmo, arcPoints(field.center, field.killRadius));
    gizmo.handles.push_back({field.center + Vec2{field.killRadius + standOff, 0}, HandleLook::Diamond,
                             Handles::tr("Kill radius"), measure.lengthText(field.killRadius),
                             [standOff, center = field.center,
                              index = gizmo.item.index](Effect& effect, Vec2 to, const Measure& now) {
                                 effect.fields[index].killRadius =
                                     std::max(0.0, now.snapped(length(to - center) - standOff));
                             }});
}

/// Arrows about the center that show which way an attractor or a vortex pushes.
void addFlowArrows(Gizmo& gizmo, const ForceField& field, const Measure& measure) {
    const double pixel = measure.metersPerPixel;
    for (const double angle : {45.0, 135.0, 225.0, 315.0}) {
        std::vector<Vec2> flow = field.type == ForceFieldType::Vortex
                                     ? arcPoints(field.center, 26 * pixel, angle - 30, 60)
                                     : std::vector{field.center + directionOf(angle) * (34 * pixel),
                                                   field.center + directionOf(angle) * (14 * pixel)};
        if (field.strength < 0)
            std::reverse(flow.begin(), flow.end());
        gizmo.outlines.push_back({std::move(flow), Stroke::Arrow});
    }
}

/// Noise is everywhere and has no place, so it is shown as a wave across the lower part of the view.
void buildNoiseGizmo(Gizmo& gizmo, const ForceField& field, const Measure& measure, const Bounds& view) {
    const std::size_t index = gizmo.item.index;
    const double pixel = measure.metersPerPixel;
    const Vec2 base = view.min + Vec2{0.1 * view.size().x, 0.35 * view.size().y};
    static constexpr SpeedArrow arrow{.restPixels = 12};
    const double height = arrow.lengthFor(field.strength, measure);
    const auto wave = [&](double reach) {
        std::vector<Vec2> points;
        const double pieces = std::ceil(std::min(reach, view.size().x) / (2 * pixel));
        for (int piece = 0; piece <= pieces; ++piece) {
            const double x = std::min(reach, view.size().x) * piece / pieces;
            points.push_back(base + Vec2{x, height * (1 + directionOf(360 * x / field.wavelength).x) / 2});
        }
        return points;
    };
    if (field.wavelength > 12 * pixel)
        gizmo.outlines.push_back({wave(view.size().x), Stroke::Hint});
    gizmo.outlines.push_back({wave(field.wavelength), Stroke::Solid});
    gizmo.outlines.push_back({{base, base + Vec2{0, height}}, Stroke::Arrow});
    gizmo.outlines.push_back(
        {{base, base + Vec2{std::min(field.wavelength, view.size().x), 0}}, Stroke::Dashed});

    gizmo.handles.push_back({base + Vec2{0, height}, HandleLook::Tip, Handles::tr("Strength"),
                             measure.speedText(field.strength) + u'²',
                             [index, base](Effect& effect, Vec2 to, const Measure& now) {
                                 double& strength = effect.fields[index].strength;
                                 strength = std::copysign(arrow.speedFor(to.y - base.y, now), strength);
                             }});
    gizmo.handles.push_back({base + Vec2{field.wavelength, 0}, HandleLook::Square, Handles::tr("Swirl size"),
                             measure.lengthText(field.wavelength),
                             [index, base](Effect& effect, Vec2 to, const Measure& now) {
                                 if (const double dragged = now.snapped(to.x - base.x); dragged > 0)
                                     effect.fields[index].wavelength = dragged;
                             }});
}

void buildWindZoneGizmo(Gizmo& gizmo, const ForceField& field, const Measure& measure) {
    const std::size_t index = gizmo.item.index;
    gizmo.outlines.push_back({boxPoints(field.min, field.max), Stroke::Dashed});
    addBoxHandles(gizmo, field.min, field.max, measure, [index](Effect& effect, Vec2 min, Vec2 max) {
        effect.fields[index].min = min;
        effect.fields[index].max = max;
    });
    if (gizmo.selected) {
        addVelocityArrow(gizmo, mix(field.min, field.max, 0.5), field.wind, Handles::tr("Wind"), measure,
                         [index](Effect& effect, Vec2 wind) { effect.fields[index].wind = wind; });
    }
}

void buildCenteredFieldGizmo(Gizmo& gizmo, const ForceField& field, const Measure& measure) {
    const std::size_t index = gizmo.item.index;
    gizmo.handles.push_back(
        pointHandle(field.center, HandleLook::Origin, Handles::tr("Position"), measure,
                    [index](Effect& effect, Vec2 to) { effect.fields[index].center = to; }));
    if (!gizmo.selected)
        return;
    addFlowArrows(gizmo, field, measure);
    if (field.falloff != Falloff::None) {
        gizmo.outlines.push_back({arcPoints(field.center, field.radius), Stroke::Dashed});
        gizmo.handles.push_back(
            radiusHandle(field.center, field.radius, measure,
                         [index](Effect& effect, double radius) { effect.fields[index].radius = radius; }));
    }
    if (field.type == ForceFieldType::Attractor)
        addKillRadius(gizmo, field, measure);
}

} // namespace

void buildColliderGizmo(Gizmo& gizmo, const Collider& collider, const Measure& measure, const Bounds& view) {
    const std::size_t index = gizmo.item.index;
    gizmo.enabled = collider.enabled;
    switch (collider.type) {
    case ColliderType::Plane:
        buildPlaneGizmo(gizmo, collider, measure, {view.min - collider.offset, view.max - collider.offset});
        break;
    case ColliderType::Segment:
        buildSegmentGizmo(gizmo, collider, measure);
        break;
    case ColliderType::Circle:
        addSolid(gizmo, arcPoints(collider.center, collider.radius));
        gizmo.handles.push_back(
            pointHandle(collider.center, HandleLook::Origin, Handles::tr("Position"), measure,
                        [index](Effect& effect, Vec2 to) { effect.colliders[index].center = to; }));
        gizmo.handles.push_back(
            radiusHandle(collider.center, collider.radius, measure, [index](Effect& effect, double radius) {
                effect.colliders[index].radius = radius;
            }));
        break;
    case ColliderType::Polygon:
    case ColliderType::Polyline:
        buildOutlineGizmo(gizmo, collider, measure);
        break;
    case ColliderType::Box:
        addSolid(gizmo, boxPoints(collider.min, collider.max));
        addBoxHandles(gizmo, collider.min, collider.max, measure,
                      [index](Effect& effect, Vec2 min, Vec2 max) {
                          effect.colliders[index].min = min;
                          effect.colliders[index].max = max;
                      });
        break;
    }
    applyOffset(gizmo, collider, &Effect::colliders, measure);
}

void buildFieldGizmo(Gizmo& gizmo, const ForceField& field, const Measure& measure, const Bounds& view) {
    gizmo.enabled = field.enabled;
    if (field.type == ForceFieldType::Noise) {
        if (gizmo.selected)
            buildNoiseGizmo(gizmo, field, measure, view);
        return;
    }
    if (field.type == ForceFieldType::WindZone)
        buildWindZoneGizmo(gizmo, field, measure);
    else
        buildCenteredFieldGizmo(gizmo, field, measure);
    applyOffset(gizmo, field, &Effect::fields, measure);
}

void buildBodyGizmo(Gizmo& gizmo, const ListedBody& body, const Measure& measure) {
    const auto edited = [index = gizmo.item.index](Effect& effect) -> ListedBody& {
        return effect.gravity->bodies.edit()[index];
    };
    gizmo.handles.push_back(pointHandle(body.position, HandleLook::Origin, Handles::tr("Position"), measure,
                                        [edited](Effect& effect, Vec2 to) { edited(effect).position = to; }));
    if (!gizmo.selected)
        return;
    gizmo.outlines.push_back({arcPoints(body.position, body.radius), Stroke::Solid});
    gizmo.handles.push_back(
        radiusHandle(body.position, body.radius, measure,
                     [edited](Effect& effect, double radius) { edited(effect).radius = radius; }));
    addVelocityArrow(gizmo, body.position, body.velocity, Handles::tr("Velocity"), measure,
                     [edited](Effect& effect, Vec2 velocity) { edited(effect).velocity = velocity; });
}

} // namespace driftless
