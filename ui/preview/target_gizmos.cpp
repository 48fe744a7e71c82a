#include "ui/preview/gizmo_parts.h"

#include <algorithm>

namespace driftless {

void addTargetHandles(Gizmo& gizmo, const Emitter& emitter, const Measure& measure) {
    const auto add = [&](std::string_view property, const QString& name, Vec2 target,
                         Vec2& (*targetOf)(Motion&)) {
        // The parameter has a handle of its own.
        if (std::ranges::any_of(emitter.tracks, [&](const Track& track) {
                return track.property == property && track.mode == TrackMode::Set && !track.parameter.empty();
            }))
            return;
        gizmo.outlines.push_back({{emitter.position, target}, Stroke::Hint});
        gizmo.outlines.push_back({arcPoints(target, 9 * measure.metersPerPixel), Stroke::Hint});
        gizmo.handles.push_back(pointHandle(target, HandleLook::Diamond, name, measure,
                                            [targetOf, index = gizmo.item.index](Effect& effect, Vec2 to) {
                                                targetOf(effect.emitters[index].motion) = to;
                                            }));
    };
    const Motion& motion = emitter.motion;
    if (motion.arrival && !motion.arrival->gathers)
        add("motion.arrival.target", Handles::tr("Target"), motion.arrival->target,
            [](Motion& edited) -> Vec2& { return edited.arrival->target; });
    if (motion.beam)
        add("motion.beam.target", Handles::tr("Beam target"), motion.beam->target,
            [](Motion& edited) -> Vec2& { return edited.beam->target; });
}

} // namespace driftless
