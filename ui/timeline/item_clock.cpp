#include "ui/timeline/item_clock.h"

#include "core/effect/driven_properties.h"
#include "core/effect/groups.h"
#include "ui/document/item_tree.h"
#include "ui/preview/round_numbers.h"

#include <cmath>

namespace driftless {

ItemClock ItemClock::of(const Effect& effect, Selection item) {
    const std::string* group = groupOf(effect, item);
    const GroupStanding standing = group ? standingOf(effect, *group) : GroupStanding{};
    return {standing.timeOffset, standing.speed, effect.duration, effect.loop};
}

Range ItemClock::ownWindow(const Emission& emission) const {
    return emissionWindow(emission, std::max(0.0, ownCycle()));
}

Burst ItemClock::played(const Burst& burst) const {
    Burst shown{.time = played(burst.time), .repeats = burst.repeats, .interval = burst.interval / speed};
    if (loops)
        shown.time = std::fmod(shown.time, cycle);
    shown.repeats = firingsWithin(loops ? shown : burst, cycle);
    return shown;
}

double tidiedTime(double seconds) {
    return roundedTo(seconds, 1e-9);
}

bool isTimed(Selection item) {
    using enum ItemKind;
    return item.kind == Emitter || item.kind == Collider || item.kind == Field || item.kind == Group;
}

} // namespace driftless
