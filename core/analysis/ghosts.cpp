#include "core/analysis/ghosts.h"

#include "core/analysis/launch.h"

#include <bit>

namespace driftless {

Ghosts::Ghosts(const Effect& effect, std::size_t emitter, StepMethod method, FrameRate rate)
    : coasters_(compile(coasting(effect, emitter))), emitter_(emitter),
      motion_(effect.emitters[emitter].motion), method_(method), rate_(rate) {}

std::vector<Vec2> Ghosts::positionsAt(Nanos time) {
    const bool justAhead = started_ && time >= coasters_.time() && time - coasters_.time() < nanosPerSecond;
    if (justAhead)
        coasters_.advanceTo(time);
    else
        coasters_.seek(time);
    started_ = true;

    const std::vector<ParticleState> particles = coasters_.particles(emitter_);
    // Uneven frames have to be taken one by one, so fewer ghosts take them.
    const std::size_t shown = rate_.uneven ? most / 8 : most;
    // Chosen by id, in powers of two, so that the same ghosts show from frame to frame.
    const auto stride = static_cast<std::int64_t>(std::bit_ceil((particles.size() + shown - 1) / shown));
    std::vector<Vec2> positions;
    for (const ParticleState& particle : particles) {
        if (particle.id % stride != 0)
            continue;
        const Launch launch = launchOf(particle, motion_);
        positions.push_back(
            stepOver(particle.age, launch.drag).appliedTo(launch.start, launch.acceleration).position);
    }
    return positions;
}

FrameStep Ghosts::stepOver(double age, double drag) const {
    // The same hitches come round again, which bounds the work for a particle of any age.
    const double period = (rate_.uneven ? 128 : 1) / rate_.fps;
    const auto framesOf = [&](double seconds) {
        FrameStep all;
        for (FrameSchedule frames(rate_, seconds); !frames.done();)
            all = all.then(FrameStep::of(method_, drag, frames.next()));
        return all;
    };
    const double periods = std::floor(age / period);
    const FrameStep whole =
        periods > 0 ? framesOf(period).repeated(static_cast<std::int64_t>(periods)) : FrameStep{};
    return whole.then(framesOf(age - periods * period));
}

} // namespace driftless
