#include "ui/preview/gizmo.h"

#include "ui/preview/gizmo_parts.h"

namespace driftless {
namespace {

/// A handle that would sit on the item's origin could not be told from it. Zooming in brings it back.
void dropCrowdedHandles(Gizmo& gizmo, const Measure& measure) {
    constexpr double roomPixels = 8;
    const Vec2 origin = gizmo.handles.front().position;
    const auto isCrowded = [&](const Handle& handle) {
        return !gizmo.selected || length(handle.position - origin) < roomPixels * measure.metersPerPixel;
    };
    gizmo.handles.erase(std::remove_if(gizmo.handles.begin() + 1, gizmo.handles.end(), isCrowded),
                        gizmo.handles.end());
}

} // namespace

std::vector<Gizmo> gizmosOf(const Effect& effect, Selection selection, const Measure& measure,
                            const Bounds& view) {
    constexpr std::size_t mostMarkedBodies = 64;
    std::vector<Gizmo> gizmos;
    const auto add = [&](ItemKind kind, std::size_t index) -> Gizmo& {
        const Selection item{kind, index};
        return gizmos.emplace_back(Gizmo{item, item == selection});
    };
    for (std::size_t index = 0; index < effect.fields.size(); ++index)
        buildFieldGizmo(add(ItemKind::Field, index), effect.fields[index], measure, view);
    for (std::size_t index = 0; index < effect.colliders.size(); ++index)
        buildColliderGizmo(add(ItemKind::Collider, index), effect.colliders[index], measure, view);
    for (std::size_t index = 0; index < effect.emitters.size(); ++index)
        buildEmitterGizmo(add(ItemKind::Emitter, index), effect.emitters[index], measure);
    const std::size_t bodies = effect.gravity ? effect.gravity->bodies.size() : 0;
    for (std::size_t index = 0; index < bodies; ++index) {
        if (bodies <= mostMarkedBodies || selection == Selection{ItemKind::Body, index})
            buildBodyGizmo(add(ItemKind::Body, index), effect.gravity->bodies[index], measure);
    }

    std::erase_if(gizmos, [](const Gizmo& gizmo) { return gizmo.handles.empty(); });
    for (Gizmo& gizmo : gizmos)
        dropCrowdedHandles(gizmo, measure);
    std::stable_partition(gizmos.begin(), gizmos.end(), [](const Gizmo& gizmo) { return !gizmo.selected; });
    return gizmos;
}

} // namespace driftless
