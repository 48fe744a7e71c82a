#include "core/effect/checks/checks.h"
#include "core/effect/groups.h"
#include "core/effect/track_values.h"

namespace driftless {
namespace {

template <typename Item>
void checkUniqueNames(const std::vector<Item>& items, const char* list, ProblemList& problems) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (items[index].name.empty())
            problems.error(itemPath(list, index, ".name"), msg("This needs a name."));
        else if (findNamed(items, items[index].name) != &items[index])
            problems.error(itemPath(list, index, ".name"), msg("Another one is already named {0}."),
                           {inQuotes(items[index].name)});
    }
}

template <typename Item>
void checkMembers(const Effect& effect, const std::vector<Item>& items, const char* list,
                  ProblemList& problems) {
    for (std::size_t index = 0; index < items.size(); ++index)
        if (const std::string& name = items[index].group;
            !name.empty() && findNamed(effect.groups, name) == nullptr)
            problems.error(itemPath(list, index, ".group"), msg("No group is named {0}."), {inQuotes(name)});
}

void checkNesting(const Effect& effect, std::size_t index, ProblemList& problems) {
    const Group* group = &effect.groups[index];
    double speed = 1;
    for (std::size_t depth = 0; group != nullptr && depth <= effect.groups.size(); ++depth) {
        speed *= group->speed;
        group = group->group.empty() ? nullptr : findNamed(effect.groups, group->group);
    }
    if (group != nullptr)
        problems.error(itemPath("groups", index, ".group"), msg("A group cannot lie in itself."));
    else if (speed < 1e-3 || speed > 1e3)
        problems.error(
            itemPath("groups", index, ".speed"),
            msg("With those of the groups around it, the speed is {0}. It must be from 0.001 to 1000."),
            {numberText(speed)});
}

void checkPathUses(const Effect& effect, std::size_t index, ProblemList& problems) {
    const Emitter& emitter = effect.emitters[index];
    const auto check = [&](const std::string& name, const char* place) {
        if (findNamed(effect.paths, name) == nullptr)
            problems.error(itemPath("emitters", index, place), msg("No path is named {0}."),
                           {inQuotes(name)});
    };
    if (emitter.ride)
        check(emitter.ride->path, ".ride.path");
    if (emitter.shape.type == ShapeType::Path)
        check(emitter.shape.path, ".shape.path");
    if (emitter.motion.follow)
        check(emitter.motion.follow->path, ".motion.follow.path");
}

void checkVariantValues(const Effect& effect, std::size_t variant, ProblemList& problems) {
    const std::vector<VariantValue>& values = effect.variants[variant].values;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const std::string path = itemPath(itemPath("variants", variant, ".values"), index);
        if (const Parameter* parameter = findNamed(effect.parameters, values[index].parameter))
            checkParameterValue(*parameter, values[index].value, path + ".value", problems);
        else
            problems.error(path + ".parameter", msg("No parameter is named {0}."),
                           {inQuotes(values[index].parameter)});
    }
}

} // namespace

void checkComposition(const Effect& effect, ProblemList& problems) {
    checkUniqueNames(effect.groups, "groups", problems);
    checkUniqueNames(effect.paths, "paths", problems);
    checkUniqueNames(effect.variants, "variants", problems);
    checkMembers(effect, effect.emitters, "emitters", problems);
    checkMembers(effect, effect.colliders, "colliders", problems);
    checkMembers(effect, effect.fields, "fields", problems);
    checkMembers(effect, effect.groups, "groups", problems);
    for (std::size_t index = 0; index < effect.groups.size(); ++index)
        checkNesting(effect, index, problems);
    for (std::size_t index = 0; index < effect.paths.size(); ++index)
        if (effect.paths[index].type == CurvedPathType::Bezier && effect.paths[index].nodes.size() < 2)
            problems.warn(itemPath("paths", index, ".nodes"),
                          msg("A path needs two nodes to lead anywhere."));
    for (std::size_t index = 0; index < effect.emitters.size(); ++index)
        checkPathUses(effect, index, problems);
    for (std::size_t index = 0; index < effect.variants.size(); ++index)
        checkVariantValues(effect, index, problems);
}

} // namespace driftless
