#include "core/sim/particles/dead_trails.h"

namespace driftless {

DeadTrails::DeadTrails(const EmitterProgram& program)
    : program_(&program), pointsEach_(program.runOut > 0 ? mostPointsOf(*program.drawing.look.trail) : 0),
      trails_(program.runOut > 0 ? program.capacity : 0), points_(trails_.size() * pointsEach_) {}

void DeadTrails::clear() {
    oldest_ = size_ = 0;
    lostUpTo_ = -1;
}

void DeadTrails::add(const ParticleStore& store, const PathHistory& history, std::size_t row, Instant death) {
    if (trails_.empty())
        return;
    const Trail& trail = *program_->drawing.look.trail;
    const double age = secondsSince(store.birthAt(row), death);
    const double life = lifeShare(age, store.recordAt(row).lifetime);
    const Rgba8 color = packed(store.colorAt(row, life));
    if ((trail.inheritColor && color >> 24 == 0) || !(age > 0))
        return;
    dropExpired(death.nanos);
    if (size_ == capacity()) {
        lostUpTo_ = (*this)[0].death;
        dropOldest();
    }
    const std::size_t place = placeOf(size_);
    TrailPath path;
    findTrailPath(store, history, row, death, trail, path);
    if (path.count == 0)
        return;
    for (std::size_t index = 0; index < path.count; ++index)
        points_[place * pointsEach_ + index] = path[index];
    trails_[place] = {death.nanos,
                      std::min(path.seconds, program_->runOut),
                      age,
                      life,
                      store.posesAt(row).toWorld(program_->placement),
                      store.floats.at(FloatColumn::Scale, row),
                      color,
                      lookKeyOf(store.recordAt(row).key),
                      store.tags.at(TagColumn::Serial, row),
                      path.count};
    ++size_;
}

bool DeadTrails::anyShows(Nanos now) const {
    for (std::size_t index = size_; index-- > 0;)
        if (shows(index, now))
            return true;
    return false;
}

void DeadTrails::dropOldest() {
    oldest_ = placeOf(1);
    --size_;
}

/// All are kept for equally long, so that what fits does not depend on the order within a nanosecond.
void DeadTrails::dropExpired(Nanos now) {
    while (size_ > 0 && secondsOf(now - (*this)[0].death) >= program_->runOut)
        dropOldest();
}

void DeadTrails::transfer(StateStream& stream, Nanos now) {
    if (trails_.empty())
        return;
    dropExpired(now);
    stream(lostUpTo_);
    stream.count(size_, capacity());
    for (std::size_t index = 0; index < size_; ++index) {
        DeadTrail& trail = trails_[placeOf(index)];
        stream(trail);
        stream.require(trail.death >= 0 && trail.death <= now && trail.seconds > 0 && trail.points >= 2 &&
                       trail.points <= pointsEach_);
        stream.array(&points_[placeOf(index) * pointsEach_], static_cast<std::size_t>(trail.points));
    }
}

} // namespace driftless
