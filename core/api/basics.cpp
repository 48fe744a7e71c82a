#include "core/api/boundary.h"
#include "core/motion/contract.h"

#include <fmt/compile.h>

#include <array>

using namespace driftless;

namespace {

thread_local std::array<char, 256> lastRefusal{};

/// The formats are compiled, so that the runtime does without fmt's parser.
void writeRefusal(const auto& format, const auto&... arguments) {
    *fmt::format_to_n(lastRefusal.data(), lastRefusal.size() - 1, format, arguments...).out = '\0';
}

} // namespace

DriftlessStatus driftless::noteRefusal(DriftlessStatus status, std::string_view first,
                                       std::string_view second, std::string_view third) noexcept {
    std::size_t size = 0;
    for (const std::string_view text : {first, second, third})
        size += text.copy(lastRefusal.data() + size, lastRefusal.size() - 1 - size);
    lastRefusal[size] = '\0';
    return status;
}

void driftless::refuseNumber(const char* name, double value, double lowest, double highest) {
    if (highest < lowest)
        writeRefusal(FMT_COMPILE("`{}` is {}, but there are none."), name, value);
    else
        writeRefusal(FMT_COMPILE("`{}` must be from {} to {}, not {}."), name, lowest, highest, value);
    throw Refusal();
}

void driftless::refuseItem(const char* list, std::size_t index, const char* cause) {
    writeRefusal(FMT_COMPILE("`{}[{}]` {}"), list, index, cause);
    throw Refusal();
}

const char* driftless_last_refusal() {
    return lastRefusal.data();
}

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
    case DRIFTLESS_ERROR_ROOM:
        return "The buffer is too small.";
    case DRIFTLESS_ERROR_STATE:
        return "The saved state is damaged, or is not of this effect and these options.";
    default:
        return "This is not a Driftless status.";
    }
}

const char* driftless_version() {
    return DRIFTLESS_VERSION;
}

DriftlessStatus driftless_motion_step(double* position, double* velocity, double acceleration, double drag,
                                      double seconds) {
    return guarded([&] {
        Phase phase{DRIFTLESS_GIVEN(position), DRIFTLESS_GIVEN(velocity)};
        constexpr double largest = std::numeric_limits<double>::max();
        within(phase.position, -largest, largest, "position");
        within(phase.velocity, -largest, largest, "velocity");
        within(acceleration, -largest, largest, "acceleration");
        within(drag, 0, largest, "drag");
        within(seconds, 0, largest, "seconds");
        require(advanceChecked(phase, acceleration, drag, seconds).has_value(),
                driftless_status_text(DRIFTLESS_ERROR_OVERFLOW), DRIFTLESS_ERROR_OVERFLOW);
        *position = phase.position;
        *velocity = phase.velocity;
    });
}
