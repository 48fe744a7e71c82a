#include "core/exchange/import/conversion.h"
#include "core/effect/node.h"
#include "core/format/text.h"

#include <fmt/core.h>

#include <utility>

namespace driftless {
namespace {

void mirrorShape(Shape& shape) {
    if (shape.type == ShapeType::Line) {
        shape.from.y = -shape.from.y;
        shape.to.y = -shape.to.y;
    } else if (shape.type == ShapeType::Ring && (shape.arcSweep < 360 || shape.evenly)) {
        shape.arcStart = -shape.arcStart - shape.arcSweep;
    } else if (shape.type == ShapeType::Polyline) {
        for (Vec2& point : shape.points)
            point.y = -point.y;
    }
    std::reverse(shape.mask.begin(), shape.mask.end());
    shape.rotation = -shape.rotation;
    shape.outwardTurn = -shape.outwardTurn;
}

void mirrorMotion(Motion& motion) {
    const double wholeTurns = motion.direction + std::remainder(-motion.direction, 360);
    motion.direction = std::remainder(-motion.direction, 360);
    motion.acceleration.y = -motion.acceleration.y;
    motion.tangentialAcceleration = scaledRange(motion.tangentialAcceleration, -1);
    if (motion.orbit)
        motion.orbit->speed = scaledRange(motion.orbit->speed, -1);
    if (motion.steering)
        motion.steering->angle = scaledRange(motion.steering->angle, -1);
    // The way to a heading depends on the direction's number, so both are wrapped alike.
    if (motion.steering && motion.steering->heading)
        motion.steering->heading =
            Range(wholeTurns - motion.steering->heading->max, wholeTurns - motion.steering->heading->min);
    if (motion.addedVelocity)
        motion.addedVelocity->y = scaledRange(motion.addedVelocity->y, -1);
}

void mirrorLook(Look& look) {
    look.rotation.start = scaledRange(look.rotation.start, -1);
    if (look.rotation.end)
        look.rotation.end = scaledRange(*look.rotation.end, -1);
    look.rotationOffset = scaledRange(look.rotationOffset, -1);
    look.spin = scaledRange(look.spin, -1);
    look.spinAcceleration = -look.spinAcceleration;
}

/// Tidies one value, and remembers whether that took more than rounding.
struct Tidier {
    const Field& field;
    bool limited = false;

    static double rounded(double number) {
        return parseNumber(fmt::format("{:.7g}", number)).value_or(number) + 0.0;
    }

    void limit(double& number, double min, double max) {
        const double wanted = rounded(number);
        number = std::isnan(wanted) ? std::clamp(0.0, min, max) : std::clamp(wanted, min, max);
        limited = limited || number != wanted;
    }

    void operator()(double& number) { limit(number, field.limits.min, field.limits.max); }
    void operator()(Range& range) { each(range.min, range.max); }
    void operator()(Vec2& vector) { each(vector.x, vector.y); }
    void operator()(Color& color) { each(color.r, color.g, color.b, color.a); }
    void operator()(CurveKey& key) { each(key.value); }
    void operator()(GradientStop& stop) { each(stop.color); }
    void operator()(Curve& curve) { overLife(curve.keys); }
    void operator()(Gradient& gradient) { overLife(gradient.stops); }
    void operator()(std::vector<Vec2>& points) { items(points); }

    void operator()(std::int64_t& number) {
        const std::int64_t wanted = number;
        number = std::clamp(wanted, static_cast<std::int64_t>(field.limits.min),
                            static_cast<std::int64_t>(field.limits.max));
        limited = limited || number != wanted;
    }

    template <typename Other>
    void operator()(Other& /*value*/) {}

    template <typename... Parts>
    void each(Parts&... parts) {
        ((*this)(parts), ...);
    }

    /// Keeps an even selection of a list that is too long.
    template <typename Item>
    void items(std::vector<Item>& list) {
        if (const auto most = static_cast<std::size_t>(field.maxItems); list.size() > most) {
            for (std::size_t index = 0; index < most; ++index)
                list[index] = list[index * (list.size() - 1) / (most - 1)];
            list.resize(most);
            limited = true;
        }
        for (Item& item : list)
            (*this)(item);
    }

