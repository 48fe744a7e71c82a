#pragma once

#include "core/effect/driven_properties.h"
#include "core/math/tick_grid.h"
#include "core/sim/emission/cycle.h"

namespace driftless {

struct ParameterValue {
    Numbers value;
    /// A point that a host has set lies in the world. A default lies in the effect, and is carried with it.
    bool isInWorld = false;
};

/// All that a track's value depends on.
struct TrackInputs {
    double seconds = 0; ///< into the cycle
    std::span<const ParameterValue> parameters;
    Pose instance;
    JumpSide side = JumpSide::After;
};

/// The driven properties of an item that are read at the same time. It writes their values into the effect.
class TrackProgram {
public:
    /// A place lies in the coordinates of `group`, and is relative to `origin` if that is not null. It keeps
    /// both.
    void add(DrivenProperty property, std::span<const Parameter> parameters, Placement placement,
             const Pose& group, const Vec2* origin = nullptr);

    bool empty() const { return properties_.empty(); }
    /// Returns the largest change of any number.
    double follow(const TrackInputs& inputs);
    /// Whether a point in the world sets this property.
    bool isInWorld(std::string_view name, std::span<const ParameterValue> parameters) const;

    /// The values may be held from `now` until then: the next key, or the next tick while one is on a ramp.
    Nanos steadyUntil(Nanos now, const Cycle& cycle, const TickGrid& ticks) const;
    bool rampsAt(double seconds) const;

private:
    struct Bound {
        DrivenProperty property;
        std::vector<std::optional<std::size_t>> sources; ///< each track's parameter
        Placement placement = Placement::Carried;
        const Pose* group = nullptr;
        const Vec2* origin = nullptr;
        Parts last{endless};
    };

    static bool takesWorldPoint(const Bound& bound, std::size_t track,
                                std::span<const ParameterValue> parameters);

    std::vector<Bound> properties_;
    std::vector<const Track*> byTime_;
};

} // namespace driftless
