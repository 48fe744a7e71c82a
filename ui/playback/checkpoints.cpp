#include "ui/playback/checkpoints.h"

namespace driftless {

void Checkpoints::offer(const Simulation& simulation, double workSeconds) {
    constexpr std::size_t mostCopies = 128;
    constexpr std::size_t usualRoom = std::size_t{48} << 20;
    if (!copies_.empty() && simulation.time() <= copies_.back().time())
        return;
    workSinceLast_ += workSeconds;
    const std::size_t needed = simulation.memoryBytes();
    if (workSinceLast_ < spacing_ || needed > budget_)
        return;
    // Only a large state needs the whole budget. Many small ones would fill it just because it is there.
    const std::size_t room = std::min(budget_, std::max(usualRoom, 2 * needed));
    if (bytes() + needed > room || copies_.size() >= mostCopies)
        thinOut();
    workSinceLast_ = 0;
    if (bytes() + needed <= room)
        copies_.push_back(simulation);
}

void Checkpoints::thinOut() {
    std::vector<Simulation> kept;
    for (std::size_t index = 0; index < copies_.size(); index += 2)
        kept.push_back(std::move(copies_[index]));
    copies_ = std::move(kept);
    spacing_ *= 2;
}

const Simulation* Checkpoints::latestBy(Nanos time) const {
    const auto found = std::find_if(copies_.rbegin(), copies_.rend(),
                                    [time](const Simulation& copy) { return copy.time() <= time; });
    return found == copies_.rend() ? nullptr : &*found;
}

std::size_t Checkpoints::bytes() const {
    std::size_t total = 0;
    for (const Simulation& copy : copies_)
        total += copy.memoryBytes();
    return total;
}

} // namespace driftless
