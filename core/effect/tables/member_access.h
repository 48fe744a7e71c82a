#pragma once

#include "core/effect/field.h"
#include "core/effect/shared_list.h"

#include <type_traits>

// The machinery behind row.h: from the type of a member to its kind and its access functions.

namespace driftless {

/// The kind of each type that a Value holds. Any other type is a nested struct.
template <typename T>
constexpr FieldKind kindOf = std::is_enum_v<T> ? FieldKind::Choice : FieldKind::Object;
// clang-format off
template <> inline constexpr FieldKind kindOf<bool> = FieldKind::Bool;
template <> inline constexpr FieldKind kindOf<std::int64_t> = FieldKind::Integer;
template <> inline constexpr FieldKind kindOf<double> = FieldKind::Number;
template <> inline constexpr FieldKind kindOf<std::string> = FieldKind::Text;
template <> inline constexpr FieldKind kindOf<Range> = FieldKind::Range;
template <> inline constexpr FieldKind kindOf<Vec2> = FieldKind::Vector;
template <> inline constexpr FieldKind kindOf<Color> = FieldKind::Color;
template <> inline constexpr FieldKind kindOf<Curve> = FieldKind::Curve;
template <> inline constexpr FieldKind kindOf<Gradient> = FieldKind::Gradient;
template <> inline constexpr FieldKind kindOf<std::vector<Vec2>> = FieldKind::Points;
template <> inline constexpr FieldKind kindOf<std::vector<PathKey>> = FieldKind::Path;
template <> inline constexpr FieldKind kindOf<std::vector<std::string>> = FieldKind::TextList;
template <> inline constexpr FieldKind kindOf<Numbers> = FieldKind::Numbers;
template <typename T> inline constexpr FieldKind kindOf<std::vector<T>> = FieldKind::List;
template <typename T> inline constexpr FieldKind kindOf<SharedList<T>> = FieldKind::List;
template <typename T> inline constexpr FieldKind kindOf<std::optional<T>> =
    kindOf<T> == FieldKind::Object ? FieldKind::Optional : kindOf<T>;

template <typename T> inline constexpr bool isOptional = false;
template <typename T> inline constexpr bool isOptional<std::optional<T>> = true;

template <typename T> std::vector<T>& editableItems(std::vector<T>& list) { return list; }
template <typename T> std::vector<T>& editableItems(SharedList<T>& list) { return list.edit(); }
// clang-format on

template <typename T>
Value toValue(const T& member) {
    if constexpr (isOptional<T>)
        return member ? toValue(*member) : Value();
    else if constexpr (std::is_enum_v<T>)
        return ChoiceIndex{static_cast<std::size_t>(member)};
    else
        return member;
}

template <typename T>
T fromValue(const Value& value) {
    if constexpr (isOptional<T>)
        return std::holds_alternative<std::monostate>(value) ? T()
                                                             : T(fromValue<typename T::value_type>(value));
    else if constexpr (std::is_enum_v<T>)
        return static_cast<T>(std::get<ChoiceIndex>(value).index);
    else
        return std::get<T>(value);
}

template <typename Owner, auto Member>
struct MemberAccess {
    static const auto& of(const void* owner) { return static_cast<const Owner*>(owner)->*Member; }
    static auto& of(void* owner) { return static_cast<Owner*>(owner)->*Member; }

    using Type = std::remove_cvref_t<decltype(std::declval<Owner>().*Member)>;
    static constexpr FieldKind kind = kindOf<Type>;

    static void fill(Field::Access& access) {
        access.ownerAnnotations = [](const void* owner) -> const Annotations& {
            return static_cast<const Owner*>(owner)->annotations;
        };
        if constexpr (requires { &Owner::identity; })
            access.ownerId = [](const void* owner) { return static_cast<const Owner*>(owner)->identity.id; };
        if constexpr (kind == FieldKind::Object) {
            access.count = [](const void*) -> std::size_t { return 1; };
            access.child = [](const void* owner, std::size_t) -> const void* { return &of(owner); };
            access.editChild = [](void* owner, std::size_t) -> void* { return &of(owner); };
            access.childDefaults = [](const void* defaults) -> const void* { return &of(defaults); };
        } else if constexpr (kind == FieldKind::Optional) {
            access.count = [](const void* owner) -> std::size_t { return of(owner) ? 1 : 0; };
            access.child = [](const void* owner, std::size_t) -> const void* { return &*of(owner); };
            access.editChild = [](void* owner, std::size_t) -> void* { return &*of(owner); };
            access.insert = [](void* owner, std::size_t) { of(owner) = typename Type::value_type{}; };
            access.erase = [](void* owner, std::size_t) { of(owner).reset(); };
            access.childDefaults = elementDefaults;
        } else if constexpr (kind == FieldKind::List) {
            access.count = [](const void* owner) { return of(owner).size(); };
            access.child = [](const void* owner, std::size_t index) -> const void* {
                return &of(owner)[index];
            };
            access.editChild = [](void* owner, std::size_t index) -> void* {
                return &editableItems(of(owner))[index];
            };
            access.insert = [](void* owner, std::size_t index) {
                auto& items = editableItems(of(owner));
                items.emplace(items.begin() + static_cast<std::ptrdiff_t>(index));
            };
            access.erase = [](void* owner, std::size_t index) {
                auto& items = editableItems(of(owner));
                items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
            };
            access.childDefaults = elementDefaults;
        } else {
            access.get = [](const void* owner) { return toValue(of(owner)); };
            access.set = [](void* owner, const Value& value) { of(owner) = fromValue<Type>(value); };
        }
    }

    static const void* elementDefaults(const void* /*ownerDefaults*/) {
        static const typename Type::value_type element{};
        return &element;
    }
};

} // namespace driftless
