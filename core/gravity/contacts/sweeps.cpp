#include "core/gravity/contacts/sweeps.h"

#include "core/parallel/dispatch.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/gravity/contacts/sweeps.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {

std::uint64_t screenSweepsKernel(const SweepColumns& sweeps, std::size_t own, std::size_t begin,
                                 std::size_t count) {
    namespace hn = hwy::HWY_NAMESPACE;
    const hn::CappedTag<double, 8> tag;
    const Sweep sweep = sweeps[own];
    std::uint64_t found = 0;
    for (std::size_t number = 0; number < count; number += hn::Lanes(tag)) {
        const std::size_t place = begin + number;
        const auto x = hn::LoadU(tag, sweeps.x.data() + place) - hn::Set(tag, sweep.middle.x);
        const auto y = hn::LoadU(tag, sweeps.y.data() + place) - hn::Set(tag, sweep.middle.y);
        const auto halfX = hn::LoadU(tag, sweeps.halfX.data() + place) - hn::Set(tag, sweep.halfTravel.x);
        const auto halfY = hn::LoadU(tag, sweeps.halfY.data() + place) - hn::Set(tag, sweep.halfTravel.y);
        const auto reach = hn::LoadU(tag, sweeps.radius.data() + place) + hn::Set(tag, sweep.radius);
        const auto reachSquared = reach * reach;
        const auto travelSquared = halfX * halfX + halfY * halfY;
        const auto miss = x * halfY - y * halfX;
        const auto onCourse = miss * miss <= reachSquared * travelSquared;
        // (a + b)^2 is at most 2 (a^2 + b^2), which spares a square root.
        const auto inRange = x * x + y * y <= hn::Set(tag, 2) * (reachSquared + travelSquared);
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(tag, hn::And(onCourse, inRange), bits.data());
        found |= std::uint64_t{bits[0]} << number;
    }
    return count < SweepColumns::mostScreened ? found & ((std::uint64_t{1} << count) - 1) : found;
}

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace driftless {

std::uint64_t SweepColumns::screen(std::size_t own, std::size_t begin, std::size_t count) const {
    return DRIFTLESS_DISPATCH(screenSweepsKernel)(*this, own, begin, count);
}

} // namespace driftless
#endif
