#include "core/api/boundary.h"
#include "core/motion/contract.h"

using namespace driftless;

const char* driftless_status_text(DriftlessStatus status) {
    switch (status) {
    case DRIFTLESS_OK:
        return "Done.";
    case DRIFTLESS_ERROR_NULL:
        return "A pointer is null.";
    case DRIFTLESS_ERROR_ARGUMENT:
        return "A number is not finite or out of range, or a name is unknown.";
    case DRIFTLESS_ERROR_EFFECT:
        return "The file cannot be read, or is not a valid effect.";
    case DRIFTLESS_ERROR_NOT_ENABLED:
        return "The instance's options left no room for this: see eventCapacity, colliderCapacity and "
               "acceptsWind.";
    case DRIFTLESS_ERROR_OVERFLOW:
        return "The result would not be finite.";
    case DRIFTLESS_ERROR_MEMORY:
        return "There is not enough memory.";
    case DRIFTLESS_ERROR_SYSTEM:
        return "The operating system refused a request.";
    default:
        return "This is not a Driftless status.";
    }
}

const char* driftless_version() {
    return DRIFTLESS_VERSION;
}

DriftlessStatus driftless_motion_step(double* position, double* velocity, double acceleration, double drag,
                                      double seconds) {
    const auto step = [&] {
        Phase phase{*position, *velocity};
        if (const auto stepped = advanceChecked(phase, acceleration, drag, seconds); !stepped)
            return stepped.error() == MotionError::Overflow ? DRIFTLESS_ERROR_OVERFLOW
                                                            : DRIFTLESS_ERROR_ARGUMENT;
        *position = phase.position;
        *velocity = phase.velocity;
        return DRIFTLESS_OK;
    };
    return guarded(step, position, velocity);
}
