#include "runtimes/godot/extension/variant.h"

#include <algorithm>
#include <new>

namespace driftless::godot {
namespace {

void* valueWithin(const Variant& variant) {
    return GODOT_FUNCTION(GetVariantGetInternalPtrFunc,
                          variant_get_ptr_internal_getter)(variant.type())(variant.get());
}

} // namespace

Text::Text(GDExtensionVariantType type, std::string_view utf8) : type_(type) {
    const auto size = static_cast<GDExtensionInt>(utf8.size());
    if (type == GDEXTENSION_VARIANT_TYPE_STRING)
        GODOT_FUNCTION(StringNewWithUtf8CharsAndLen2, string_new_with_utf8_chars_and_len2)
    (get(), utf8.data(), size);
    else GODOT_FUNCTION(StringNameNewWithUtf8CharsAndLen,
                        string_name_new_with_utf8_chars_and_len)(get(), utf8.data(), size);
}

Text::~Text() {
    GODOT_FUNCTION(VariantGetPtrDestructor, variant_get_ptr_destructor)(type_)(get());
}

Variant::Variant(GDExtensionVariantType type, const void* value) {
    const auto construct =
        GODOT_FUNCTION(GetVariantFromTypeConstructor, get_variant_from_type_constructor)(type);
    construct(get(), const_cast<void*>(value));
}

Variant::~Variant() {
    GODOT_FUNCTION(VariantDestroy, variant_destroy)(get());
}

Variant Variant::copyOf(GDExtensionConstVariantPtr variant) {
    Variant copy;
    GODOT_FUNCTION(VariantNewCopy, variant_new_copy)(copy.get(), variant);
    return copy;
}

Variant Variant::emptyOf(GDExtensionVariantType type) {
    Variant empty;
    GDExtensionCallError error{};
    GODOT_FUNCTION(VariantConstruct, variant_construct)(type, empty.get(), nullptr, 0, &error);
    return empty;
}

GDExtensionVariantType Variant::type() const {
    return GODOT_FUNCTION(VariantGetType, variant_get_type)(get());
}

void Variant::writeAs(GDExtensionVariantType type, void* value) const {
    GODOT_FUNCTION(GetVariantToTypeConstructor, get_variant_to_type_constructor)(type)(value, get());
}

std::string Variant::utf8() const {
    const Variant bytes = call("to_utf8_buffer");
    return {static_cast<const char*>(bytes.items()), bytes.size()};
}

Variant Variant::call(std::string_view method, const Variant* argument) const {
    const GDExtensionConstVariantPtr given = argument != nullptr ? argument->get() : nullptr;
    Variant result;
    GDExtensionCallError error{};
    GODOT_FUNCTION(VariantCall, variant_call)
    (get(), Text::name(method).get(), &given, given != nullptr ? 1 : 0, result.get(), &error);
    return result;
}

std::size_t Variant::size() const {
    std::int64_t count = 0;
    call("size").writeAs(GDEXTENSION_VARIANT_TYPE_INT, &count);
    return static_cast<std::size_t>(count);
}

const void* Variant::items() const {
    if (size() == 0)
        return nullptr;
    switch (type()) {
    case GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY:
        return GODOT_FUNCTION(PackedByteArrayOperatorIndexConst,
                              packed_byte_array_operator_index_const)(valueWithin(*this), 0);
    case GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT64_ARRAY:
        return GODOT_FUNCTION(PackedFloat64ArrayOperatorIndexConst,
                              packed_float64_array_operator_index_const)(valueWithin(*this), 0);
    default:
        return nullptr;
    }
}

Array::Array(std::initializer_list<Variant> items) : Variant(emptyOf(GDEXTENSION_VARIANT_TYPE_ARRAY)) {
    for (const Variant& item : items)
        append(item);
}

Dictionary::Dictionary(std::initializer_list<std::pair<Variant, Variant>> entries)
    : Variant(emptyOf(GDEXTENSION_VARIANT_TYPE_DICTIONARY)) {
    GDExtensionBool valid = 0;
    for (const auto& [key, value] : entries)
        GODOT_FUNCTION(VariantSet, variant_set)(get(), key.get(), value.get(), &valid);
}

Bytes::Bytes(std::size_t count) : Variant(emptyOf(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY)) {
    const Variant wanted(static_cast<std::int64_t>(count));
    call("resize", &wanted);
    if (size() != count)
        throw std::bad_alloc();
    if (count > 0)
        data_ = GODOT_FUNCTION(PackedByteArrayOperatorIndex,
                               packed_byte_array_operator_index)(valueWithin(*this), 0);
}

Bytes::Bytes(const void* bytes, std::size_t count) : Bytes(count) {
    std::copy_n(static_cast<const std::uint8_t*>(bytes), count, data_);
}

} // namespace driftless::godot
