#include "ui/widgets/curve_shapes.h"

namespace driftless {

std::vector<CurveShape> curveShapes() {
    constexpr bool smooth = true;
    return {
        {msg("Constant"), Curve::constant(1)},
        {msg("Rise"), Curve::line(0, 1)},
        {msg("Fall"), Curve::line(1, 0)},
        {msg("Ease in"), {{{0, 0, smooth}, {1, 1}}}},
        {msg("Ease out"), {{{0, 0}, {0.3, 0.7, smooth}, {1, 1, smooth}}}},
        {msg("Ease both"), {{{0, 0, smooth}, {1, 1, smooth}}}},
        {msg("Fade late"), {{{0, 1}, {0.6, 1, smooth}, {1, 0, smooth}}}},
        {msg("Decay"), {{{0, 1}, {0.25, 0.3, smooth}, {1, 0, smooth}}}},
        {msg("Bell"), {{{0, 0, smooth}, {0.5, 1, smooth}, {1, 0, smooth}}}},
        {msg("Pop"), {{{0, 0}, {0.12, 1, smooth}, {1, 0, smooth}}}},
        {msg("In and out"), {{{0, 0}, {0.15, 1}, {0.75, 1}, {1, 0}}}},
        {msg("Step"), {{{0, 1}, {0.5, 1}, {0.5, 0}, {1, 0}}}},
        {msg("Pulse"),
         {{{0, 0, smooth}, {0.25, 1, smooth}, {0.5, 0.2, smooth}, {0.75, 1, smooth}, {1, 0, smooth}}}},
        {msg("Flicker"),
         {{{0, 1}, {0.15, 0.4}, {0.25, 0.95}, {0.4, 0.3}, {0.55, 0.8}, {0.7, 0.2}, {0.8, 0.55}, {1, 0}}}},
        {msg("Bounce"),
         {{{0, 1, smooth}, {0.4, 0}, {0.6, 0.4, smooth}, {0.8, 0}, {0.9, 0.12, smooth}, {1, 0}}}},
    };
}

} // namespace driftless
