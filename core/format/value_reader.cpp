#include "core/format/value_reader.h"
#include "core/effect/checks/value_check.h"
#include "core/effect/node.h"
#include "core/format/text.h"

namespace driftless {
namespace {

/// Each reading function notes the first thing that is wrong, and goes on with a value of no meaning.
class ValueReader {
public:
    ValueReader(const Field& field, std::string_view ownerPath, ProblemList& problems)
        : field_(field), ownerPath_(ownerPath), problems_(problems) {}

    std::optional<Value> read(JsonValue json) {
        Value value = json.is(JsonKind::Null) && field_.nullable ? Value() : readKind(json);
        return failed_ ? std::nullopt : std::optional(std::move(value));
    }

private:
    Value readKind(JsonValue json) {
        switch (field_.kind) {
        case FieldKind::Bool:
            expect(json.is(JsonKind::Bool), json, msg("Must be true or false, not {0}."));
            return json.isTrue();
        case FieldKind::Integer:
            return integer(json);
        case FieldKind::Number:
            return number(json);
        case FieldKind::Text:
            return text(json);
        case FieldKind::Choice:
            return choice(json);
        case FieldKind::Range:
            return range(json);
        case FieldKind::Vector:
            return vector(json);
        case FieldKind::Color:
            return color(json);
        case FieldKind::Curve:
            return json.is(JsonKind::Number) ? Curve::constant(json.number())
                                             : Curve{list(json, &ValueReader::curveKey)};
        case FieldKind::Gradient:
            return gradient(json);
        case FieldKind::Points:
            return list(json, &ValueReader::vector);
        case FieldKind::Path:
            return list(json, &ValueReader::pathKey);
        case FieldKind::Numbers:
            return numbers(json);
        default:
            return list(json, &ValueReader::text);
        }
    }

    void fail(JsonValue json, Message message) {
        if (!failed_)
            problems_.add({std::move(message), pathOf(ownerPath_, field_), json.line()});
        failed_ = true;
    }

    bool expect(bool holds, JsonValue json, Text complaint) {
        if (!holds)
            fail(json, {complaint, {json.sketch()}});
        return holds;
    }

    bool expectTuple(JsonValue json, std::size_t least, std::size_t most, Text complaint) {
        return expect(json.is(JsonKind::Array) && json.size() >= least && json.size() <= most, json,
                      complaint);
    }

    void warnReadAs(JsonValue json, std::string_view given, std::string meant) {
        if (!problems_.isFull(Severity::Warning))
            problems_.warn(pathOf(ownerPath_, field_), msg("{0} is read as {1}."),
                           {inQuotes(given), std::move(meant)}, json.line());
    }

    /// Whether `given` is `word`, with a warning if only in another letter case.
    bool spells(JsonValue json, std::string_view given, std::string_view word) {
        const bool same = equalsIgnoringCase(trimmed(given), word);
        if (same && given != word)
            warnReadAs(json, given, inQuotes(word));
        return same;
    }

    double numberOr(JsonValue json, Text complaint) {
        if (json.is(JsonKind::Number))
            return json.number();
        if (field_.role == FieldRole::Lifetime && spells(json, json.text(), "forever"))
            return endless;
        const std::optional<double> meant =
            json.is(JsonKind::String) ? parseNumber(json.text()) : std::nullopt;
        const double value = meant.value_or(0);
        if (expect(meant.has_value(), json, complaint))
            warnReadAs(json, json.text(), numberText(value));
        return value;
    }

    double number(JsonValue json) { return numberOr(json, msg("Must be a number, not {0}.")); }

    std::int64_t integer(JsonValue json) {
        const double value = number(json);
        expect(isWhole(value), json, msg("Must be a whole number, not {0}."));
        if (const std::optional<Message> fault = checkNumber(field_.limits, value))
            fail(json, *fault);
        return failed_ ? 0 : static_cast<std::int64_t>(value);
    }

    std::string text(JsonValue json) {
        expect(json.is(JsonKind::String), json, msg("Must be text in quotes, not {0}."));
        std::string value(json.text());
        if (field_.role == FieldRole::ImagePath)
            std::replace(value.begin(), value.end(), '\\', '/');
        return value;
    }

    ChoiceIndex choice(JsonValue json) {
        std::string allowed;
        for (std::size_t index = 0; index < field_.choices.size(); ++index) {
            if (spells(json, json.text(), field_.choices[index].key))
                return {index};
            allowed += (index > 0 ? ", " : "") + inQuotes(field_.choices[index].key);
        }
        fail(json, {msg("Must be one of {0}, not {1}."), {allowed, json.sketch()}});
        return {};
    }

