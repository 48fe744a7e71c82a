#pragma once

#include "runtimes/godot/extension/engine.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace driftless::godot {

/// One of Godot's two types of text, each of which is a pointer in size.
class Text {
public:
    static Text string(std::string_view utf8) { return {GDEXTENSION_VARIANT_TYPE_STRING, utf8}; }
    static Text name(std::string_view utf8) { return {GDEXTENSION_VARIANT_TYPE_STRING_NAME, utf8}; }
    Text(Text&& other) noexcept : type_(other.type_), opaque_(std::exchange(other.opaque_, nullptr)) {}
    ~Text();

    void* get() const { return &opaque_; }

private:
    Text(GDExtensionVariantType type, std::string_view utf8);

    GDExtensionVariantType type_;
    mutable void* opaque_ = nullptr;
};

/// Any value of Godot's. Copies of an array or a dictionary share its items.
class Variant {
public:
    Variant() = default;
    Variant(bool value) : Variant(GDEXTENSION_VARIANT_TYPE_BOOL, &value) {}
    Variant(std::int64_t value) : Variant(GDEXTENSION_VARIANT_TYPE_INT, &value) {}
    Variant(std::int32_t value) : Variant(std::int64_t{value}) {}
    Variant(std::uint32_t value) : Variant(std::int64_t{value}) {}
    Variant(double value) : Variant(GDEXTENSION_VARIANT_TYPE_FLOAT, &value) {}
    Variant(const char* utf8) : Variant(GDEXTENSION_VARIANT_TYPE_STRING, Text::string(utf8).get()) {}
    Variant(const std::string& utf8) : Variant(utf8.c_str()) {}
    /// `value` is laid out as Godot lays out that type.
    Variant(GDExtensionVariantType type, const void* value);
    Variant(const Variant& other) : Variant(copyOf(other.get())) {}
    Variant(Variant&& other) noexcept : opaque_(std::exchange(other.opaque_, {})) {}
    ~Variant();

    static Variant copyOf(GDExtensionConstVariantPtr variant);
    static Variant emptyOf(GDExtensionVariantType type);

    void* get() const { return opaque_.data(); }
    GDExtensionVariantType type() const;
    /// Converts it into memory that holds no value yet.
    void writeAs(GDExtensionVariantType type, void* value) const;
    std::string utf8() const;
    /// Calls a method with one argument or none.
    Variant call(std::string_view method, const Variant* argument = nullptr) const;
    std::size_t size() const;
    /// The memory of a packed array, or null if it has none.
    const void* items() const;

private:
    /// All zeros are null. A build of Godot with double precision needs all 40 bytes.
    mutable std::array<std::uint64_t, 5> opaque_{};
};

struct Array : Variant {
    Array(std::initializer_list<Variant> items = {});
    void append(const Variant& item) { call("append", &item); }
};

struct Dictionary : Variant {
    Dictionary(std::initializer_list<std::pair<Variant, Variant>> entries);
    explicit Dictionary(const Variant& dictionary) : Variant(dictionary) {}
    Variant operator[](const Variant& key) const { return call("get", &key); }
};

/// A PackedByteArray.
class Bytes : public Variant {
public:
    explicit Bytes(std::size_t count);
    Bytes(const void* bytes, std::size_t count);
    std::uint8_t* data() { return data_; }

private:
    std::uint8_t* data_ = nullptr;
};

} // namespace driftless::godot
