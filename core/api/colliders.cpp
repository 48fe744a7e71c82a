#include "core/api/boundary.h"
#include "core/api/handles.h"
#include "core/sim/play/live_colliders.h"

#include <algorithm>

using namespace driftless;

namespace {

static_assert(static_cast<int>(ColliderType::Plane) == DRIFTLESS_COLLIDER_PLANE &&
              static_cast<int>(ColliderType::Segment) == DRIFTLESS_COLLIDER_SEGMENT &&
              static_cast<int>(ColliderType::Circle) == DRIFTLESS_COLLIDER_CIRCLE &&
              static_cast<int>(ColliderType::Box) == DRIFTLESS_COLLIDER_BOX &&
              static_cast<int>(ColliderType::Polygon) == DRIFTLESS_COLLIDER_POLYGON &&
              static_cast<int>(ColliderType::Polyline) == DRIFTLESS_COLLIDER_POLYLINE);
static_assert(sizeof(Vec2) == 2 * sizeof(double));

constexpr std::size_t mostSharedColliders = 65'536;
constexpr const char* noRoom =
    "`colliders` are more than `colliderCapacity` and `colliderPointCapacity` in the options allow.";

bool isModest(Vec2 point) {
    return std::abs(point.x) <= limits::farthest && std::abs(point.y) <= limits::farthest;
}

/// Null if nothing is wrong.
const char* faultOf(const ColliderOutline& outline) {
    const auto& [type, first, second, radius, points, pose, number] = outline;
    const char* const tooFar = "has a number that is not finite, or is beyond 1e9.";
    if (type == ColliderType::Polygon || type == ColliderType::Polyline) {
        if (points.size() < (type == ColliderType::Polygon ? 3U : 2U))
            return "has too few points: a polygon needs 3, and a polyline 2.";
        return std::ranges::all_of(points, isModest) ? nullptr : tooFar;
    }
    if (!isModest(first) || !isModest(type == ColliderType::Circle ? Vec2{radius} : second))
        return tooFar;
    switch (type) {
    case ColliderType::Plane:
        return lengthSquared(second) > 0 ? nullptr : "is a plane whose normal is zero.";
    case ColliderType::Segment:
        return lengthSquared(second - first) > 0 ? nullptr : "is a segment of no length.";
    case ColliderType::Circle:
        return radius > 0 ? nullptr : "is a circle whose radius is not above 0.";
    case ColliderType::Box:
        return first.x < second.x && first.y < second.y ? nullptr
                                                        : "is a box whose x1 and y1 are not above x0 and y0.";
    default:
        return "has an unknown type.";
    }
}

/// Checks the game's colliders, and puts them into `room`.
template <typename Given>
std::span<const ColliderOutline> outlinesOf(const Given* colliders, std::size_t count, const Pose& game,
                                            std::vector<ColliderOutline>& room) {
    if (count > 0)
        notNull(colliders, "colliders");
    require(count <= room.size(), noRoom, DRIFTLESS_ERROR_NOT_ENABLED);
    for (std::size_t index = 0; index < count; ++index) {
        const Given& given = colliders[index];
        ColliderOutline& outline = room[index];
        outline = {static_cast<ColliderType>(given.type),
                   {given.x0, given.y0},
                   {given.x1, given.y1},
                   given.radius,
                   {},
                   game,
                   static_cast<std::int32_t>(index)};
        if constexpr (requires { given.points; })
            if (given.points != nullptr)
                outline.points = {reinterpret_cast<const Vec2*>(given.points), given.pointCount};
        if (const char* fault = faultOf(outline))
            refuseItem("colliders", index, fault);
    }
    return {room.data(), count};
}

template <typename Given>
void moveColliders(DriftlessInstance& instance, const Given* colliders, std::size_t count,
                   std::optional<double> seconds) {
    const auto outlines = outlinesOf(colliders, count, instance.game, instance.outlines);
    require(instance.change().setColliders(outlines, seconds), noRoom, DRIFTLESS_ERROR_NOT_ENABLED);
}

} // namespace

DriftlessStatus driftless_instance_set_colliders(DriftlessInstance* instance,
                                                 const DriftlessCollider* colliders, size_t count) {
    return guarded([&] { moveColliders(DRIFTLESS_GIVEN(instance), colliders, count, std::nullopt); });
}

DriftlessStatus driftless_instance_move_colliders(DriftlessInstance* instance,
                                                  const DriftlessOutline* colliders, size_t count,
                                                  double seconds) {
    return guarded([&] {
        DriftlessInstance& self = DRIFTLESS_GIVEN(instance);
        moveColliders(self, colliders, count, within(seconds, 0, secondsOf(endOfTime), "seconds"));
    });
}

DriftlessStatus driftless_instance_share_colliders(DriftlessInstance* instance,
                                                   const DriftlessColliderSet* set) {
    return guarded(
        [&] { DRIFTLESS_GIVEN(instance).change().shareColliders(set != nullptr ? set->shared : nullptr); });
}

DriftlessStatus driftless_collider_set_create(const DriftlessInstanceOptions* options,
                                              DriftlessColliderSet** set) {
    return guarded([&] {
        DRIFTLESS_GIVEN(set) = nullptr;
        const DriftlessInstanceOptions chosen =
            checkedOptions(notNull(options, "options"), mostSharedColliders);
        *set = new DriftlessColliderSet{
            std::make_shared<SharedColliders>(chosen.colliderCapacity, chosen.colliderPointCapacity),
            gamePoseOf(chosen), std::vector<ColliderOutline>(chosen.colliderCapacity)};
    });
}

void driftless_collider_set_destroy(DriftlessColliderSet* set) {
    delete set;
}

DriftlessStatus driftless_collider_set_move(DriftlessColliderSet* set, const DriftlessOutline* colliders,
                                            size_t count, double seconds) {
    return guarded([&] {
        DriftlessColliderSet& self = DRIFTLESS_GIVEN(set);
        within(seconds, 0, secondsOf(endOfTime), "seconds");
        require(self.shared->moveTo(outlinesOf(colliders, count, self.game, self.outlines), seconds), noRoom,
                DRIFTLESS_ERROR_NOT_ENABLED);
    });
}
