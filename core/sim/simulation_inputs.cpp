// What a host may do to a Simulation while it plays.

#include "core/sim/simulation_impl.h"

namespace driftless {

void Simulation::moveTo(const Transform& transform, double seconds) {
    Impl& impl = *impl_;
    HostInputs& host = impl.state.host;
    host.from = host.transformAt({impl.now()});
    host.to = transform;
    // A glide turns the short way round.
    host.from.rotation += 360 * std::round((transform.rotation - host.from.rotation) / 360);
    host.departure = prewarm() + time();
    host.arrival = seconds > 0 ? prewarm() + (impl.clock + seconds).nanos : host.departure;
    if (!host.gliding() && host.from.position != transform.position)
        ++host.jumps;
    impl.inputsChanged(impl.now());
}

void Simulation::setRateMultiplier(double multiplier) {
    impl_->state.host.rateMultiplier = multiplier > 0 ? multiplier : 0;
    impl_->inputsChanged(impl_->now());
}

void Simulation::setEmitting(bool emitting) {
    impl_->state.host.emitting = emitting;
    impl_->inputsChanged(impl_->now());
}

void Simulation::burst(std::size_t emitter, std::int64_t count) {
    Impl& impl = *impl_;
    if (count <= 0 || !impl.state.effect->emitters[emitter].enabled)
        return;
    impl.playTo(impl.clock, serialExecutor());
    impl.diverged = true;
    impl.state.players[emitter].requestFromHost(count, impl.now());
    impl.playTo(impl.clock, serialExecutor());
}

void Simulation::setTint(Color tint) {
    impl_->state.host.tint = tint;
    impl_->diverged = true;
}

void Simulation::setWind(Vec2 wind) {
    EffectState& state = impl_->state;
    if (!impl_->hostColliders || wind == state.host.wind)
        return;
    impl_->diverged = true;
    state.host.wind = wind;
    for (EmitterPlayer& player : state.players)
        player.population().setUniformForces(player.program().motion.uniform.plusWind(wind), impl_->now(),
                                             state.bodies());
}

void Simulation::setColliders(std::span<const Collider> colliders) {
    EffectState& state = impl_->state;
    impl_->diverged = true;
    colliders = colliders.first(std::min(colliders.size(), impl_->hostColliders.value_or(0)));
    for (EmitterPlayer& player : state.players)
        if (player.program().motion.collides() && !player.program().isLocal)
            player.population().setColliders(effect().colliders, colliders, impl_->now(), state.bodies());
}

} // namespace driftless
