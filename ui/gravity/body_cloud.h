#pragma once

#include "core/effect/effect.h"
#include "core/effect/field.h"

namespace driftless {

/// What Generate asks for. With the defaults the cloud collapses, merges and shatters within seconds, and
/// keeps its energy to 1% for 20 s.
struct BodyCloud {
    std::int64_t count = 400;
    double radius = 3;                     ///< m, of the disc that the bodies start in
    Range mass{5, 15};                     ///< kg
    Range bodyRadius{0.015, 0.03};         ///< m
    Range speed{0, 0.8};                   ///< m/s, in any direction
    double rotation = 13;                  ///< degrees/s
    double gravitationalConstant = 0.0005; ///< m^3/(kg s^2)
    double speedLimit = 8;                 ///< m/s, above what the collapse reaches
    double mergeFactor = 0.05;
    double splitFactor = 0.2;
    /// By total energy a moving clump can never merge, and jostles on as a costly pile.
    EnergyMeasure energyMeasure = EnergyMeasure::Relative;
    bool replaces = true; ///< the bodies that the effect has

    Annotations annotations; ///< always empty, but every struct with a table has them
    bool operator==(const BodyCloud&) const = default;
};

/// One row for each member. Its access functions take a BodyCloud.
const Table& bodyCloudTable();

/// Seconds that it would take to collapse from rest. Infinite without attraction.
double fallTimeOf(const BodyCloud& cloud);

/// The same cloud in more or fewer pieces: with a G that keeps its pace, and radii that keep its crowding.
BodyCloud resized(BodyCloud cloud, std::int64_t count);

/// The last cloud that was added to the effect, as it is now.
std::optional<BodyCloud> cloudIn(const Effect& effect);

bool hasBodies(const Effect& effect);

/// Adds an emitter of these bodies as the last one, and a gravity system with room for them and their
/// fragments. A first cloud lengthens the effect to show the collapse, and takes the place of a new effect's
/// fountain, if that is untouched.
void addBodyCloud(Effect& effect, const BodyCloud& cloud);

} // namespace driftless
