#include "core/exchange/import/designer_effect.h"

#include <array>

namespace driftless {
namespace {

/// OpenGL's blend factors.
enum BlendFactor : int {
    Zero = 0,
    One = 1,
    SourceColor = 768,
    OneMinusSourceColor = 769,
    SourceAlpha = 770,
    OneMinusSourceAlpha = 771,
    DestinationAlpha = 772,
    DestinationColor = 774
};

/// The blend that comes nearest to a pair of factors, and whether it is the same.
std::pair<Blend, bool> nearestBlend(std::int64_t source, std::int64_t destination) {
    const bool plainSource = source == One || source == SourceAlpha;
    if (destination == One)
        return {Blend::Additive, plainSource};
    if (source == DestinationColor || (source == Zero && destination == SourceColor))
        return {Blend::Multiply, destination == OneMinusSourceAlpha};
    // These add light too, but by an amount that depends on what is behind.
    if (destination == OneMinusSourceColor || destination == DestinationAlpha ||
        destination == DestinationColor)
        return {Blend::Screen, source == One && destination == OneMinusSourceColor};
    return {Blend::Normal, plainSource && destination == OneMinusSourceAlpha};
}

class DesignerConverter {
public:
    DesignerConverter(DesignerSettings& settings, ForeignFormat runtime, Conversion& conversion)
        : settings_(settings), isCocos_(runtime == ForeignFormat::Cocos), conversion_(conversion),
          report_(conversion.report), emitter_(conversion.effect.emitters.emplace_back()) {}

    void run() {
        const double flipped = settings_.number("yCoordFlipped");
        const bool radiusMode = settings_.number("emitterType") == 1;
        conversion_.yPointsDown = isCocos_ ? radiusMode && flipped < 0 : flipped != 1;
        emitter_.name = settings_.text("configName");
        convertLifeAndRate();
        convertDuration();
        if (radiusMode)
            convertRadiusMode();
        else
            convertGravityMode(isCocos_ && flipped < 0);
        convertSize();
        convertRotation(radiusMode);
        convertColor();
        convertBlend();
        convertTexture();
        // The other mode's keys, and the place on the author's canvas.
        settings_.ignore({"speed",
                          "speedVariance",
                          "gravityx",
                          "gravityy",
                          "radialAcceleration",
                          "radialAccelVariance",
                          "tangentialAcceleration",
                          "tangentialAccelVariance",
                          "sourcePositionVariancex",
                          "sourcePositionVariancey",
                          "maxRadius",
                          "maxRadiusVariance",
                          "minRadius",
                          "minRadiusVariance",
                          "rotatePerSecond",
                          "rotatePerSecondVariance",
                          "sourcePositionx",
                          "sourcePositiony",
                          "absolutePosition",
                          "positionType"});
        settings_.noteUnused();
    }

private:
    Range around(double base, const std::string& varianceKey) {
        const double variance = settings_.number(varianceKey);
        return sortedRange(base - variance, base + variance);
    }

    Range varied(const std::string& key) { return around(settings_.number(key), key + "Variance"); }

    Range notBelow(double least, Range range, const std::string& key) {
        if (range.min < least && range.max > least)
            report_.note(key, msg("Draws below 0 are spread over the rest of the range."));
        return {std::max(range.min, least), std::max(range.max, least)};
    }

    void convertLifeAndRate() {
        constexpr double starlingCapacity = 16383;
        double count = std::floor(settings_.number("maxParticles"));
        double lifespan = settings_.number("particleLifespan");
        if (!isCocos_) {
            count = std::min(count, starlingCapacity);
            lifespan = std::max(lifespan, 0.01);
        }
        emitter_.capacity = std::max<std::int64_t>(static_cast<std::int64_t>(count), 1);
        emitter_.lifetime =
            notBelow(0, around(lifespan, "particleLifespanVariance"), "particleLifespanVariance");
        const double statedRate = settings_.number("emissionRate");
        if (count < 1 || emitter_.lifetime.max == 0)
            report_.note("maxParticles", msg("With this count and lifespan, no particle is ever seen."));
        else if (isCocos_ && statedRate > 0)
            emitter_.emission.rate = statedRate;
        else if (const double rate = (isCocos_ ? count : count - 1) / lifespan; lifespan > 0 && rate <= 1e6)
            emitter_.emission.rate = rate;
        else
            emitter_.emission.minAlive =
                emitter_.capacity; // The rate has no end: each free slot is refilled.
    }

