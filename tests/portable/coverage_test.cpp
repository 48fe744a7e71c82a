#include "core/effect/node.h"
#include "tests/portable/checks.h"
#include "tests/portable/scenes.h"

#include <set>

namespace driftless {
namespace {

/// A feature is a property's path without indices, or that and one of its choices.
using Features = std::set<std::string>;

std::string featureOf(const std::string& path, const Choice& choice) {
    return fmt::format("{} = {}", path, choice.key);
}

bool changesNoResult(const std::string& path) {
    for (const char* ending : {".name", ".description", ".tags", ".texture", ".pixelsPerMeter"})
        if (path.ends_with(ending))
            return true;
    return path == ".background" || path == ".export";
}

/// All properties that choose a built-in sprite count as one, and so do all lists of tracks.
std::string pathBelow(const std::string& owner, const Field& field) {
    return fmt::format("{}.{}", field.key == "sprite" || field.key == "tracks" ? "" : owner, field.key);
}

void listFeatures(const Table& table, const std::string& owner, Features& features) {
    for (const Field& field : table) {
        const std::string path = pathBelow(owner, field);
        if (changesNoResult(path))
            continue;
        if (field.isNested())
            listFeatures(field.table, path, features);
        else if (field.choices.empty())
            features.insert(path);
        for (const Choice& choice : field.choices)
            features.insert(featureOf(path, choice));
    }
}

void strikeUsed(const ConstNode& node, const std::string& owner, Features& features) {
    for (const Field& field : node.fields()) {
        const std::string path = pathBelow(owner, field);
        if (!node.has(field) || !node.matters(field))
            continue;
        if (field.isNested()) {
            for (std::size_t index = 0; index < node.count(field); ++index)
                strikeUsed(node.child(field, index), path, features);
        } else if (const Value value = node.get(field); std::holds_alternative<ChoiceIndex>(value)) {
            features.erase(featureOf(path, field.choices[std::get<ChoiceIndex>(value).index]));
        } else if (value != node.defaultOf(field)) {
            features.erase(path);
        }
    }
}

} // namespace

void testCoverage() {
    Features unused;
    listFeatures(effectTable(), "", unused);
    checkEqual("Whether the features were found", unused.size() > 100, true);
    // Only the scenes that were made for it count, since a preset is played too briefly to show all that it
    // has.
    for (const GoldenScene& scene : goldenScenes())
        if (scene.file.starts_with("tests/"))
            strikeUsed(ConstNode(scene.effect), "", unused);
    for (const std::string& feature : unused)
        reportFailure(fmt::format("No scene in tests/portable/scenes has {}", feature.substr(1)));
}

} // namespace driftless
