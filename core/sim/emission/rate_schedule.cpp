#include "core/sim/emission/rate_schedule.h"

#include "core/math/double_double.h"

#include <cmath>

namespace driftless {
namespace {

/// A cursor stops here, where a double still counts in ones.
constexpr double mostRequests = 0x1p52;

} // namespace

RateSchedule::RateSchedule(const std::vector<CurvePiece>& pieces, const Cycle& cycle, bool wholeIfSeamless)
    : integral_(pieces), cycle_(cycle), perCycle_(integral_.total()) {
    if (cycle.seamless && wholeIfSeamless && perCycle_ > 0) {
        perCycle_ = std::max(1.0, std::round(perCycle_));
        areaPerAmount_ = integral_.total() / perCycle_;
    }
    // A request in the window's last nanosecond belongs to the window.
    endSlack_ = std::min(integral_.finalValue() * halfNanosecond, perCycle_ / 4);
}

double RateSchedule::amountAt(Instant time) const {
    const CyclePlace place = cycle_.placeOf(time);
    return static_cast<double>(place.cycle) * perCycle_ + integral_.upTo(place.seconds) / areaPerAmount_;
}

std::optional<CyclePlace> RateSchedule::placeOf(double amount) const {
    const double cycles = amount / perCycle_;
    if (!(cycles < 1e12))
        return std::nullopt;
    auto cycle = static_cast<std::int64_t>(cycles);
    double rest = remainderOf(amount, perCycle_, static_cast<double>(cycle));
    // The rounding of one cycle's amount adds up over the cycles, unless that amount is whole.
    const double rounding = 1e-15 * (cycle_.seamless ? perCycle_ : amount);
    if (cycle > 0 && rest <= rounding + endSlack_) {
        --cycle;
        rest = std::min(perCycle_, rest + perCycle_);
    }
    if (cycle > 0 && !cycle_.loops)
        return std::nullopt;
    return CyclePlace{cycle, integral_.reaching(rest * areaPerAmount_, rounding)};
}

void RateCursor::restart(const RateSchedule& schedule, const Cycle& cycle, double multiplier) {
    *this = {};
    multiplier_ = multiplier;
    moveTo(0, schedule, cycle);
}

void RateCursor::setMultiplier(const RateSchedule& schedule, const Cycle& cycle, double multiplier,
                               Nanos now) {
    if (multiplier == multiplier_)
        return;
    const double amount = schedule.amountAt({now});
    countThen_ += multiplier_ * (amount - amountThen_);
    amountThen_ = amount;
    changedAt_ = now;
    multiplier_ = multiplier;
    moveTo(taken_, schedule, cycle);
}

[[gnu::flatten]] RateCursor::Request
RateCursor::requestNumber(std::int64_t number, const RateSchedule& schedule, const Cycle& cycle) const {
    const auto count = static_cast<double>(number);
    if (multiplier_ <= 0 || count > mostRequests)
        return {};
    const double toGo = multiplier_ == 1 ? count - countThen_ : (count - countThen_) / multiplier_;
    // A tiny multiplier puts a request that is overdue endlessly far back.
    const std::optional<CyclePlace> place = schedule.placeOf(std::max(amountThen_ + toGo, 0.0));
    if (!place)
        return {};
    const Instant time = cycle.timeOf(*place);
    return {time.nanos < changedAt_ ? Instant{changedAt_} : time, *place};
}

void RateCursor::moveTo(std::int64_t taken, const RateSchedule& schedule, const Cycle& cycle) {
    taken_ = taken;
    next_ = requestNumber(taken + 1, schedule, cycle);
    following_ = requestNumber(taken + 2, schedule, cycle);
}

void RateCursor::transfer(StateStream& stream, const RateSchedule& schedule, const Cycle& cycle) {
    stream.count(taken_, mostRequests);
    stream.count(changedAt_, never);
    stream(multiplier_, amountThen_, countThen_);
    stream.require(amountThen_ >= 0 && countThen_ >= 0 && std::isfinite(multiplier_ + amountThen_));
    if (stream.reads())
        moveTo(taken_, schedule, cycle);
}

std::int64_t RateCursor::skipBefore(Nanos time, const RateSchedule& schedule, const Cycle& cycle) {
    if (next_.time.nanos >= time)
        return 0;
    // The integral gives the count to within a nanosecond's worth. The requests' own times settle the rest.
    const auto countAt = [&](Nanos nanos) {
        const double count = countThen_ + multiplier_ * (schedule.amountAt({nanos}) - amountThen_);
        return static_cast<std::int64_t>(std::clamp(count, 0.0, mostRequests));
    };
    const std::int64_t before = taken_;
    std::int64_t low = std::max(before, countAt(std::max<Nanos>(0, time - 2)) - 1);
    std::int64_t high = std::max(low, countAt(time) + 1);
    while (low < high) {
        const std::int64_t middle = low + (high - low) / 2;
        if (requestNumber(middle + 1, schedule, cycle).time.nanos < time)
            low = middle + 1;
        else
            high = middle;
    }
    moveTo(low, schedule, cycle);
    while (next_.time.nanos < time)
        take(schedule, cycle);
    return taken_ - before;
}

} // namespace driftless
