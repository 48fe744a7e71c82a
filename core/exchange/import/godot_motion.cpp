#include "core/exchange/import/godot_flights.h"

namespace driftless {
namespace {

class GodotMotionConverter {
public:
    GodotMotionConverter(const GodotParticles& particles, Emitter& emitter)
        : particles_(particles), process_(particles.process), shape_(emitter.shape), motion_(emitter.motion) {
        rule_.lifetime = particles.lifetime;
        if (shape_.type == ShapeType::Ring)
            rule_.reach = shape_.radius - shape_.thickness * 0.4;
        else if (shape_.type != ShapeType::Point)
            rule_.reach = shape_.type == ShapeType::Disc ? shape_.radius * 0.6 : length(shape_.size) * 0.3;
    }

    Curve run(std::vector<ForceField>& fields) {
        convertLaunch();
        convertForces();
        fit();
        Curve speed = meanGodotSpeed(rule_);
        convertDirectionalVelocity();
        convertOrbit(speed.at(0.5));
        if (process_.flag("turbulence_enabled"))
            fields.push_back(turbulence(speed.at(0.5)));
        motion_.inheritVelocity = process_.number("inherit_velocity_ratio");
        return speed;
    }

private:
    GodotParameter scaled(const std::string& name, double sense = 1) const {
        GodotParameter parameter = particles_.parameter(name);
        parameter.range = scaledRange(parameter.range, particles_.flightAxes.scale() * sense);
        return parameter;
    }

    void convertLaunch() {
        const GodotAxes& axes = particles_.launchAxes;
        const double aim = degreesOf(process_.vector("direction", {1, 0}));
        const double spread = std::min(std::abs(process_.number("spread", 45)), 180.0);
        constexpr int rays = 16;
        double stretch = 0;
        for (int ray = 0; ray < rays; ++ray)
            stretch += length(axes(directionOf(aim + spread * mix(-1, 1, (ray + 0.5) / rays)))) / rays;
        const double middle = degreesOf(axes(directionOf(aim)));
        const auto edge = [&](double turn) {
            return std::abs(std::remainder(degreesOf(axes(directionOf(aim + turn))) - middle, 360));
        };
        rule_.direction = axes.areEven() ? Range(middle - spread, middle + spread)
                                         : sortedRange(middle - axes.sense() * edge(-spread),
                                                       middle + axes.sense() * edge(spread));
        rule_.speed = scaledRange(particles_.parameter("initial_velocity").range, stretch);
        if (!particles_.isFlat() && spread > 0 && rule_.speed != Range(0)) {
            // Those that fly toward the viewer or away look slow.
            const double width = std::min(spread / 90, 1.0);
            rule_.speed = sortedRange(rule_.speed.min * mix(1, 0.45, width * width), rule_.speed.max);
            particles_.note(
                "spread",
                msg("The material spreads particles in three dimensions. Here they stay in the plane."));
        }
        aimBetween(motion_, rule_.direction);
        motion_.speed = rule_.speed;
        if (shape_.outward)
            shape_.outwardTurn = -aim;
    }

    void convertForces() {
        const double standard = !particles_.isOnCpu() ? -9.8 : particles_.isVersion3() ? 98 : 980;
        rule_.gravity = particles_.flightAxes(
            particles_.hasNewMaterial() ? Vec2{0, 98} : process_.vector("gravity", {0, standard}));
        rule_.linear = scaled("linear_accel");
        rule_.radial = scaled("radial_accel");
        rule_.tangential =
            scaled("tangential_accel", particles_.isFlat() ? particles_.flightAxes.sense() : 0);
        rule_.damping = scaled("damping");
        rule_.radialVelocity = scaled("radial_velocity");
        motion_.acceleration = rule_.gravity;
        motion_.radialAcceleration = rule_.radial.steady();
        motion_.tangentialAcceleration = rule_.tangential.steady();
        if (rule_.radial.changes())
            noteAveraged("radial_accel_curve");
        if (rule_.tangential.changes())
            noteAveraged("tangential_accel_curve");
        if (particles_.flag("damping_as_friction"))
            convertFriction();
        if (std::optional<Curve> limit = particles_.curve("velocity_limit_curve")) {
            for (CurveKey& key : limit->keys)
                key.value = std::abs(key.value) * particles_.flightAxes.scale();
            if (!limit->extremes().varies() || rule_.hasCentralForce())
                motion_.maxSpeed = limit->extremes().max;
            if (limit->extremes().varies())
                rule_.limit = limit;
        }
        if (rule_.hasCentralForce() && process_.vector("emission_shape_offset") != Vec2())
            particles_.note("emission_shape_offset",
                            msg("Particles turn about the shape's middle here, not about the node."));
    }

    void convertFriction() {
        constexpr double dragOfDamping = 0.05;
        const GodotParameter friction = particles_.parameter("damping");
        motion_.quadraticDrag = dragOfDamping * std::max(0.0, friction.steady().at(0.5)) /
                                std::max(particles_.flightAxes.scale(), 1e-9);
        rule_.damping = {};
        if (friction.changes() || friction.range.varies())
            noteAveraged("damping");
    }

    void noteAveraged(const std::string& key) const {
        particles_.note(key, msg("This differs over a life or between particles. Here it has its mean."));
    }

