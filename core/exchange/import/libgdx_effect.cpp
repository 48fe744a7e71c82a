#include "core/exchange/import/libgdx_effect.h"
#include "core/exchange/import/libgdx_cycle.h"
#include "core/exchange/import/libgdx_values.h"

namespace driftless {
namespace {

/// The runtime cuts rates and lives to whole numbers.
GdxValue truncated(GdxValue value) {
    for (Range* range : {&value.low, &value.high})
        *range = {std::trunc(range->min), std::trunc(range->max)};
    return value;
}

bool hasTimeline(const GdxValue& value) {
    return value.active && value.scaling.keys.size() > 1;
}

bool isStraightLine(const Curve& curve) {
    return std::all_of(curve.keys.begin(), curve.keys.end(), [&](const CurveKey& key) {
        return std::abs(key.value - mix(curve.at(0), curve.at(1), key.t)) < 1e-3;
    });
}

class GdxConverter {
public:
    GdxConverter(const GdxEmitter& source, Conversion& conversion)
        : source_(source), conversion_(conversion), emitter_(conversion.effect.emitters.emplace_back()) {}

    void run() {
        emitter_.name = source_.name;
        emitter_.space = source_.attached ? Space::Local : Space::World;
        convertEmission();
        convertLife();
        convertShape();
        convertOffset();
        convertAngle();
        if (source_.velocity.active)
            convertVelocity();
        convertLook();
        convertAlignment();
        convertRotation();
        turnBackAtNegativeSpeed(emitter_.motion);
        if (birthCurves_ != BirthCurves())
            emitter_.birthCurves = birthCurves_;
        if (source_.behind)
            note("Options", msg("\"behind\" asks the game to draw this emitter behind its other objects, and "
                                "is not kept. Order the layers in your game instead."));
    }

private:
    void note(std::string_view section, Text text) { conversion_.report.note(source_.place(section), text); }

    Factored factor(const GdxValue& value, std::string_view section) {
        Factored result = factored(value);
        if (!result.exact)
            note(section, msg("libGDX picks the low and the high value separately. Here one pick sets both, "
                              "so particles differ from each other a little less. Widen the range if they "
                              "look too alike."));
        return result;
    }

    LifeValue overLife(const GdxValue& value, std::string_view section) {
        if (!isTiedToItsStart(value))
            return gdxLifeValue(value);
        if (const std::optional<LifeValue> exact = gdxLifeValueBetweenCurves(value))
            return *exact;
        note(section, msg("The high value is relative, so in libGDX each particle changes by that much "
                          "from its own start. Here Start and End are picked separately, so some change "
                          "more and some less. Narrow them if it shows."));
        return gdxLifeValue(value);
    }

    void convertEmission() {
        Emission& emission = emitter_.emission;
        emitter_.capacity = static_cast<std::int64_t>(std::max(source_.maxCount, 1.0));
        if (source_.maxCount < 1)
            return note("Count", msg("The maximum count is 0, so no particle is ever seen, in libGDX either. "
                                     "Raise Capacity and Rate to see some."));
        emission.minAlive = static_cast<std::int64_t>(std::clamp(source_.minCount, 0.0, source_.maxCount));
        const GdxValue rate = truncated(source_.emission);
        const Range scalings = rate.scaling.extremes();
        emission.rate =
            std::max({gdxRangeAt(rate, scalings.min).max, gdxRangeAt(rate, scalings.max).max, 0.0});
        if (emission.rate > 0)
            emission.rateOverTime = mappedCurve(rate.scaling, [&](double scaling) {
                return std::max(gdxRangeAt(rate, scaling).at(0.5), 0.0) / emission.rate;
            });
        if (rate.low.varies() || rate.high.varies())
            note("Emission", msg("libGDX picks a new rate from this range each time it plays. Here it is "
                                 "always the middle one; Rate changes it."));
    }

    void convertLife() {
        const Factored life = factor(truncated(source_.life), "Life");
        emitter_.lifetime = scaledRange(life.range, 0.001);
        birthCurves_.lifetime = life.curve;
        emitter_.sharedLifetime = life.range.varies() && !source_.life.independent;
        const Factored offset = factor(truncated(source_.lifeOffset), "Life Offset");
        emitter_.startAge = scaledRange(offset.range, 0.001);
        birthCurves_.startAge = offset.curve;
        emitter_.sharedStartAge = offset.range.varies() && !source_.lifeOffset.independent;
        if (emitter_.lifetime.max <= 0)
            emitter_.emission.minAlive = 0;
        if (emitter_.emission.minAlive == 0)
            return;
        // The runtime tops the count up once a frame, so none of these lives is shorter.
        const double least = std::min(1.0, engineFrame / emitter_.lifetime.max);
        birthCurves_.lifetime = mappedCurve(life.curve, [&](double share) { return std::max(share, least); });
    }

