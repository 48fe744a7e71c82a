#pragma once

#include "core/effect/emitter.h"
#include "core/effect/message.h"
#include "core/effect/unit.h"

#include <functional>
#include <variant>

// Each definition struct has one table of its fields. Loading, saving, validation, the schema, the forms and
// the reference page all read it, through the nodes of node.h. tables/ has the rows.

namespace driftless {

enum class FieldKind {
    Bool,
    Integer,
    Number,
    Text,
    Choice,
    Range,
    Vector,
    Color,
    Curve,
    Gradient,
    Points,
    Path,
    TextList,
    Numbers,
    Object,   ///< one nested struct
    Optional, ///< a nested struct or none
    List      ///< any number of nested structs
};

/// What a value means beyond its kind.
enum class FieldRole {
    Plain,
    Seed,
    ImagePath,
    EmitterName, ///< a Text or a TextList that refers to emitters
    ParameterName,
    GroupName, ///< empty for none
    PathName,
    Mask,
    Extent,    ///< a Vector in meters that is no place
    Lifetime,  ///< a Range that may be "forever"
    WholeRange ///< a Range of whole numbers
};

/// When a simulation reads a value. That decides what a track's change of it can reach.
enum class ReadTime {
    Once,   ///< it cannot have a track
    Birth,  ///< later births
    Rate,   ///< the requests from then on
    Motion, ///< live particles, from then on
    Drawing ///< live particles, at once
};

/// Which of a field's choices is taken.
struct ChoiceIndex {
    std::size_t index = 0;

    bool operator==(const ChoiceIndex&) const = default;
};

/// The value of a field that is not nested. std::monostate is null, which only a nullable field takes.
using Value =
    std::variant<std::monostate, bool, std::int64_t, double, std::string, ChoiceIndex, Range, Vec2, Color,
                 Curve, Gradient, std::vector<Vec2>, std::vector<PathKey>, std::vector<std::string>, Numbers>;

struct Choice {
    std::string_view key;
    Text label;
};

/// The bounds of every number in a value: both ends of a range, both parts of a vector, a curve's values.
/// The default keeps every product that the simulation forms finite.
struct NumberLimits {
    double min = -1e100;
    double max = 1e100;
    bool excludesMin = false;
};

struct Field;
using Table = std::vector<Field>;

struct Field {
    std::string_view key;
    Text label;
    Text help;
    FieldKind kind = FieldKind::Number;
    FieldRole role = FieldRole::Plain;
    ReadTime read = ReadTime::Once;
    Unit unit;
    NumberLimits limits;
    double step = 0.01;          ///< a small change, for scrubbing
    std::int64_t maxItems = 0;   ///< of a List, a Curve, a Gradient, Points, a Path or a TextList
    std::vector<Choice> choices; ///< in the order of the enum
    bool nullable = false;
    Text nullLabel = msg("Auto");
    bool advanced = false; ///< seldom needed, so a form may tuck it away
    Table table;           ///< of the nested struct

    /// How nodes reach the member. The void pointers are to the owning struct, or to a nested one.
    struct Access {
        Value (*get)(const void* owner) = nullptr;
        void (*set)(void* owner, const Value& value) = nullptr;
        std::size_t (*count)(const void* owner) = nullptr;
        const void* (*child)(const void* owner, std::size_t index) = nullptr;
        void* (*editChild)(void* owner, std::size_t index) = nullptr;
        void (*insert)(void* owner, std::size_t index) = nullptr;
        void (*erase)(void* owner, std::size_t index) = nullptr;
        const void* (*childDefaults)(const void* ownerDefaults) = nullptr;
        const Annotations& (*ownerAnnotations)(const void* owner) = nullptr;
        ItemId (*ownerId)(const void* owner) = nullptr; ///< null unless the owner is an item
        std::function<bool(const void* owner)> matters;
        std::function<Value(const void* owner)> derivedDefault;
    } access;

    /// The choices of the struct's `type` that have this field; empty if all do.
    std::vector<ChoiceIndex> onlyForTypes;

    /// Whether it is a point that moves with its item.
    bool isPlace() const {
        return kind == FieldKind::Vector && unit == units::meters && role != FieldRole::Extent;
    }
    bool isNested() const { return kind >= FieldKind::Object; }
};

} // namespace driftless
