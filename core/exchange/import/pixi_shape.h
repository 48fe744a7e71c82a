#pragma once

#include "core/exchange/import/pixi_config.h"

namespace driftless {

/// Sets the emitter's shape, moves it to the shape's middle, and turns the launch cone that it has. A wave
/// has `perWave` particles.
void convertPixiSpawn(const PixiSpawn& spawn, double perWave, Emitter& emitter, ImportReport& report);

} // namespace driftless
