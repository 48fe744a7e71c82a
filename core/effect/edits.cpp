#include "core/effect/edits.h"
#include "core/effect/driven_properties.h"

#include <algorithm>
#include <atomic>
#include <set>

namespace driftless {
namespace {

using FieldVisitor = std::function<void(const Node& node, const Field& field)>;

bool anyFieldOf(const Field& field, const std::function<bool(const Field&)>& wanted) {
    return wanted(field) || std::any_of(field.table.begin(), field.table.end(),
                                        [&](const Field& inner) { return anyFieldOf(inner, wanted); });
}

/// Enters only the structs that have a wanted field, so that a shared list without one stays shared.
void visitFields(const Node& node, const std::function<bool(const Field&)>& wanted,
                 const FieldVisitor& visit) {
    for (const Field& field : node.fields()) {
        if (!node.has(field) || !anyFieldOf(field, wanted))
            continue;
        if (!field.isNested())
            visit(node, field);
        else
            for (std::size_t index = 0; index < node.count(field); ++index)
                visitFields(node.child(field, index), wanted, visit);
    }
}

/// Multiplies lengths by one factor and times by another.
struct Rescaling {
    double length = 1;
    double time = 1;

    /// Dividing, where it can, keeps round numbers round.
    double applied(double number, Unit unit) const {
        const auto times = [](double value, double factor, int power) {
            double product = 1;
            for (int count = 0; count < std::abs(power); ++count)
                product *= factor;
            return power < 0 ? value / product : value * product;
        };
        return times(times(number, length, unit.lengthPower), time, unit.timePower);
    }

    void apply(double& number, Unit unit) const { number = applied(number, unit); }
    void apply(Range& range, Unit unit) const {
        range = {applied(range.min, unit), applied(range.max, unit)};
    }
    void apply(Vec2& vector, Unit unit) const { vector = {applied(vector.x, unit), applied(vector.y, unit)}; }

    void apply(PathKey& key, Unit unit) const {
        apply(key.time, units::seconds);
        apply(key.position, unit);
    }

    template <typename Item>
    void apply(std::vector<Item>& items, Unit unit) const {
        for (Item& item : items)
            apply(item, unit);
    }

