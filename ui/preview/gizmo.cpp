#include "ui/preview/gizmo.h"

#include "ui/document/item_placing.h"
#include "ui/preview/gizmo_parts.h"
#include "ui/preview/gizmo_space.h"
#include "ui/preview/group_gizmo.h"
#include "ui/preview/path_gizmo.h"

#include <set>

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

/// In the item's own coordinates.
void buildOwnGizmo(Gizmo& gizmo, const Effect& effect, const Measure& measure, const Bounds& view) {
    const auto [kind, index] = gizmo.item;
    if (kind == ItemKind::Field)
        buildFieldGizmo(gizmo, effect.fields[index], measure, view);
    else if (kind == ItemKind::Collider)
        buildColliderGizmo(gizmo, effect.colliders[index], measure, view);
    else if (kind == ItemKind::Emitter)
        buildEmitterGizmo(gizmo, effect.emitters[index], measure);
    else if (kind == ItemKind::Path)
        buildPathGizmo(gizmo, effect, measure);
    else if (kind == ItemKind::Body)
        buildBodyGizmo(gizmo, effect.gravity->bodies[index], measure);
    else if (kind == ItemKind::Group && (gizmo.selected || gizmo.marked))
        buildGroupGizmo(gizmo, effect, measure);
    else if (kind == ItemKind::Effect && gizmo.selected)
        buildRootGizmo(gizmo, effect, measure);
    if (kind == ItemKind::Emitter)
        addPathsOfEmitter(gizmo, effect, measure);
}

} // namespace

std::vector<Gizmo> gizmosOf(const Effect& effect, Selection selection, const Measure& measure,
                            const Bounds& view, const Selections& marked) {
    constexpr std::size_t mostMarkedBodies = 64;
    const std::set<Selection> isMarked(marked.begin(), marked.end());
    std::vector<Gizmo> gizmos;
    for (const ItemKind kind : {ItemKind::Effect, ItemKind::Field, ItemKind::Collider, ItemKind::Path,
                                ItemKind::Emitter, ItemKind::Body, ItemKind::Group}) {
        const std::size_t count = itemCount(effect, kind);
        for (Selection item{kind}; item.index < count; ++item.index) {
            if (kind == ItemKind::Body && count > mostMarkedBodies && item != selection)
                continue;
            Gizmo& gizmo = gizmos.emplace_back(
                Gizmo{.item = item, .selected = item == selection, .marked = isMarked.contains(item)});
            buildInSpace(gizmo, spaceOf(effect, item), measure, view,
                         [&](const Measure& ownMeasure, const Bounds& ownView) {
                             buildOwnGizmo(gizmo, effect, ownMeasure, ownView);
                         });
        }
    }

    std::erase_if(gizmos, [](const Gizmo& gizmo) { return gizmo.handles.empty(); });
    for (Gizmo& gizmo : gizmos)
        dropCrowdedHandles(gizmo, measure);
    std::stable_partition(gizmos.begin(), gizmos.end(), [](const Gizmo& gizmo) { return !gizmo.selected; });
    return gizmos;
}

} // namespace driftless
