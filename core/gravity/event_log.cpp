#include "core/gravity/event_log.h"

#include "core/gravity/storage/saved_values.h"

namespace driftless {

void BodyEventLog::transfer(StateStream& stream) {
    transferTallies(stream, total_);
    for (BodyEvent& event : ring_.first(size())) {
        stream.count(event.kind, BodyEventKind::Capture);
        transferTimes(stream, event.time);
        stream(event.first, event.second, event.position, event.radius, event.energy, event.threshold,
               event.massResidual, event.momentumResidual, event.passed);
    }
}

} // namespace driftless
