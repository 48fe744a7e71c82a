#include "core/effect/checks/value_check.h"

namespace driftless {
namespace {

using Fault = std::optional<Message>;

Fault checkNumbers(const NumberLimits& limits, std::initializer_list<double> numbers) {
    for (const double number : numbers)
        if (Fault fault = checkNumber(limits, number))
            return fault;
    return {};
}

/// Checks each kind of value against one field.
struct ValueChecker {
    const Field& field;

    Fault operator()(std::monostate /*null*/) const { return {}; }
    Fault operator()(bool /*flag*/) const { return {}; }
    Fault operator()(std::int64_t number) const { return (*this)(static_cast<double>(number)); }
    Fault operator()(double number) const { return checkNumber(field.limits, number); }
    Fault operator()(Vec2 vector) const { return checkNumbers(field.limits, {vector.x, vector.y}); }
    Fault operator()(Color c) const { return checkNumbers(field.limits, {c.r, c.g, c.b, c.a}); }
    Fault operator()(const Numbers& numbers) const {
        Fault fault;
        for (std::size_t part = 0; part < numbers.count && !fault; ++part)
            fault = (*this)(numbers.parts[part]);
        return fault;
    }
    Fault operator()(const CurveKey& key) const { return (*this)(key.value); }
    Fault operator()(const GradientStop& stop) const { return (*this)(stop.color); }
    Fault operator()(const PathKey& key) const { return (*this)(key.position); }

    Fault operator()(const std::string& text) const {
        if (text.size() > longestText)
            return Message{msg("Must be at most {0} bytes long."), {std::to_string(longestText)}};
        if (text.find('\0') != std::string::npos)
            return Message{msg("Must not hold a null character.")};
        return {};
    }

    Fault operator()(ChoiceIndex choice) const {
        return choice.index < field.choices.size() ? Fault() : Message{msg("Is none of the choices.")};
    }

    Fault operator()(Range range) const {
        if (field.role == FieldRole::Lifetime && (range.min == endless || range.max == endless))
            return range.varies() ? Message{msg("\"forever\" cannot be one end of a range.")} : Fault();
        if (Fault fault = checkNumbers(field.limits, {range.min, range.max}))
            return fault;
        if (range.min > range.max)
            return Message{msg("The min, {0}, must not be above the max, {1}."),
                           {numberText(range.min), numberText(range.max)}};
        for (const double end : {range.min, range.max})
            if (field.role == FieldRole::WholeRange && end != std::floor(end))
                return Message{msg("Must be a whole number, not {0}."), {numberText(end)}};
        return {};
    }

    Fault operator()(const Curve& curve) const { return checkOverLife(curve.keys); }
    Fault operator()(const Gradient& gradient) const { return checkOverLife(gradient.stops); }

    Fault operator()(const std::vector<PathKey>& keys) const {
        if (Fault fault = checkTimes(keys, &PathKey::time, NumberLimits().max))
            return fault;
        return checkItems(keys);
    }

    template <typename Item>
    Fault operator()(const std::vector<Item>& items) const {
        return checkItems(items);
    }

    template <typename Item>
    Fault checkItems(const std::vector<Item>& items) const {
        Fault fault = checkItemCount(field, items.size());
        for (auto item = items.begin(); !fault && item != items.end(); ++item)
            fault = (*this)(*item);
        return fault;
    }

    template <typename Key>
    Fault checkOverLife(const std::vector<Key>& keys) const {
        if (keys.empty())
            return Message{msg("Must have at least one key.")};
        if (Fault fault = checkTimes(keys, &Key::t, 1))
            return fault;
        return checkItems(keys);
    }

    template <typename Key>
    static Fault checkTimes(const std::vector<Key>& keys, double Key::*time, double latest) {
        double before = 0;
        for (const Key& key : keys) {
            const double now = key.*time;
            if (!(now >= 0 && now <= latest))
                return Message{msg("A key's time must be from 0 to {0}, not {1}."),
                               {numberText(latest), numberText(now)}};
            if (now < before)
                return Message{msg("Keys must be in order of time, but {0} comes after {1}."),
                               {numberText(now), numberText(before)}};
            before = now;
        }
        return {};
    }
};

} // namespace

std::optional<Message> checkNumber(const NumberLimits& limits, double number) {
    const bool tooLow = limits.excludesMin ? number <= limits.min : number < limits.min;
    if (!tooLow && number <= limits.max)
        return {};
    if (std::isnan(number))
        return Message{msg("Must be a number.")};
    if (tooLow && limits.excludesMin)
        return Message{msg("Must be above {0}, not {1}."), {numberText(limits.min), numberText(number)}};
    if (tooLow && limits.max >= NumberLimits().max)
        return Message{msg("Must be at least {0}, not {1}."), {numberText(limits.min), numberText(number)}};
    if (limits.excludesMin)
        return Message{msg("Must be at most {0}, not {1}."), {numberText(limits.max), numberText(number)}};
    return Message{msg("Must be from {0} to {1}, not {2}."),
                   {numberText(limits.min), numberText(limits.max), numberText(number)}};
}

std::optional<Message> checkItemCount(const Field& field, std::size_t count) {
    if (field.maxItems == 0 || count <= static_cast<std::size_t>(field.maxItems))
        return {};
    return Message{msg("Must have at most {0} entries, not {1}."),
                   {std::to_string(field.maxItems), std::to_string(count)}};
}

std::optional<Message> checkValue(const Field& field, const Value& value) {
    return std::visit(ValueChecker{field}, value);
}

} // namespace driftless
