#include "core/motion/carry_over.h"

namespace driftless {
namespace {

/// A hop that would be over within about this time is none.
constexpr double briefestHop = 1.0 / 30;

/// The same surface in the other set, which is the next one or the one before.
SurfaceId counterpartOf(SurfaceId id, const Surfaces& own, const Surfaces& other,
                        std::uint32_t ColliderSet::Entry::*link) {
    if (id == noSurface)
        return noSurface;
    const std::size_t layer = Surfaces::layerOf(id);
    const ColliderSet* from = own.layer(layer).set;
    const ColliderSet* to = other.layer(layer).set;
    if (from == nullptr || to == nullptr)
        return noSurface;
    if (from == to)
        return id;
    const std::uint32_t part = Surfaces::partOf(id);
    const ColliderSet::Entry& entry = from->entries()[from->parts()[part].collider];
    return entry.*link == ColliderSet::unmatched
               ? noSurface
               : Surfaces::idOf(layer, to->entries()[entry.*link].firstPart + part - entry.firstPart,
                                id % 2 != 0);
}

/// Whether a particle stays on a surface, which it is then put on exactly.
bool staysOn(const Surface& surface, Phase2& state, bool sticks, double fastestAway) {
    const Vec2 normal = surface.normalAt(state.position);
    const double gap = surface.gapTo(state.position);
    const double away = dot(state.velocity - surface.velocity, normal);
    const bool drops = gap > surface.tolerance + fastestAway * briefestHop || away > fastestAway;
    if (!sticks && (drops || !surface.isUnder(state.position)))
        return false;
    if (std::abs(gap) > surface.tolerance / 2)
        state.position -= normal * gap;
    return true;
}

struct Swallowing {
    SurfaceId id = noSurface;
    Surface surface;
    double depth = endless;
};

/// The surface that has come over the particle, or the nearest of several.
Swallowing findSwallowing(Vec2 position, const Surfaces& before, const Surfaces& after) {
    Swallowing found;
    for (std::size_t layer = 0; layer < std::tuple_size_v<ColliderLayers>; ++layer) {
        const ColliderSet* set = after.layer(layer).set;
        if (set == nullptr || before.layer(layer).set == nullptr)
            continue;
        const Pose pose = after.viewOfLayer(layer).toParticle;
        const double jump =
            (set != before.layer(layer).set ? set->jump * pose.size() : 0) +
            length(pose.point(before.viewOfLayer(layer).toParticle.inversePoint(position)) - position);
        if (jump == 0)
            continue;
        after.forEachNear(layer, position, jump, [&](SurfaceId id, const Surface& surface) {
            const double depth = -surface.gapTo(position);
            if (depth <= surface.tolerance || std::pair(depth, id) >= std::pair(found.depth, found.id) ||
                !surface.isUnder(position))
                return;
            const SurfaceId earlier = counterpartOf(id, after, before, &ColliderSet::Entry::earlier);
            if (earlier != noSurface && before[earlier].gapTo(position) >= -surface.tolerance)
                found = {id, surface, depth};
        });
    }
    return found;
}

} // namespace

void carryOver(Phase2& state, ContactState& contact, const Surfaces& before, const Obstacles& after,
               double weight, double changeSeconds) {
    const auto keep = [&](SurfaceId& id, double fastestAway) {
        id = counterpartOf(id, before, after.surfaces, &ColliderSet::Entry::later);
        if (id != noSurface && !staysOn(after.surfaces[id], state, contact.stuck, fastestAway))
            id = noSurface;
    };
    const double slowest = after.collision.restSpeed;
    keep(contact.landing, slowest);
    keep(contact.corner, slowest + weight * briefestHop);
    keep(contact.support, slowest + weight * briefestHop);
    if (contact.stuck)
        return;

    const auto& [id, surface, depth] = findSwallowing(state.position, before, after.surfaces);
    if (id == noSurface)
        return;
    const Vec2 normal = surface.normalAt(state.position);
    state.position += normal * depth;
    // A particle that does not bounce heads into the surface instead, which makes this a hit.
    const double speed = depth / changeSeconds;
    const double away = dot(state.velocity - surface.velocity, normal);
    const double wanted = after.collision.response == CollisionResponse::Bounce
                              ? std::max(away, speed + after.collision.restitution * (speed - away))
                              : std::min(away - speed, -speed);
    state.velocity += normal * (wanted - away);
    contact.landing = contact.corner = noSurface;
    if (contact.support != noSurface &&
        dot(normal, after.surfaces[contact.support].normalAt(state.position)) > 1e-9)
        contact.support = noSurface;
}

} // namespace driftless