    /// The shape's extents at their largest.
    Vec2 spawnSize() {
        const Factored width = factored(source_.spawnWidth);
        const Factored height = factored(source_.spawnHeight);
        if (width.range.varies() || height.range.varies())
            note("Spawn Shape", msg("libGDX picks a new width and height from their ranges each time it "
                                    "plays. Here they are always the middle ones; Shape changes them."));
        const Vec2 size{width.range.at(0.5), height.range.at(0.5)};
        birthCurves_.shapeScale = std::abs(size.x) >= std::abs(size.y) ? width.curve : height.curve;
        if (size.x != 0 && size.y != 0 && width.curve != height.curve)
            note("Spawn Shape", msg("The width and the height have different timelines. Here both follow "
                                    "that of the larger, as Shape scale under Birth over time."));
        return size;
    }

    void convertShape() {
        Shape& shape = emitter_.shape;
        const Vec2 size = source_.shape == "point" ? Vec2() : spawnSize();
        if (size == Vec2() || (source_.shape == "ellipse" && size.x * size.y == 0))
            return;
        if (source_.shape == "line") {
            shape.type = ShapeType::Line;
            shape.from = {};
            shape.to = size;
        } else if (source_.shape == "square") {
            shape.type = ShapeType::Rectangle;
            shape.size = {std::abs(size.x), std::abs(size.y)};
        } else {
            shape.type = source_.edges ? ShapeType::Ring : ShapeType::Disc;
            shape.radius = std::abs(size.x) / 2;
            shape.heightRatio = std::abs(size.y / size.x);
        }
        if (shape.type == ShapeType::Ring && source_.side != "both") {
            shape.arcStart = source_.side == "top" ? -179 : 0;
            shape.arcSweep = 179;
        }
    }

    void convertOffset() {
        const Range x = source_.xOffset.low;
        const Range y = source_.yOffset.low;
        emitter_.position = {x.at(0.5), y.at(0.5)};
        if (!x.varies() && !y.varies())
            return;
        Shape& shape = emitter_.shape;
        const Vec2 scatter{x.max - x.min, y.max - y.min};
        if (shape.type == ShapeType::Point) {
            shape.type = ShapeType::Rectangle;
            shape.size = scatter;
            birthCurves_.shapeScale = {};
        } else if (shape.type == ShapeType::Rectangle) {
            shape.size += scatter;
            note("X Offset", msg("The random X and Y offsets are added to the size of the rectangle, so its "
                                 "edges are sharper than in libGDX."));
        } else {
            note("X Offset", msg("A line or an ellipse cannot also have random X and Y offsets, so their "
                                 "middle is used as the Position. Enlarge the Shape for more scatter."));
        }
    }

    void convertAngle() {
        const GdxValue& angle = source_.angle;
        emitter_.shape.outward =
            emitter_.shape.type == ShapeType::Ring && source_.velocity.active && !hasTimeline(angle);
        if (emitter_.shape.outward) {
            if (emitter_.shape.heightRatio != 1)
                note("Spawn Shape", msg("Particles leave the ellipse square to its rim. In libGDX they fan "
                                        "out as from a circle, so more of them head along its long side. A "
                                        "Height ratio nearer to 1 lessens the difference."));
            return;
        }
        Motion& motion = emitter_.motion;
        const bool stays =
            angle.relative ? angle.high == Range(0) : angle.high == angle.low && !angle.low.varies();
        if (!source_.velocity.active || !angle.scaling.extremes().varies() || stays) {
            aimBetween(motion, gdxRangeAt(angle, angle.scaling.at(0)));
        } else if (angle.relative) {
            aimBetween(motion, angle.low);
            motion.steering = {.angle = angle.high, .curve = angle.scaling};
        } else if (angle.scaling.at(0) > 0.5) {
            // Seen from the high end, the launch cone in the editor is where particles set out.
            aimBetween(motion, angle.high);
            motion.steering = {.curve =
                                   mappedCurve(angle.scaling, [](double scaling) { return 1 - scaling; }),
                               .heading = angle.low};
        } else {
            aimBetween(motion, angle.low);
            motion.steering = {.curve = angle.scaling, .heading = angle.high};
        }
    }

