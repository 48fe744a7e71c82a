#include "ui/document/item_placing.h"

#include "core/effect/edits.h"
#include "core/effect/groups.h"
#include "core/effect/node.h"
#include "core/effect/track_values.h"
#include "ui/document/item_tree.h"

#include <QByteArray>

namespace driftless {
namespace {

/// Drops the rounding error of a sum whose terms were up to `size`, so that 0.3 - 0.1 is 0.2.
double withoutDust(double value, double size) {
    if (!(size > 1e-200) || !std::isfinite(value))
        return value;
    const double step = std::pow(10.0, std::floor(std::log10(size)) - 12);
    return QByteArray::number(std::round(value / step) * step, 'g', 14).toDouble() + 0.0;
}

Vec2 carriedPoint(const Pose& by, Vec2 point) {
    const Vec2 moved = by.point(point);
    const double size = length(by.origin) + by.size() * length(point);
    return by == Pose{} ? point : Vec2{withoutDust(moved.x, size), withoutDust(moved.y, size)};
}

/// Changes properties of one item, and the keys that set them or add to them. Those that it lacks are passed
/// over.
class PropertyMapper {
public:
    PropertyMapper(Effect& effect, Selection item, std::span<Track> tracks)
        : effect_(effect), path_(item.path() + '.'), tracks_(tracks) {}

    void points(std::initializer_list<const char*> properties, const Pose& by) const {
        Pose linear = by;
        linear.origin = {};
        for (const char* property : properties) {
            mapValue(property, [&](Value& value) {
                if (auto* point = std::get_if<Vec2>(&value))
                    *point = carriedPoint(by, *point);
                else if (auto* list = std::get_if<std::vector<Vec2>>(&value))
                    for (Vec2& each : *list)
                        each = carriedPoint(by, each);
                else if (auto* keys = std::get_if<std::vector<PathKey>>(&value))
                    for (PathKey& key : *keys)
                        key.position = carriedPoint(by, key.position);
            });
            mapKeys(property, [&](Numbers& value, bool adds) {
                value = numbersOf(carriedPoint(adds ? linear : by, pointOf(value)));
            });
        }
    }

    void numbers(std::initializer_list<const char*> properties, double factor, double offset = 0) const {
        if (factor == 1 && offset == 0)
            return;
        const auto mapped = [factor](double number, double added) {
            return withoutDust(number * factor + added, std::abs(number * factor) + std::abs(added)) + 0.0;
        };
        for (const char* property : properties) {
            mapValue(property, [&](Value& value) {
                if (auto* number = std::get_if<double>(&value)) {
                    *number = mapped(*number, offset);
                } else if (auto* range = std::get_if<Range>(&value)) {
                    const double one = mapped(range->min, offset);
                    const double other = mapped(range->max, offset);
                    *range = {std::min(one, other), std::max(one, other)};
                }
            });
            mapKeys(property, [&](Numbers& value, bool adds) {
                for (std::size_t part = 0; part < value.count; ++part)
                    value.parts[part] = mapped(value.parts[part], adds ? 0 : offset);
                std::sort(value.parts.begin(), value.parts.begin() + std::min<int>(value.count, 2));
            });
        }
    }

private:
    void mapValue(const char* property, const std::function<void(Value&)>& change) const {
        const std::optional<Located<Node>> place = editFieldAt(effect_, path_ + property);
        if (!place || !place->owner.has(*place->field))
            return;
        Value value = place->owner.get(*place->field);
        change(value);
        place->owner.set(*place->field, value);
    }

    void mapKeys(const char* property, const std::function<void(Numbers&, bool adds)>& change) const {
        for (Track& track : tracks_)
            if (track.property == property && track.mode != TrackMode::Multiply)
                for (TrackKey& key : track.keys)
                    change(key.value, track.mode == TrackMode::Add);
    }