    template <typename Key>
    void overLife(std::vector<Key>& keys) {
        items(keys);
        double earliest = 0;
        for (Key& key : keys) {
            limit(key.t, earliest, 1);
            earliest = key.t;
        }
    }
};

void tidyNode(const Node& node, const std::string& path, ImportReport& report) {
    for (const Field& field : node.fields()) {
        if (field.isNested()) {
            for (std::size_t index = 0; index < node.count(field); ++index)
                tidyNode(node.child(field, index), pathOf(path, field, index), report);
        } else if (node.has(field)) {
            Value value = node.get(field);
            Tidier tidier{field};
            std::visit(tidier, value);
            node.set(field, value);
            if (tidier.limited)
                report.note(pathOf(path, field),
                            msg("The imported value was outside what Driftless allows, and is set to the "
                                "nearest that it does. Check this setting in the editor."));
        }
    }
}

} // namespace

void aimBetween(Motion& motion, Range degrees) {
    motion.direction = degrees.at(0.5);
    motion.spread = degrees.max - degrees.min;
}

void turnBackAtNegativeSpeed(Motion& motion) {
    if (motion.steering || motion.speedOverLife.extremes().min >= 0)
        return;
    const std::vector<CurveKey> keys = std::exchange(motion.speedOverLife.keys, {});
    const auto backward = [](const CurveKey& key) { return key.value < 0 ? 1.0 : 0.0; };
    Curve turn{{{0, backward(keys.front())}}};
    CurveKey before = keys.front();
    for (const CurveKey& key : keys) {
        if (backward(key) != backward(before)) {
            const double stop = mix(before.t, key.t, before.value / (before.value - key.value));
            motion.speedOverLife.keys.push_back({stop, 0});
            turn.keys.insert(turn.keys.end(), {{stop, backward(before)}, {stop, backward(key)}});
        }
        motion.speedOverLife.keys.push_back({key.t, std::abs(key.value)});
        before = key;
    }
    motion.steering = {180, turn};
}

void emitOneAtTheStart(Emitter& emitter, double time) {
    emitter.emission.bursts.push_back({.time = time, .count = 1, .everyCycle = false});
}

void mirrorAtNegativeSizes(Look& look) {
    for (LifeValue* overLife : {&look.size, look.height ? &*look.height : &look.size}) {
        // Only an ease may be negative.
        if (!overLife->end && overLife->curve.extremes().min < 0)
            *overLife = {.start = 0, .end = overLife->start, .ease = overLife->curve};
        const Range eases = overLife->end ? overLife->ease.extremes() : Range(0);
        for (const double ease : {eases.min, eases.max})
            look.mirrorBelowZero |= scaledRange(overLife->start, 1 - ease).min +
                                        scaledRange(overLife->end.value_or(0), ease).min <
                                    0;
    }
}

LifeValue lifeValueOf(Range factor, Curve curve) {
    const Range extremes = curve.extremes();
    const double peak = std::abs(extremes.min) > std::abs(extremes.max) ? extremes.min : extremes.max;
    for (CurveKey& key : curve.keys)
        key.value = peak == 0 ? 1 : key.value / peak;
    return {.start = scaledRange(factor, peak), .curve = std::move(curve)};
}

void noteIgnoredKey(const std::string& place, std::string_view key, std::string_view engine,
                    ImportReport& report) {
    report.note(place, msg("The key {0} is ignored, as {1} ignores it in such a file. Nothing is lost."),
                {inQuotes(key), std::string(engine)});
}

void noteUnmatchedBlend(std::string_view mode, ImportReport& report) {
    report.note("blendMode",
                msg("The blend mode {0} has no equal here, and is drawn as Normal. If it looks "
                    "wrong, try another Blend."),
                {inQuotes(mode)});
}

void playOnce(Effect& effect, Emitter& emitter, double seconds) {
    effect.loop = false;
    emitter.emission.length = seconds;
    effect.duration = std::max(seconds + emitter.lifetime.max, 0.1);
}

void mirrorVertically(Effect& effect) {
    for (Emitter& emitter : effect.emitters) {
        emitter.position.y = -emitter.position.y;
        mirrorShape(emitter.shape);
        mirrorMotion(emitter.motion);
        mirrorLook(emitter.look);
    }
}

void tidyValues(Effect& effect, ImportReport& report) {
    tidyNode(Node(effect), {}, report);
}

} // namespace driftless
