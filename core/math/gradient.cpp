#include "core/math/gradient.h"

namespace driftless {

Color Gradient::at(double t) const {
    if (stops.empty())
        return {};
    const auto next = std::upper_bound(stops.begin(), stops.end(), t,
                                       [](double time, const GradientStop& stop) { return time < stop.t; });
    if (next == stops.begin())
        return stops.front().color;
    if (next == stops.end())
        return stops.back().color;
    const GradientStop& before = *(next - 1);
    return mix(before.color, next->color, (t - before.t) / (next->t - before.t));
}

} // namespace driftless
