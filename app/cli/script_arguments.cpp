#include "app/cli/script_arguments.h"

#include "app/cli/console.h"
#include "core/effect/edits.h"
#include "core/effect/groups.h"
#include "core/effect/limits.h"
#include "core/effect/problem_list.h"
#include "core/effect/track_values.h"
#include "core/format/text.h"
#include "core/math/instant.h"

#include <fmt/format.h>

#include <algorithm>

namespace driftless {
namespace {

std::optional<Numbers> parseSetting(std::string_view text) {
    for (const auto& [word, on] : {std::pair("true", true), {"on", true}, {"false", false}, {"off", false}})
        if (equalsIgnoringCase(text, word))
            return Numbers::ofSwitch(on);
    if (const std::optional<Color> color = colorFromHex(text))
        return numbersOf(*color);
    const std::optional<std::vector<double>> parts = parseNumbers(text, ',');
    if (!parts || parts->empty() || parts->size() > 4)
        return std::nullopt;
    Numbers value{.count = static_cast<std::uint8_t>(parts->size())};
    std::ranges::copy(*parts, value.parts.begin());
    return value;
}

template <typename Item>
std::string namesOf(const std::vector<Item>& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const Item& item : items)
        names.push_back(inQuotes(item.name));
    return names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "));
}

} // namespace

void ScriptArguments::declareSet(Arguments& arguments) {
    const auto parse = [this](const std::string& text) {
        const std::size_t equals = text.find('=');
        if (equals == std::string::npos)
            return false;
        const std::vector<std::string_view> halves = splitAt(std::string_view(text).substr(equals + 1), '@');
        const std::optional<Numbers> value =
            halves.empty() ? std::nullopt : parseSetting(trimmed(halves.front()));
        const std::optional<double> time = halves.size() == 2 ? parseNumber(halves.back()) : 0;
        if (!value || halves.size() > 2 || !time || *time < 0 || *time > secondsOf(endOfTime))
            return false;
        settings_.push_back({text.substr(0, equals), *value, *time});
        return true;
    };
    arguments
        .custom("--set", "NAME=VALUE[@SECONDS]",
                "NAME=VALUE or NAME=VALUE@SECONDS, with a number, X,Y, #rrggbbaa, on or off as the value",
                parse, "Set a parameter from the start, or at that time; may be given many times")
        .repeats();
    const auto take = [this](const std::string& text) { return !variant_.emplace(text).empty(); };
    arguments.custom("--variant", "NAME", "a name", take, "Play one of the effect's variants");
}

void ScriptArguments::declarePlace(Arguments& arguments) {
    const auto parse = [this](const std::string& text) {
        std::vector<double> parts = parseNumbers(text, ',').value_or(std::vector<double>());
        if (parts.size() < 2 || parts.size() > 4)
            return false;
        const double scale = parts.size() == 4 ? parts[3] : 1;
        parts.resize(3);
        place_ = {{parts[0], parts[1]}, parts[2], scale};
        return scale >= 1e-6 && scale <= 1e6 &&
               std::ranges::all_of(parts, [](double part) { return std::abs(part) <= limits::farthest; });
    };
    arguments.custom("--place", "X,Y[,DEGREES[,SCALE]]",
                     "2 to 4 numbers within 1e9, with a scale from 1e-6 to 1e6", parse,
                     "Put the effect there, as a game would");
}

bool ScriptArguments::applyTo(Effect& effect) const {
    effect.script.place = place_;
    if (variant_) {
        const Variant* variant = findNamed(effect.variants, *variant_);
        if (variant == nullptr) {
            printMessage(fmt::format("--variant: No variant is named {}. The effect has {}.",
                                     inQuotes(*variant_), namesOf(effect.variants)));
            return false;
        }
        chooseVariant(effect, static_cast<std::size_t>(variant - effect.variants.data()));
    }
    for (const auto& [name, given, time] : settings_) {
        const std::optional<std::size_t> index = indexOfParameter(effect.parameters, name);
        if (!index) {
            printMessage(fmt::format("--set: No parameter is named {}. The effect has {}.", inQuotes(name),
                                     namesOf(effect.parameters)));
            return false;
        }
        Parameter& parameter = effect.parameters[*index];
        const std::optional<Numbers> value = acceptedBy(parameter, given);
        if (!value) {
            // In the order of ParameterType.
            constexpr std::array forms{"a number", "a color, as #rrggbbaa or R,G,B,A from 0 to 1",
                                       "a point, as X,Y", "on or off"};
            printMessage(fmt::format("--set: {} takes {}.", inQuotes(name),
                                     forms[static_cast<std::size_t>(parameter.type)]));
            return false;
        }
        if (value->parts[0] != given.parts[0])
            printMessage(fmt::format("warning: {} goes from {} to {}, so it is set to {}.", inQuotes(name),
                                     parameter.range.min, parameter.range.max, value->parts[0]));
        // A seamless effect rounds its rates for the defaults.
        if (effect.seamless && time == 0)
            parameter.defaultValue = *value;
        effect.script.changes.push_back({time, *index, *value});
    }
    std::ranges::stable_sort(effect.script.changes, {}, &ParameterChange::time);
    return true;
}

} // namespace driftless