    void fit() {
        const char* cause = !rule_.damping.isZero()          ? "damping"
                            : !rule_.linear.isZero()         ? "linear_accel"
                            : !rule_.radialVelocity.isZero() ? "radial_velocity"
                            : rule_.limit                    ? "velocity_limit_curve"
                                                             : nullptr;
        if (cause == nullptr)
            return;
        if (rule_.launchesOutward()) {
            motion_.speed = rule_.radialVelocity.range;
            shape_.outward = shape_.type != ShapeType::Point;
            motion_.spread = shape_.outward ? 0 : 360;
        }
        fitGodotFlights(rule_, motion_);
        particles_.note(cause, rule_.hasCentralForce()
                                   ? msg("Together with radial or tangential acceleration, this is played "
                                         "roughly, as Drag or as more "
                                         "Radial acceleration.")
                                   : msg("This is played by a Speed over life that is fitted to the mean "
                                         "particle. Any gravity is "
                                         "then in Added velocity."));
    }

    void convertDirectionalVelocity() {
        const std::string key = "directional_velocity_curve";
        const std::optional<Curve> x = particles_.curve(key, 'x');
        const std::optional<Curve> y = particles_.curve(key, 'y');
        if (!x && !y)
            return;
        const Range factor = particles_.parameter("directional_velocity", 1).range;
        const std::optional<AddedVelocity> fitted = motion_.addedVelocity;
        const auto added = [&](double Vec2::*axis) {
            return lifeValueOf(
                fitted ? 1 : factor, curveFollowing([&](double life) {
                    const Vec2 own = particles_.flightAxes({x ? x->at(life) : 0, y ? y->at(life) : 0});
                    if (!fitted)
                        return own.*axis;
                    const Vec2 falling{fitted->x.min * fitted->xCurve.at(life),
                                       fitted->y.min * fitted->yCurve.at(life)};
                    return (own * factor.at(0.5) + falling).*axis;
                }));
        };
        const LifeValue alongX = added(&Vec2::x);
        const LifeValue alongY = added(&Vec2::y);
        motion_.addedVelocity = {alongX.start, alongX.curve, alongY.start, alongY.curve};
        if (fitted && factor.varies())
            noteAveraged("directional_velocity");
    }

    /// Godot turns a particle's place about the node, but not its velocity. From a point, that is steering.
    /// From a shape it is an orbit, with steering that takes the turn out of the velocity again.
    void convertOrbit(double usualSpeed) {
        const GodotParameter orbit = particles_.parameter("orbit_velocity");
        if (orbit.isZero() || !particles_.isFlat())
            return;
        const Range turning = scaledRange(orbit.steady(), -360 * particles_.flightAxes.sense());
        if (orbit.changes())
            noteAveraged("orbit_velocity_curve");
        if (rule_.reach > 0 && !rule_.radial.isZero())
            return convertSpiral(turning);
        const bool isLaunched = motion_.speed != Range(0) && !rule_.launchesOutward();
        const bool steersAlone =
            isLaunched &&
            (rule_.reach == 0 || (turning.varies() && rule_.reach < usualSpeed * rule_.lifetime / 4));
        if (!steersAlone)
            motion_.orbit = {turning};
        if (isLaunched)
            motion_.steering = {steersAlone ? scaledRange(turning, rule_.lifetime)
                                            : Range(-turning.at(0.5) * rule_.lifetime)};
        if (rule_.gravity != Vec2() || rule_.hasCentralForce() ||
            (isLaunched && rule_.reach > 0 && turning.varies()))
            particles_.note("orbit_velocity", msg("An orbit turns only a particle's launch here, so its path "
                                                  "differs where other forces act too."));
    }

    void convertSpiral(Range turning) {
        GodotRule orbiting = rule_;
        orbiting.orbit = turning;
        orbiting.gravity = {};
        motion_ = {.acceleration = rule_.gravity, .orbit = Orbit{turning, godotEndRadii(orbiting)}};
        particles_.note("orbit_velocity",
                        msg("With radial acceleration, the orbit becomes an even spiral that ends "
                            "as far from the node."));
    }

    /// At each of its steps, Godot turns a share of the velocity toward the noise.
    ForceField turbulence(double usualSpeed) {
        const double fixedRate = particles_.node.number("fixed_fps", 30);
        const GodotParameter influence{particles_.parameter("turbulence_influence", 0.1).range,
                                       particles_.curve("turbulence_influence_over_life").value_or(Curve())};
        const double rate =
            std::clamp(influence.steady().at(0.5), 0.0, 1.0) * (fixedRate > 0 ? fixedRate : 60);
        const double slider = std::clamp(process_.number("turbulence_noise_scale", 9) / 10, 0.0, 0.999);
        const double cellsPerPixel = 4 * (1 - std::sqrt(std::sqrt(slider)));
        // These shares make a plume about as long and as wide as Godot's.
        constexpr double dragShare = 0.7;
        constexpr double strengthShare = 0.25;
        motion_.drag = motion_.drag.at(0.5) + rate * dragShare;
        particles_.note("turbulence_enabled",
                        msg("Turbulence becomes a noise field with drag, whose swirls are others."));
        return {.type = ForceFieldType::Noise,
                .name = "turbulence",
                .strength = rate * usualSpeed * strengthShare,
                .wavelength = 4 / cellsPerPixel * std::max(particles_.flightAxes.scale(), 1e-3)};
    }

    const GodotParticles& particles_;
    const GodotObject& process_;
    Shape& shape_;
    Motion& motion_;
    GodotRule rule_;
};

} // namespace

Curve convertGodotMotion(const GodotParticles& particles, Emitter& emitter, std::vector<ForceField>& fields) {
    return GodotMotionConverter(particles, emitter).run(fields);
}

} // namespace driftless
