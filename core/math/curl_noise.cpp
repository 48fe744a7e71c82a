#include "core/math/curl_noise.h"

#include "core/math/angle.h"

namespace driftless {

CurlNoise makeCurlNoise(RandomKey key, double strength, double wavelength, double evolution) {
    // The golden angle keeps waves of like length far from parallel.
    constexpr double turnPerWave = 111.246;
    constexpr double shrinkPerWave = 0.84;
    constexpr double fadePerWave = 0.92;

    CurlNoise waves;
    const double firstAngle = 360 * uniform(key, waves.size());
    double size = 2 * wavelength;
    double amplitude = 1;
    double meanSquare = 0;
    for (std::size_t index = 0; index < waves.size(); ++index) {
        const RandomKey waveKey = subkey(key, index);
        const Vec2 direction =
            directionOf(firstAngle + turnPerWave * static_cast<double>(index) + 20 * uniform(waveKey, 0));
        waves[index] = {direction / (size * mix(0.9, 1.1, uniform(waveKey, 1))),
                        perpendicular(direction) * amplitude, uniform(waveKey, 2),
                        evolution * mix(0.5, 1.5, uniform(waveKey, 3))};
        meanSquare += amplitude * amplitude / 2;
        size *= shrinkPerWave;
        amplitude *= fadePerWave;
    }
    for (NoiseWave& wave : waves)
        wave.push = wave.push * (strength / std::sqrt(meanSquare));
    return waves;
}

} // namespace driftless
