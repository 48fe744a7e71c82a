#pragma once

#include "core/exchange/import/conversion.h"
#include "core/exchange/import/designer_settings.h"

// Particle Designer's model, which four engines play, each in its own way.

namespace driftless {

enum class DesignerEngine { Cocos, Solar2d, Starling, Egret };

/// cocos2d and Solar2D share one ancestor's code, and Starling and Egret another's.
constexpr bool isCocosKin(DesignerEngine engine) {
    return engine == DesignerEngine::Cocos || engine == DesignerEngine::Solar2d;
}

inline Range notBelowZero(Range range) {
    return {std::max(range.min, 0.0), std::max(range.max, 0.0)};
}

void convertDesignerEffect(DesignerSettings& settings, DesignerEngine engine, Conversion& conversion);

/// The parts of that. They fill the conversion's last emitter.
void convertDesignerEmission(DesignerSettings& settings, DesignerEngine engine, Conversion& conversion);
void convertDesignerLook(DesignerSettings& settings, DesignerEngine engine, Conversion& conversion);

} // namespace driftless
