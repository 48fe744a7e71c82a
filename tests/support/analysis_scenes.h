#pragma once

#include "core/effect/effect.h"

// Effects whose motion and books are known in closed form.

namespace driftless {

/// One particle, born at the origin at time 0, with 10 m/s along x under a drag of 2/s, for 1 s.
inline Effect referenceDust() {
    Emitter dust{.name = "dust", .lifetime = 1};
    dust.emission.bursts = {{.count = 1}};
    dust.motion = {.speed = 10, .direction = 0, .drag = 2};
    return {.duration = 2, .loop = false, .emitters = {dust}};
}

/// 28 particles a second that each live 2 s, so that 56 are wanted at once, in a pool of 48.
inline Effect crowdedDust() {
    Emitter dust{.name = "dust", .capacity = 48, .position = {1, 2}, .lifetime = 2};
    dust.emission.rate = 28;
    dust.motion = {.speed = {4, 8}, .spread = 60, .drag = {1, 3}, .acceleration = {0, -9.81}, .wind = {2, 0}};
    return {.duration = 2, .emitters = {dust}};
}

/// Two bodies of 1 kg on an eccentric orbit. They have 0.09 J of kinetic and -0.5 J of potential energy.
inline Effect eccentricPair() {
    Gravity gravity;
    gravity.bodies = std::vector<ListedBody>{{{-1, 0}, {0, -0.3}, 1}, {{1, 0}, {0, 0.3}, 1}};
    return {.gravity = gravity};
}

/// Two bodies of 1 kg that close at 2 m/s without attraction, and merge at 0.9 s, which takes all 1 J.
inline Effect mergingPair() {
    Gravity gravity{.gravitationalConstant = 0};
    gravity.bodies = std::vector<ListedBody>{{{-1, 0}, {1, 0}, 1, 0.1}, {{1, 0}, {-1, 0}, 1, 0.1}};
    return {.gravity = gravity};
}

/// Where each method leaves the reference particle after 1 s, at 1, 30 and 144 Hz, to six decimals.
constexpr double referenceDistances[4][3] = {{4.323324, 4.323324, 4.323324},
                                             {1.353353, 4.180814, 4.293370},
                                             {10, 4.469035, 4.353416},
                                             {0.163919, 3.160603, 4.958851}};

/// Two point masses that are barely unbound, and that pass each other faster than the speed limit.
inline Effect flyByPastTheLimit() {
    Effect effect{.duration = 10, .loop = false};
    Gravity& gravity = effect.gravity.emplace();
    gravity.systemSpeedLimit = 1.2;
    gravity.bodies = std::vector<ListedBody>{{.position = {-2, 0.6}, .velocity = {0.52, 0}},
                                             {.position = {2, -0.6}, .velocity = {-0.52, 0}}};
    return effect;
}

} // namespace driftless
