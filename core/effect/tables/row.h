#pragma once

#include "core/effect/limits.h"
#include "core/effect/tables/member_access.h"

namespace driftless {

/// Builds one Field of a table, as a chain of calls.
class Row {
public:
    Row(Field& field) : field_(field) {}

    Row& unit(Unit unit);
    Row& within(double min, double max);
    Row& atLeast(double min);
    Row& above(double min);
    Row& step(double step);
    Row& role(FieldRole role);
    Row& maxItems(std::int64_t count);
    Row& choices(std::vector<Choice> choices);
    Row& nullMeans(Text label);
    Row& advanced();
    Row& nested(Table table);

    /// The field exists only for these values of the struct's `type`.
    template <typename... Types>
    Row& onlyFor(Types... types) {
        field_.onlyForTypes = {ChoiceIndex{static_cast<std::size_t>(types)}...};
        return *this;
    }

    /// Forms show the field only while `condition` holds for its struct.
    template <typename Owner>
    Row& when(bool (*condition)(const Owner&)) {
        field_.access.matters = [condition](const void* owner) {
            return condition(*static_cast<const Owner*>(owner));
        };
        return *this;
    }

    template <typename Owner>
    Row& defaultFrom(Value (*derive)(const Owner&)) {
        field_.access.derivedDefault = [derive](const void* owner) {
            return derive(*static_cast<const Owner*>(owner));
        };
        return *this;
    }

private:
    Field& field_;
};

/// Appends a field with the limits and the step that suit its kind.
Field& appendField(Table& table, FieldKind kind, std::string_view key, Text label, Text help);

/// The table of the struct `Owner`, a row at a time.
template <typename Owner>
struct Rows {
    Table table;

    template <auto Member>
    Row add(std::string_view key, Text label, Text help) {
        using Access = MemberAccess<Owner, Member>;
        Field& field = appendField(table, Access::kind, key, label, help);
        field.nullable = isOptional<typename Access::Type> && !field.isNested();
        Access::fill(field.access);
        return field;
    }
};

} // namespace driftless
