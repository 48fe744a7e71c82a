#pragma once

#include "core/exchange/import/pixi_lists.h"
#include "core/exchange/import/texture_store.h"

// What a pixi emitter's behaviors, or the flat keys of older files, ask for: pixels, and y down.

namespace driftless {

/// A drawn factor times a curve over the life.
struct PixiScaled {
    Range factor = 1;
    Curve curve;
};

struct PixiSpawn {
    enum class Type { Point, Rectangle, Torus, Chains, Burst };
    Type type = Type::Point;
    Vec2 origin; ///< a rectangle's corner, or a torus's center
    Vec2 size;
    Range radius;
    bool headsOutward = false;
    std::vector<std::vector<Vec2>> chains;
    double burstStart = 0;   ///< degrees
    double burstSpacing = 0; ///< degrees
};

struct PixiConfig {
    Curve alpha;
    Gradient color;
    PixiScaled scale;
    PixiScaled speed{0};
    Vec2 acceleration;
    double maxSpeed = 0;
    bool facesVelocity = false;
    std::string path;
    Range startRotation;
    Range spin;
    double spinAcceleration = 0;
    std::optional<double> fixedRotation;
    bool waveSharesLifetime = false;
    std::string blendMode;
    PixiSpawn spawn;
    TextureRequest textures{.place = "texture", .usesResolution = true};
};

PixiConfig readPixiConfig(const JsonPlace& root, ImportReport& report);

} // namespace driftless
