#pragma once

#include "core/effect/effect.h"
#include "core/math/random.h"

namespace driftless {

/// Seeded draws for random effects.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : key_(scrambled(seed)) {}

    double between(double low, double high) { return mix(low, high, uniform(key_, draws_++)); }
    int below(int count) { return static_cast<int>(between(0, count)); }
    bool oneIn(int count) { return below(count) == 0; }
    template <typename Enum>
    Enum upTo(Enum last) {
        return static_cast<Enum>(below(static_cast<int>(last) + 1));
    }

    Vec2 point(double reach) { return {between(-reach, reach), between(-reach, reach)}; }
    Range range(double low, double high) {
        const double first = between(low, high);
        return oneIn(3) ? Range(first) : Range(first, between(first, high));
    }
    Curve curve(double low, double high) {
        return {{{0, between(low, high), oneIn(2)},
                 {between(0.2, 0.8), between(low, high), oneIn(2)},
                 {1, between(low, high)}}};
    }
    Color color() { return {between(0, 1), between(0, 1), between(0, 1), between(0.3, 1)}; }
    Gradient gradient() { return {{{0, color()}, {between(0.2, 0.8), color()}, {1, color()}}}; }

private:
    RandomKey key_;
    std::uint64_t draws_ = 0;
};

} // namespace driftless
