#pragma once

#include "core/math/state_stream.h"

#include <algorithm>
#include <cstddef>

namespace driftless {

/// The work that a tick may spend on contacts, counted in pairs looked at, so that it is the same on every
/// machine. Once it is spent, the tick ends in one step, nothing splits, and a body that bounces waits for
/// the next tick. The few ticks after that are strained: they leave the blows within a pile to its resting
/// contacts, which cost less and calm it.
class ContactBudget {
public:
    void beginTick(double seconds, std::size_t bodies) {
        strainedTicks_ = isSpent() ? ticksOfStrain : std::max(0, strainedTicks_ - 1);
        left_ = std::max(perTick, perSecond * seconds) + perBody * static_cast<double>(bodies);
        inStep_ = 0;
    }
    void spend(double pairs) {
        left_ -= pairs;
        inStep_ += pairs;
    }
    bool isSpent() const { return left_ < 0; }
    bool isStrained() const { return isSpent() || strainedTicks_ > 0; }

    /// Begins a step, and returns the least share of the tick's remainder that it has to cover if it costs as
    /// much as the last one.
    double beginStep() {
        const double share = left_ > inStep_ ? inStep_ / left_ : 1;
        inStep_ = 0;
        return share;
    }

    void transfer(StateStream& stream) {
        stream(left_, inStep_);
        stream.count(strainedTicks_, ticksOfStrain);
    }

private:
    static constexpr double perTick = 200'000;
    static constexpr double perSecond = 120 * perTick;
    static constexpr double perBody = 256;
    static constexpr int ticksOfStrain = 8;

    double left_ = 0;
    double inStep_ = 0;
    int strainedTicks_ = 0; ///< still to come
};

} // namespace driftless
