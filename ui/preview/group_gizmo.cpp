#include "ui/preview/group_gizmo.h"

#include "ui/document/item_placing.h"
#include "ui/document/item_tree.h"
#include "ui/document/keying.h"
#include "ui/preview/gizmo_parts.h"
#include "ui/preview/round_numbers.h"

namespace driftless {
namespace {

constexpr double frameMarginPixels = 44;
constexpr double turnKnobPixels = 76;

std::vector<Vec2> frameAround(const Bounds& bounds, const Measure& measure) {
    const Vec2 margin = Vec2{1, 1} * (frameMarginPixels * measure.metersPerPixel);
    return boxPoints(bounds.min - margin, bounds.max + margin);
}

} // namespace

void buildGroupGizmo(Gizmo& gizmo, const Effect& effect, const Measure& measure) {
    const std::size_t index = gizmo.item.index;
    const Group& group = effect.groups[index];
    const Vec2 origin = group.position;
    gizmo.enabled = group.enabled;
    gizmo.handles.push_back(
        pointHandle(origin, HandleLook::Origin, Handles::tr("Position"), measure,
                    [index](Effect& edited, Vec2 to) { edited.groups[index].position = to; }));
    if (!gizmo.selected)
        return;

    // The margin is the same at any scale, so that a group of no size can be pulled open again.
    const Pose axes = Pose::of({origin, group.rotation, 1, group.flipX, group.flipY});
    Selections members = withMembers(effect, {gizmo.item});
    members.pop_back();
    Bounds bounds = boundsOfPlaces(effect, members, gizmo.item);
    bounds.include(Vec2{});
    std::vector<Vec2> frame = frameAround({bounds.min * group.scale, bounds.max * group.scale}, measure);
    for (Vec2& corner : frame)
        corner = axes.point(corner);
    gizmo.outlines.push_back({frame, Stroke::Dashed});
    for (std::size_t corner = 0; corner < 4; ++corner) {
        const Vec2 reach = frame[corner] - origin;
        gizmo.handles.push_back(
            {frame[corner],
             HandleLook::Square,
             Handles::tr("Scale"),
             QString("× %L1").arg(group.scale),
             [=, start = group.scale > 0 ? group.scale : 1](Effect& edited, Vec2 to, const Measure& now) {
                 const double scale = start * std::max(0.01, dot(to - origin, reach) / lengthSquared(reach));
                 edited.groups[index].scale =
                     now.snaps ? roundedTo(scale, roundStepAbove(scale / 20)) : roundedCoarsely(scale);
             },
             {},
             corner});
    }

    // The knob lies on the group's own x axis, which shows which way it faces.
    const Vec2 knob = axes.point({turnKnobPixels * measure.metersPerPixel, 0});
    gizmo.outlines.push_back({{origin, knob}, Stroke::Hint});
    gizmo.outlines.push_back(
        {arcPoints(origin, length(knob - origin), degreesOf(knob - origin) - 18, 36), Stroke::Hint});
    gizmo.handles.push_back(
        {knob, HandleLook::Round, Handles::tr("Rotation"), Measure::angleText(group.rotation),
         [=, flipped = group.flipX](Effect& edited, Vec2 to, const Measure& now) {
             edited.groups[index].rotation = now.snappedAngle(degreesOf(flipped ? origin - to : to - origin));
         }});
}

void buildRootGizmo(Gizmo& gizmo, const Effect& effect, const Measure& measure) {
    const Bounds bounds = boundsOfPlaces(effect, everyItemOf(effect), {});
    if (bounds.empty())
        return;
    // Its handle is at a corner, since the middle usually belongs to an emitter.
    const std::vector<Vec2> frame = frameAround(bounds, measure);
    gizmo.outlines.push_back({frame, Stroke::Dashed});
    gizmo.handles.push_back(
        {frame[3], HandleLook::Origin, Handles::tr("Whole effect"), measure.pointText(bounds.center())});
}

bool movesSelection(const Gizmo& gizmo, const Handle& handle) {
    return handle.look == HandleLook::Origin && &handle == &gizmo.handles.front();
}

Handle::Drag dragOfItems(Keying& keying, std::shared_ptr<const Effect> before, Selections items, Vec2 from) {
    return [&keying, before = std::move(before), items = std::move(items), from](Effect& effect, Vec2 to,
                                                                                 const Measure& now) {
        effect = *before;
        const Vec2 shift = now.snapped(to - from);
        if (!keying.isRecording())
            return shiftItems(effect, items, shift);
        // A recorded move is a key of its own, so the other keys stay where they are.
        keying.withKeys([&](Effect& posed) {
            shiftItems(posed, items, shift);
            const auto keepTracks = [&](auto list) {
                for (std::size_t index = 0; index < (posed.*list).size(); ++index)
                    (posed.*list)[index].tracks = ((*before).*list)[index].tracks;
            };
            keepTracks(&Effect::emitters);
            keepTracks(&Effect::colliders);
            keepTracks(&Effect::fields);
            keepTracks(&Effect::groups);
        })(effect);
    };
}

} // namespace driftless
