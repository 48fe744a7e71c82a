#include "ui/preview/path_drawing.h"

#include "core/effect/groups.h"
#include "ui/document/new_paths.h"
#include "ui/preview/gizmo_parts.h"
#include "ui/preview/path_gizmo.h"
#include "ui/preview/path_nodes.h"

namespace driftless {
namespace {

std::optional<PlacedPath> drawnPath(const Effect& effect, Selection selection) {
    if (selection.kind == ItemKind::Path)
        return placesOfPath(effect, selection.index).front();
    if (selection.kind != ItemKind::Emitter)
        return std::nullopt;
    const Emitter& emitter = effect.emitters[selection.index];
    const Pose group = standingOf(effect, emitter.group).pose;
    const std::vector<PlacedPath> paths = pathsOf(effect, emitter);
    if (paths.empty() || group.size() == 0)
        return std::nullopt;
    return PlacedPath{paths.front().index, group * paths.front().pose};
}

/// Where a path would lie that the selected emitter rides.
Pose poseOfNewPath(const Effect& effect, Selection selection) {
    if (selection.kind != ItemKind::Emitter)
        return {};
    const Emitter& emitter = effect.emitters[selection.index];
    const Pose pose = standingOf(effect, emitter.group).pose.shifted(emitter.position);
    return pose.size() > 0 ? pose : Pose{};
}

Vec2 snappedInto(const Pose& pose, Vec2 point, Measure measure) {
    measure.metersPerPixel /= pose.size();
    return measure.snapped(pose.inversePoint(point));
}

/// Pulls both handles out of a node.
Handle::Drag pullHandles(const PlacedPath& placed, std::size_t node) {
    return [=](Effect& effect, Vec2 to, const Measure& now) {
        PathNode& own = effect.paths[placed.index].nodes[node];
        own.out = snappedInto(placed.pose.shifted(own.point), to, now);
        own.in = Vec2{} - own.out;
    };
}

PathStroke newPathStroke(const Effect& effect, Selection selection, Vec2 point, const Measure& measure) {
    const PlacedPath placed{effect.paths.size(), poseOfNewPath(effect, selection)};
    return {Handles::tr("Draw Path"),
            [selection, first = snappedInto(placed.pose, point, measure)](Effect& edited) {
                addRiddenPath(edited, {.nodes = {{first}}}, selection);
            },
            selection.kind == ItemKind::Emitter ? selection : Selection{ItemKind::Path, placed.index},
            pullHandles(placed, 0)};
}

} // namespace

std::vector<Gizmo> pathDrawingGizmos(const Effect& effect, Selection selection, const Measure& measure) {
    Gizmo gizmo{selection, true};
    if (const std::optional<PlacedPath> placed = drawnPath(effect, selection))
        addPathParts(gizmo, effect, *placed, PathHandles::Drawing, measure);
    if (gizmo.handles.empty())
        return {};
    return {gizmo};
}

std::optional<PathStroke> pathStrokeAt(const Effect& effect, Selection selection, Vec2 point,
                                       const Handle* under, const Measure& measure) {
    constexpr double reachPixels = 5;
    const std::optional<PlacedPath> placed = drawnPath(effect, selection);
    if (!placed)
        return newPathStroke(effect, selection, point, measure);
    const std::size_t index = placed->index;
    const CurvedPath& path = effect.paths[index];
    const bool isOpen = path.type == CurvedPathType::Bezier && !path.closed;
    if (under != nullptr) {
        if (!isOpen || path.nodes.size() < 2 || under->look != HandleLook::Square || under->number != 0)
            return std::nullopt;
        return PathStroke{Handles::tr("Close Path"),
                          [index](Effect& edited) { edited.paths[index].closed = true; }, selection,
                          pullHandles(*placed, 0)};
    }
    if (const std::optional<PathSpot> spot =
            spotNear(path, placed->pose.inversePoint(point),
                     reachPixels * measure.metersPerPixel / placed->pose.size()))
        return PathStroke{
            Handles::tr("Add Node"), [index, spot](Effect& edited) { splitLeg(edited.paths[index], *spot); },
            selection,
            [index, pose = placed->pose, node = spot->leg + 1](Effect& edited, Vec2 to, const Measure& now) {
                edited.paths[index].nodes[node].point = snappedInto(pose, to, now);
            }};
    if (!isOpen)
        return newPathStroke(effect, selection, point, measure);
    return PathStroke{Handles::tr("Add Node"),
                      [index, last = snappedInto(placed->pose, point, measure)](Effect& edited) {
                          edited.paths[index].nodes.push_back({last});
                      },
                      selection, pullHandles(*placed, path.nodes.size())};
}

} // namespace driftless
