#pragma once

#include "core/exchange/import/conversion.h"
#include "core/exchange/import/designer_settings.h"

namespace driftless {

/// Converts a Particle Designer effect as cocos2d or as Starling plays it.
void convertDesignerEffect(DesignerSettings& settings, bool isCocos, Conversion& conversion);

} // namespace driftless
