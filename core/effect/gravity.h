#pragma once

#include "core/effect/look.h"
#include "core/effect/placement.h"
#include "core/effect/shared_list.h"

#include <limits>

namespace driftless {

struct ListedBody {
    Vec2 position;     ///< m
    Vec2 velocity;     ///< m/s
    double mass = 1;   ///< kg
    double radius = 0; ///< m
    Color color{1, 0.85, 0.6, 1};

    Annotations annotations;
    bool operator==(const ListedBody&) const = default;
};

/// How bodies are drawn. An emitter's bodies take their sprite, blend and color from the emitter.
struct BodyLook {
    BuiltinSprite sprite = BuiltinSprite::Disc;
    double pointSize =
        0.1;         ///< m: the least width of a listed body of 1 kg; it grows with the mass's cube root
    double halo = 3; ///< the width of a glow, in body widths; 0 for none
    std::optional<Gradient> massColors; ///< tints by mass, on a logarithmic scale over `massRange`
    Range massRange{0.1, 100};          ///< kg
    double trailLength = 0;             ///< s
    bool flashes = true;

    Annotations annotations;
    bool operator==(const BodyLook&) const = default;
};

enum class EnergyMeasure { Total, Relative };
enum class GravityAccuracy { Realtime, Precise };
enum class GravitySolver { Auto, Direct, Tree };

struct Gravity {
    double gravitationalConstant = 1; ///< m^3/(kg s^2)
    double systemSpeedLimit = 10;     ///< m/s
    double mergeThresholdFactor = 0.2;
    double splitThresholdFactor = 0.8;
    EnergyMeasure energyMeasure = EnergyMeasure::Total;
    double restitution = 0.5;
    double splitKick = 0.5;
    double graceTime = 0.1; ///< s
    double minMass = 0.001; ///< kg
    std::optional<std::int64_t> capacity;
    GravityAccuracy accuracy = GravityAccuracy::Realtime;
    GravitySolver solver = GravitySolver::Auto;
    BodyLook look;
    SharedList<ListedBody> bodies;
    /// Off, `systemSpeedLimit` only sets the two thresholds.
    bool clampSpeed = true;
    Placement placement = Placement::Carried;

    /// m/s: no body is faster. Infinite without the clamp.
    double topSpeed() const {
        return clampSpeed ? systemSpeedLimit : std::numeric_limits<double>::infinity();
    }
    /// J, of a 1 kg body at the speed limit.
    double maxEnergy() const { return 0.5 * systemSpeedLimit * systemSpeedLimit; }
    double mergeEnergyThreshold() const { return mergeThresholdFactor * maxEnergy(); }
    double splitEnergyThreshold() const { return splitThresholdFactor * maxEnergy(); }
    std::int64_t resolvedCapacity() const {
        return capacity.value_or(std::max<std::int64_t>(4096, 2 * static_cast<std::int64_t>(bodies.size())));
    }

    Annotations annotations;
    bool operator==(const Gravity&) const = default;
};

} // namespace driftless
