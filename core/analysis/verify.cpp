#include "core/analysis/verify.h"

#include "core/gravity/gravity_system.h"

namespace driftless {

std::optional<PlayedState> playAtRate(const std::shared_ptr<const CompiledEffect>& effect, FrameRate rate,
                                      double seconds, const Progress& progress) {
    Simulation simulation(effect);
    if (!simulation.seek(0, serialExecutor(), [&](double) { return keepGoing(progress, 0); }))
        return std::nullopt;
    PlayedState state{rate};
    for (FrameSchedule frames(rate, seconds); !frames.done(); ++state.frames) {
        if (!keepGoing(progress, frames.time() / seconds))
            return std::nullopt;
        const double frame = frames.next();
        if (frames.done())
            simulation.advanceTo(nanosOf(seconds));
        else
            simulation.advance(frame);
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
