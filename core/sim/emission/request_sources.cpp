#include "core/sim/emission/request_sources.h"

#include "core/math/assert.h"

namespace driftless {

const RateSchedule& RequestSources::scheduleOf(std::size_t cursor) const {
    return cursor == 0 ? program_->rate : cursor == 1 ? program_->distance : program_->openTime;
}

void RequestSources::restart(RandomKey emitterKey) {
    key_ = emitterKey;
    cyclesKey_ = sourceKey(key_, RequestSource::WholeCycle);
    emitting_ = true;
    quality_ = 1;
    for (std::size_t cursor = 0; cursor < cursors_.size(); ++cursor) {
        const auto source = static_cast<RequestSource>(cursor);
        cursors_[cursor].restart(scheduleOf(cursor), program_->cycle,
                                 source == RequestSource::HostDistance ? 0 : 1);
        cursorKeys_[cursor] = sourceKey(key_, source);
    }
    for (std::size_t index = 0; index < bursts_.size(); ++index)
        moveBurst(index, 0);
    findNextBurst();
}

void RequestSources::setInputs(const RateInputs& inputs, Nanos played) {
    const double multiplier = inputs.emitting ? inputs.multiplier * inputs.quality : 0;
    const double byDistance = multiplier * program_->distanceFactor;
    const std::array multipliers{multiplier * program_->rateFactor, byDistance,
                                 byDistance * inputs.hostSpeed * program_->perMeter};
    for (std::size_t cursor = 0; cursor < cursors_.size(); ++cursor)
        cursors_[cursor].setMultiplier(scheduleOf(cursor), program_->cycle, multipliers[cursor],
                                       std::max<Nanos>(played, 0));
    // The bursts that fell while it was off are passed before it comes on again.
    if (inputs.emitting && !emitting_ && played > 0)
        skipBefore(played + 1);
    emitting_ = inputs.emitting;
    quality_ = inputs.quality;
    findNextBurst();
}

void RequestSources::transfer(StateStream& stream) {
    stream(emitting_, quality_);
    stream.require(quality_ > 0 && quality_ <= 1);
    for (std::size_t cursor = 0; cursor < cursors_.size(); ++cursor)
        cursors_[cursor].transfer(stream, scheduleOf(cursor), program_->cycle);
    for (std::size_t index = 0; index < bursts_.size(); ++index) {
        stream.count(bursts_[index].firing, never);
        moveBurst(index, bursts_[index].firing);
    }
    findNextBurst();
}

void Batch::transfer(StateStream& stream) {
    bool isChild = heritage.has_value();
    stream(time, place, key, cyclesKey, isChild);
    stream.count(count, never);
    stream.count(side, JumpSide::After);
    if (stream.reads())
        heritage = isChild ? std::optional(Heritage{}) : std::nullopt;
    if (!heritage)
        return;
    auto& [poses, placement, group, state, turn, look, strand] = *heritage;
    stream(poses, group, state, turn, look.tint, look.scale, look.radians, look.spin, strand);
    stream.count(placement, Placement::World);
}

Batch RequestSources::take() {
    DRIFTLESS_ASSERT(nextTime_ != never);
    if (nextBurstTime_ == nextTime_) {
        const Batch batch = batchOfBurst(nextBurst_);
        moveBurst(nextBurst_, bursts_[nextBurst_].firing + 1);
        findNextBurst();
        return batch;
    }
    std::size_t index = 0;
    while (cursors_[index].next().time.nanos != nextTime_)
        ++index;
    RateCursor& cursor = cursors_[index];
    const RateCursor::Request request = cursor.next();
    cursor.take(scheduleOf(index), program_->cycle);
    findNext();
    return batchOf(index, cursor.taken() - 1, request);
}

RateCursor::Request RequestSources::comingRequest(std::size_t place) const {
    const RateCursor& rate = cursors_.front();
    return rate.requestNumber(rate.taken() + 1 + static_cast<std::int64_t>(place), program_->rate,
                              program_->cycle);
}

std::size_t RequestSources::rateRun(Nanos end, std::size_t fewest, std::size_t most) const {
    DRIFTLESS_ASSERT(fewest > 0 && fewest <= most);
    Nanos stop =
        std::min({end + 1, nextBurstTime_, cursors_[1].next().time.nanos, cursors_[2].next().time.nanos});
    RateCursor rate = cursors_.front();
    if (rate.next().time.nanos >= stop || comingRequest(fewest - 1).time.nanos >= stop)
        return 0;
    stop = std::min(stop, comingRequest(most).time.nanos);
    return std::min(most, static_cast<std::size_t>(rate.skipBefore(stop, program_->rate, program_->cycle)));
}

void RequestSources::passRun(std::size_t count) {
    RateCursor& rate = cursors_.front();
    rate.moveTo(rate.taken() + static_cast<std::int64_t>(count), program_->rate, program_->cycle);
    findNext();
}

std::int64_t RequestSources::skipBefore(Nanos time) {
    std::int64_t skipped = 0;
    for (std::size_t cursor = 0; cursor < cursors_.size(); ++cursor)
        skipped += cursors_[cursor].skipBefore(time, scheduleOf(cursor), program_->cycle);
    for (std::size_t index = 0; index < bursts_.size(); ++index) {
        const BurstCursor& cursor = bursts_[index];
        const auto& [burst, firingsPerCycle] = program_->bursts[index];
        if (cursor.time.nanos < time && !burst.count.varies()) {
            const std::int64_t cycleStart =
                burst.everyCycle ? program_->cycle.placeOf({time - 1}).cycle * firingsPerCycle : 0;
            const std::int64_t passed = std::max<std::int64_t>(0, cycleStart - cursor.firing);
            skipped += passed * thinned(static_cast<std::int64_t>(burst.count.min), quality_);
            moveBurst(index, cursor.firing + passed);
        }
        for (; cursor.time.nanos < time; moveBurst(index, cursor.firing + 1))
            skipped += batchOfBurst(index).count;
    }
    findNextBurst();
    return emitting_ ? skipped : 0;
}

void RequestSources::moveBurst(std::size_t index, std::int64_t firing) {
    const auto& [burst, firingsPerCycle] = program_->bursts[index];
    const CyclePlace place{firing / firingsPerCycle,
                           burst.time + static_cast<double>(firing % firingsPerCycle) * burst.interval};
    bursts_[index] = {
        firing, place.cycle == 0 || burst.everyCycle ? program_->cycle.timeOf(place) : Instant{never}, place};
}

Batch RequestSources::batchOfBurst(std::size_t index) const {
    const BurstCursor& cursor = bursts_[index];
    const auto& [burst, firingsPerCycle] = program_->bursts[index];
    const std::int64_t number = program_->cycle.seamless ? cursor.firing % firingsPerCycle : cursor.firing;
    const RandomKey key =
        subkey(sourceKey(key_, RequestSource::FirstBurst, index), static_cast<std::uint64_t>(number));
    // The particles take the channels from 0 up, so the count takes one from the other end.
    const double extra = (burst.count.max - burst.count.min + 1) * uniform(key, ~std::uint64_t{1});
    return {cursor.time,
            cursor.place,
            JumpSide::After,
            key,
            thinned(static_cast<std::int64_t>(burst.count.min) + static_cast<std::int64_t>(extra), quality_),
            burst.ownDraws ? 0 : cyclesKey_};
}

void RequestSources::findNextBurst() {
    nextBurstTime_ = never;
    for (std::size_t index = 0; emitting_ && index < bursts_.size(); ++index) {
        if (bursts_[index].time.nanos < nextBurstTime_) {
            nextBurstTime_ = bursts_[index].time.nanos;
            nextBurst_ = index;
        }
    }
    findNext();
}

void RequestSources::findNext() {
    nextTime_ = nextBurstTime_;
    for (const RateCursor& cursor : cursors_)
        nextTime_ = std::min(nextTime_, cursor.next().time.nanos);
}

} // namespace driftless
