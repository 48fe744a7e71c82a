#include "tests/support/schema_effect.h"

#include "core/effect/node.h"
#include "core/effect/validate.h"
#include "tests/support/dice.h"

#include <algorithm>
#include <array>

namespace driftless {
namespace {

/// These set an effect's size, or are no part of playing particles.
constexpr std::array<std::string_view, 17> keptKeys{
    "groups",   "paths",    "variants", "tracks",     "parameters", "emitters",
    "capacity", "tickRate", "prewarm",  "duration",   "seamless",   "enabled",
    "gravity",  "body",     "export",   "background", "seed"};

class SchemaWalk {
public:
    SchemaWalk(Effect& effect, std::uint64_t seed) : effect_(effect), dice_(seed) {}

    void vary(const Node& node) {
        for (const Field& field : node.fields()) {
            if (!node.has(field) || std::ranges::count(keptKeys, field.key) > 0)
                continue;
            if (field.isNested())
                varyNested(node, field);
            else if (field.kind == FieldKind::Choice || dice_.oneIn(3))
                setIfValid(node, field, valueFor(field, node.get(field)));
        }
    }

private:
    void setIfValid(const Node& node, const Field& field, const Value& value) {
        const Value before = node.get(field);
        node.set(field, value);
        if (hasErrors(validate(effect_)))
            node.set(field, before);
    }

    void varyNested(const Node& node, const Field& field) {
        const int more = field.kind == FieldKind::List       ? dice_.below(field.key == "children" ? 2 : 5)
                         : field.kind == FieldKind::Optional ? static_cast<int>(dice_.oneIn(3))
                                                             : 0;
        for (int added = 0; added < more; ++added) {
            const Node item = node.insert(field);
            if (const Field* target = item.find("emitter"))
                item.set(*target, effect_.emitters.back().name);
            if (hasErrors(validate(effect_)))
                node.erase(field);
        }
        for (std::size_t index = 0; index < node.count(field); ++index)
            vary(node.child(field, index));
    }

    /// Mostly near 1, and now and then 0 or the field's own limit.
    double numberFor(const Field& field) {
        const NumberLimits& limits = field.limits;
        if (dice_.oneIn(8))
            return limits.max < 1e5 && dice_.oneIn(2) ? limits.max : 0;
        const double size = std::pow(10.0, dice_.between(0, 3) - dice_.between(0, 3));
        return std::clamp(limits.min < 0 && dice_.oneIn(2) ? -size : size, limits.min, limits.max);
    }

    Curve curveFor(const Field& field) {
        Curve curve{{}};
        for (int key = 0, last = 1 + dice_.below(8); key <= last; ++key)
            curve.keys.push_back({static_cast<double>(key) / last, numberFor(field), dice_.oneIn(2)});
        return curve;
    }

    Value valueFor(const Field& field, const Value& present) {
        switch (field.kind) {
        case FieldKind::Bool:
            return dice_.oneIn(2);
        case FieldKind::Integer:
            return static_cast<std::int64_t>(std::ceil(numberFor(field)));
        case FieldKind::Number:
            return numberFor(field);
        case FieldKind::Choice:
            return ChoiceIndex{static_cast<std::size_t>(dice_.below(static_cast<int>(field.choices.size())))};
        case FieldKind::Range: {
            std::array ends{numberFor(field), numberFor(field)};
            for (double& end : ends)
                end = field.role == FieldRole::WholeRange ? std::ceil(end) : end;
            return dice_.oneIn(2) ? Range(ends[0]) : Range(std::ranges::min(ends), std::ranges::max(ends));
        }
        case FieldKind::Vector:
            return Vec2{numberFor(field), numberFor(field)};
        case FieldKind::Curve:
            return curveFor(field);
        default:
            return present;
        }
    }

    Effect& effect_;
    Dice dice_;
};

} // namespace

Effect schemaEffect(std::uint64_t seed) {
    Effect effect;
    for (const char* name : {"parent", "child"})
        effect.emitters.push_back({.name = name,
                                   .capacity = 200,
                                   .lifetime = 2,
                                   .emission = {.rate = 100},
                                   .motion = {.speed = 2, .spread = 360, .drag = 1}});
    SchemaWalk walk(effect, seed);
    const Node root(effect);
    walk.vary(root);
    for (std::size_t index = 0; index < effect.emitters.size(); ++index)
        walk.vary(root.child(*root.find("emitters"), index));
    return effect;
}

} // namespace driftless
