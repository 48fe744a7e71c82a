#include "core/analysis/verify.h"

#include "core/gravity/gravity_system.h"

namespace driftless {

std::optional<PlayedState> playAtRate(const std::shared_ptr<const CompiledEffect>& effect, FrameRate rate,
                                      double seconds, const Progress& progress) {
    Simulation simulation(effect);
    double done = 0;
    const Progress playing = progressAt(progress, done);
    if (!simulation.seek(0, serialExecutor(), playing))
        return std::nullopt;
    PlayedState state{rate};
    for (FrameSchedule frames(rate, seconds); !frames.done(); ++state.frames) {
        done = frames.time() / seconds;
        const double frame = frames.next();
        if (!(frames.done() ? simulation.advanceTo(nanosOf(seconds), serialExecutor(), playing)
                            : simulation.advance(frame, serialExecutor(), playing)))
            return std::nullopt;
    }
    const std::vector<Emitter>& emitters = simulation.effect().emitters;
    for (std::size_t index = 0; index < emitters.size(); ++index)
        state.alive += emitters[index].body ? 0 : simulation.counters(index).alive;
    if (simulation.gravity())
        state.alive += static_cast<std::int64_t>(simulation.gravity()->size());
    state.hash = simulation.stateHash();
    return state;
}

bool allIdentical(std::span<const PlayedState> states) {
    return std::ranges::all_of(states,
                               [&](const PlayedState& state) { return state.hash == states[0].hash; });
}

} // namespace driftless
