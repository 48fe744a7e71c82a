#include "core/parallel/cancelable_executor.h"
#include "core/sim/play/island_playing.h"
#include "core/sim/simulation_impl.h"

namespace driftless {

std::shared_ptr<const CompiledEffect> compile(const Effect& effect) {
    return std::make_shared<const CompiledEffect>(effect);
}

Simulation::Impl::Impl(std::shared_ptr<const CompiledEffect> effect, const SimulationOptions& chosen)
    : compiled(std::move(effect)), options(chosen), seed(options.seed.value_or(compiled->effect.seed)),
      state(compiled, options) {}

Simulation::Simulation(std::shared_ptr<const CompiledEffect> effect, const SimulationOptions& options)
    : impl_(std::make_unique<Impl>(std::move(effect), options)) {}

Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

Simulation& Simulation::operator=(Simulation other) noexcept {
    std::swap(impl_, other.impl_);
    return *this;
}

void Simulation::Impl::playIslandsTo(Nanos time, Executor& executor) {
    for (bool changes = true; changes;) {
        const Nanos next = nextChange(state);
        changes = next <= time;
        for (std::size_t island = 0; island < state.clocks.size(); ++island)
            if (state.clocks[island].now <= time)
                playIsland(state, island, std::min(next, time), executor);
        if (changes)
            applyChanges(state, next);
    }
}

void Simulation::Impl::playTo(Instant time, Executor& executor) {
    followShared();
    if (!std::exchange(started, true))
        for (std::size_t island = 0; island < state.clocks.size(); ++island)
            approachTime(state, island, state.effect->prewarm, executor);
    hasPlace |= time > clock;
    clock = std::min(std::max(clock, time), Instant{endOfTime});
    playIslandsTo(now(), executor);
}

void Simulation::Impl::followShared() {
    if (!state.colliders.sharedHasChanged())
        return;
    state.hasChanged |= started;
    followSharedColliders(state, played());
}

void Simulation::Impl::beginInput() {
    followShared();
    hasInputs = true;
    state.hasChanged |= started;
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

bool Simulation::Impl::seek(Nanos time, Executor& executor, const Progress& progress) {
    double done = 0;
    const bool arrived = runCancelably(executor, progressAt(progress, done), [&](Executor& cancelable) {
        seekOnward(time, cancelable, progress ? &done : nullptr);
    });
    if (!arrived)
        reset();
    return arrived;
}

void Simulation::Impl::seekOnward(Nanos time, Executor& executor, double* done) {
    time = std::clamp<Nanos>(time, 0, endOfTime);
    const bool isShared = state.colliders.shared() != nullptr;
    if ((state.hasChanged && (hasInputs || isShared || time < clock.nanos)) || (hasInputs && !started) ||
        state.colliders.sharedHasChanged())
        rewind();
    followShared();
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

void Simulation::Impl::rewind() {
    clock = {};
    started = false;
    state.rewind(seed);
}

void Simulation::Impl::reset() {
    state.clearInputs();
    rewind();
    hasInputs = hasPlace = false;
}

bool Simulation::advance(double seconds, Executor& executor, const Progress& progress) {
    impl_->prefetchState();
    return impl_->advanceTo(impl_->clock + (seconds > 0 ? seconds : 0), executor, progress);
}

bool Simulation::advanceTo(Nanos time, Executor& executor, const Progress& progress) {
    return impl_->advanceTo({time}, executor, progress);
}

bool Simulation::seek(Nanos time, Executor& executor, const Progress& progress) {
    if (impl_->hasInputs || (impl_->state.hasChanged && time < impl_->clock.nanos))
        impl_->reset();
    impl_->hasPlace = false;
    return impl_->seek(time, executor, progress);
}

bool Simulation::seekKeepingInputs(Nanos time, Executor& executor, const Progress& progress) {
    return impl_->seek(time, executor, progress);
}

void Simulation::reset(std::int64_t seed) {
    impl_->seed = seed;
    impl_->reset();
}

Nanos Simulation::time() const {
    return impl_->clock.nanos;
}
bool Simulation::hasStarted() const {
    return impl_->started;
}

Nanos Simulation::prewarm() const {
    return impl_->state.effect->prewarm;
}
const TickGrid& Simulation::ticks() const {
    return impl_->state.effect->ticks;
}
const Effect& Simulation::effect() const {
    return impl_->compiled->effect;
}

bool Simulation::seeksDirectly() const {
    const EffectState& state = impl_->state;
    return std::ranges::all_of(state.effect->islands,
                               [&](const Island& island) { return state.seeksDirectly(island); });
}

bool Simulation::finished() const {
    const EffectState& state = impl_->state;
    // A track may yet turn an emitter on.
    return (state.rateHold.until == never || !state.host.emitting) &&
           (!state.gravity || state.gravity->size() == 0) &&
           std::all_of(state.players.begin(), state.players.end(),
                       [&](const EmitterPlayer& player) { return player.finishedAt(impl_->now()); });
}

} // namespace driftless
