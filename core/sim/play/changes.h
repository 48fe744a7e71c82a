#pragma once

#include "core/sim/play/effect_state.h"

// What changes for all islands at once: a host's inputs, the ends of glides, and the tracks that are held.
// Each change falls between two spans, when every island has been played to its time.

namespace driftless {

/// When something next changes by itself.
Nanos nextChange(const EffectState& state);
void applyChanges(EffectState& state, Nanos now);
/// Sets everything up for time 0, before anything is played.
void startChanges(EffectState& state);
/// Gives the held tracks their values, and nothing more.
void followHolds(EffectState& state);

// `played` is the last nanosecond that has been played, or -1.

void setParameter(EffectState& state, std::size_t index, const Numbers& value);
/// After a change of a parameter, or of how much the host wants emitted.
void refreshRates(EffectState& state, Nanos played);
/// After a change of a parameter, the transform, or what particles in local space can meet.
void refreshMotion(EffectState& state, Nanos played, bool instanceJumped = false);
void setWind(EffectState& state, Vec2 wind, Nanos played);
void moveHostColliders(EffectState& state, std::span<const ColliderOutline> outlines,
                       std::optional<double> seconds, Nanos played);
/// Must come before anything else that touches particles.
void followSharedColliders(EffectState& state, Nanos played);

} // namespace driftless
