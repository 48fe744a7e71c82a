#include "ui/preview/gizmo_space.h"

#include "ui/preview/gizmo_parts.h"

namespace driftless {
namespace {

Measure measureInside(const Pose& pose, Measure measure) {
    measure.metersPerPixel /= pose.size();
    return measure;
}

} // namespace

void buildInSpace(Gizmo& gizmo, const Pose& pose, const Measure& measure, const Bounds& view,
                  const std::function<void(const Measure& measure, const Bounds& view)>& build) {
    if (pose == Pose{})
        return build(measure, view);
    if (!(pose.size() > 1e-30 && pose.size() < 1e30))
        return;
    Bounds ownView;
    for (const Vec2 corner : boxPoints(view.min, view.max))
        ownView.include(pose.inversePoint(corner));
    build(measureInside(pose, measure), ownView);

    for (Outline& outline : gizmo.outlines)
        for (Vec2& point : outline.points)
            point = pose.point(point);
    for (Handle& handle : gizmo.handles) {
        handle.position = pose.point(handle.position);
        if (handle.drag)
            handle.drag = [pose, drag = std::move(handle.drag)](Effect& effect, Vec2 to, const Measure& now) {
                drag(effect, pose.inversePoint(to), measureInside(pose, now));
            };
    }
}

} // namespace driftless