    void convertDuration() {
        constexpr double oneFrame = 1.0 / 60;
        const double duration = settings_.number("duration", -1);
        if (duration < 0)
            conversion_.effect.duration = std::max(1.0, std::ceil(emitter_.lifetime.max));
        else
            playOnce(conversion_.effect, emitter_, duration > 0 ? duration : oneFrame);
        if (duration == 0)
            report_.note("duration", msg("A duration of 0 emits for one frame, which is taken as 1/60 s."));
    }

    /// `backward` is cocos2d's flip, which reverses each step on both axes.
    void convertGravityMode(bool backward) {
        const double sign = backward ? -1 : 1;
        Motion& motion = emitter_.motion;
        motion.speed = varied("speed");
        aimBetween(motion, launchAngles(backward ? 180 : 0));
        motion.acceleration = Vec2{settings_.number("gravityx"), settings_.number("gravityy")} * sign;
        motion.radialAcceleration =
            scaledRange(around(settings_.number("radialAcceleration"), "radialAccelVariance"), sign);
        motion.tangentialAcceleration =
            scaledRange(around(settings_.number("tangentialAcceleration"), "tangentialAccelVariance"), sign);
        const Vec2 half{std::abs(settings_.number("sourcePositionVariancex")),
                        std::abs(settings_.number("sourcePositionVariancey"))};
        if (half != Vec2()) {
            emitter_.shape.type = ShapeType::Rectangle;
            emitter_.shape.size = half * 2;
        }
    }

    Range launchAngles(double turn) {
        const Range angles = around(settings_.number("angle") + turn, "angleVariance");
        if (const double width = angles.max - angles.min;
            width > 360 && std::abs(std::remainder(width, 360)) > 1)
            report_.note("angleVariance", msg("A spread of more than a full turn is made even."));
        return angles;
    }

    void convertRadiusMode() {
        // A ring of no size would lose the angle that a particle moves out along.
        constexpr double leastRadius = 0.001;
        const auto setting = [&](const std::string& key) {
            const double value = settings_.number(key);
            return isCocos_ && settings_.has("configName") ? std::trunc(value) : value;
        };
        const Range radii =
            notBelow(0, around(setting("maxRadius"), "maxRadiusVariance"), "maxRadiusVariance");
        const Range angles = launchAngles(180);
        Shape& ring = emitter_.shape;
        ring.type = ShapeType::Ring;
        ring.radius = std::max(radii.max, leastRadius);
        ring.thickness = radii.max - radii.min;
        ring.distribution = RadialDistribution::Radius;
        ring.arcSweep = std::min(angles.max - angles.min, 360.0);
        ring.arcStart = ring.arcSweep < 360 ? angles.min : 0;
        ring.outward = true;
        Orbit& orbit = emitter_.motion.orbit.emplace();
        orbit.speed = around(setting("rotatePerSecond"), "rotatePerSecondVariance");
        if (const double end = setting("minRadius"); !isCocos_ || end != -1)
            orbit.endRadius = notBelow(0, around(end, "minRadiusVariance"), "minRadiusVariance");
    }

    void convertSize() {
        const auto sizes = [&](const std::string& key) {
            Range range = varied(key);
            if (range.min < 0 && range.max > 0) {
                range.max *= std::sqrt(range.max / (range.max - range.min));
                report_.note(
                    key + "Variance",
                    msg("Draws below 0 are left out, and the sizes are narrowed to cover the same area."));
            }
            const double least = isCocos_ ? 0 : 0.1;
            return Range(std::max(range.min, least), std::max(range.max, least));
        };
        emitter_.look.size.start = sizes("startParticleSize");
        if (!isCocos_ || settings_.number("finishParticleSize") != -1)
            emitter_.look.size.end = sizes("finishParticleSize");
        settings_.ignore({"finishParticleSizeVariance"});
    }

