// Makes C++ classes into Godot's, with typed methods. Every call goes through variants, which is quick enough
// for a few calls a frame. An exception becomes an error in Godot's log, and the method returns an empty
// value.
#pragma once

#include "runtimes/godot/extension/variant.h"

#include <functional>
#include <stdexcept>
#include <type_traits>
#include <vector>

namespace driftless::godot {

/// Lives as long as the RefCounted that stands for it. Each subclass has a static `className`.
struct Native {
    virtual ~Native() = default;
};

struct Slot {
    GDExtensionVariantType type = GDEXTENSION_VARIANT_TYPE_NIL;
    const char* className = "";
};

struct Method {
    const char* name = "";
    Slot result;
    std::vector<Slot> arguments;
    std::function<Variant(Native&, const Variant*)> invoke;
};

struct NativeClass {
    const char* name = "";
    Native* (*create)() = nullptr;
    std::vector<Method> methods;
    std::vector<std::pair<const char*, std::int64_t>> constants;
};

/// It must stay in place until it has been unregistered.
void registerClass(NativeClass& native);
void unregisterClass(const NativeClass& native);

/// Null unless the variant is an object of this library.
Native* nativeOf(const Variant& object);

template <typename Type>
constexpr Slot slotOf() {
    if constexpr (std::is_void_v<Type>)
        return {};
    else if constexpr (std::is_same_v<Type, bool>)
        return {GDEXTENSION_VARIANT_TYPE_BOOL};
    else if constexpr (std::is_integral_v<Type>)
        return {GDEXTENSION_VARIANT_TYPE_INT};
    else if constexpr (std::is_same_v<Type, double>)
        return {GDEXTENSION_VARIANT_TYPE_FLOAT};
    else if constexpr (std::is_same_v<Type, std::string>)
        return {GDEXTENSION_VARIANT_TYPE_STRING};
    else if constexpr (std::is_same_v<Type, Array>)
        return {GDEXTENSION_VARIANT_TYPE_ARRAY};
    else if constexpr (std::is_same_v<Type, Dictionary>)
        return {GDEXTENSION_VARIANT_TYPE_DICTIONARY};
    else if constexpr (std::is_same_v<Type, Bytes> || std::is_same_v<Type, std::span<const std::uint8_t>>)
        return {GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY};
    else if constexpr (std::is_same_v<Type, std::span<const double>>)
        return {GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT64_ARRAY};
    else
        return {GDEXTENSION_VARIANT_TYPE_OBJECT, Type::className};
}

/// A span or a reference is valid as long as the variant.
template <typename Type>
decltype(auto) valueOf(const Variant& variant) {
    if constexpr (std::is_arithmetic_v<Type>) {
        std::conditional_t<slotOf<Type>().type == GDEXTENSION_VARIANT_TYPE_INT, std::int64_t, Type> value{};
        variant.writeAs(slotOf<Type>().type, &value);
        if constexpr (slotOf<Type>().type == GDEXTENSION_VARIANT_TYPE_INT)
            if (!std::in_range<Type>(value))
                throw std::out_of_range(std::to_string(value) + " is out of range.");
        return static_cast<Type>(value);
    } else if constexpr (std::is_same_v<Type, std::string>) {
        return variant.utf8();
    } else if constexpr (std::is_same_v<Type, Dictionary>) {
        return Dictionary(variant);
    } else if constexpr (std::is_base_of_v<Native, Type>) {
        auto* native = dynamic_cast<Type*>(nativeOf(variant));
        if (native == nullptr)
            throw std::invalid_argument(std::string("This needs a ") + Type::className + ".");
        return *native;
    } else {
        if (variant.type() != slotOf<Type>().type)
            throw std::invalid_argument("This needs another type of packed array.");
        return Type(static_cast<typename Type::pointer>(variant.items()), variant.size());
    }
}

template <typename Self, typename Result, typename... Arguments>
Method methodOf(const char* name, std::function<Result(Self&, Arguments...)> function) {
    const auto invoke = [function]<std::size_t... index>(Self & self, [[maybe_unused]] const Variant* given,
                                                         std::index_sequence<index...>) {
        return function(self, valueOf<std::remove_cvref_t<Arguments>>(given[index])...);
    };
    return {name,
            slotOf<Result>(),
            {slotOf<std::remove_cvref_t<Arguments>>()...},
            [invoke](Native& self, const Variant* given) -> Variant {
                const auto each = std::index_sequence_for<Arguments...>();
                if constexpr (std::is_void_v<Result>)
                    return invoke(static_cast<Self&>(self), given, each), Variant();
                else
                    return invoke(static_cast<Self&>(self), given, each);
            }};
}

/// The function's first parameter is the object.
template <typename Function>
Method method(const char* name, Function function) {
    return methodOf(name, std::function(function));
}

} // namespace driftless::godot
