#pragma once

#include "core/math/random.h"
#include "core/math/vec2.h"

#include <array>

namespace driftless {

/// A plane wave that pushes at right angles to its own direction, so that it has no divergence.
struct NoiseWave {
    Vec2 waveVector;      ///< cycles a meter
    Vec2 push;            ///< at a crest
    double phase = 0;     ///< cycles
    double frequency = 0; ///< cycles a second
};

/// Curl noise as a sum of random waves over two octaves. It swirls, never bunches particles up, and costs a
/// few multiplications a wave. The push has a root mean square of `strength`.
using CurlNoise = std::array<NoiseWave, 8>;

CurlNoise makeCurlNoise(RandomKey key, double strength, double wavelength, double evolution);

/// The waves' profile over one cycle r, from -1/2 to 1/2, is r (1 - 4 r^2) (a - b r^2): close to a sine,
/// and as smooth where it repeats.
constexpr double waveProfileA = 6.2;
constexpr double waveProfileB = 12.4;

} // namespace driftless
