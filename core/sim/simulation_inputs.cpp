// What a host may do to a Simulation while it plays.

#include "core/sim/simulation_state.h"

namespace driftless {

void Simulation::moveTo(const Transform& transform, double seconds) {
    State& state = *state_;
    HostInputs& host = state.stage.host;
    host.from = host.transformAt({state.now()});
    host.to = transform;
    // A glide turns the short way round.
    host.from.rotation += 360 * std::round((transform.rotation - host.from.rotation) / 360);
    host.departure = prewarm() + time();
    host.arrival = seconds > 0 ? prewarm() + (state.clock + seconds).nanos : host.departure;
    if (!host.gliding() && host.from.position != transform.position)
        ++host.jumps;
    state.inputsChanged(state.now());
}

void Simulation::setRateMultiplier(double multiplier) {
    state_->stage.host.rateMultiplier = multiplier > 0 ? multiplier : 0;
    state_->inputsChanged(state_->now());
}

void Simulation::setEmitting(bool emitting) {
    state_->stage.host.emitting = emitting;
    state_->inputsChanged(state_->now());
}

void Simulation::burst(std::size_t emitter, std::int64_t count) {
    State& state = *state_;
    if (count <= 0 || !effect().emitters[emitter].enabled)
        return;
    state.playTo(state.clock, serialExecutor());
    state.diverged = true;
    state.stage.players[emitter].requestFromHost(count, state.now());
    state.playTo(state.clock, serialExecutor());
}

void Simulation::setTint(Color tint) {
    state_->stage.host.tint = tint;
    state_->diverged = true;
}

void Simulation::setWind(Vec2 wind) {
    Stage& stage = state_->stage;
    if (!state_->hostColliders || wind == stage.host.wind)
        return;
    state_->diverged = true;
    const Environment before = stage.environment();
    stage.host.wind = wind;
    for (EmitterPlayer& player : stage.players)
        player.population().reanchor(state_->now(), before, stage.environment());
}

void Simulation::setColliders(std::span<const Collider> colliders) {
    Stage& stage = state_->stage;
    state_->diverged = true;
    colliders = colliders.first(std::min(colliders.size(), state_->hostColliders.value_or(0)));
    for (EmitterPlayer& player : stage.players) {
        if (player.program().collides && !player.program().isLocal()) {
            player.population().setColliders(effect().colliders, colliders);
            player.population().reanchor(state_->now(), stage.environment(), stage.environment());
        }
    }
}

} // namespace driftless
