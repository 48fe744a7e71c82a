#include "core/api/boundary.h"
#include "core/api/handles.h"

using namespace driftless;

namespace {

constexpr double highestRateMultiplier = 1000;
constexpr std::uint32_t largestBurst = 10'000'000;

template <typename... Numbers>
bool areModest(Numbers... numbers) {
    return (isBetween(numbers, -1e9, 1e9) && ...);
}

bool isValid(const DriftlessCollider& collider) {
    if (collider.type == DRIFTLESS_COLLIDER_CIRCLE)
        return areModest(collider.x0, collider.y0, collider.radius) && collider.radius > 0;
    if (!areModest(collider.x0, collider.y0, collider.x1, collider.y1))
        return false;
    const auto hasLength = [](Vec2 vector) { return dot(vector, vector) > 0; };
    switch (collider.type) {
    case DRIFTLESS_COLLIDER_PLANE:
        return hasLength({collider.x1, collider.y1});
    case DRIFTLESS_COLLIDER_SEGMENT:
        return hasLength({collider.x1 - collider.x0, collider.y1 - collider.y0});
    case DRIFTLESS_COLLIDER_BOX:
        return collider.x0 < collider.x1 && collider.y0 < collider.y1;
    default:
        return false;
    }
}

Collider colliderOf(const DriftlessCollider& given) {
    const Vec2 first{given.x0, given.y0};
    const Vec2 second{given.x1, given.y1};
    switch (given.type) {
    case DRIFTLESS_COLLIDER_PLANE:
        return {.type = ColliderType::Plane, .point = first, .normal = second};
    case DRIFTLESS_COLLIDER_SEGMENT:
        return {.type = ColliderType::Segment, .from = first, .to = second};
    case DRIFTLESS_COLLIDER_CIRCLE:
        return {.type = ColliderType::Circle, .center = first, .radius = given.radius};
    default:
        return {.type = ColliderType::Box, .min = first, .max = second};
    }
}

DriftlessStatus glide(DriftlessInstance& instance, const Transform& transform, double seconds) {
    if (!areModest(transform.position.x, transform.position.y, transform.rotation) ||
        !isBetween(transform.scale, 1e-6, 1e6) || !isBetween(seconds, 0, secondsOf(endOfTime)))
        return DRIFTLESS_ERROR_ARGUMENT;
    instance.change().moveTo(transform, seconds);
    instance.transform = transform;
    return DRIFTLESS_OK;
}

} // namespace

DriftlessStatus driftless_instance_set_transform(DriftlessInstance* instance,
                                                 const DriftlessTransform* transform, double seconds) {
    const auto set = [&] {
        const DriftlessTransform& given = *transform;
        return glide(*instance, {{given.x, given.y}, given.degrees, given.scale, given.flipX, given.flipY},
                     seconds);
    };
    return guarded(set, instance, transform);
}

DriftlessStatus driftless_instance_move(DriftlessInstance* instance, double x, double y, double seconds) {
    const auto move = [&] {
        Transform moved = instance->transform;
        moved.position = {x, y};
        return glide(*instance, moved, seconds);
    };
    return guarded(move, instance);
}

DriftlessStatus driftless_instance_set_emitting(DriftlessInstance* instance, bool emitting) {
    return guarded([&] { instance->change().setEmitting(emitting); }, instance);
}

DriftlessStatus driftless_instance_set_rate_multiplier(DriftlessInstance* instance, double multiplier) {
    return guardedIf([&] { return isBetween(multiplier, 0, highestRateMultiplier); },
                     [&] { instance->change().setRateMultiplier(multiplier); }, instance);
}

DriftlessStatus driftless_instance_burst(DriftlessInstance* instance, uint32_t emitter, uint32_t count) {
    return guardedIf([&] { return instance->hasEmitter(emitter) && count <= largestBurst; },
                     [&] { instance->change().burst(emitter, count); }, instance);
}

DriftlessStatus driftless_instance_set_tint(DriftlessInstance* instance, double red, double green,
                                            double blue, double alpha) {
    const auto isColor = [&] {
        return isBetween(red, 0, 1) && isBetween(green, 0, 1) && isBetween(blue, 0, 1) &&
               isBetween(alpha, 0, 1);
    };
    return guardedIf(
        isColor,
        [&] {
            instance->change().setTint({red, green, blue, alpha});
        },
        instance);
}

DriftlessStatus driftless_instance_set_wind(DriftlessInstance* instance, double x, double y) {
    const auto set = [&] {
        if (!instance->acceptsWind)
            return DRIFTLESS_ERROR_NOT_ENABLED;
        instance->change().setWind({x, y});
        return DRIFTLESS_OK;
    };
    return guardedIf([&] { return areModest(x, y); }, set, instance);
}

DriftlessStatus driftless_instance_set_colliders(DriftlessInstance* instance,
                                                 const DriftlessCollider* colliders, size_t count) {
    const auto set = [&] {
        if (colliders == nullptr && count > 0)
            return DRIFTLESS_ERROR_NULL;
        if (count > instance->colliders.size())
            return DRIFTLESS_ERROR_NOT_ENABLED;
        if (!std::all_of(colliders, colliders + count, isValid))
            return DRIFTLESS_ERROR_ARGUMENT;
        std::transform(colliders, colliders + count, instance->colliders.begin(), colliderOf);
        if (!instance->colliders.empty())
            instance->change().setColliders({instance->colliders.data(), count});
        return DRIFTLESS_OK;
    };
    return guarded(set, instance);
}
