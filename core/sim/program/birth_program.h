#pragma once

#include "core/effect/emitter.h"

namespace driftless {

/// The values that are read once for each particle, at its birth. Units are as in `Emitter`.
struct BirthProgram {
    Vec2 position;
    bool outward = false;
    bool fromPoint = false; ///< the shape need not be sampled
    Range lifetime;
    bool sharedLifetime = false;
    Range startAge;
    bool sharedStartAge = false;
    Range speed;
    double direction = 0; ///< from +x, or from the shape's outward direction
    double spread = 0;
    bool evenSpread = false;
    double inheritVelocity = 0;
    Range radialAcceleration;
    Range tangentialAcceleration;
    std::optional<Range> steering; ///< an angle, or a heading
    bool steersToHeading = false;
    std::optional<Range> orbitEndRadius;
    Range orbitSpeed;
    Range addedX;
    Range addedY;
    Range arc;
    bool alignsToLaunch = false;
    Range rotationOffset;
    double spriteScale = 1;
    const Wipe* wipe = nullptr;
    const BodyEmission* body = nullptr;
};

/// It allocates nothing, so it can follow tracks from birth to birth.
BirthProgram birthProgramOf(const Emitter& emitter);

} // namespace driftless
