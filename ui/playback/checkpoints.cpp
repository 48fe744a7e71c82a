#include "ui/playback/checkpoints.h"

#include <stdexcept>

namespace driftless {

Checkpoint::Checkpoint(const Simulation& simulation, std::size_t bytes)
    : time_(simulation.time()), state_(bytes) {
    simulation.save(state_, 0);
}

void Checkpoint::restore(Simulation& simulation) const {
    if (simulation.restore(state_, 0) != Restored::Done)
        throw std::logic_error("A checkpoint does not fit its simulation.");
}

void Checkpoints::offer(const Simulation& simulation, double workSeconds) {
    constexpr std::size_t mostCopies = 128;
    constexpr std::size_t usualRoom = std::size_t{48} << 20;
    if (!copies_.empty() && simulation.time() <= copies_.back().time())
        return;
    workSinceLast_ += workSeconds;
    if (workSinceLast_ < spacing_)
        return;
    workSinceLast_ = 0;
    const std::size_t needed = simulation.save({}, 0);
    if (needed > budget_)
        return;
    // Only a large state needs the whole budget. Many small ones would fill it just because it is there.
    const std::size_t room = std::min(budget_, std::max(usualRoom, 4 * needed));
    if (bytes() + needed > room || copies_.size() >= mostCopies)
        thinOut();
    if (bytes() + needed <= room)
        copies_.emplace_back(simulation, needed);
}

void Checkpoints::thinOut() {
    std::vector<Checkpoint> kept;
    for (std::size_t index = 0; index < copies_.size(); index += 2)
        kept.push_back(std::move(copies_[index]));
    copies_ = std::move(kept);
    spacing_ *= 2;
}

const Checkpoint* Checkpoints::latestBy(Nanos time) const {
    const auto found = std::find_if(copies_.rbegin(), copies_.rend(),
                                    [time](const Checkpoint& copy) { return copy.time() <= time; });
    return found == copies_.rend() ? nullptr : &*found;
}

std::size_t Checkpoints::bytes() const {
    std::size_t total = 0;
    for (const Checkpoint& copy : copies_)
        total += copy.bytes();
    return total;
}

} // namespace driftless