    Range range(JsonValue json) {
        if (!json.is(JsonKind::Object))
            return numberOr(json, field_.role == FieldRole::Lifetime
                                      ? msg("Must be a number, {\"min\", \"max\"} or \"forever\", not {0}.")
                                      : msg("Must be a number or {\"min\", \"max\"}, not {0}."));
        std::optional<double> min;
        std::optional<double> max;
        for (const JsonValue end : json) {
            std::optional<double>* place = spells(end, end.key(), "min")   ? &min
                                           : spells(end, end.key(), "max") ? &max
                                                                           : nullptr;
            if (place == nullptr)
                problems_.warn(pathOf(ownerPath_, field_), msg("The unknown key {0} is ignored."),
                               {inQuotes(end.key())}, end.line());
            else if (place->has_value())
                fail(end, {msg("The key {0} is given twice."), {inQuotes(end.key())}});
            else
                *place = number(end);
        }
        if (!min || !max)
            fail(json, {msg("A range needs both \"min\" and \"max\".")});
        return {min.value_or(0), max.value_or(0)};
    }

    Vec2 vector(JsonValue json) {
        if (!expectTuple(json, 2, 2, msg("Must be [x, y], not {0}.")))
            return {};
        return {number(json[0]), number(json[1])};
    }

    Color color(JsonValue json) {
        if (const std::optional<Color> hex = colorFromHex(trimmed(json.text())))
            return *hex;
        if (!expectTuple(json, 3, 4,
                         msg("A color must be [r, g, b, a] from 0 to 1, or \"#rrggbbaa\", not {0}.")))
            return {};
        return {number(json[0]), number(json[1]), number(json[2]), json.size() == 4 ? number(json[3]) : 1};
    }

    /// Takes the forms of all the kinds that a track can drive.
    Numbers numbers(JsonValue json) {
        if (json.is(JsonKind::Bool))
            return Numbers::ofSwitch(json.isTrue());
        if (const std::optional<Color> hex = colorFromHex(trimmed(json.text())))
            return {{hex->r, hex->g, hex->b, hex->a}, 4};
        if (json.is(JsonKind::Object)) {
            const Range ends = range(json);
            return {{ends.min, ends.max}, 2};
        }
        const Text complaint = msg("Must be a number, a range, a vector, a color, true or false, not {0}.");
        if (!json.is(JsonKind::Array))
            return {{numberOr(json, complaint)}};
        Numbers value{.count = 0};
        if (expectTuple(json, 1, value.parts.size(), complaint))
            for (const JsonValue part : json)
                value.parts[value.count++] = number(part);
        return value;
    }

    CurveKey curveKey(JsonValue json) {
        const Text complaint = msg("A key must be [t, value] or [t, value, \"smooth\"], not {0}.");
        if (!expectTuple(json, 2, 3, complaint))
            return {};
        const bool smooth =
            json.size() == 3 && expect(spells(json, json[2].text(), "smooth"), json, complaint);
        return {number(json[0]), number(json[1]), smooth};
    }

    GradientStop gradientStop(JsonValue json) {
        if (!expectTuple(json, 2, 2, msg("A key must be [t, color], not {0}.")))
            return {};
        return {number(json[0]), color(json[1])};
    }

    Gradient gradient(JsonValue json) {
        const bool listsKeys = json.is(JsonKind::Array) && (json.size() == 0 || json[0].is(JsonKind::Array));
        if (listsKeys)
            return {list(json, &ValueReader::gradientStop)};
        const Color constant = color(json);
        return Gradient::line(constant, constant);
    }

    PathKey pathKey(JsonValue json) {
        if (!expectTuple(json, 3, 3, msg("A key must be [seconds, x, y], not {0}.")))
            return {};
        return {number(json[0]), {number(json[1]), number(json[2])}};
    }

    template <typename Item>
    std::vector<Item> list(JsonValue json, Item (ValueReader::*readItem)(JsonValue)) {
        std::vector<Item> items;
        if (expect(json.is(JsonKind::Array), json, msg("Must be a list in [ ], not {0}.")))
            if (const std::optional<Message> fault = checkItemCount(field_, json.size()))
                fail(json, *fault);
        for (auto item = json.begin(); !failed_ && item != json.end(); ++item)
            items.push_back((this->*readItem)(*item));
        return items;
    }

    const Field& field_;
    std::string_view ownerPath_;
    ProblemList& problems_;
    bool failed_ = false;
};

} // namespace

std::optional<Value> readValue(const Field& field, JsonValue json, std::string_view ownerPath,
                               ProblemList& problems) {
    return ValueReader(field, ownerPath, problems).read(json);
}

} // namespace driftless
