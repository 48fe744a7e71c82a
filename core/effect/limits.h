#pragma once

#include <cstdint>

/// What an effect may ask for. Inside these limits, time and memory stay in proportion to the job.
namespace driftless::limits {

constexpr std::int64_t fileBytes = std::int64_t{64} << 20;
constexpr int nesting = 64;
constexpr std::int64_t emitters = 256;
constexpr std::int64_t slotsInAll = 20'000'000;
constexpr std::int64_t bodies = 1'000'000;
constexpr std::int64_t listedBodies = 100'000;
constexpr double requestsPerSecond = 1e7;
constexpr double shortestDuration = 0.001; ///< s
constexpr double longestPrewarm = 3600;    ///< s
constexpr double oldestStartAge = 3600;    ///< s
/// A start age stays this far under the lifetime, in seconds.
constexpr double leastLifeLeft = 0.001;
constexpr double highestTickRate = 10'000; ///< 1/s
constexpr std::int64_t textureSide = 8192; ///< pixels
constexpr std::int64_t maskSide = 1024;    ///< pixels
/// In all the image files that an effect draws with: 256 MiB once they are decoded.
constexpr std::int64_t texturePixels = textureSide * textureSide;
/// Comments and unknown keys in a file.
constexpr std::int64_t annotations = 500'000;
constexpr std::int64_t colliders = 1024;
constexpr std::int64_t fields = 64;
constexpr std::int64_t bursts = 1024;
constexpr std::int64_t children = 64;
constexpr std::int64_t groups = 256;
constexpr std::int64_t paths = 64;
constexpr std::int64_t pathNodes = 256;
constexpr std::int64_t variants = 64;
constexpr std::int64_t parameters = 64;
constexpr std::int64_t tracks = 64; ///< of one item
/// m: how far from the origin a game may put anything.
constexpr double farthest = 1e9;
constexpr std::int64_t colliderPoints = 65'536; ///< in all polygons and polylines
constexpr std::int64_t curveKeys = 256;
constexpr std::int64_t points = 10'000;           ///< in a path or a polygon
constexpr std::int64_t trailSegments = 4'000'000; ///< capacity x segments, over all emitters

} // namespace driftless::limits
