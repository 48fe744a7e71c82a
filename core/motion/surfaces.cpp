#include "core/motion/surfaces.h"

#include <algorithm>

namespace driftless {

bool Surfaces::exists(const ColliderLayers& layers, SurfaceId id) {
    return id >= 0 && layerOf(id) < layers.size() && layers[layerOf(id)].set != nullptr &&
           partOf(id) < layers[layerOf(id)].set->parts().size();
}

bool Surfaces::anyMoves() const {
    return std::ranges::any_of(layers_, [&](const ColliderLayer& layer) {
        return layer.set != nullptr &&
               (layer.glide.isOn() || (space_.glide.isOn() && !space_.isThatOf(layer.placement)));
    });
}

Surfaces::Sight Surfaces::sightOf(std::size_t layer) const {
    const ColliderLayer& seen = layers_[layer];
    Sight sight{seen.set, layer};
    if (!space_.isThatOf(seen.placement)) {
        sight.view = viewOfLayer(layer);
        sight.isDirect = sight.view.toParticle == Pose{} && sight.view.drift == Vec2{};
    }
    if (seen.glide.isOn()) {
        const auto [elapsed, pace] = time_.progressOf(seen.glide);
        sight.secondsToGo = seen.glide.seconds() - elapsed;
        sight.pace = pace;
        sight.isDirect = false;
    }
    return sight;
}

Surface Surfaces::surfaceOf(const Sight& sight, SurfaceId id) const {
    ColliderPart part = sight.set->parts()[partOf(id)];
    const Pose& pose = sight.view.toParticle;
    Vec2 velocity;
    if (!sight.isDirect) {
        const Vec2 own = sight.set->entries()[part.collider].velocity;
        part.from = pose.point(part.from - own * sight.secondsToGo);
        part.to = pose.point(part.to - own * sight.secondsToGo);
        part.normal = pose.direction(part.normal);
        part.cornerMiddle = pose.direction(part.cornerMiddle);
        part.radius *= pose.size();
        velocity = pose.vector(own * sight.pace) + sight.view.drift;
    }
    const bool isArc = id % 2 != 0;
    // One result for both kinds is made in place. A copy would wait for the stores that it reads.
    Surface surface =
        isArc ? circleSurface(part.from, part.radius + radius_)
              : Surface{.normal = part.normal, .low = -endless, .high = endless, .tolerance = solidTolerance};
    surface.piece = idOf(sight.layer, sight.set->pieceOf(partOf(id)), false);
    surface.velocity = velocity;
    if (isArc) {
        if (part.kind != ColliderPart::Circle) {
            surface.normal = part.cornerMiddle;
            surface.halfSpan = {dot(surface.normal, part.normal),
                                std::abs(cross(surface.normal, part.normal))};
        }
        return surface;
    }
    if (part.kind != ColliderPart::Plane) {
        const Vec2 along = perpendicular(part.normal);
        std::tie(surface.low, surface.high) = std::minmax({dot(part.from, along), dot(part.to, along)});
    }
    // A segment is given a thickness near rounding. Then a particle is always on one side, and one born on
    // the segment is inside it and leaves freely. All of a set get the same, so that a row makes an even
    // floor.
    double margin = radius_;
    if (part.kind == ColliderPart::ThinEdge && radius_ < 4 * solidTolerance) {
        const double extent = sight.set->thinExtent() * pose.size() + taxicabLength(pose.origin);
        const double thinness = 1e-12 + 4e-14 * extent;
        margin = std::max(margin, thinness);
        surface.tolerance = thinness / 2;
    }
    surface.height = dot(part.from, part.normal) + margin;
    return surface;
}

Bounds Surfaces::regionOf(const Sight& sight, const Trajectory& trajectory, double horizon,
                          double margin) const {
    const Pose& pose = sight.view.toParticle;
    Trajectory seen = trajectory;
    if (!sight.isDirect) {
        seen = seen.relativeTo(sight.view.drift);
        seen = {{pose.inversePoint(seen.start.position), pose.inverseVector(seen.start.velocity)},
                pose.inverseVector(seen.acceleration),
                seen.drag};
    }
    // These bound the contract's two weights.
    const double first = seen.drag * horizon > 1 ? 1 / seen.drag : horizon;
    const double second = std::min(horizon / 2, first) * horizon;
    margin = (margin + radius_) / pose.size() + 1e-6 + 1e-9 * taxicabLength(seen.start.position);
    Bounds region;
    for (const Vec2 flown : {Vec2{}, seen.start.velocity * first})
        for (const Vec2 fallen : {Vec2{}, seen.acceleration * second})
            region.include(seen.start.position + flown + fallen, margin);
    return region;
}

double Surfaces::clearanceAt(Vec2 point, double most) const {
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
        forEachNear(layer, point, most, [&](SurfaceId /*id*/, const Surface& surface) {
            const double along = dot(point, perpendicular(surface.normal));
            const double beside = surface.round ? 0 : std::max(surface.low - along, along - surface.high);
            most = std::min(most, std::max(std::abs(surface.gapTo(point)), beside));
        });
    }
    return most;
}

[[gnu::flatten]] std::optional<SurfaceHit>
Surfaces::firstHitOf(const Trajectory& trajectory, double horizon,
                     std::array<std::int32_t, 2> exceptPieces) const {
    std::optional<SurfaceHit> first;
    const auto tryHit = [&](const Sight& sight, SurfaceId id) {
        const Surface surface = surfaceOf(sight, id);
        if (surface.piece == exceptPieces[0] || surface.piece == exceptPieces[1])
            return false;
        const std::optional<SurfaceCrossing> crossing = firstHit(trajectory, surface, horizon);
        const bool isFirst = crossing && (!first || std::pair(crossing->time, id) <
                                                        std::pair(first->crossing.time, first->surface));
        if (isFirst)
            first = {*crossing, id};
        return isFirst;
    };
    bool hasPieces = false;
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
        const ColliderSet* set = layers_[layer].set;
        if (set == nullptr)
            continue;
        hasPieces |= set->hasPieces();
        const Sight sight = sightOf(layer);
        for (const std::uint32_t plane : set->planes())
            if (tryHit(sight, idOf(layer, plane, false)))
                horizon = first->crossing.time;
    }
    // A root's last bits depend on the horizon, so it now stays as it is, whatever order the tree visits in.
    for (std::size_t layer = 0; hasPieces && layer < layers_.size(); ++layer) {
        if (layers_[layer].set == nullptr)
            continue;
        const Sight sight = sightOf(layer);
        Bounds region = regionOf(sight, trajectory, first ? first->crossing.time : horizon, 0);
        const Vec2 start = sight.view.toParticle.inversePoint(trajectory.start.position);
        sight.set->forEachPartIn(region, start, [&](std::uint32_t part) {
            forEachOfPart(sight, part, [&](SurfaceId id) {
                if (tryHit(sight, id))
                    region = regionOf(sight, trajectory, first->crossing.time, 0);
            });
        });
    }
    return first;
}

} // namespace driftless
