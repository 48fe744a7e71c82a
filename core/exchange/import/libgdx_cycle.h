#pragma once

#include "core/effect/effect.h"
#include "core/exchange/import/libgdx_file.h"

namespace driftless {

/// Each libGDX emitter has a cycle of its own, and an effect has one for all. This chooses it, and sets the
/// window of each of `effect`'s emitters, which are the converted `sources`.
void fitGdxCycles(const std::vector<GdxEmitter>& sources, Effect& effect, ImportReport& report);

} // namespace driftless
