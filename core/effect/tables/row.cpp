#include "core/effect/tables/row.h"

namespace driftless {

Field& appendField(Table& table, FieldKind kind, std::string_view key, [[maybe_unused]] Text label,
                   [[maybe_unused]] Text help) {
    Field& field = table.emplace_back();
    field.key = key;
#ifndef DRIFTLESS_WEB // It has no forms, so the linker may drop their words.
    field.label = label;
    field.help = help;
#endif
    field.kind = kind;
    if (kind == FieldKind::Integer) {
        // The whole numbers that every JSON reader holds exactly.
        field.limits = {-0x1p53 + 1, 0x1p53 - 1};
        field.step = 1;
    } else if (kind == FieldKind::Color || kind == FieldKind::Gradient) {
        field.limits = {0, 1};
    }
    if (kind == FieldKind::Curve || kind == FieldKind::Gradient || kind == FieldKind::TextList)
        field.maxItems = limits::curveKeys;
    else if (kind == FieldKind::Points || kind == FieldKind::Path)
        field.maxItems = limits::points;
    return field;
}

Row& Row::unit(Unit unit) {
    field_.unit = unit;
    if (unit.symbol.starts_with(units::degrees.symbol))
        field_.step = 1;
    return *this;
}

Row& Row::within(double min, double max) {
    field_.limits = {min, max};
    return *this;
}

Row& Row::atLeast(double min) {
    field_.limits.min = min;
    return *this;
}

Row& Row::above(double min) {
    field_.limits.excludesMin = true;
    return atLeast(min);
}

Row& Row::step(double step) {
    field_.step = step;
    return *this;
}

Row& Row::role(FieldRole role) {
    field_.role = role;
    return *this;
}

Row& Row::read(ReadTime time) {
    field_.read = time;
    return *this;
}

Row& Row::maxItems(std::int64_t count) {
    field_.maxItems = count;
    return *this;
}

Row& Row::choices(std::vector<Choice> choices) {
    field_.choices = std::move(choices);
    return *this;
}

Row& Row::nullMeans(Text label) {
    field_.nullLabel = label;
    return *this;
}

Row& Row::advanced() {
    field_.advanced = true;
    return *this;
}

Row& Row::nested(Table table) {
    field_.table = std::move(table);
    return *this;
}

} // namespace driftless
