// What a host may do to a Simulation while it plays.
#include "core/sim/simulation_impl.h"

#include <cmath>

namespace driftless {

void Simulation::moveTo(const Transform& transform, double seconds) {
    Impl& impl = *impl_;
    impl.beginInput();
    HostInputs& host = impl.state.host;
    host.from = host.transformAt({impl.now()});
    const bool moves = host.from != transform;
    const bool glides = std::exchange(impl.hasPlace, true) && seconds > 0 && moves;
    const bool flips = host.from.flipX != transform.flipX || host.from.flipY != transform.flipY;
    if (!moves && !host.glide.isOn())
        return;
    host.to = transform;
    host.pose = Pose::of(transform);
    // A glide turns the short way round.
    host.from.rotation += 360 * std::round((transform.rotation - host.from.rotation) / 360);
    const Nanos departure = prewarm() + time();
    host.glide = {departure, glides ? prewarm() + (impl.clock + seconds).nanos : departure};
    if (!host.glide.isOn() && host.from.position != transform.position)
        ++host.jumps;
    refreshRates(impl.state, impl.played());
    refreshMotion(impl.state, impl.played(), flips || (moves && !host.glide.isOn()));
}

const Transform& Simulation::transform() const {
    return impl_->state.host.to;
}

void Simulation::setParameter(std::size_t parameter, const Numbers& value) {
    Impl& impl = *impl_;
    const ParameterValue& present = impl.state.parameters[parameter];
    if (present.value == value &&
        (present.isInWorld || effect().parameters[parameter].type != ParameterType::Point))
        return;
    impl.beginInput();
    driftless::setParameter(impl.state, parameter, value);
    refreshRates(impl.state, impl.played());
    refreshMotion(impl.state, impl.played());
}

const Numbers& Simulation::parameter(std::size_t parameter) const {
    return impl_->state.parameters[parameter].value;
}

void Simulation::setVariant(std::optional<std::size_t> variant) {
    impl_->beginInput();
    impl_->state.setVariant(variant);
    refreshRates(impl_->state, impl_->played());
    refreshMotion(impl_->state, impl_->played());
}

void Simulation::setRateMultiplier(double multiplier) {
    impl_->beginInput();
    impl_->state.host.rateMultiplier = multiplier > 0 ? multiplier : 0;
    refreshRates(impl_->state, impl_->played());
}

void Simulation::setQuality(double quality) {
    impl_->beginInput();
    impl_->state.host.quality = quality;
    refreshRates(impl_->state, impl_->played());
}

void Simulation::setEmitting(bool emitting) {
    impl_->beginInput();
    impl_->state.host.emitting = emitting;
    refreshRates(impl_->state, impl_->played());
}

void Simulation::setEmitterOn(std::size_t emitter, bool on) {
    impl_->beginInput();
    impl_->state.players[emitter].switchedOn = on;
    refreshRates(impl_->state, impl_->played());
}

void Simulation::burst(std::size_t emitter, std::int64_t count) {
    Impl& impl = *impl_;
    if (count <= 0 || !impl.state.effect->emitters[emitter].enabled || !impl.state.players[emitter].isOn())
        return;
    impl.playTo(impl.clock, serialExecutor());
    impl.beginInput();
    impl.state.players[emitter].requestFromHost(count, impl.now());
    impl.playTo(impl.clock, serialExecutor());
}

void Simulation::setTint(Color tint) {
    impl_->hasInputs = true;
    impl_->state.host.tint = tint;
}

void Simulation::setWind(Vec2 wind) {
    if (!impl_->options.hostColliders || wind == impl_->state.surroundings.wind)
        return;
    impl_->beginInput();
    driftless::setWind(impl_->state, wind, impl_->played());
}

bool Simulation::setColliders(std::span<const ColliderOutline> colliders, std::optional<double> seconds) {
    if (!impl_->options.hostColliders)
        return colliders.empty();
    if (!impl_->state.colliders.hostsFit(colliders))
        return false;
    impl_->beginInput();
    moveHostColliders(impl_->state, colliders, seconds, impl_->played());
    return true;
}

void Simulation::shareColliders(std::shared_ptr<const SharedColliders> colliders) {
    impl_->state.colliders.share(std::move(colliders));
}

void Simulation::setEventFilter(std::optional<std::int32_t> emitter, EventKinds kinds) {
    impl_->state.events.setFilter(emitter, kinds);
}

} // namespace driftless
