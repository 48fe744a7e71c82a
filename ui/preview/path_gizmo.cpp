#include "ui/preview/path_gizmo.h"

#include "core/effect/groups.h"
#include "core/effect/limits.h"
#include "core/effect/traced_path.h"
#include "ui/preview/gizmo_parts.h"
#include "ui/preview/path_nodes.h"
#include "ui/preview/round_numbers.h"

namespace driftless {
namespace {

std::vector<Vec2> lineOf(const TracedPath& path, const Pose& pose) {
    std::vector<Vec2> points = path.points();
    for (Vec2& point : points)
        point = pose.point(point);
    return points;
}

/// Builds in the path's own coordinates.
class PathGizmoBuilder {
public:
    PathGizmoBuilder(Gizmo& gizmo, const Effect& effect, const PlacedPath& placed, const Measure& measure)
        : gizmo_(gizmo), path_(effect.paths[placed.index]), placed_(placed), measure_(measure) {}

    void addLine(Stroke stroke) {
        const TracedPath traced(path_);
        gizmo_.outlines.push_back({lineOf(traced, placed_.pose), stroke});
        if (const auto [point, slope] = traced.at(0.1); stroke == Stroke::Solid && slope != Vec2{})
            addOutline({point - normalizedOr(slope, {1, 0}) * pixels(1), point}, Stroke::Arrow);
    }

    /// It moves the whole path.
    void addOrigin() {
        Bounds box;
        for (const PathNode& node : path_.nodes)
            box.include(node.point);
        const Vec2 center = path_.type == CurvedPathType::Circle || box.empty() ? path_.center : box.center();
        handle(center, HandleLook::Origin, Handles::tr("Path"), {},
               [center, before = path_](CurvedPath& path, Vec2 to, const Measure& now) {
                   if (path.type == CurvedPathType::Circle)
                       path.center = now.snapped(to);
                   const Vec2 shift = now.snapped(to - center);
                   for (std::size_t node = 0; node < path.nodes.size(); ++node)
                       path.nodes[node].point = before.nodes[node].point + shift;
               });
    }

    void addCircleHandles() {
        const Vec2 center = path_.center;
        const Vec2 start = directionOf(path_.arcStart);
        const Vec2 onLine = center + Vec2{start.x, start.y * path_.heightRatio} * path_.radius;
        const Vec2 knob = onLine + start * pixels(18);
        handle(center + Vec2{-path_.radius, 0}, HandleLook::Square, Handles::tr("Path radius"),
               measure_.lengthText(path_.radius), [](CurvedPath& path, Vec2 to, const Measure& now) {
                   if (const double radius = now.snapped(length(to - path.center)); radius > 0)
                       path.radius = radius;
               });
        handle(center + Vec2{0, -path_.radius * path_.heightRatio}, HandleLook::Square,
               Handles::tr("Path height ratio"), QString("%L1").arg(path_.heightRatio),
               [](CurvedPath& path, Vec2 to, const Measure& now) {
                   path.heightRatio =
                       roundedTo(std::abs(to.y - path.center.y) / path.radius, now.snaps ? 0.25 : 0.01);
               });
        addOutline({onLine, knob}, Stroke::Hint);
        handle(knob, HandleLook::Round, Handles::tr("Path start"), Measure::angleText(path_.arcStart),
               [](CurvedPath& path, Vec2 to, const Measure& now) {
                   const Vec2 way = to - path.center;
                   path.arcStart = now.snappedAngle(
                       degreesOf({way.x, path.heightRatio > 0 ? way.y / path.heightRatio : way.y}));
               });
    }

    void addNodes(PathHandles handles, std::size_t firstNumber) {
        const std::size_t count = path_.nodes.size();
        for (std::size_t node = 0; node < count; ++node)
            addNode(node).number = firstNumber + node;
        for (std::size_t node = 0; node < count; ++node) {
            const bool offersMore = handles == PathHandles::All;
            const bool hasLegOut = node < legCount(path_);
            const bool hasLegIn = legCount(path_) > 0 && (node > 0 || path_.closed);
            addTangent(node, &PathNode::in,
                       offersMore && hasLegIn ? std::optional((node + count - 1) % count) : std::nullopt,
                       firstNumber);
            addTangent(node, &PathNode::out,
                       offersMore && hasLegOut ? std::optional((node + 1) % count) : std::nullopt,
                       firstNumber);
            if (offersMore && hasLegOut && distanceBetween(node, (node + 1) % count) > pixels(36))
                addNewNode(node).number = firstNumber + node;
        }
    }

private:
    using LocalDrag = std::function<void(CurvedPath& path, Vec2 to, const Measure& measure)>;

    double pixels(double count) const { return count * measure_.metersPerPixel / placed_.pose.size(); }
    double distanceBetween(std::size_t one, std::size_t other) const {
        return length(path_.nodes[one].point - path_.nodes[other].point);
    }

    void addOutline(std::vector<Vec2> points, Stroke stroke) {
        for (Vec2& point : points)
            point = placed_.pose.point(point);
        gizmo_.outlines.push_back({std::move(points), stroke});
    }

    Handle& handle(Vec2 local, HandleLook look, const QString& name, const QString& value, LocalDrag drag) {
        return gizmo_.handles.emplace_back(
            Handle{placed_.pose.point(local), look, name, value,
                   [placed = placed_, drag = std::move(drag)](Effect& effect, Vec2 to, const Measure& now) {
                       Measure own = now;
                       own.metersPerPixel /= placed.pose.size();
                       drag(effect.paths[placed.index], placed.pose.inversePoint(to), own);
                   }});
    }

