#include "core/exchange/import/designer_effect.h"

#include <array>

namespace driftless {
namespace {

constexpr double oneFrame = 1.0 / 60; ///< s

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

/// The blend that comes nearest to a pair of factors, and whether it is the same over an opaque scene, where
/// the destination's alpha is 1.
std::pair<Blend, bool> nearestBlend(std::int64_t source, std::int64_t destination) {
    const bool plainSource = source == One || source == SourceAlpha;
    if (destination == One)
        return {Blend::Additive, plainSource || source == DestinationAlpha};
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
    DesignerConverter(DesignerSettings& settings, bool isCocos, Conversion& conversion)
        : settings_(settings), isCocos_(isCocos), conversion_(conversion), report_(conversion.report),
          emitter_(conversion.effect.emitters.emplace_back()) {}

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

    static Range notBelowZero(Range range) { return {std::max(range.min, 0.0), std::max(range.max, 0.0)}; }

    void convertLifeAndRate() {
        constexpr double starlingCapacity = 16383;
        double count = std::floor(settings_.number("maxParticles"));
        double lifespan = settings_.number("particleLifespan");
        if (!isCocos_) {
            count = std::min(count, starlingCapacity);
            lifespan = std::max(lifespan, 0.01);
        }
        emitter_.capacity = std::max<std::int64_t>(static_cast<std::int64_t>(count), 1);
        const Range lives = around(lifespan, "particleLifespanVariance");
        emitter_.lifetime = notBelowZero(lives);
        if (lives.min < 0 && lives.max > 0)
            seenShare_ = lives.max / (lives.max - lives.min);
        const double statedRate = settings_.number("emissionRate");
        if (count < 1 || emitter_.lifetime.max == 0)
            report_.note("maxParticles", msg("The count or the lifespan is 0, so no particle is ever seen, "
                                             "in the original either. Raise Rate and Lifetime to see some."));
        else if (isCocos_ && statedRate > 0)
            emitter_.emission.rate = statedRate;
        else if (const double rate = (isCocos_ ? count : count - 1) / lifespan; lifespan > 0 && rate <= 1e6)
            emitter_.emission.rate = rate;
        else
            emitter_.emission.minAlive =
                emitter_.capacity; // The rate has no end: each free slot is refilled.
    }

    void convertDuration() {
        const double duration = settings_.number("duration", -1);
        if (duration < 0)
            conversion_.effect.duration = std::max(1.0, std::ceil(emitter_.lifetime.max));
        else
            playOnce(conversion_.effect, emitter_, duration > 0 ? duration : oneFrame);
        if (duration == 0)
            report_.note("duration", msg("A duration of 0 emits for one frame, which is taken as 1/60 s. To "
                                         "emit without end, turn on Loop and set Length to Auto."));
        if (seenShare_ < 1)
            leaveOutTheUnseen();
    }

    /// A particle that draws a life below 0 holds its slot for a frame and is never seen. That lowers the
    /// count only where emission ends before the pool is full of the others.
    void leaveOutTheUnseen() {
        Emission& emission = emitter_.emission;
        const auto capacity = static_cast<double>(emitter_.capacity);
        const Emission whole = emission;
        if (emission.length && emission.minAlive > 0) {
            const double frames = std::floor(*emission.length / oneFrame) + 1;
            emission.minAlive =
                std::llround(std::max(1.0, capacity * (1 - std::pow(1 - seenShare_, frames))));
        } else if (emission.length && emission.rate * *emission.length * seenShare_ < capacity) {
            *emission.length *= seenShare_;
        }
        report_.note(
            "particleLifespanVariance",
            emission == whole
                ? msg("Some lifespans come out below 0, and the original never shows those particles. Here "
                      "all are shown, so the effect reaches its full count a little sooner.")
                : msg("Some lifespans come out below 0, and the original never shows those particles. Here "
                      "the emission is cut down to show as many. Change Length or Keep alive for more."));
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
            report_.note("angleVariance",
                         msg("The directions span more than a full turn, so the original sends more "
                             "particles where they overlap. Here they go evenly all around. For a denser "
                             "side, add an emitter with a narrow Spread."));
        return angles;
    }

    void convertRadiusMode() {
        // A ring of no size would lose the angle that a particle moves out along.
        constexpr double leastRadius = 0.001;
        const auto setting = [&](const std::string& key) {
            const double value = settings_.number(key);
            return isCocos_ && settings_.has("configName") ? std::trunc(value) : value;
        };
        const Range drawnRadii = around(setting("maxRadius"), "maxRadiusVariance");
        const Range radii = notBelowZero(drawnRadii);
        if (drawnRadii.min < 0)
            report_.note("maxRadiusVariance",
                         msg("Some start radii come out below 0, which puts those particles on the far side "
                             "of the center. Here all start on the near side. Widen the shape's Arc sweep to "
                             "get some there."));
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
            orbit.endRadius = around(end, "minRadiusVariance");
    }

    void convertSize() {
        const auto sizes = [&](const std::string& key) {
            const Range range = varied(key);
            // Our sizes are held at 0 as they are drawn, as the original's are.
            if (range.min < 0 && range.max > 0)
                return range;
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
            if (base.*channel < 0 || base.*channel > 1 || reach > 1)
                report_.note(key, msg("This color, with its variance, goes outside 0 to 1. The original "
                                      "stays at the limit for a while; here the color starts to change at "
                                      "once. Add a stop to Color to hold it longer."));
            base.*channel = std::clamp(base.*channel, 0.0, 1.0);
            variance.*channel = std::min(reach, 1.0);
        }
        return {base, variance};
    }

    void convertColor() {
        const auto [start, startVariance] = colorAndVariance("startColor");
        const auto [end, endVariance] = colorAndVariance("finishColor");
        emitter_.look.color = Gradient::line(start, end);
        if (ColorVariance{startVariance, endVariance} != ColorVariance())
            emitter_.look.colorVariance = {startVariance, endVariance, !isCocos_};
    }

    void convertBlend() {
        const auto source = std::llround(settings_.number("blendFuncSource", SourceAlpha));
        const auto destination = std::llround(settings_.number("blendFuncDestination", OneMinusSourceAlpha));
        Look& look = emitter_.look;
        const auto [blend, exact] = nearestBlend(source, destination);
        look.blend = blend;
        if (destination == DestinationAlpha && blend == Blend::Screen)
            report_.note("blendFuncDestination",
                         msg("The factor 772 adds light by how opaque the scene behind is, and is drawn as "
                             "Screen. If your scene is opaque, set Blend to Additive for the exact look."));
        else if (!exact)
            report_.note("blendFuncSource",
                         msg("The blend pair {0}/{1} has no equal here, and is drawn as {2}, the nearest. If "
                             "it looks wrong, try another Blend."),
                         {std::to_string(source), std::to_string(destination),
                          std::array{"Normal", "Additive", "Multiply", "Screen"}[static_cast<int>(blend)]});
        if (isCocos_ && source == SourceAlpha)
            report_.note(
                "blendFuncSource",
                msg("With the factor 770, a game that premultiplies its images fades their soft edges twice. "
                    "Here they fade once, so glows may look wider. If they do, lower Size a little."));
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
    double seenShare_ = 1; ///< of the particles, which draw a life above 0
};

} // namespace

void convertDesignerEffect(DesignerSettings& settings, bool isCocos, Conversion& conversion) {
    if (!settings.has("maxParticles"))
        conversion.report.fail("maxParticles", 0,
                               msg("This key is missing, so the file is not a particle effect."));
    if (!conversion.report.error())
        DesignerConverter(settings, isCocos, conversion).run();
}

} // namespace driftless
