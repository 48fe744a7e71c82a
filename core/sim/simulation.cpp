#include "core/parallel/cancelable_executor.h"
#include "core/sim/group_playing.h"
#include "core/sim/simulation_state.h"

namespace driftless {

Simulation::Simulation(std::shared_ptr<const CompiledEffect> effect, const SimulationOptions& options) {
    const std::int64_t seed = options.seed.value_or(effect->effect.seed);
    state_ = std::make_unique<State>(State{Stage(std::move(effect), options), seed, options.hostColliders});
}

Simulation::Simulation(const Simulation& other) : state_(std::make_unique<State>(*other.state_)) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

Simulation& Simulation::operator=(Simulation other) noexcept {
    std::swap(state_, other.state_);
    return *this;
}

void Simulation::State::playGroupsTo(Nanos time, Executor& executor) {
    for (std::size_t group = 0; group < stage.clocks.size(); ++group)
        if (stage.clocks[group].now <= time)
            playGroup(stage, group, time, executor);
}

void Simulation::State::playTo(Instant time, Executor& executor) {
    const Nanos prewarm = stage.effect->prewarm;
    if (!std::exchange(started, true)) {
        for (std::size_t group = 0; !diverged && group < stage.clocks.size(); ++group)
            approachTime(stage, group, prewarm, executor);
        if (stage.host.gliding()) {
            playGroupsTo(prewarm, executor);
            inputsChanged(prewarm);
        }
    }
    clock = std::min(std::max(clock, time), Instant{endOfTime});
    if (HostInputs& host = stage.host; host.gliding() && host.arrival <= now()) {
        playGroupsTo(host.arrival, executor);
        host.departure = host.arrival;
        inputsChanged(host.arrival);
    }
    playGroupsTo(now(), executor);
}

void Simulation::State::inputsChanged(Nanos time) {
    diverged = true;
    for (EmitterPlayer& player : stage.players)
        if (player.program().emitter.enabled)
            player.applyInputs(stage.host, time);
}

bool Simulation::State::advanceTo(Instant time, Executor& executor, const Progress& progress) {
    stage.events.clear();
    if (!runCancelably(executor, progress, [&](Executor& cancelable) { playTo(time, cancelable); })) {
        reset();
        return false;
    }
    stage.events.sort();
    return true;
}

void Simulation::State::seek(Nanos time, Executor& executor, double* done) {
    if (diverged)
        reset();
    const Nanos target = stage.effect->prewarm + time;
    Nanos from = target;
    for (std::size_t group = 0; group < stage.clocks.size(); ++group) {
        approachTime(stage, group, target, executor);
        from = std::min(from, stage.clocks[group].now);
    }
    started = true;
    clock = {time};
    // The groups go side by side in short steps, so that the time reached tells the share of the work.
    const Nanos step = std::max(nanosPerSecond / 30, (target - from) / 1'000'000);
    for (Nanos reached = from + step; done != nullptr && reached < target; reached += step) {
        playGroupsTo(reached, executor);
        *done = static_cast<double>(reached - from) / static_cast<double>(target - from);
    }
    playGroupsTo(target, executor);
    stage.events.clear();
}

void Simulation::State::reset() {
    stage.restart(seed);
    clock = {};
    started = diverged = false;
}

bool Simulation::advance(double seconds, Executor& executor, const Progress& progress) {
    return state_->advanceTo(state_->clock + (seconds > 0 ? seconds : 0), executor, progress);
}

bool Simulation::advanceTo(Nanos time, Executor& executor, const Progress& progress) {
    return state_->advanceTo({time}, executor, progress);
}

bool Simulation::seek(Nanos time, Executor& executor, const Progress& progress) {
    double done = 0;
    const bool arrived = runCancelably(executor, progressAt(progress, done), [&](Executor& cancelable) {
        state_->seek(std::clamp<Nanos>(time, 0, endOfTime), cancelable, progress ? &done : nullptr);
    });
    if (!arrived)
        state_->reset();
    return arrived;
}

void Simulation::reset(std::int64_t seed) {
    state_->seed = seed;
    state_->reset();
}

Nanos Simulation::time() const {
    return state_->clock.nanos;
}
Nanos Simulation::prewarm() const {
    return state_->stage.effect->prewarm;
}
const TickGrid& Simulation::ticks() const {
    return state_->stage.effect->ticks;
}
const Effect& Simulation::effect() const {
    return state_->stage.effect->effect;
}

bool Simulation::seeksDirectly() const {
    const std::vector<EmitterGroup>& groups = state_->stage.effect->groups;
    return std::all_of(groups.begin(), groups.end(),
                       [](const EmitterGroup& group) { return group.seeksDirectly; });
}

bool Simulation::finished() const {
    const Stage& stage = state_->stage;
    return (!stage.gravity || stage.gravity->size() == 0) &&
           std::all_of(stage.players.begin(), stage.players.end(),
                       [](const EmitterPlayer& player) { return player.finished(); });
}

} // namespace driftless
