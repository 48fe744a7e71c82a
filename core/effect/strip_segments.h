#pragma once

namespace driftless {

/// Of a full ring, and the most of any arc. One that is 1000 pixels across is round to a quarter of a pixel.
constexpr int segmentsOfRing = 96;
constexpr int mostSegmentsOfTrail = 256;

} // namespace driftless
