#include "core/analysis/speed_histogram.h"

#include "core/analysis/round_step.h"
#include "core/gravity/gravity_system.h"

namespace driftless {

namespace {

std::vector<double> speedsOf(const Simulation& simulation, std::optional<std::size_t> emitter) {
    std::vector<double> speeds;
    if (emitter && !simulation.effect().emitters[*emitter].body) {
        for (const ParticleState& particle : simulation.particles(*emitter))
            speeds.push_back(length(particle.velocity));
    } else if (const GravitySystem* gravity = simulation.gravity()) {
        for (std::size_t index = 0; index < gravity->size(); ++index) {
            const Body body = gravity->body(index);
            if (!emitter || body.origin.emitter == static_cast<std::int32_t>(*emitter))
                speeds.push_back(length(body.velocity));
        }
    }
    std::erase_if(speeds, [](double speed) { return !std::isfinite(speed); });
    return speeds;
}

} // namespace

SpeedHistogram speedHistogram(const Simulation& simulation, std::optional<std::size_t> emitter,
                              double leastTop) {
    constexpr double mostBins = 40;
    const std::vector<double> speeds = speedsOf(simulation, emitter);
    double top = leastTop;
    for (const double speed : speeds)
        top = std::max(top, speed);

    SpeedHistogram histogram{roundStepAbove(top / mostBins), {}};
    const auto binOf = [&](double speed) { return static_cast<std::size_t>(speed / histogram.binWidth); };
    histogram.counts.resize(binOf(top) + 1);
    for (const double speed : speeds)
        ++histogram.counts[binOf(speed)];
    return histogram;
}

} // namespace driftless
