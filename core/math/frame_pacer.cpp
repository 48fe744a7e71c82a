#include "core/math/frame_pacer.h"

#include <algorithm>

namespace driftless {

double FramePacer::step(double seconds) {
    if (!(seconds > 0))
        seconds = 0;
    if (policy_ == LongFramePolicy::Clamp) {
        const double taken = std::min(seconds, longestClampedFrame);
        lost_ += seconds - taken;
        return taken;
    }
    // The cap is never under a clamped frame, or a high tick rate would fall behind on ordinary frames.
    const double cap = std::max(catchUpTicksPerFrame / tickRate_, longestClampedFrame);
    owed_ += seconds;
    const double taken = std::min(owed_, cap);
    owed_ -= taken;
    return taken;
}

} // namespace driftless
