#pragma once

#include "core/effect/effect.h"
#include "core/effect/field.h"

namespace driftless {

/// What Generate asks for. With the defaults the cloud collapses, merges and shatters within seconds.
struct BodyCloud {
    std::int64_t count = 400;
    double radius = 3;              ///< m, of the disc that the bodies start in
    Range mass{0.02, 0.12};         ///< kg
    Range bodyRadius{0.015, 0.035}; ///< m
    Range speed{0, 0.4};            ///< m/s, in any direction
    double rotation = 35;           ///< degrees/s
    double speedLimit = 10;         ///< m/s
    double mergeFactor = 0.004;
    double splitFactor = 0.02;
    bool replaces = true; ///< the bodies that the effect has

    bool operator==(const BodyCloud&) const = default;
};

/// One row for each member. Its access functions take a BodyCloud.
const Table& bodyCloudTable();

bool hasBodies(const Effect& effect);

/// Adds an emitter of these bodies as the last one, and a gravity system with room for them and their
/// fragments.
void addBodyCloud(Effect& effect, const BodyCloud& cloud);

} // namespace driftless