    /// Curves are plain factors, and the other kinds have no dimension.
    template <typename Other>
    void apply(Other& /*value*/, Unit /*unit*/) const {}
};

/// A key is in the unit of its property. A number that a game sets keeps its meaning, so its track gets keys.
void rescaleTrack(Track& track, const Field& field, std::span<const Parameter> parameters,
                  Rescaling rescaling) {
    const Unit unit = track.mode == TrackMode::Multiply ? Unit() : field.unit;
    const std::optional<std::size_t> source = indexOfParameter(parameters, track.parameter);
    if (source && track.keys.empty() && parameters[*source].type == ParameterType::Number &&
        rescaling.applied(1, unit) != 1)
        for (const double end : {parameters[*source].range.min, parameters[*source].range.max})
            track.keys.push_back({end, {{end}}});
    for (TrackKey& key : track.keys) {
        if (!source)
            rescaling.apply(key.at, units::seconds);
        for (double& part : key.value.parts)
            rescaling.apply(part, unit);
    }
}

void rescale(Effect& effect, Rescaling rescaling) {
    forEachTrackOwner(effect, [&](const TrackOwner& owner) {
        for (Track& track : owner.tracks)
            if (const Field* field = fieldOfProperty(nodeAt(effect, owner.path)->fields(), track.property))
                rescaleTrack(track, *field, effect.parameters, rescaling);
    });
    for (Parameter& parameter : effect.parameters)
        if (parameter.type == ParameterType::Point)
            parameter.defaultValue = numbersOf(pointOf(parameter.defaultValue) * rescaling.length);
    for (Variant& variant : effect.variants)
        for (VariantValue& value : variant.values)
            if (value.value.count == 2)
                value.value = numbersOf(pointOf(value.value) * rescaling.length);
    const auto hasDimension = [](const Field& field) {
        return field.unit.lengthPower != 0 || field.unit.timePower != 0;
    };
    visitFields(Node(effect), hasDimension, [&](const Node& node, const Field& field) {
        Value value = node.get(field);
        std::visit([&](auto& held) { rescaling.apply(held, field.unit); }, value);
        // The tick rate and idle values stop at their limits. Any other would change the effect by stopping,
        // so it is left for validation to refuse.
        if (auto* number = std::get_if<double>(&value);
            number && (field.unit == units::hertz || !node.matters(field)))
            *number = std::clamp(*number, field.limits.min, field.limits.max);
        node.set(field, value);
    });
}

} // namespace

void identifyItems(Effect& effect) {
    // No id is used twice, so that a new item is never taken for a deleted one that an undo may bring back.
    static std::atomic<std::uint64_t> last = 0;
    std::set<ItemId> taken{ItemId::None};
    const auto identify = [&](auto& items) {
        for (auto& item : items)
            if (!taken.insert(item.identity.id).second)
                item.identity.id = ItemId{++last};
    };
    identify(effect.emitters);
    identify(effect.colliders);
    identify(effect.fields);
    identify(effect.groups);
    identify(effect.paths);
}

void identifyItemsByName(Effect& effect, const Effect& earlier) {
    const auto identify = []<typename Item>(std::vector<Item>& items, const std::vector<Item>& known) {
        for (Item& item : items)
            if (const auto same = std::ranges::find(known, item.name, &Item::name); same != known.end())
                item.identity = same->identity;
    };
    identify(effect.emitters, earlier.emitters);
    identify(effect.colliders, earlier.colliders);
    identify(effect.fields, earlier.fields);
    identify(effect.groups, earlier.groups);
    identify(effect.paths, earlier.paths);
}

std::string unusedEmitterName(const Effect& effect, std::string_view wanted) {
    const auto isTaken = [&](std::string_view name) {
        return std::any_of(effect.emitters.begin(), effect.emitters.end(),
                           [&](const Emitter& emitter) { return emitter.name == name; });
    };
    if (wanted.empty())
        wanted = "emitter";
    // A copy of "smoke 2" is "smoke 3", not "smoke 2 2".
    const std::size_t space = wanted.find_last_not_of("0123456789");
    const bool numbered = space != std::string_view::npos && space > 0 && wanted[space] == ' ';
    const std::string stem(numbered ? wanted.substr(0, space) : wanted);
    std::string name(wanted);
    for (int number = 2; isTaken(name); ++number)
        name = stem + ' ' + std::to_string(number);
    return name;
}

void renameEmitter(Effect& effect, std::size_t index, const std::string& name) {
    const std::string before = effect.emitters[index].name;
    for (Emitter& emitter : effect.emitters)
        for (Child& child : emitter.children)
            if (child.emitter == before)
                child.emitter = name;
    for (ForceField& field : effect.fields)
        std::replace(field.emitters.begin(), field.emitters.end(), before, name);
    effect.emitters[index].name = name;
}

void removeEmitter(Effect& effect, std::size_t index) {
    const std::string name = effect.emitters[index].name;
    effect.emitters.erase(effect.emitters.begin() + static_cast<std::ptrdiff_t>(index));
    for (Emitter& emitter : effect.emitters)
        std::erase_if(emitter.children, [&](const Child& child) { return child.emitter == name; });
    for (ForceField& field : effect.fields)
        if (std::erase(field.emitters, name) > 0 && field.emitters.empty())
            field.enabled = false;
}

void renameReferences(Effect& effect, FieldRole role, const std::string& before, const std::string& after) {
    visitFields(
        Node(effect), [&](const Field& field) { return field.role == role; },
        [&](const Node& node, const Field& field) {
            if (node.get(field) == Value(before))
                node.set(field, after);
        });
}

void renameParameter(Effect& effect, std::size_t index, const std::string& name) {
    renameReferences(effect, FieldRole::ParameterName, std::exchange(effect.parameters[index].name, name),
                     name);
}

void removeParameter(Effect& effect, std::size_t index) {
    const std::string name = effect.parameters[index].name;
    effect.parameters.erase(effect.parameters.begin() + static_cast<std::ptrdiff_t>(index));
    forEachTrackOwner(effect, [&](const TrackOwner& owner) {
        std::erase_if(owner.tracks, [&](const Track& track) { return track.parameter == name; });
    });
    for (Variant& variant : effect.variants)
        std::erase_if(variant.values, [&](const VariantValue& value) { return value.parameter == name; });
}

void chooseVariant(Effect& effect, std::size_t variant) {
    effect.script.variant = variant;
    if (!effect.seamless)
        return;
    for (const VariantValue& value : effect.variants[variant].values)
        effect.parameters[*indexOfParameter(effect.parameters, value.parameter)].defaultValue = value.value;
}

void scaleEffect(Effect& effect, double factor) {
    rescale(effect, {.length = factor});
}

void retimeEffect(Effect& effect, double factor) {
    rescale(effect, {.time = factor});
}

void forEachImagePath(Effect& effect, const std::function<void(std::string& path)>& visit) {
    const auto isImage = [](const Field& field) { return field.role == FieldRole::ImagePath; };
    visitFields(Node(effect), isImage, [&](const Node& node, const Field& field) {
        std::string path = std::get<std::string>(node.get(field));
        if (path.empty())
            return;
        visit(path);
        node.set(field, path);
    });
}

} // namespace driftless
