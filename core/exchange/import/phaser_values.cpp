#include "core/exchange/import/phaser_values.h"
#include "core/exchange/import/conversion.h"
#include "core/format/text.h"

#include <map>
#include <numbers>

namespace driftless {
namespace {

using EaseIn = double (*)(double);

/// Four parabolas, each a quarter as high as the one before.
double bounceIn(double t) {
    const double x = (1 - t) * 2.75;
    const auto [middle, height] = x < 1     ? std::pair(0.0, 1.0)
                                  : x < 2   ? std::pair(1.5, 0.25)
                                  : x < 2.5 ? std::pair(2.25, 0.0625)
                                            : std::pair(2.625, 0.015625);
    return height - (x - middle) * (x - middle);
}

/// Null for a family that is not known.
EaseIn easeInOf(std::string_view family) {
    static const std::map<std::string_view, std::string_view> powers{{"power0", "linear"},
                                                                     {"power1", "quad"},
                                                                     {"power2", "cubic"},
                                                                     {"power3", "quart"},
                                                                     {"power4", "quint"}};
    static const std::map<std::string_view, EaseIn> eases{
        {"linear", [](double t) { return t; }},
        {"quad", [](double t) { return t * t; }},
        {"cubic", [](double t) { return t * t * t; }},
        {"quart", [](double t) { return std::pow(t, 4); }},
        {"quint", [](double t) { return std::pow(t, 5); }},
        {"sine", [](double t) { return 1 - std::cos(t * std::numbers::pi / 2); }},
        {"expo", [](double t) { return t > 0 ? std::exp2(10 * (t - 1)) : 0; }},
        {"circ", [](double t) { return 1 - std::sqrt(1 - t * t); }},
        {"back", [](double t) { return t * t * (t + 1.70158 * (t - 1)); }},
        {"bounce", bounceIn}};
    const auto found = eases.find(powers.contains(family) ? powers.at(family) : family);
    return found == eases.end() ? nullptr : found->second;
}

/// From a name such as "Quad.easeIn" or "sine.inout". A family's name alone eases out.
Curve phaserEase(const JsonPlace& json) {
    constexpr int pieces = 44; // a bounce's corners fall on keys
    const std::string name = lowercase(json.text());
    const EaseIn easeIn = easeInOf(name.empty() ? "linear" : name.substr(0, name.find('.')));
    if (easeIn == nullptr)
        json.report().note(json.path(),
                           msg("This ease is code or a name, which cannot be read, so values change "
                               "evenly over life. Bend the Over life curves to match."));
    if (easeIn == nullptr || easeIn == easeInOf("linear"))
        return Curve::line(0, 1);
    const auto easeOut = [&](double t) { return 1 - easeIn(1 - t); };
    const auto ease = [&](double t) {
        if (name.ends_with("inout"))
            return t < 0.5 ? easeIn(2 * t) / 2 : (1 + easeOut(2 * t - 1)) / 2;
        return name.ends_with("in") ? easeIn(t) : easeOut(t);
    };
    Curve curve{{}};
    for (int index = 0; index <= pieces; ++index)
        curve.keys.push_back(
            {static_cast<double>(index) / pieces, ease(static_cast<double>(index) / pieces)});
    return curve;
}

/// The items at even steps over the life, which `ease` then bends.
template <typename OverLife, typename Key, typename Read>
OverLife evenlyOverLife(const std::vector<JsonPlace>& items, const Curve& ease, const Read& read) {
    std::vector<Key> keys;
    keys.reserve(items.size());
    for (const JsonPlace& item : items)
        keys.push_back(
            {static_cast<double>(keys.size()) / std::max(1.0, static_cast<double>(items.size()) - 1),
             read(item)});
    if (keys.empty())
        return {};
    OverLife even{keys};
    if (ease == Curve::line(0, 1))
        return even;
    keys.clear();
    for (const CurveKey& key : ease.keys)
        keys.push_back({key.t, even.at(key.value)});
    return {keys};
}

void noteDrawnEvenly(const JsonPlace& value) {
    value.report().note(value.path(), msg("Phaser gives each particle one of a few values. Here it takes any "
                                          "value from the least to the greatest."));
}

Range rangeOfChoices(const JsonPlace& list, double otherwise) {
    std::optional<Range> range;
    for (const JsonPlace& item : list.items()) {
        const double number = item.number();
        range = range ? Range(std::min(range->min, number), std::max(range->max, number)) : Range(number);
    }
    if (range && range->varies())
        noteDrawnEvenly(list);
    return range.value_or(otherwise);
}

LifeValue lifeValueFromStartToEnd(const JsonPlace& value) {
    const double start = value["start"].number();
    const double end = value["end"].number();
    if (value["steps"]) {
        noteDrawnEvenly(value);
        return {sortedRange(start, end)};
    }
    return {.start = value["random"].flag() ? sortedRange(start, end) : start,
            .end = end,
            .ease = phaserEase(value["ease"])};
}

LifeValue lifeValueThroughValues(const JsonPlace& value) {
    if (const JsonPlace kind = value["interpolation"]; kind && lowercase(kind.text()) != "linear")
        value.report().note(
            kind.path(),
            msg("The values are joined by straight lines. Make the curve's keys smooth to round them."));
    return lifeValueOf(1,
                       evenlyOverLife<Curve, CurveKey>(value["values"].items(), phaserEase(value["ease"]),
                                                       [](const JsonPlace& item) { return item.number(); }));
}

Color phaserColor(const JsonPlace& value) {
    const Color reversed =
        unpacked(static_cast<Rgba8>(std::clamp<double>(value.number(0xffffff), 0, 0xffffff)));
    return {reversed.b, reversed.g, reversed.r};
}

} // namespace

LifeValue phaserLifeValue(const JsonPlace& value, double otherwise) {
    if (value.is(JsonKind::Array))
        return {rangeOfChoices(value, otherwise)};
    if (!value.is(JsonKind::Object))
        return {value ? value.number() : otherwise};
    if (value["start"] && value["end"])
        return lifeValueFromStartToEnd(value);
    if (value["min"] && value["max"])
        return {value.range()};
    if (const std::vector<JsonPlace> ends = value["random"].items(); ends.size() == 2)
        return {sortedRange(ends[0].number(), ends[1].number())};
    if (!value["values"])
        value.fail(msg("Must be a number, a list, or have min and max, start and end, or values, not {0}."));
    return lifeValueThroughValues(value);
}

Range phaserRange(const JsonPlace& value, double otherwise) {
    const LifeValue overLife = phaserLifeValue(value, otherwise);
    return scaledRange(overLife.start, overLife.curve.at(0));
}

void convertPhaserColor(const JsonPlace& config, Look& look) {
    if (config["color"]) {
        look.color = evenlyOverLife<Gradient, GradientStop>(config["color"].items(),
                                                            phaserEase(config["colorEase"]), phaserColor);
        return;
    }
    const JsonPlace tint = config["tint"];
    const std::vector<JsonPlace> choices = tint.is(JsonKind::Array) ? tint.items() : std::vector{tint};
    if (choices.size() == 1 && choices.front())
        look.color = Gradient::line(phaserColor(choices.front()), phaserColor(choices.front()));
    if (choices.size() <= 1)
        return;
    look.randomTint = Gradient{{}};
    for (std::size_t index = 0; index < choices.size(); ++index)
        for (const std::size_t edge : {index, index + 1})
            look.randomTint->stops.push_back({static_cast<double>(edge) / static_cast<double>(choices.size()),
                                              phaserColor(choices[index])});
}

} // namespace driftless
