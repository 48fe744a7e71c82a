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

void Simulation::advance(double seconds, Executor& executor) {
    state_->stage.events.clear();
    state_->playTo(state_->clock + (seconds > 0 ? seconds : 0), executor);
    state_->stage.events.sort();
}

void Simulation::advanceTo(Nanos time, Executor& executor) {
    state_->stage.events.clear();
    state_->playTo({time}, executor);
    state_->stage.events.sort();
}

bool Simulation::seek(Nanos time, Executor& executor, const Progress& progress) {
    State& state = *state_;
    Stage& stage = state.stage;
    time = std::clamp<Nanos>(time, 0, endOfTime);
    if (state.diverged)
        reset(state.seed);
    const Nanos target = prewarm() + time;
    Nanos from = target;
    for (std::size_t group = 0; group < stage.clocks.size(); ++group) {
        approachTime(stage, group, target, executor);
        from = std::min(from, stage.clocks[group].now);
    }
    state.started = true;
    state.clock = {time};
    if (progress) {
        // One tick of a large gravity system may take a while.
        const Nanos step = stage.gravity ? nanosOf(ticks().secondsPerTick())
                                         : std::max(nanosPerSecond / 30, (target - from) / 1'000'000);
        for (Nanos reached = from + step; reached < target; reached += step) {
            state.playGroupsTo(reached, executor);
            if (!progress(static_cast<double>(reached - from) / static_cast<double>(target - from))) {
                reset(state.seed);
                return false;
            }
        }
    }
    state.playGroupsTo(target, executor);
    stage.events.clear();
    return true;
}

void Simulation::reset(std::int64_t seed) {
    State& state = *state_;
    state.stage.restart(seed);
    state.seed = seed;
    state.clock = {};
    state.started = state.diverged = false;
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
