#pragma once

#include "tests/portable/scenes.h"

#include <cstdint>

namespace driftless {

struct SceneHashes {
    std::uint64_t state = 0;    ///< Simulation::stateHash at the end
    std::uint64_t simulate = 0; ///< the text that `driftless simulate` prints then
    std::uint64_t frames = 0;   ///< the events and the snapshot of each frame on the way
};

/// Plays on the chosen instruction set.
SceneHashes playedHashesOf(const GoldenScene& scene);

/// What a game gets from the built library, on two threads and with inputs of every kind: the state's hash,
/// the triangles, the bounds and the pixels of built-in sprites.
std::uint64_t gameHashOf(const GoldenScene& scene);

} // namespace driftless
