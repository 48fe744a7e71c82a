#pragma once

#include "core/math/vec2.h"

#include <array>
#include <cstdint>

namespace driftless {

/// The four things that should be conserved.
struct Conserved {
    double mass = 0;            ///< kg
    Vec2 momentum;              ///< kg m/s
    double angularMomentum = 0; ///< kg m^2/s, about the origin, spin included
    double energy = 0;          ///< J, kinetic plus potential
};

/// `Rest` is what lasting contacts take, and what easing an overlap apart adds. `Capture` is the merge of a
/// pair that the speed limit trapped, so all that the limit did is `Clamp` plus `Capture`.
enum class LedgerCause { Birth, Death, Clamp, Merge, Split, Bounce, Rest, Capture };
constexpr std::array<const char*, 8> ledgerCauseNames{"birth", "death",  "clamp", "merge",
                                                      "split", "bounce", "rest",  "capture"};

/// The books at one moment. Potential energy, and with it the energy residual, is 0 unless it is measured.
struct LedgerReport {
    Conserved start;
    Conserved measured;
    std::array<Conserved, ledgerCauseNames.size()> booked; ///< by cause, signed as the system's gain
    Conserved residual;                                    ///< measured - (start + booked), signed
    /// Sums of magnitudes, to judge a residual against: m, |m v| (in both parts), |L|, kinetic + |potential|.
    Conserved scale;
    double kineticEnergy = 0;
    double potentialEnergy = 0;
    bool measuresEnergy = false;
};

struct GravityCounters {
    std::int64_t merges = 0;
    std::int64_t splits = 0;
    std::int64_t bounces = 0;  ///< a split is not also a bounce
    std::int64_t clamps = 0;   ///< a body that is held at the limit counts once a tick
    std::int64_t captures = 0; ///< each is also a merge
    std::int64_t rests = 0;    ///< times that a pair came to rest
    std::int64_t failedChecks = 0;
    std::int64_t splitsTooLight = 0;    ///< bounces that `minMass` kept from being splits
    std::int64_t splitsWithoutRoom = 0; ///< bounces that a full pool kept from being splits
    std::int64_t eventLimitHits = 0;    ///< times that a body used up its events for a tick
    std::int64_t substepCapHits = 0; ///< times that the bound on a step's work left a close pair unresolved
};

} // namespace driftless
