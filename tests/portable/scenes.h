#pragma once

#include "core/effect/effect.h"

#include <string>
#include <vector>

namespace driftless {

struct GoldenScene {
    std::string file; ///< from the project's root
    Effect effect;
    double seconds = 0; ///< how long it is played
};

/// The files in tests/portable/scenes, the saved version 1 files and the presets. Throws if one is refused.
std::vector<GoldenScene> goldenScenes();

} // namespace driftless
