#include "core/parallel/cancelable_executor.h"
#include "core/sim/play/island_playing.h"
#include "core/sim/simulation_impl.h"

namespace driftless {

std::shared_ptr<const CompiledEffect> compile(const Effect& effect) {
    return std::make_shared<const CompiledEffect>(effect);
}

Simulation::Simulation(std::shared_ptr<const CompiledEffect> effect, const SimulationOptions& options) {
    const std::int64_t seed = options.seed.value_or(effect->effect.seed);
    impl_ =
        std::make_unique<Impl>(Impl{EffectState(std::move(effect), options), seed, options.hostColliders});
}

Simulation::Simulation(const Simulation& other) : impl_(std::make_unique<Impl>(*other.impl_)) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

Simulation& Simulation::operator=(Simulation other) noexcept {
    std::swap(impl_, other.impl_);
    return *this;
}

void Simulation::Impl::playIslandsTo(Nanos time, Executor& executor) {
    for (std::size_t island = 0; island < state.clocks.size(); ++island)
        if (state.clocks[island].now <= time)
            playIsland(state, island, time, executor);
}

void Simulation::Impl::playTo(Instant time, Executor& executor) {
    const Nanos prewarm = state.effect->prewarm;
    if (!std::exchange(started, true)) {
        for (std::size_t island = 0; !diverged && island < state.clocks.size(); ++island)
            approachTime(state, island, prewarm, executor);
        if (state.host.gliding()) {
            playIslandsTo(prewarm, executor);
            inputsChanged(prewarm);
        }
    }
    clock = std::min(std::max(clock, time), Instant{endOfTime});
    if (HostInputs& host = state.host; host.gliding() && host.arrival <= now()) {
        playIslandsTo(host.arrival, executor);
        host.departure = host.arrival;
        inputsChanged(host.arrival);
    }
    playIslandsTo(now(), executor);
}

void Simulation::Impl::inputsChanged(Nanos time) {
    diverged = true;
    for (EmitterPlayer& player : state.players)
        if (player.program().enabled)
            player.applyInputs(state.host, time);
}

bool Simulation::Impl::advanceTo(Instant time, Executor& executor, const Progress& progress) {
    state.events.clear();
    if (!runCancelably(executor, progress, [&](Executor& cancelable) { playTo(time, cancelable); })) {
        reset();
        return false;
    }
    state.events.sort();
    return true;
}

void Simulation::Impl::seek(Nanos time, Executor& executor, double* done) {
    if (diverged)
        reset();
    const Nanos target = state.effect->prewarm + time;
    Nanos from = target;
    for (std::size_t island = 0; island < state.clocks.size(); ++island) {
        approachTime(state, island, target, executor);
        from = std::min(from, state.clocks[island].now);
    }
    started = true;
    clock = {time};
    // The islands go side by side in short steps, so that the time reached tells the share of the work.
    const Nanos step = std::max(nanosPerSecond / 30, (target - from) / 1'000'000);
    for (Nanos reached = from + step; done != nullptr && reached < target; reached += step) {
        playIslandsTo(reached, executor);
        *done = static_cast<double>(reached - from) / static_cast<double>(target - from);
    }
    playIslandsTo(target, executor);
    state.events.clear();
}

void Simulation::Impl::reset() {
    state.restart(seed);
    clock = {};
    started = diverged = false;
}

bool Simulation::advance(double seconds, Executor& executor, const Progress& progress) {
    return impl_->advanceTo(impl_->clock + (seconds > 0 ? seconds : 0), executor, progress);
}

bool Simulation::advanceTo(Nanos time, Executor& executor, const Progress& progress) {
    return impl_->advanceTo({time}, executor, progress);
}

bool Simulation::seek(Nanos time, Executor& executor, const Progress& progress) {
    double done = 0;
    const bool arrived = runCancelably(executor, progressAt(progress, done), [&](Executor& cancelable) {
        impl_->seek(std::clamp<Nanos>(time, 0, endOfTime), cancelable, progress ? &done : nullptr);
    });
    if (!arrived)
        impl_->reset();
    return arrived;
}

void Simulation::reset(std::int64_t seed) {
    impl_->seed = seed;
    impl_->reset();
}

Nanos Simulation::time() const {
    return impl_->clock.nanos;
}
Nanos Simulation::prewarm() const {
    return impl_->state.effect->prewarm;
}
const TickGrid& Simulation::ticks() const {
    return impl_->state.effect->ticks;
}
const Effect& Simulation::effect() const {
    return impl_->state.effect->effect;
}

bool Simulation::seeksDirectly() const {
    const EffectState& state = impl_->state;
    return std::ranges::all_of(state.effect->islands,
                               [&](const Island& island) { return state.seeksDirectly(island); });
}

bool Simulation::finished() const {
    const EffectState& state = impl_->state;
    return (!state.gravity || state.gravity->size() == 0) &&
           std::all_of(state.players.begin(), state.players.end(),
                       [](const EmitterPlayer& player) { return player.finished(); });
}

} // namespace driftless
