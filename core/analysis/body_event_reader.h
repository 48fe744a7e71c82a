#pragma once

#include "core/gravity/event_log.h"

namespace driftless {

/// Hands out each event of a log once.
class BodyEventReader {
public:
    /// Visits what was added since the last call, as far as the log still holds it.
    template <typename Visitor>
    void readNew(const BodyEventLog& log, Visitor visit) {
        const std::size_t fresh = std::min(log.total() - read_, log.size());
        for (std::size_t index = log.size() - fresh; index < log.size(); ++index)
            visit(log[index]);
        read_ = log.total();
    }

private:
    std::size_t read_ = 0;
};

/// When an event happened on the clock of a simulation with this prewarm, in seconds.
inline double clockTimeOf(const BodyEvent& event, Nanos prewarm) {
    return secondsBetween({prewarm}, event.time);
}

} // namespace driftless
