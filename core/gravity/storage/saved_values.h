#pragma once

#include "core/gravity/body.h"
#include "core/gravity/storage/bounded_list.h"

#include <cmath>
#include <limits>

// What the `transfer` functions of the gravity system share. Each reads into an object that was just cleared.

namespace driftless {

inline void transferMotion(StateStream& stream, Kinematics& motion) {
    stream(motion.position, motion.velocity);
}

template <typename... Instants>
void transferTimes(StateStream& stream, Instants&... times) {
    for (Instant* time : {&times...}) {
        stream(*time);
        stream.require(time->nanos >= -never && time->nanos <= never && std::abs(time->fraction) <= 0.5);
    }
}

/// Counts that nothing is indexed by. They need only have room to go on counting.
template <typename... Counts>
void transferTallies(StateStream& stream, Counts&... counts) {
    (stream.count(counts, std::numeric_limits<Counts>::max() / 2), ...);
}

/// Requires that the `parent` links of a list lead to a root from every place.
template <typename Member>
void requireForest(const StateStream& stream, const BoundedList<Member>& members) {
    for (BodySlot start = 0; stream.reads() && start < members.size(); ++start) {
        std::size_t steps = 0;
        for (BodySlot slot = start; members[slot].parent != slot; slot = members[slot].parent)
            stream.require(members[slot].parent < members.size() && ++steps < members.size());
    }
}

} // namespace driftless
