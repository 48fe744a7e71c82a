// How a particle with a start age flies the part of its life that lies before it appears.

#include "core/sim/particles/overflow.h"
#include "core/sim/particles/population_rows.h"

namespace driftless {
namespace {

/// These bound the work of one birth. A longer head start takes longer steps.
constexpr double mostHeadStartSteps = 256;
/// A slot whose particles die soon after they appear is refilled often, so their head starts must be cheap.
constexpr double headStartStepsPerSecondLeft = 8000;
constexpr int mostHeadStartEvents = 1024;

} // namespace

/// Nobody hears of these contacts, and forces are as they are when it appears. No event is left before then.
void Population::flyHeadStart(std::size_t index, const ParticleLaunch& launch,
                              const Environment& environment) {
    const EmitterProgram& program = *program_;
    const Slot slot = pool_.handles.slotAt(index);
    const Instant birth = launch.birth();
    const double ticks = std::ceil(launch.startAge / environment.ticks.secondsPerTick());
    const double earned = std::round((launch.lifetime - launch.startAge) * headStartStepsPerSecondLeft);
    const int steps =
        program.ticks ? static_cast<int>(std::clamp(std::min(ticks, earned), 1.0, mostHeadStartSteps)) : 1;
    const Instant realTickEnd = tickEnd_;
    const auto isDue = [&] {
        return program.plansContacts() && courses_[slot].endTime.nanos <= tickEnd_.nanos;
    };

    ParticleEvent event{.birth = birth};
    int events = 0;
    bool stopped = false;
    for (int step = 1; step <= steps && !stopped; ++step) {
        tickEnd_ = step == steps ? launch.time : birth + launch.startAge * step / steps;
        beginSegment(index, environment, step == 1);
        while (isDue() && !event.died && ++events <= mostHeadStartEvents && isModest(segmentAt(index, {})))
            endOfSegment(index, event, environment);
        stopped = event.died || isDue();
        const Segment segment = segmentAt(index, {});
        setAnchor(index, tickEnd_,
                  stopped ? segment.start : segment.at(motionTime(index, anchorAt(index), tickEnd_)));
    }
    tickEnd_ = realTickEnd;

    setAnchor(index, launch.time, segmentAt(index, {}).start);
    if (program.plansContacts()) {
        Course& course = courses_[slot];
        course.endTime = {never};
        if (std::exchange(course.held, false))
            setAnchor(index, launch.time, {segmentAt(index, {}).start.position, course.heldVelocity});
    }
    if (event.died)
        pool_.records[slot].lifetime = launch.lifetimeIfEndedAtOnce();
    else
        beginSegment(index, environment, false);
}

} // namespace driftless
