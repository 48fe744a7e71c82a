#include "core/effect/tables/row.h"
#include "core/effect/track_values.h"

namespace driftless {
namespace {

Table trackKeyTable() {
    Rows<TrackKey> rows;
    rows.add<&TrackKey::at>("at", msg("At"),
                            msg("Seconds into the cycle, or a value of the parameter. Two keys at one place "
                                "are a step."));
    rows.add<&TrackKey::value>("value", msg("Value"), msg("In the form and the unit of the property."));
    rows.add<&TrackKey::ease>("ease", msg("Ease"), msg("The way to the next key."))
        .choices({{"linear", msg("Linear")},
                  {"hold", msg("Hold")},
                  {"smooth", msg("Smooth")},
                  {"in", msg("Slow start")},
                  {"out", msg("Slow end")}})
        .when(+[](const TrackKey& it) { return !it.slopes; });
    rows.add<&TrackKey::slopes>("slopes", msg("Slopes"),
                                msg("In place of the ease: the pace on leaving this key and on reaching the "
                                    "next, where 1 is even."))
        .within(0, 3)
        .nullMeans(msg("None"))
        .advanced();
    return std::move(rows.table);
}

} // namespace

Table trackTable() {
    Rows<Track> rows;
    rows.add<&Track::property>("property", msg("Property"),
                               msg("The keys that lead to what it drives, such as motion.speed."));
    rows.add<&Track::parameter>("parameter", msg("Parameter"),
                                msg("The parameter that drives it. Without one, the effect's time does."))
        .role(FieldRole::ParameterName);
    rows.add<&Track::mode>("mode", msg("Mode"), msg("What it does to the property's own value."))
        .choices({{"set", msg("Replace")}, {"multiply", msg("Multiply")}, {"add", msg("Add")}});
    rows.add<&Track::keys>("keys", msg("Keys"),
                           msg("Its values, in order. Without any, it has the parameter's value."))
        .nested(trackKeyTable())
        .maxItems(limits::points);
    return std::move(rows.table);
}

Table parameterTable() {
    Rows<Parameter> rows;
    rows.add<&Parameter::name>(
        "name", msg("Name"), msg("Games and tracks refer to the parameter by this name. It must be unique."));
    rows.add<&Parameter::type>("type", msg("Type"), msg("The kind of value."))
        .choices({{"number", msg("Number")},
                  {"color", msg("Color")},
                  {"point", msg("Point")},
                  {"switch", msg("Switch")}});
    rows.add<&Parameter::defaultValue>(
            "default", msg("Default"),
            msg("Its value until a game sets one. Left out, it is 1, white, the origin or on."))
        .within(-limits::farthest, limits::farthest)
        .defaultFrom(+[](const Parameter& it) -> Value { return usualValueOf(it.type); });
    rows.add<&Parameter::range>("range", msg("Range"), msg("A game's value is held within this."))
        .within(-limits::farthest, limits::farthest)
        .onlyFor(ParameterType::Number);
    return std::move(rows.table);
}

} // namespace driftless
