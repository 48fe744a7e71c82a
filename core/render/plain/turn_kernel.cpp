#include "core/render/plain/turn_kernel.h"

#include "core/parallel/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/plain/turn_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/math/angle_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {

void findTurnsKernel(const float* radians, std::size_t count, float* cosines, float* sines) {
    for (std::size_t index = 0; index < count; index += realLanes) {
        const Vec2Lanes turn = directionLanesOfRadians(loadReal(radians + index));
        store(turn.x, cosines + index);
        store(turn.y, sines + index);
    }
}

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace driftless {

void findTurns(const float* radians, std::size_t count, float* cosines, float* sines) {
    DRIFTLESS_DISPATCH(findTurnsKernel)(radians, count, cosines, sines);
}

} // namespace driftless
#endif