    Effect& effect_;
    std::string path_;
    std::span<Track> tracks_;
};

/// Scales an item about the origin, and returns what is left of the pose.
template <typename Item>
Pose takeScaleOf(const Pose& by, Effect& effect, std::vector<Item> Effect::*list, std::size_t index) {
    if (by.size() == 1)
        return by;
    Effect alone{.parameters = effect.parameters};
    (alone.*list).push_back((effect.*list)[index]);
    scaleEffect(alone, by.size());
    (effect.*list)[index] = std::move((alone.*list).front());
    return {by.origin, by.turn, by.scale / by.size(), by.radians};
}

Pose withoutOrigin(Pose pose) {
    pose.origin = {};
    return pose;
}

/// Two corners cannot hold a turn, so they come to enclose the turned box.
void transformBox(const PropertyMapper& mapper, Vec2& min, Vec2& max, const Pose& by) {
    Bounds box;
    for (const Vec2 corner : {min, max, Vec2{min.x, max.y}, Vec2{max.x, min.y}})
        box.include(carriedPoint(by, corner));
    mapper.points({"min", "max"}, by.keepsAxes() ? by : Pose{.origin = box.center() - mix(min, max, 0.5)});
    min = box.min;
    max = box.max;
}

void mirrorEmitterInY(const PropertyMapper& mapper, Emitter& emitter) {
    mapper.points({"shape.from", "shape.to", "shape.points"}, {.scale = {1, -1}});
    mapper.numbers({"shape.arcStart"}, -1, emitter.shape.arcSweep == 360 ? 0 : -emitter.shape.arcSweep);
    mapper.numbers({"shape.outwardTurn", "motion.orbit.speed", "motion.steering.angle", "motion.arrival.arc",
                    "motion.tangentialAcceleration", "look.spin", "look.spinAcceleration"},
                   -1);
    std::ranges::reverse(emitter.shape.mask);
}

void transformEmitter(Effect& effect, Selection item, Pose by) {
    by = takeScaleOf(by, effect, &Effect::emitters, item.index);
    Emitter& emitter = effect.emitters[item.index];
    const PropertyMapper mapper(effect, item, emitter.tracks);
    mapper.points({"position", "motion.arrival.target", "motion.beam.target"}, by);
    if (by.onlyMoves())
        return;
    mapper.points({"path", "motion.beam.end", "body.velocity"}, withoutOrigin(by));
    // In world space these keep the effect's axes, whatever the group does.
    if (emitter.space == Space::Local)
        mapper.points({"motion.acceleration", "motion.wind"}, withoutOrigin(by));
    if (by.mirrors())
        mirrorEmitterInY(mapper, emitter);
    const double way = by.mirrors() ? -1 : 1;
    const double turn = degreesOf(by.direction({1, 0}));
    mapper.numbers({"motion.direction", "motion.steering.heading", "shape.rotation"}, way, turn);
    mapper.numbers({"look.rotation.start", "look.rotation.end"}, way,
                   emitter.look.align == Alignment::None ? turn : 0);
}

void transformCollider(Effect& effect, Selection item, Pose by) {
    by = takeScaleOf(by, effect, &Effect::colliders, item.index);
    Collider& collider = effect.colliders[item.index];
    const PropertyMapper mapper(effect, item, collider.tracks);
    mapper.points({"normal", "offset"}, withoutOrigin(by));
    mapper.points({"point", "from", "to", "center", "points"}, by);
    if (collider.type == ColliderType::Box)
        transformBox(mapper, collider.min, collider.max, by);
}

void transformField(Effect& effect, Selection item, Pose by) {
    by = takeScaleOf(by, effect, &Effect::fields, item.index);
    ForceField& field = effect.fields[item.index];
    const PropertyMapper mapper(effect, item, field.tracks);
    mapper.points({"wind"}, withoutOrigin(by));
    mapper.points({"offset"}, field.type == ForceFieldType::Noise ? by : withoutOrigin(by));
    mapper.points({"center"}, by);
    if (field.type == ForceFieldType::WindZone)
        transformBox(mapper, field.min, field.max, by);
    if (field.type == ForceFieldType::Vortex && by.mirrors())
        mapper.numbers({"strength"}, -1);
}

void transformGroup(Effect& effect, Selection item, const Pose& by) {
    Group& group = effect.groups[item.index];
    const PropertyMapper mapper(effect, item, group.tracks);
    mapper.points({"position"}, by);
    mapper.numbers({"rotation"}, by.mirrors() ? -1 : 1, by.radians / radiansPerDegree);
    mapper.numbers({"scale"}, by.size());
    group.flipX = group.flipX != (by.scale.x < 0);
    group.flipY = group.flipY != (by.scale.y < 0);
}

Vec2 placeOfCollider(const Collider& collider) {
    switch (collider.type) {
    case ColliderType::Plane:
        return collider.point;
    case ColliderType::Segment:
        return mix(collider.from, collider.to, 0.5);
    case ColliderType::Circle:
        return collider.center;
    case ColliderType::Box:
        return mix(collider.min, collider.max, 0.5);
    case ColliderType::Polygon:
    case ColliderType::Polyline:
        break;
    }
    Bounds bounds;
    for (const Vec2 point : collider.points)
        bounds.include(point);
    return bounds.empty() ? Vec2{} : bounds.center();
}

} // namespace

Pose spaceOf(const Effect& effect, Selection item) {
    const std::string* group = groupOf(effect, item);
    return group != nullptr ? standingOf(effect, *group).pose : Pose{};
}

Selections everyItemOf(const Effect& effect) {
    Selections items;
    for (const TreeRow& row : treeRows(effect))
        items.push_back(row.item);
    for (std::size_t index = 0; index < itemCount(effect, ItemKind::Body); ++index)
        items.push_back({ItemKind::Body, index});
    return items;
}

std::optional<Vec2> placeOf(const Effect& effect, Selection item) {
    switch (item.kind) {
    case ItemKind::Emitter:
        return effect.emitters[item.index].position;
    case ItemKind::Group:
        return effect.groups[item.index].position;
    case ItemKind::Body:
        return effect.gravity->bodies[item.index].position;
    case ItemKind::Collider:
        return placeOfCollider(effect.colliders[item.index]) + effect.colliders[item.index].offset;
    case ItemKind::Field: {
        const ForceField& field = effect.fields[item.index];
        if (field.type == ForceFieldType::Noise)
            return std::nullopt;
        return field.offset +
               (field.type == ForceFieldType::WindZone ? mix(field.min, field.max, 0.5) : field.center);
    }
    default:
        return std::nullopt;
    }
}

Bounds boundsOfPlaces(const Effect& effect, const Selections& items, Selection group) {
    Bounds bounds;
    for (Selection item : items) {
        std::optional<Vec2> place = placeOf(effect, item);
        if (!place)
            continue;
        for (item = parentOf(effect, item); item != group && item.kind == ItemKind::Group;
             item = parentOf(effect, item))
            place = Pose::of(effect.groups[item.index].transform()).point(*place);
        bounds.include(*place);
    }
    return bounds;
}

void transformItem(Effect& effect, Selection item, const Pose& by) {
    // Nothing leads into a group of no size, and what comes out of one would never show again.
    if (by == Pose{} || !(by.size() > 0) || !isFinite(by.scale) || !isFinite(by.origin))
        return;
    if (item.kind == ItemKind::Emitter)
        transformEmitter(effect, item, by);
    else if (item.kind == ItemKind::Collider)
        transformCollider(effect, item, by);
    else if (item.kind == ItemKind::Field)
        transformField(effect, item, by);
    else if (item.kind == ItemKind::Group)
        transformGroup(effect, item, by);
    else if (item.kind == ItemKind::Body)
        effect.gravity->bodies.edit()[item.index].position = carriedPoint(by, *placeOf(effect, item));
}

void shiftItems(Effect& effect, const Selections& items, Vec2 shift) {
    const bool all = items == Selections{Selection{}};
    for (const Selection item : outermost(effect, all ? everyItemOf(effect) : items))
        transformItem(effect, item, {.origin = spaceOf(effect, item).inverseVector(shift)});
}

void mirrorGroup(Effect& effect, std::size_t group, bool leftToRight) {
    const Vec2 flip = leftToRight ? Vec2{-1, 1} : Vec2{1, -1};
    const Vec2 pivot = effect.groups[group].position;
    transformItem(effect, {ItemKind::Group, group},
                  {.origin = pivot - Vec2{pivot.x * flip.x, pivot.y * flip.y}, .scale = flip});
}

} // namespace driftless
