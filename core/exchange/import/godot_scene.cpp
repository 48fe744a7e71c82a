#include "core/exchange/import/godot_scene.h"
#include "core/exchange/import/picture_finder.h"
#include "core/format/text.h"
#include "core/format/text_encoding.h"

#include <fmt/core.h>

namespace driftless {
namespace {

// Scenes that instantiate each other can make any number of nodes out of a few lines.
constexpr int deepestGodotInstance = 16;
constexpr std::size_t mostGodotNodeEntries = 1'000'000;

std::string attributeOf(const GodotSection& section, std::string_view key) {
    const auto found = section.attributes.find(key);
    return found == section.attributes.end() ? std::string() : godotTextOf(found->second.text);
}

/// Its entries, of which a long one counts as several.
std::size_t weightOf(const GodotSection& section) {
    constexpr std::size_t bytesInAnEntry = 64;
    std::size_t weight = 1;
    for (const auto& [key, value] : section.attributes)
        weight += value.text.size() / bytesInAnEntry;
    for (const auto& [key, value] : section.properties)
        weight += 1 + key.size() / bytesInAnEntry;
    return weight;
}

/// A relative path starts from the file that gives it.
std::string godotPathFrom(const GodotFile& file, const std::string& path) {
    return path.find("://") != std::string::npos ? path
                                                 : file.path.substr(0, file.path.rfind('/') + 1) + path;
}

} // namespace

void GodotObject::take(const GodotValues& values, GodotFile& source) {
    for (const auto& [key, value] : values)
        properties_[key] = {value, &source};
}

const GodotObject::Property* GodotObject::find(std::string_view key) const {
    const auto found = properties_.find(key);
    if (found == properties_.end() || found->second.value.text == "null")
        return nullptr;
    found->second.wasRead = true;
    return &found->second;
}

std::string_view GodotObject::written(std::string_view key) const {
    const Property* property = find(key);
    return property == nullptr ? std::string_view() : property->value.text;
}

double GodotObject::parsed(std::string_view key, std::string_view word) const {
    // Godot would refuse a decimal comma too, since commas part the numbers of a vector.
    constexpr double largest = 1e12;
    const std::optional<double> number = parseNumber(word);
    if (number && std::abs(*number) <= largest)
        return *number;
    if (number)
        fail(key, msg("Must be from {0} to {1}, not {2}."),
             {numberText(-largest), numberText(largest), numberText(*number)});
    else
        fail(key, msg("Must be a number, not {0}."), {inQuotes(word)});
    return 0;
}

double GodotObject::number(std::string_view key, double standard) const {
    return has(key) ? parsed(key, written(key)) : standard;
}

int GodotObject::whole(std::string_view key, int standard, int least, int most) const {
    const double value = number(key, standard);
    if (value >= least && value <= most)
        return static_cast<int>(value);
    fail(key, msg("Must be from {0} to {1}, not {2}."),
         {std::to_string(least), std::to_string(most), numberText(value)});
    return standard;
}

bool GodotObject::flag(std::string_view key, bool standard) const {
    const std::string word = lowercase(written(key));
    if (word == "true" || word == "1" || word == "false" || word == "0")
        return word == "true" || word == "1";
    if (!word.empty())
        fail(key, msg("Must be true or false, not {0}."), {inQuotes(written(key))});
    return standard;
}

std::vector<double> GodotObject::numbers(std::string_view key, std::size_t group) const {
    std::vector<double> numbers;
    for (const std::string_view word : godotNumbersOf(written(key)))
        numbers.push_back(parsed(key, word));
    if (numbers.size() % group == 0)
        return numbers;
    fail(key, msg("The numbers must come in groups of {0}, and there are {1}."),
         {std::to_string(group), std::to_string(numbers.size())});
    return {};
}

Vec2 GodotObject::vector(std::string_view key, Vec2 standard) const {
    const std::vector<double> parts = numbers(key, written(key).starts_with("Vector3") ? 3 : 2);
    if (parts.size() == 2 || parts.size() == 3)
        return {parts[0], parts[1]};
    if (has(key))
        fail(key, msg("Must be a vector, not {0}."), {inQuotes(written(key))});
    return standard;
}

Color GodotObject::color(std::string_view key) const {
    const std::vector<double> parts = numbers(key, 1);
    if (parts.size() == 4)
        return {parts[0], parts[1], parts[2], parts[3]};
    if (has(key))
        fail(key, msg("Must be a color of four numbers, not {0}."), {inQuotes(written(key))});
    return {};
}

const GodotObject* GodotObject::resource(std::string_view key) const {
    const Property* property = find(key);
    return property == nullptr ? nullptr : scene_->resolve(*property->source, property->value);
}

GodotObject GodotObject::dictionary(std::string_view key) const {
    GodotObject entries(*scene_);
    if (const Property* property = find(key)) {
        if (const Result<GodotValues> values = godotDictionaryOf(property->value))
            entries.take(*values, *property->source);
        else
            scene_->fail(*property->source, values.error().line, key, values.error().message);
    }
    return entries;
}

void GodotObject::fail(std::string_view key, Text text, std::vector<std::string> arguments) const {
    if (const Property* property = find(key))
        scene_->fail(*property->source, property->value.line, key, {text, std::move(arguments)});
    else
        scene_->report_.fail(std::string(key), 0, text, std::move(arguments));
}

std::vector<std::string> GodotObject::unreadKeys() const {
    std::vector<std::string> keys;
    for (const auto& [key, property] : properties_)
        if (!property.wasRead && property.value.text != "null")
            keys.push_back(key);
    return keys;
}

GodotScene::GodotScene(std::string_view text, const SiblingFiles& siblings, ImportReport& report)
    : siblings_(siblings), report_(report) {
    GodotFile& file = files_[""].emplace(GodotFile{.text = std::string(text)});
    parse(file);
    if (file.sections.empty())
        return;
    const std::string format = attributeOf(file.sections.front(), "format");
    version_ = format == "2" ? 3 : 4;
    if (format == "2" || format == "3" || format == "4" || format.empty())
        addNodes(file, nodes_.emplace_back(*this), 0);
    else
        fail(file, file.sections.front().line, "format",
             {msg("Only the scenes of Godot 3 and 4 can be imported, whose formats are 2 to 4, not {0}."),
              {inQuotes(format)}});
}

void GodotScene::fail(const GodotFile& file, int line, std::string_view key, Message message) {
    if (file.path.empty())
        return report_.fail({std::move(message), std::string(key), line});
    report_.fail({{msg("In line {0} of {1}: {2}"),
                   {std::to_string(line), inQuotes(fileNameOf(file.path))},
                   {std::move(message)}},
                  std::string(key)});
}

void GodotScene::parse(GodotFile& file) {
    Result<std::vector<GodotSection>> sections = godotSectionsOf(file.text);
    if (!sections)
        return fail(file, sections.error().line, {}, sections.error().message);
    file.sections = std::move(*sections);
    for (const GodotSection& section : file.sections) {
        const bool isExternal = section.tag == "ext_resource";
        if (!isExternal && section.tag != "sub_resource")
            continue;
        GodotObject resource(*this);
        resource.type = attributeOf(section, "type");
        resource.isRead = !isExternal;
        resource.take(section.properties, file);
        if (isExternal)
            resource.file = godotPathFrom(file, attributeOf(section, "path"));
        (isExternal ? file.external : file.internal)
            .insert_or_assign(attributeOf(section, "id"), std::move(resource));
    }
}

GodotFile* GodotScene::load(const std::string& path) {
    const auto [entry, isNew] = files_.try_emplace(path);
    const std::string name = lowercase(path);
    if (isNew && (name.ends_with(".tres") || name.ends_with(".tscn")) && bytesRead_ <= limits::fileBytes) {
        std::string text = decodeTextLeniently(readFromProject(siblings_, path).value_or(""));
        bytesRead_ += static_cast<std::int64_t>(text.size());
        if (text.find("[gd_") != std::string::npos)
            parse(entry->second.emplace(GodotFile{path, std::move(text)}));
    }
    return entry->second && !entry->second->sections.empty() ? &*entry->second : nullptr;
}

const GodotObject* GodotScene::resolve(GodotFile& file, GodotValue reference) {
    auto& resources = reference.text.starts_with("ExtResource") ? file.external : file.internal;
    const auto found = resources.find(godotTextOf(reference.text));
    if (found == resources.end()) {
        fail(file, reference.line, {}, {msg("The file has no resource {0}."), {inQuotes(reference.text)}});
        return nullptr;
    }
    GodotObject& resource = found->second;
    if (GodotFile* own = resource.isRead ? nullptr : load(resource.file)) {
        resource.type = attributeOf(own->sections.front(), "type");
        resource.isRead = true;
        for (const GodotSection& section : own->sections)
            if (section.tag == "resource")
                resource.take(section.properties, *own);
    }
    return &resource;
}

std::string GodotScene::setting(const std::string& path, std::string_view key) {
    const auto [entry, isNew] = files_.try_emplace(path);
    if (isNew && bytesRead_ <= limits::fileBytes) {
        entry->second = {.text = decodeTextLeniently(readFromProject(siblings_, path).value_or(""))};
        bytesRead_ += static_cast<std::int64_t>(entry->second->text.size());
    }
    const std::string_view text = entry->second ? entry->second->text : std::string_view();
    const std::size_t found = text.find(fmt::format("\n{}=", key));
    const std::string_view rest = found == std::string_view::npos ? "" : text.substr(found + key.size() + 2);
    return std::string(trimmed(rest.substr(0, rest.find('\n'))));
}

const GodotObject* GodotScene::nodeAt(const GodotObject& from, std::string_view path) const {
    const GodotObject* node = &from;
    for (const std::string_view step : splitAt(path, '/')) {
        if (node == nullptr || step == ".")
            continue;
        const auto child = children_.find({node, std::string(step)});
        node = step == ".." ? node->parent : child == children_.end() ? nullptr : child->second;
    }
    return node;
}

GodotObject& GodotScene::childOf(const GodotObject& parent, const std::string& name) {
    GodotObject*& child = children_[{&parent, name}];
    if (child == nullptr) {
        child = &nodes_.emplace_back(*this);
        child->parent = &parent;
    }
    return *child;
}

void GodotScene::instantiate(GodotFile& file, GodotValue reference, GodotObject& node, int depth) {
    const GodotObject* packed = resolve(file, reference);
    GodotFile* scene = packed == nullptr || packed->file.empty() ? nullptr : load(packed->file);
    if (scene == nullptr)
        report_.note(node.name,
                     msg("The scene {0} is missing or is not text, so any particles in it are left out."),
                     {inQuotes(packed == nullptr ? "" : fileNameOf(packed->file))});
    else if (depth < deepestGodotInstance)
        addNodes(*scene, node, depth + 1);
    else
        fail(file, reference.line, {}, {msg("Scenes lie too deep in each other, or in themselves.")});
}

void GodotScene::addNodes(GodotFile& file, GodotObject& root, int depth) {
    for (const GodotSection& section : file.sections) {
        entriesTaken_ += weightOf(section);
        if (entriesTaken_ > mostGodotNodeEntries)
            fail(file, section.line, {},
                 {msg("The scene is too large. Save the particles as a scene of their own.")});
        if (report_.error())
            return;
        if (section.tag != "node")
            continue;
        const std::string name = attributeOf(section, "name");
        const std::string path = attributeOf(section, "parent");
        // Godot too hangs a node on the root if its parent has vanished.
        const GodotObject* parent = nodeAt(root, path);
        GodotObject& node = path.empty() ? root : childOf(parent == nullptr ? root : *parent, name);
        if (node.name.empty())
            node.name = name;
        if (const auto instance = section.attributes.find("instance"); instance != section.attributes.end())
            instantiate(file, instance->second, node, depth);
        if (section.attributes.contains("type"))
            node.type = attributeOf(section, "type");
        node.take(section.properties, file);
    }
}

} // namespace driftless
