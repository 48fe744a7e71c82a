#include "core/analysis/emission_drift.h"

#include "core/sim/simulation.h"

namespace driftless {

std::vector<EmissionFrame> compareEmission(double perSecond, FrameRate rate, double seconds) {
    Emitter emitter;
    emitter.name = "counter";
    // Requests are counted whether or not they find a slot.
    emitter.capacity = 1;
    emitter.emission.rate = perSecond;
    Effect effect;
    effect.emitters.push_back(emitter);
    Simulation simulation(compile(effect));

    std::vector<EmissionFrame> totals;
    std::int64_t rounded = 0;
    for (FrameSchedule frames(rate, seconds); !frames.done();) {
        const double frame = frames.next();
        simulation.advance(frame);
        rounded += std::llround(perSecond * frame);
        totals.push_back({frames.time(), simulation.counters(0).requested, rounded});
    }
    return totals;
}

} // namespace driftless
