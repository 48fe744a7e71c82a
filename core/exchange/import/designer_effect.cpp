#include "core/exchange/import/designer_effect.h"

namespace driftless {
namespace {

class DesignerConverter {
public:
    DesignerConverter(DesignerSettings& settings, DesignerEngine engine, Conversion& conversion)
        : settings_(settings), engine_(engine), conversion_(conversion), report_(conversion.report),
          emitter_(conversion.effect.emitters.emplace_back()) {}

    void run() {
        const double flipped = settings_.number("yCoordFlipped");
        const bool radiusMode = settings_.number("emitterType") == 1 && engine_ != DesignerEngine::Egret;
        conversion_.yPointsDown =
            isCocos() ? radiusMode && flipped < 0 : engine_ != DesignerEngine::Starling || flipped != 1;
        emitter_.name = settings_.text("configName");
        // Despite its name, this makes Solar2D's particles follow their emitter.
        if (engine_ == DesignerEngine::Solar2d && settings_.number("absolutePosition") != 0)
            emitter_.space = Space::Local;
        convertDesignerEmission(settings_, engine_, conversion_);
        if (radiusMode)
            convertRadiusMode();
        else
            convertGravityMode(isCocos() && flipped < 0);
        convertRotation(radiusMode);
        convertDesignerLook(settings_, engine_, conversion_);
        // The other mode's keys, and the place on the author's canvas.
        settings_.ignore({"speed", "speedVariance", "gravityx", "gravityy", "radialAcceleration"});
        settings_.ignore({"radialAccelVariance", "tangentialAcceleration", "tangentialAccelVariance"});
        settings_.ignore(
            {"sourcePositionVariancex", "sourcePositionVariancey", "maxRadius", "maxRadiusVariance"});
        settings_.ignore({"minRadius", "minRadiusVariance", "rotatePerSecond", "rotatePerSecondVariance"});
        settings_.ignore({"sourcePositionx", "sourcePositiony", "absolutePosition", "positionType"});
        settings_.noteUnused();
    }

private:
    bool isCocos() const { return engine_ == DesignerEngine::Cocos; }

    Range heldAtZeroBySolar2d(Range range, const std::string& key) {
        if (engine_ != DesignerEngine::Solar2d)
            return range;
        if (range.min < 0 && range.max > 0)
            report_.note(key, msg("Solar2D raises the draws that come out below 0 to 0, so a share of its "
                                  "particles have exactly 0. Here all are drawn evenly from 0 up."));
        return notBelowZero(range);
    }

    /// `backward` is cocos2d's flip, which reverses each step on both axes.
    void convertGravityMode(bool backward) {
        const double sign = backward ? -1 : 1;
        Motion& motion = emitter_.motion;
        motion.speed = heldAtZeroBySolar2d(settings_.varied("speed"), "speedVariance");
        aimBetween(motion, launchAngles(backward ? 180 : 0));
        motion.acceleration = Vec2{settings_.number("gravityx"), settings_.number("gravityy")} * sign;
        motion.radialAcceleration = scaledRange(
            settings_.around(settings_.number("radialAcceleration"), "radialAccelVariance"), sign);
        motion.tangentialAcceleration = scaledRange(
            settings_.around(settings_.number("tangentialAcceleration"), "tangentialAccelVariance"), sign);
        const Vec2 half{std::abs(settings_.number("sourcePositionVariancex")),
                        std::abs(settings_.number("sourcePositionVariancey"))};
        if (half != Vec2()) {
            emitter_.shape.type = ShapeType::Rectangle;
            emitter_.shape.size = half * 2;
        }
    }

    /// Several whole turns are as even as one.
    Range launchAngles(double turn) {
        const double middle = settings_.number("angle") + turn;
        const Range angles = settings_.around(middle, "angleVariance");
        const double width = angles.max - angles.min;
        return width > 360 && std::abs(std::remainder(width, 360)) < 1 ? Range(middle - 180, middle + 180)
                                                                       : angles;
    }

    void convertRadiusMode() {
        // A ring of no size would lose the angle that a particle moves out along.
        constexpr double leastRadius = 0.001;
        const auto varied = [&](const std::string& key) {
            const double value = settings_.number(key);
            return settings_.around(isCocos() && settings_.has("configName") ? std::trunc(value) : value,
                                    key + "Variance");
        };
        const Range drawnRadii = heldAtZeroBySolar2d(varied("maxRadius"), "maxRadiusVariance");
        const Range radii = notBelowZero(drawnRadii);
        if (drawnRadii.min < 0)
            report_.note("maxRadiusVariance",
                         msg("Some start radii come out below 0, which puts those particles on the far side "
                             "of the center. Here all start on the near side. Widen the shape's Arc sweep to "
                             "get some there."));
        const Range angles = launchAngles(180);
        if (angles.max - angles.min > 360 + 1e-6)
            report_.note("angleVariance",
                         msg("The start angles span more than a full turn, so the original has more "
                             "particles where they overlap. Here they start evenly all around."));
        Shape& ring = emitter_.shape;
        ring.type = ShapeType::Ring;
        ring.radius = std::max(radii.max, leastRadius);
        ring.thickness = radii.max - radii.min;
        ring.distribution = RadialDistribution::Radius;
        ring.arcSweep = std::min(angles.max - angles.min, 360.0);
        ring.arcStart = ring.arcSweep < 360 ? angles.min : 0;
        ring.outward = true;
        Orbit& orbit = emitter_.motion.orbit.emplace();
        orbit.speed = varied("rotatePerSecond");
        if (!isCocos() || settings_.number("minRadius") != -1)
            orbit.endRadius = heldAtZeroBySolar2d(varied("minRadius"), "minRadiusVariance");
    }

    void convertRotation(bool radiusMode) {
        // Clockwise on the screen, whichever way y points.
        const double sign = conversion_.yPointsDown ? 1 : -1;
        Range start = scaledRange(settings_.varied("rotationStart"), sign);
        Range end = scaledRange(settings_.varied("rotationEnd"), sign);
        if (settings_.number("rotationIsDir") != 0 && isCocos() && !radiusMode) {
            emitter_.look.align = Alignment::Launch;
            end = {end.min - start.max, end.max - start.min};
            start = 0;
        }
        emitter_.look.rotation.start = start;
        if (start != end || start.varies())
            emitter_.look.rotation.end = end;
    }

    DesignerSettings& settings_;
    DesignerEngine engine_;
    Conversion& conversion_;
    ImportReport& report_;
    Emitter& emitter_;
};

} // namespace

void convertDesignerEffect(DesignerSettings& settings, DesignerEngine engine, Conversion& conversion) {
    if (!settings.has("maxParticles"))
        conversion.report.fail("maxParticles", 0,
                               msg("This key is missing, so the file is not a particle effect."));
    if (!conversion.report.error())
        DesignerConverter(settings, engine, conversion).run();
}

} // namespace driftless
