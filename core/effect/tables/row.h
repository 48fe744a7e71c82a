#pragma once

#include "core/effect/limits.h"
#include "core/effect/tables/member_access.h"
#include "core/effect/tables/tables.h"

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
    Row& read(ReadTime time);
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
    /// When its numbers, ranges, vectors and colors are read, unless a row says otherwise.
    ReadTime read = ReadTime::Once;
    Table table;

    template <auto Member>
    Row add(std::string_view key, Text label, Text help) {
        using Access = MemberAccess<Owner, Member>;
        Field& field = appendField(table, Access::kind, key, label, help);
        field.nullable = isOptional<typename Access::Type> && !field.isNested();
        using enum FieldKind;
        if (field.kind == Number || field.kind == Range || field.kind == Vector || field.kind == Color)
            field.read = read;
        Access::fill(field.access);
        return field;
    }

    void addPlacement() {
        add<&Owner::placement>("placement", msg("Placement"),
                               msg("How it follows when a game moves, turns, flips or scales the effect."))
            .choices({{"carried", msg("Carried along")},
                      {"upright", msg("Stays upright")},
                      {"world", msg("Stays in the world")}})
            .advanced();
    }

    void addGroup() {
        add<&Owner::group>("group", msg("Group"), msg("The group that it lies in, if any."))
            .role(FieldRole::GroupName)
            .advanced();
    }

    void addTracks() {
        add<&Owner::tracks>("tracks", msg("Tracks"), msg("Drive its properties by time or by a parameter."))
            .nested(trackTable())
            .maxItems(limits::tracks);
    }
};

} // namespace driftless
