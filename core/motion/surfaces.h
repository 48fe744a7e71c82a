#pragma once

#include "core/motion/collider_set.h"
#include "core/motion/particle_space.h"
#include "core/motion/surface.h"

#include <array>

namespace driftless {

/// Who put a collider there.
enum class ColliderOwner : std::uint8_t { Effect, Instance, SharedSet };

struct ColliderLayer {
    const ColliderSet* set = nullptr; ///< null if it is empty
    Placement placement = Placement::World;
    ColliderOwner owner = ColliderOwner::Effect;
    GlideTime glide;

    bool operator==(const ColliderLayer&) const = default;
};

/// The effect's own colliders that stand still and those that have tracks, each by placement; then the
/// instance's and a shared set.
using ColliderLayers = std::array<ColliderLayer, 2 * placementCount + 2>;

/// A layer, a part of its set, and whether it is that part's arc.
using SurfaceId = std::int32_t;
constexpr SurfaceId noSurface = -1;

struct SurfaceHit {
    SurfaceCrossing crossing;
    SurfaceId surface = noSurface;
};

/// All surfaces as one particle sees them at one instant: in its space, and grown by its radius. They are
/// made as they are asked for, so that any number of emitters and instances can share a set.
class Surfaces {
public:
    Surfaces(const ColliderLayers& layers, const ParticleSpace& space, const ParticleTime& time,
             double radius)
        : layers_(layers), space_(space), time_(time), radius_(radius) {}

    static std::size_t layerOf(SurfaceId id) { return static_cast<std::size_t>(id) >> layerShift; }
    static std::uint32_t partOf(SurfaceId id) { return (static_cast<std::uint32_t>(id) & partMask) >> 1; }
    static SurfaceId idOf(std::size_t layer, std::uint32_t part, bool round) {
        return static_cast<SurfaceId>(layer << layerShift | part << 1 | (round ? 1U : 0U));
    }
    static bool exists(const ColliderLayers& layers, SurfaceId id);

    Surface operator[](SurfaceId id) const { return surfaceOf(sightOf(layerOf(id)), id); }
    const ColliderLayer& layer(std::size_t index) const { return layers_[index]; }
    SpaceView viewOfLayer(std::size_t index) const { return viewOf(layers_[index].placement, space_, time_); }
    bool anyMoves() const;

    /// The earliest hit by `horizon` on any convex piece but these two. Of two at one time, the lower id
    /// wins.
    std::optional<SurfaceHit> firstHitOf(const Trajectory& trajectory, double horizon,
                                         std::array<std::int32_t, 2> exceptPieces) const;

    /// No surface is nearer to the point than this, which is at most `most`.
    double clearanceAt(Vec2 point, double most) const;

    /// Visits at least all of a layer's surfaces that are within `distance` of a point. A visit may lower it.
    template <typename Visit>
    void forEachNear(std::size_t layer, Vec2 point, const double& distance, const Visit& visit) const {
        if (layers_[layer].set == nullptr)
            return;
        const Sight sight = sightOf(layer);
        const auto visitPart = [&](std::uint32_t part) {
            forEachOfPart(sight, part, [&](SurfaceId id) { visit(id, surfaceOf(sight, id)); });
        };
        for (const std::uint32_t plane : sight.set->planes())
            visitPart(plane);
        const auto around = [&] { return regionOf(sight, {{point, sight.view.drift}}, 0, distance); };
        Bounds region = around();
        sight.set->forEachPartIn(region, region.center(), [&](std::uint32_t part) {
            const double before = distance;
            visitPart(part);
            if (distance < before)
                region = around();
        });
    }

private:
    static constexpr int layerShift = 24;
    static constexpr std::uint32_t partMask = (1U << layerShift) - 1;

    /// How the particle sees one layer.
    struct Sight {
        const ColliderSet* set = nullptr;
        std::size_t layer = 0;
        bool isDirect = true; ///< the set stands still in the particle's own space
        SpaceView view;
        double secondsToGo = 0;
        double pace = 0;
    };

    Sight sightOf(std::size_t layer) const;
    Surface surfaceOf(const Sight& sight, SurfaceId id) const;
    /// In the set's space: all that the trajectory can touch by `horizon`, and a margin.
    Bounds regionOf(const Sight& sight, const Trajectory& trajectory, double horizon, double margin) const;

    template <typename Visit>
    void forEachOfPart(const Sight& sight, std::uint32_t index, const Visit& visit) const {
        const ColliderPart& part = sight.set->parts()[index];
        if (part.kind != ColliderPart::Circle)
            visit(idOf(sight.layer, index, false));
        if (part.cornerMiddle != Vec2{} && part.radius + radius_ >= 4 * solidTolerance)
            visit(idOf(sight.layer, index, true));
    }

    const ColliderLayers& layers_;
    const ParticleSpace& space_;
    ParticleTime time_;
    double radius_;
};

} // namespace driftless