    void convertRotation(bool radiusMode) {
        // Clockwise on the screen, whichever way y points.
        const double sign = conversion_.yPointsDown ? 1 : -1;
        Range start = scaledRange(varied("rotationStart"), sign);
        Range end = scaledRange(varied("rotationEnd"), sign);
        if (settings_.number("rotationIsDir") != 0 && isCocos_ && !radiusMode) {
            emitter_.look.align = Alignment::Launch;
            end = {end.min - start.max, end.max - start.min};
            start = 0;
        }
        emitter_.look.rotation.start = start;
        if (start != end || start.varies())
            emitter_.look.rotation.end = end;
    }

    Color color(const std::string& key) {
        return {settings_.number(key + "Red"), settings_.number(key + "Green"),
                settings_.number(key + "Blue"), settings_.number(key + "Alpha")};
    }

    std::pair<Color, Color> colorAndVariance(const std::string& key) {
        Color base = color(key);
        Color variance = color(key + "Variance");
        for (const auto channel : {&Color::r, &Color::g, &Color::b, &Color::a}) {
            const double reach = std::abs(variance.*channel);
            const bool outside = base.*channel < 0 || base.*channel > 1 || reach > 1;
            if (outside || (!isCocos_ && (base.*channel - reach < 0 || base.*channel + reach > 1)))
                report_.note(key, msg("Channels are held within 0 to 1 at birth, not as they are drawn."));
            base.*channel = std::clamp(base.*channel, 0.0, 1.0);
            variance.*channel = std::min(reach, 1.0);
        }
        return {base, variance};
    }

    void convertColor() {
        const auto [start, startVariance] = colorAndVariance("startColor");
        const auto [end, endVariance] = colorAndVariance("finishColor");
        emitter_.look.color = Gradient::line(start, end);
        if (const ColorVariance variance{startVariance, endVariance}; variance != ColorVariance())
            emitter_.look.colorVariance = variance;
    }

    void convertBlend() {
        const auto source = std::llround(settings_.number("blendFuncSource", SourceAlpha));
        const auto destination = std::llround(settings_.number("blendFuncDestination", OneMinusSourceAlpha));
        Look& look = emitter_.look;
        const auto [blend, exact] = nearestBlend(source, destination);
        look.blend = blend;
        if (!exact)
            report_.note("blendFuncSource",
                         msg("The blend pair {0}/{1} is drawn as \"{2}\", which is near it."),
                         {std::to_string(source), std::to_string(destination),
                          std::array{"normal", "additive", "multiply", "screen"}[static_cast<int>(blend)]});
        if (isCocos_ && source == SourceAlpha)
            report_.note("blendFuncSource",
                         msg("The texture's alpha is applied once. A runtime that premultiplies it too "
                             "draws tighter glows."));
        // cocos2d leaves the tint straight here, so that its alpha fades nothing.
        if (isCocos_ && (source == One || source == DestinationAlpha) && destination != OneMinusSourceAlpha) {
            for (GradientStop& stop : look.color.stops)
                stop.color.a = 1;
            if (look.colorVariance)
                look.colorVariance->start.a = look.colorVariance->end.a = 0;
        }
    }

    void convertTexture() {
        TextureRequest request{.place = "texture", .embedded = settings_.text("textureImageData")};
        if (const std::string_view name = settings_.text("textureFileName"); !name.empty())
            request.names.emplace_back(name);
        const Vec2 pixels = conversion_.textures.apply(request, emitter_.look);
        emitter_.look.aspect = isCocos_ ? 1 : pixels.y / pixels.x;
    }

    DesignerSettings& settings_;
    bool isCocos_;
    Conversion& conversion_;
    ImportReport& report_;
    Emitter& emitter_;
};

} // namespace

void convertDesignerEffect(DesignerSettings& settings, ForeignFormat runtime, Conversion& conversion) {
    if (!settings.has("maxParticles"))
        conversion.report.fail("maxParticles", 0,
                               msg("This key is missing, so the file is not a particle effect."));
    if (!conversion.report.error())
        DesignerConverter(settings, runtime, conversion).run();
}

} // namespace driftless
