#include "core/sim/emission/ribbon_breaks.h"

#include "core/effect/groups.h"

#include <algorithm>

namespace driftless {
namespace {

/// Times that are no further apart than this are one.
constexpr double sameTime = 4 * halfNanosecond;

/// The stretches of a cycle in which requests come one after another. They may overlap.
std::vector<Range> emittingStretches(const EmissionProgram& emission) {
    std::vector<Range> stretches = emission.rateStretches;
    if (emission.perMeter > 0 || emission.minAlive > 0)
        stretches.push_back(emission.window);
    for (const auto& [burst, firings] : emission.bursts)
        if (firings > 1)
            stretches.emplace_back(burst.time, burst.time + static_cast<double>(firings) * burst.interval);
    std::ranges::sort(stretches, {}, &Range::min);
    return stretches;
}

/// Both ends of a pause count, so that a burst within it joins neither side. A request at the very end of a
/// stretch belongs to that stretch.
void addPauses(std::vector<double>& times, const EmissionProgram& emission) {
    const std::vector<Range> stretches = emittingStretches(emission);
    if (stretches.empty())
        return;
    double end = stretches.front().min;
    for (const Range& stretch : stretches) {
        if (stretch.min > end + sameTime)
            times.insert(times.end(), {end + sameTime, stretch.min});
        end = std::max(end, stretch.max);
    }
    if (!emission.cycle.loops || stretches.front().min + emission.cycle.duration > end + sameTime)
        times.insert(times.end(), {end + sameTime, stretches.front().min});
}

void addJumps(std::vector<double>& times, const Track& track, double duration) {
    if (!track.parameter.empty() || track.keys.empty())
        return;
    const auto addIfApart = [&](double before, double after) {
        const Parts from = keyedValue(track, FieldKind::Vector, before, JumpSide::Before);
        const Parts to = keyedValue(track, FieldKind::Vector, after, JumpSide::After);
        const double step = length({to[0] - from[0], track.property == "position" ? to[1] - from[1] : 0});
        const double wholeTurns = track.property == "rotation" ? 360 * std::round(step / 360) : 0;
        if (std::abs(step - wholeTurns) > 1e-6)
            times.push_back(after);
    };
    addIfApart(duration, 0);
    for (const TrackKey& key : track.keys)
        addIfApart(key.at, key.at);
}

std::uint32_t countUpTo(const std::vector<double>& times, CyclePlace place) {
    const auto passed = std::ranges::upper_bound(times, place.seconds + halfNanosecond) - times.begin();
    return static_cast<std::uint32_t>(place.cycle) * static_cast<std::uint32_t>(times.size()) +
           static_cast<std::uint32_t>(passed);
}

} // namespace

RibbonBreaks::RibbonBreaks(const Effect& effect, const Emitter& emitter, const EmissionProgram& emission,
                           const Cycle& effectCycle)
    : effectCycle_(effectCycle), burstsStandAlone_(emitter.shape.evenly || emitter.motion.evenSpread) {
    addPauses(own_, emission);
    // An emitter in local space takes its particles along when it jumps.
    if (emitter.space != Space::Local) {
        // Turning or scaling a group moves only what lies off its origin.
        bool isOffOrigin = emitter.position != Vec2{} || !emission.path.empty();
        const auto addJumpsOf = [&](std::vector<double>& times, const std::vector<Track>& tracks,
                                    bool turns) {
            for (const Track& track : tracks)
                if (track.property == "position" ||
                    (turns && (track.property == "rotation" || track.property == "scale")))
                    addJumps(times, track, effectCycle.duration);
            isOffOrigin |= std::ranges::find(tracks, "position", &Track::property) != tracks.end();
        };
        addJumpsOf(own_, emitter.tracks, false);
        for (const Group* group = findNamed(effect.groups, emitter.group); group != nullptr;
             group = findNamed(effect.groups, group->group)) {
            addJumpsOf(ofGroups_, group->tracks, isOffOrigin);
            isOffOrigin |= group->position != Vec2{};
        }
    }
    std::ranges::sort(own_);
    std::ranges::sort(ofGroups_);
}

std::uint32_t RibbonBreaks::before(const Batch& batch) const {
    const std::uint32_t breaks =
        countUpTo(own_, batch.place) + countUpTo(ofGroups_, effectCycle_.placeOf(batch.time));
    if (!burstsStandAlone_ || batch.count == 1)
        return breaks;
    // A seamless effect gives a burst the same key in each cycle.
    return breaks + static_cast<std::uint32_t>(batch.key) + static_cast<std::uint32_t>(batch.place.cycle);
}

} // namespace driftless
