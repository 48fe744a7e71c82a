#include "runtimes/godot/extension/binding.h"

#include <deque>

namespace driftless::godot {
namespace {

constexpr std::uint32_t defaultPropertyUsage = 6;

/// Godot calls none of them for a binding that is set by hand.
constexpr GDExtensionInstanceBindingCallbacks noCallbacks{};

Variant resultOf(const Method& method, void* self, const std::vector<Variant>& arguments) {
    try {
        return method.invoke(*static_cast<Native*>(self), arguments.data());
    } catch (const std::exception& error) {
        GODOT_FUNCTION(PrintError, print_error)(error.what(), method.name, "Driftless", 0, 1);
        return Variant::emptyOf(method.result.type);
    }
}

void callWithVariants(void* data, void* self, const GDExtensionConstVariantPtr* given, GDExtensionInt count,
                      GDExtensionVariantPtr result, GDExtensionCallError* error) {
    const auto& method = *static_cast<const Method*>(data);
    const auto expected = static_cast<std::int32_t>(method.arguments.size());
    if (count != expected) {
        *error = {count < expected ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS
                                   : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS,
                  0, expected};
        return;
    }
    std::vector<Variant> arguments;
    for (std::int32_t index = 0; index < expected; ++index) {
        const Variant& argument = arguments.emplace_back(Variant::copyOf(given[index]));
        const GDExtensionVariantType type = method.arguments[index].type;
        if (!GODOT_FUNCTION(VariantCanConvertStrict, variant_can_convert_strict)(argument.type(), type)) {
            *error = {GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, index, static_cast<std::int32_t>(type)};
            return;
        }
    }
    GODOT_FUNCTION(VariantNewCopy, variant_new_copy)(result, resultOf(method, self, arguments).get());
}

void callWithPointers(void* data, void* self, const GDExtensionConstTypePtr* given,
                      GDExtensionTypePtr result) {
    const auto& method = *static_cast<const Method*>(data);
    std::vector<Variant> arguments;
    for (const Slot& slot : method.arguments)
        arguments.emplace_back(slot.type, *given++);
    const Variant value = resultOf(method, self, arguments);
    if (method.result.type == GDEXTENSION_VARIANT_TYPE_NIL)
        return;
    // The place for the result holds a value already.
    if (const auto destroy =
            GODOT_FUNCTION(VariantGetPtrDestructor, variant_get_ptr_destructor)(method.result.type))
        destroy(result);
    value.writeAs(method.result.type, result);
}

void registerMethod(const Text& className, Method& method) {
    std::deque<Text> texts;
    const auto kept = [&](Text text) { return texts.emplace_back(std::move(text)).get(); };
    const auto infoOf = [&](const Slot& slot, const std::string& name) {
        return GDExtensionPropertyInfo{slot.type, kept(Text::name(name)), kept(Text::name(slot.className)),
                                       0,         kept(Text::string("")), defaultPropertyUsage};
    };
    GDExtensionPropertyInfo result = infoOf(method.result, "");
    std::vector<GDExtensionPropertyInfo> arguments;
    for (const Slot& slot : method.arguments)
        arguments.push_back(infoOf(slot, "argument" + std::to_string(arguments.size())));
    std::vector metadata(arguments.size(), GDEXTENSION_METHOD_ARGUMENT_METADATA_NONE);
    const GDExtensionClassMethodInfo info{.name = kept(Text::name(method.name)),
                                          .method_userdata = &method,
                                          .call_func = callWithVariants,
                                          .ptrcall_func = callWithPointers,
                                          .method_flags = GDEXTENSION_METHOD_FLAGS_DEFAULT,
                                          .has_return_value = result.type != GDEXTENSION_VARIANT_TYPE_NIL,
                                          .return_value_info = &result,
                                          .argument_count = static_cast<std::uint32_t>(arguments.size()),
                                          .arguments_info = arguments.data(),
                                          .arguments_metadata = metadata.data()};
    GODOT_FUNCTION(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method)
    (engine.library, className.get(), &info);
}

GDExtensionObjectPtr createObject(void* data, GDExtensionBool /*notify*/) {
    const auto& native = *static_cast<const NativeClass*>(data);
    void* object =
        GODOT_FUNCTION(ClassdbConstructObject2, classdb_construct_object2)(Text::name("RefCounted").get());
    Native* self = native.create();
    GODOT_FUNCTION(ObjectSetInstance, object_set_instance)(object, Text::name(native.name).get(), self);
    GODOT_FUNCTION(ObjectSetInstanceBinding, object_set_instance_binding)
    (object, engine.library, self, &noCallbacks);
    return object;
}

} // namespace

void registerClass(NativeClass& native) {
    const Text name = Text::name(native.name);
    const GDExtensionClassCreationInfo5 info{
        .is_exposed = 1,
        .create_instance_func = createObject,
        .free_instance_func = [](void*, void* self) { delete static_cast<Native*>(self); },
        .class_userdata = &native};
    GODOT_FUNCTION(ClassdbRegisterExtensionClass5, classdb_register_extension_class5)
    (engine.library, name.get(), Text::name("RefCounted").get(), &info);
    for (Method& method : native.methods)
        registerMethod(name, method);
    const auto registerConstant = GODOT_FUNCTION(ClassdbRegisterExtensionClassIntegerConstant,
                                                 classdb_register_extension_class_integer_constant);
    for (const auto& [constant, value] : native.constants)
        registerConstant(engine.library, name.get(), Text::name("").get(), Text::name(constant).get(), value,
                         0);
}

void unregisterClass(const NativeClass& native) {
    GODOT_FUNCTION(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class)
    (engine.library, Text::name(native.name).get());
}

Native* nativeOf(const Variant& object) {
    GDExtensionObjectPtr pointer = nullptr;
    object.writeAs(GDEXTENSION_VARIANT_TYPE_OBJECT, &pointer);
    const auto bindingOf = GODOT_FUNCTION(ObjectGetInstanceBinding, object_get_instance_binding);
    return pointer != nullptr ? static_cast<Native*>(bindingOf(pointer, engine.library, nullptr)) : nullptr;
}

} // namespace driftless::godot