    void convertVelocity() {
        const Factored speed = factor(source_.velocity, "Velocity");
        emitter_.motion.speed = speed.range;
        emitter_.motion.speedOverLife = speed.curve;
        const Factored wind = factor(source_.wind, "Wind");
        const Factored gravity = factor(source_.gravity, "Gravity");
        if (wind.range != Range(0) || gravity.range != Range(0))
            emitter_.motion.addedVelocity = {wind.range, wind.curve, gravity.range, gravity.curve};
    }

    void convertLook() {
        Look& look = emitter_.look;
        look.blend = source_.additive ? Blend::Additive : Blend::Normal;
        look.color = source_.tint;
        look.size = overLife(source_.xScale, "Scale");
        if (source_.yScale.active)
            look.height = overLife(source_.yScale, "Y Scale");
        mirrorAtNegativeSizes(look);
        GdxValue opacity = source_.transparency;
        opacity.relative = false;
        if (opacity.active)
            look.opacity = gdxLifeValue(opacity);

        TextureRequest request{.place = source_.place("Image Path"),
                               .names = source_.images,
                               .fit = FrameFit::SameWidth,
                               .alpha =
                                   source_.premultipliedAlpha ? AlphaApplied::Never : AlphaApplied::Once};
        request.playback.mode = source_.spriteMode == "random" ? FlipbookMode::Random : FlipbookMode::Life;
        if (source_.spriteMode == "single" && request.names.size() > 1)
            request.names.resize(1);
        const Vec2 pixels = conversion_.textures.apply(request, look);
        look.aspect = pixels.y / pixels.x;
    }

    /// The runtime adds the angle to the rotation in some of its branches only.
    bool isAligned() const {
        const bool steers = hasTimeline(source_.angle);
        const bool turns = hasTimeline(source_.rotation);
        return source_.aligned &&
               (source_.velocity.active ? turns || !steers : source_.rotation.active && !turns && !steers);
    }

    void convertAlignment() {
        if (!isAligned())
            return;
        const Motion& motion = emitter_.motion;
        emitter_.look.align =
            motion.steering && motion.speed != Range(0) ? Alignment::Velocity : Alignment::Launch;
        if (motion.steering && (motion.addedVelocity || motion.speed == Range(0)))
            note("Options", msg("In libGDX, aligned sprites follow the Angle timeline alone. Here they "
                                "follow the real motion, wind and gravity included, or keep their first "
                                "angle if they stand still. See Align."));
    }

    void convertRotation() {
        const GdxValue& rotation = source_.rotation;
        Look& look = emitter_.look;
        const double life = emitter_.lifetime.at(0.5);
        if (isTiedToItsStart(rotation) && look.align != Alignment::Velocity) {
            look.rotationOffset = rotation.low;
            look.rotation = {.start = rotation.high, .curve = rotation.scaling};
        } else if (isTiedToItsStart(rotation) && isStraightLine(rotation.scaling) && life > 0) {
            look.rotation = {gdxRangeAt(rotation, rotation.scaling.at(0))};
            look.spin = scaledRange(rotation.high, (rotation.scaling.at(1) - rotation.scaling.at(0)) / life);
            if (emitter_.lifetime.varies() || birthCurves_.lifetime != Curve())
                note("Rotation",
                     msg("The relative rotation becomes a steady Spin that suits the average lifetime, so "
                         "short-lived particles turn less than in libGDX, and long-lived ones more."));
        } else {
            look.rotation = overLife(rotation, "Rotation");
        }
    }

    const GdxEmitter& source_;
    Conversion& conversion_;
    Emitter& emitter_;
    BirthCurves birthCurves_;
};

} // namespace

bool isGdxEffect(const ForeignFile& file) {
    return hasGdxHeading(file.words(), "delay");
}

void convertGdxEffect(const ForeignFile& file, Conversion& conversion) {
    const std::vector<GdxEmitter> sources = readGdxFile(file.text(), conversion.report);
    if (conversion.report.error())
        return;
    for (const GdxEmitter& source : sources)
        GdxConverter(source, conversion).run();
    fitGdxCycles(sources, conversion.effect, conversion.report);
}

} // namespace driftless
