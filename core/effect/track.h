#pragma once

#include "core/effect/annotations.h"
#include "core/math/range.h"
#include "core/math/transform.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace driftless {

/// The value of a key or of a parameter: a number, a range, a vector or a color. One number stands for all
/// the parts of a value, except a color's alpha.
struct Numbers {
    std::array<double, 4> parts{};
    std::uint8_t count = 1;
    bool isSwitch = false; ///< 1 is written as true, and 0 as false

    static Numbers ofSwitch(bool on) { return {{on ? 1.0 : 0.0}, 1, true}; }
    bool operator==(const Numbers&) const = default;
};

enum class Ease { Linear, Hold, Smooth, In, Out };

struct TrackKey {
    double at = 0; ///< seconds into the cycle, or a value of the parameter
    Numbers value;
    Ease ease = Ease::Linear; ///< on the way to the next key
    /// In place of the ease: the pace on leaving and on arriving, where 1 is even. Up to 3 it cannot
    /// overshoot.
    std::optional<Vec2> slopes;
    Annotations annotations;

    bool operator==(const TrackKey&) const = default;
};

/// A property's tracks apply in this order.
enum class TrackMode { Set, Multiply, Add };

/// Drives one property of the struct that holds it, by the effect's time or by a parameter.
struct Track {
    std::string property;  ///< a path such as "motion.speed"
    std::string parameter; ///< empty for the time
    TrackMode mode = TrackMode::Set;
    std::vector<TrackKey> keys; ///< without any, the parameter's value is taken as it is
    Annotations annotations;

    bool operator==(const Track&) const = default;
};

enum class ParameterType { Number, Color, Point, Switch };

/// A value that a game sets while the effect plays.
struct Parameter {
    std::string name;
    ParameterType type = ParameterType::Number;
    Numbers defaultValue{{1}};
    Range range{0, 2}; ///< of a number
    Annotations annotations;

    bool operator==(const Parameter&) const = default;
};

struct ParameterChange {
    double time = 0; ///< s on the simulation's clock; 0 holds through the prewarm too
    std::size_t parameter = 0;
    Numbers value;

    bool operator==(const ParameterChange&) const = default;
};

/// Inputs that are known beforehand, as on the command line. Every simulation gives them to itself.
struct Script {
    std::optional<Transform> place;
    std::optional<std::size_t> variant;
    std::vector<ParameterChange> changes; ///< in order of time

    bool operator==(const Script&) const = default;
};

} // namespace driftless
