#include "core/gravity/encounters/close_pairs.h"

#include <bit>
#include <limits>

namespace driftless {
namespace {

constexpr auto levelCount = static_cast<std::size_t>(LevelShares::deepest) + 1;

/// Half of a level's part of the step, in the clock's counts.
constexpr auto halfParts = [] {
    std::array<std::int64_t, levelCount> counts{};
    std::int64_t count = 1;
    for (std::size_t level = levelCount; level-- > 0; count *= 3)
        counts[level] = count;
    return counts;
}();

/// The free-fall time goes with r^1.5, so shells that shrink by 3^(-2/3) keep the relative error. The outer
/// ones shrink by 3^(-1/2), which keeps the error in joules while the pair's potential grows 243 times.
constexpr auto shellStarts = [] {
    std::array<double, levelCount + 1> depths{std::numeric_limits<double>::infinity(), 1};
    for (std::size_t level = 2; level < depths.size(); ++level)
        depths[level] = depths[level - 1] * (level <= 11 ? 0.57735 : 0.48075);
    return depths;
}();

std::int64_t halfPartOf(int level) {
    return halfParts[static_cast<std::size_t>(level)];
}

} // namespace

double LevelShares::startOf(int level) {
    return shellStarts[static_cast<std::size_t>(level)];
}

LevelShares LevelShares::at(double depth) {
    int level = 0;
    while (level < deepest && depth < startOf(level + 1))
        ++level;
    if (level == 0)
        return {};
    const double x = std::min(1.0, (startOf(level) - depth) / (startOf(level) - startOf(level + 1)));
    return {level, x * x * x * (10 + x * (6 * x - 15))};
}

ClosePairs::ClosePairs(std::size_t capacity)
    : lists_(capacity, mostAmong(capacity)), places_(lists_.capacity()) {
    beginStep(0);
}

void ClosePairs::beginStep(double seconds) {
    lists_.clear();
    places_.clear();
    heads_.fill(none);
    usedLevels_ = 1;
    clock_ = 0;
    secondsPerCount_ = seconds / static_cast<double>(2 * halfPartOf(0));
}

void ClosePairs::transfer(StateStream& stream, const BodyStore& bodies) {
    stream.count(clock_, 2 * halfPartOf(0));
    lists_.transfer(stream, bodies, [&](ClosePair& pair) { stream(pair.radius, pair.keptStepping); });
    if (stream.reads())
        lists_.forEach([&](PairId pair, SlotPair) { places_.reach(pair); });
    for (int level = 1; level <= LevelShares::deepest; ++level) {
        PairId& head = heads_[static_cast<std::size_t>(level)];
        PairId pair = head;
        for (PairId previous = none;; previous = std::exchange(pair, places_[pair].next)) {
            stream(pair);
            if (pair == none)
                break;
            if (!stream.reads())
                continue;
            stream.require(lists_.holds(pair) && places_[pair].level == 0);
            places_[pair] = {previous, none, level};
            (previous == none ? head : places_[previous].next) = pair;
            usedLevels_ |= 1U << level;
        }
    }
}

PairId ClosePairs::add(SlotPair slots, const ClosePair& pair) {
    const PairId added = lists_.add(slots, pair);
    places_.reach(added);
    return added;
}

void ClosePairs::remove(PairId pair) {
    setLevel(pair, 0);
    lists_.remove(pair);
}

void ClosePairs::setLevel(PairId pair, int level) {
    const Place old = places_[pair];
    if (old.level == level)
        return;
    if (old.level > 0) {
        PairId& head = heads_[static_cast<std::size_t>(old.level)];
        (old.previous == none ? head : places_[old.previous].next) = old.next;
        if (old.next != none)
            places_[old.next].previous = old.previous;
        if (head == none)
            usedLevels_ &= ~(1U << old.level);
    }
    places_[pair] = {.level = level};
    if (level > 0) {
        const PairId next = places_[pair].next = std::exchange(heads_[static_cast<std::size_t>(level)], pair);
        if (next != none)
            places_[next].previous = pair;
        usedLevels_ |= 1U << level;
    }
}

int ClosePairs::deepestLevel() const {
    return 31 - std::countl_zero(usedLevels_);
}

std::int64_t ClosePairs::nextKick() const {
    const std::int64_t half = halfPartOf(deepestLevel());
    return (clock_ + half) / (2 * half) * (2 * half) + half;
}

double ClosePairs::nextKickTime() const {
    const std::int64_t next = nextKick();
    return next < 2 * halfPartOf(0) ? static_cast<double>(next) * secondsPerCount_
                                    : std::numeric_limits<double>::infinity();
}

int ClosePairs::takeKick() {
    clock_ = nextKick();
    int coarsest = deepestLevel();
    for (std::int64_t halves = clock_ / halfPartOf(coarsest); coarsest > 0 && halves % 3 == 0; halves /= 3)
        --coarsest;
    return coarsest;
}

void ClosePairs::moveTo(double time) {
    const auto latest = static_cast<double>(std::min(nextKick() - 1, 2 * halfPartOf(0)));
    clock_ = std::max(clock_, static_cast<std::int64_t>(std::min(latest, time / secondsPerCount_)));
}

double ClosePairs::secondsOf(int level) const {
    return static_cast<double>(2 * halfPartOf(level)) * secondsPerCount_;
}

double ClosePairs::kickSeconds(LevelShares shares, int coarsest) const {
    const int first = std::max(1, coarsest);
    const double inner = shares.level >= first ? shares.share : 0;
    const double outer = shares.level > first ? 3 * (1 - shares.share) : 0;
    return (inner + outer) * secondsOf(shares.level);
}

double ClosePairs::lagOf(int level) const {
    const std::int64_t half = halfPartOf(level);
    return static_cast<double>((clock_ + half) % (2 * half) - half) * secondsPerCount_;
}

double ClosePairs::lagOf(LevelShares shares) const {
    const double inner = shares.level > 0 ? shares.share * lagOf(shares.level) : 0;
    return inner + (shares.level > 1 ? (1 - shares.share) * lagOf(shares.level - 1) : 0);
}

} // namespace driftless