    Handle& addNode(std::size_t node) {
        const Vec2 point = path_.nodes[node].point;
        Handle& made = handle(point, HandleLook::Square, Handles::tr("Node"), measure_.pointText(point),
                              [node](CurvedPath& path, Vec2 to, const Measure& now) {
                                  path.nodes[node].point = now.snapped(to);
                              });
        if (path_.nodes.size() > 2) {
            made.remove = [node, index = placed_.index](Effect& effect) {
                std::vector<PathNode>& nodes = effect.paths[index].nodes;
                nodes.erase(nodes.begin() + static_cast<std::ptrdiff_t>(node));
            };
        }
        return made;
    }

    /// A corner has none, but offers one on the way to its `neighbor`.
    void addTangent(std::size_t node, Vec2 PathNode::*side, std::optional<std::size_t> neighbor,
                    std::size_t firstNumber) {
        const PathNode& own = path_.nodes[node];
        const bool isOffer = own.*side == Vec2{};
        if (isOffer && !(neighbor && distanceBetween(node, *neighbor) > pixels(90)))
            return;
        const Vec2 tip =
            own.point +
            (isOffer ? normalizedOr(path_.nodes[*neighbor].point - own.point, {}) * pixels(22) : own.*side);
        addOutline({own.point, tip}, Stroke::Hint);
        Handle& made = handle(tip, isOffer ? HandleLook::Diamond : HandleLook::Round,
                              side == &PathNode::in ? Handles::tr("Handle in") : Handles::tr("Handle out"),
                              {}, [node, side, own](CurvedPath& path, Vec2 to, const Measure& now) {
                                  setHandle(path.nodes[node] = own, side, now.snapped(to - own.point));
                              });
        made.number = firstNumber + node;
        if (!isOffer)
            made.remove = [node, side, index = placed_.index](Effect& effect) {
                effect.paths[index].nodes[node].*side = {};
            };
    }

    Handle& addNewNode(std::size_t leg) {
        return handle(pointAt(path_, {leg}), HandleLook::Insert, Handles::tr("New node"), {},
                      [leg, count = path_.nodes.size()](CurvedPath& path, Vec2 to, const Measure& now) {
                          if (path.nodes.size() == count)
                              splitLeg(path, {leg});
                          path.nodes[leg + 1].point = now.snapped(to);
                      });
    }

    Gizmo& gizmo_;
    const CurvedPath& path_;
    const PlacedPath& placed_;
    const Measure& measure_;
};

} // namespace

std::vector<PlacedPath> pathsOf(const Effect& effect, const Emitter& emitter) {
    std::vector<PlacedPath> paths;
    const auto add = [&](const std::string& name, const Pose& pose) {
        const PlacedPath placed{static_cast<std::size_t>(findNamed(effect.paths, name) - effect.paths.data()),
                                pose};
        if (pose.size() > 0 && std::ranges::count(paths, placed) == 0)
            paths.push_back(placed);
    };
    if (emitter.ride)
        add(emitter.ride->path, {emitter.position});
    if (emitter.motion.follow)
        add(emitter.motion.follow->path, {emitter.position});
    if (const Shape& shape = emitter.shape; shape.type == ShapeType::Path)
        add(shape.path, Pose::of({emitter.position, shape.rotation, shape.scale}));
    return paths;
}

std::vector<PlacedPath> placesOfPath(const Effect& effect, std::size_t path) {
    std::vector<PlacedPath> places;
    for (const Emitter& emitter : effect.emitters) {
        for (const PlacedPath& used : pathsOf(effect, emitter)) {
            if (used.index != path)
                continue;
            const PlacedPath placed{path, standingOf(effect, emitter.group).pose * used.pose};
            if (placed.pose.size() > 0 && std::ranges::count(places, placed) == 0)
                places.push_back(placed);
        }
    }
    if (places.empty())
        places.push_back({path});
    return places;
}

void addPathParts(Gizmo& gizmo, const Effect& effect, const PlacedPath& placed, PathHandles handles,
                  const Measure& measure, std::size_t firstNumber) {
    PathGizmoBuilder builder(gizmo, effect, placed, measure);
    builder.addLine(handles == PathHandles::None ? Stroke::Dashed : Stroke::Solid);
    if (handles == PathHandles::None)
        return;
    if (effect.paths[placed.index].type == CurvedPathType::Circle)
        builder.addCircleHandles();
    else
        builder.addNodes(handles, firstNumber);
}

void addPathsOfEmitter(Gizmo& gizmo, const Effect& effect, const Measure& measure) {
    if (!gizmo.selected)
        return;
    std::size_t firstNumber = 0;
    for (const PlacedPath& placed : pathsOf(effect, effect.emitters[gizmo.item.index])) {
        addPathParts(gizmo, effect, placed, PathHandles::All, measure, firstNumber);
        firstNumber += limits::pathNodes;
    }
}

void buildPathGizmo(Gizmo& gizmo, const Effect& effect, const Measure& measure) {
    const std::vector<PlacedPath> places = placesOfPath(effect, gizmo.item.index);
    PathGizmoBuilder(gizmo, effect, places.front(), measure).addOrigin();
    addPathParts(gizmo, effect, places.front(), gizmo.selected ? PathHandles::All : PathHandles::None,
                 measure);
    for (std::size_t place = 1; place < places.size(); ++place)
        PathGizmoBuilder(gizmo, effect, places[place], measure).addLine(Stroke::Hint);
}

} // namespace driftless
