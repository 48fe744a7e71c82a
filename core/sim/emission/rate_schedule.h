#pragma once

#include "core/math/piecewise_integral.h"
#include "core/sim/emission/cycle.h"

#include <optional>

namespace driftless {

/// A rate that repeats with each cycle, as its integral over all time.
class RateSchedule {
public:
    RateSchedule() = default;
    /// `pieces` span seconds of one cycle. A seamless cycle gets a whole amount, if `wholeIfSeamless`.
    RateSchedule(const std::vector<CurvePiece>& pieces, const Cycle& cycle, bool wholeIfSeamless = true);

    double amountPerCycle() const { return perCycle_; }
    /// What it would be without the rounding.
    double unroundedPerCycle() const { return integral_.total(); }

    double amountAt(Instant time) const;
    /// Where the integral first reaches `amount`; nothing if it never does.
    std::optional<CyclePlace> placeOf(double amount) const;

private:
    PiecewiseIntegral integral_;
    Cycle cycle_;
    double perCycle_ = 0;
    double areaPerAmount_ = 1;
    double endSlack_ = 0;
};

/// Walks a schedule's requests: the nth comes when the integral, times a live multiplier, reaches n.
class RateCursor {
public:
    struct Request {
        Instant time{never};
        CyclePlace place;
    };

    void restart(const RateSchedule& schedule, const Cycle& cycle, double multiplier);
    /// The remainder carries over.
    void setMultiplier(const RateSchedule& schedule, const Cycle& cycle, double multiplier, Nanos now);

    std::int64_t taken() const { return taken_; }
    const Request& next() const { return next_; }
    /// They count from 1.
    Request requestNumber(std::int64_t number, const RateSchedule& schedule, const Cycle& cycle) const;

    void take(const RateSchedule& schedule, const Cycle& cycle) {
        next_ = following_;
        following_ = requestNumber(++taken_ + 2, schedule, cycle);
    }
    /// Passes every request before `time` without visiting them, and returns how many.
    std::int64_t skipBefore(Nanos time, const RateSchedule& schedule, const Cycle& cycle);
    /// Goes on as if exactly `taken` requests had been taken.
    void moveTo(std::int64_t taken, const RateSchedule& schedule, const Cycle& cycle);
    void transfer(StateStream& stream, const RateSchedule& schedule, const Cycle& cycle);

private:
    std::int64_t taken_ = 0;
    Request next_;
    /// Worked out one request early, so that the event loop need not wait for it.
    Request following_;
    double multiplier_ = 1;
    // As of the last change of the multiplier.
    Nanos changedAt_ = 0;
    double amountThen_ = 0;
    double countThen_ = 0;
};

} // namespace driftless
