#include "core/effect/checks/value_check.h"
#include "core/effect/edits.h"
#include "core/effect/node.h"
#include "core/effect/validate.h"
#include "core/format/annotation_reader.h"
#include "core/format/effect_file.h"
#include "core/format/files.h"
#include "core/format/migrations.h"
#include "core/format/text.h"
#include "core/format/text_encoding.h"
#include "core/format/value_reader.h"

#include <set>

namespace driftless {
namespace {

/// Fills nodes from JSON. A value that cannot be read keeps its default, so that the rest is still checked.
class NodeReader {
public:
    explicit NodeReader(ProblemList& problems) : problems_(problems) {}

    void readObject(const Node& node, JsonValue json, const std::string& path) {
        if (!json.is(JsonKind::Object))
            return problems_.error(path, msg("Must be an object in { }, not {0}."), {json.sketch()},
                                   json.line());
        const std::vector<std::optional<JsonValue>> given = matchKeys(node, json, path);
        for (std::size_t index = 0; index < given.size(); ++index) {
            const Field& field = node.fields()[index];
            if (given[index])
                readField(node, field, *given[index], path);
            else if (field.access.derivedDefault)
                node.set(field, node.defaultOf(field));
        }
    }

private:
    /// The value for each row of the node's table.
    std::vector<std::optional<JsonValue>> matchKeys(const Node& node, JsonValue json,
                                                    const std::string& path) {
        const Table& fields = node.fields();
        std::vector<std::optional<JsonValue>> given(fields.size());
        std::set<std::string_view> others;
        for (const JsonValue value : json) {
            const std::string_view key = value.key();
            const auto field = std::find_if(fields.begin(), fields.end(), [&](const Field& known) {
                return equalsIgnoringCase(known.key, key);
            });
            const bool known = field != fields.end();
            if (!known && problems_.isFull(Severity::Warning))
                continue;
            if (known ? given[field - fields.begin()].has_value() : !others.insert(key).second) {
                problems_.error(known ? pathOf(path, *field) : path, msg("The key {0} is given twice."),
                                {inQuotes(key)}, value.line());
            } else if (!known) {
                warnOfUnknownKey(fields, value, path);
            } else {
                given[field - fields.begin()] = value;
                if (key != field->key && !problems_.isFull(Severity::Warning))
                    problems_.warn(pathOf(path, *field), msg("{0} is read as {1}."),
                                   {inQuotes(key), inQuotes(field->key)}, value.line());
            }
        }
        return given;
    }

    void warnOfUnknownKey(const Table& fields, JsonValue value, const std::string& path) {
        const std::string_view key = value.key();
        for (const std::string_view header : {"format", "version", "$schema"}) {
            if (!path.empty() || !equalsIgnoringCase(key, header))
                continue;
            if (key != header)
                problems_.warn(std::string(header), msg("{0} is read as {1}."),
                               {inQuotes(key), inQuotes(header)}, value.line());
            return;
        }
        const std::string meant = likelyKey(fields, key);
        if (meant.empty())
            problems_.warn(path, msg("The unknown key {0} is ignored."), {inQuotes(key)}, value.line());
        else
            problems_.warn(path, msg("The unknown key {0} is ignored. Did you mean {1}?"),
                           {inQuotes(key), inQuotes(meant)}, value.line());
    }

    /// A right key that sits one level too high, or else the nearest in spelling.
    static std::string likelyKey(const Table& fields, std::string_view key) {
        std::vector<std::string_view> keys;
        for (const Field& field : fields) {
            keys.push_back(field.key);
            for (const Field& inner : field.table)
                if (field.kind == FieldKind::Object && inner.key == key)
                    return pathOf(field.key, inner);
        }
        return std::string(nearestWord(key, keys));
    }

    void readField(const Node& node, const Field& field, JsonValue json, const std::string& path) {
        if (!node.has(field)) {
            const Field& type = *node.find("type");
            problems_.warn(pathOf(path, field), msg("This is ignored, since the type is {0}."),
                           {inQuotes(type.choices[std::get<ChoiceIndex>(node.get(type)).index].key)},
                           json.line());
        } else if (field.kind == FieldKind::List) {
            readList(node, field, json, path);
        } else if (field.kind == FieldKind::Object) {
            readBlock(node.child(field), json, pathOf(path, field));
        } else if (field.kind == FieldKind::Optional) {
            if (!json.is(JsonKind::Null))
                readBlock(node.insert(field), json, pathOf(path, field));
        } else if (const std::optional<Value> value = readValue(field, json, path, problems_)) {
            node.set(field, *value);
        }
    }

    void readBlock(const Node& node, JsonValue json, const std::string& path) {
        if (isBareRange(node.fields(), json))
            readField(node, node.fields().front(), json, path);
        else
            readObject(node, json, path);
    }

    void readList(const Node& node, const Field& field, JsonValue json, const std::string& path) {
        if (!json.is(JsonKind::Array))
            return problems_.error(pathOf(path, field), msg("Must be a list in [ ], not {0}."),
                                   {json.sketch()}, json.line());
        if (const std::optional<Message> fault = checkItemCount(field, json.size()))
            return problems_.add({*fault, pathOf(path, field), json.line()});
        const bool isEmitters = path.empty() && field.key == "emitters";
        std::set<std::string> names = isEmitters ? namesIn(json) : std::set<std::string>();
        for (auto item = json.begin(); item != json.end() && !problems_.isFull(Severity::Error); ++item) {
            const std::size_t index = node.count(field);
            const Node child = node.insert(field, index);
            if (isEmitters && (*item).find("name").value_or(*item).text().empty())
                child.set(*child.find("name"), claimName(names));
            readObject(child, *item, pathOf(path, field, index));
        }
    }

    static std::set<std::string> namesIn(JsonValue emitters) {
        std::set<std::string> names;
        for (const JsonValue emitter : emitters)
            if (const std::optional<JsonValue> name = emitter.find("name"))
                names.emplace(name->text());
        return names;
    }

    static std::string claimName(std::set<std::string>& taken) {
        std::string name = "emitter";
        for (int number = 2; !taken.insert(name).second; ++number)
            name = "emitter " + std::to_string(number);
        return name;
    }

    ProblemList& problems_;
};

Result<int> readVersion(JsonValue root) {
    const auto refuse = [](const char* key, JsonValue place, Text text, std::vector<std::string> arguments) {
        return tl::unexpected(Problem{{text, std::move(arguments)}, key, place.line()});
    };
    const std::optional<JsonValue> format = root.find("format");
    if (!format || !equalsIgnoringCase(trimmed(format->text()), formatName))
        return refuse("format", format.value_or(root),
                      msg("This is not a Driftless effect, which has \"format\": {0}. Another tool's effect "
                          "must be imported."),
                      {inQuotes(formatName)});
    const std::optional<JsonValue> json = root.find("version");
    const double version = json ? parseNumber(json->text()).value_or(json->number()) : 0;
    if (version > formatVersion)
        return refuse(
            "version", *json,
            msg("The file is of version {0}, from a newer Driftless. This one reads up to version {1}."),
            {numberText(version), std::to_string(formatVersion)});
    if (version < 1 || !isWhole(version))
        return refuse("version", json.value_or(root),
                      msg("The version must be given as a whole number, such as {0}."),
                      {std::to_string(formatVersion)});
    return static_cast<int>(version);
}

/// The line of the value at a path, or of the nearest thing around it that the file has.
int lineOfPath(JsonValue json, std::string_view path) {
    for (const std::string_view step : splitAt(path, '.')) {
        const std::size_t bracket = step.find('[');
        const std::optional<JsonValue> member = json.find(step.substr(0, bracket));
        if (!member)
            break;
        json = *member;
        if (bracket == std::string_view::npos)
            continue;
        const auto index = static_cast<std::size_t>(
            parseNumber(step.substr(bracket + 1, step.size() - bracket - 2)).value_or(0));
        if (index < json.size())
            json = json[index];
    }
    return json.line();
}

ReadEffect readDocument(const JsonDocument& document) {
    const JsonValue root = document.root();
    const Result<int> version = readVersion(root);
    if (!version)
        return {std::nullopt, {version.error()}};
    Effect effect;
    ProblemList problems;
    NodeReader(problems).readObject(Node(effect), root, {});
    if (!problems.hasErrors())
        readAnnotations(effect, document).map_error([&](const Problem& problem) { problems.add(problem); });
    migrate(effect, root, *version);
    for (Problem& problem : validate(effect)) {
        if (problem.path.empty()) {
            problems.noteMore();
            continue;
        }
        problem.line = lineOfPath(root, problem.path);
        problems.add(std::move(problem));
    }
    ReadEffect read{problems.hasErrors() ? std::nullopt : std::optional(std::move(effect)), problems.take()};
    const auto order = [](const Problem& problem) { return static_cast<unsigned>(problem.line - 1); };
    std::stable_sort(read.problems.begin(), read.problems.end(),
                     [&](const Problem& a, const Problem& b) { return order(a) < order(b); });
    return read;
}

} // namespace

ReadEffect readEffect(std::string_view bytes) {
    if (static_cast<std::int64_t>(bytes.size()) > limits::fileBytes)
        return {std::nullopt, {fileTooLarge()}};
    const Result<JsonDocument> document = decodeText(bytes).and_then(JsonDocument::parse);
    if (!document)
        return {std::nullopt, {document.error()}};
    return readDocument(*document);
}

ReadEffect loadEffect(const std::filesystem::path& file, Pipes pipes) {
    const Result<std::string> bytes = readFile(file, limits::fileBytes, pipes);
    return bytes ? readEffect(*bytes) : ReadEffect{std::nullopt, {bytes.error()}};
}

std::filesystem::path imageFolderOf(const Effect& effect, const std::filesystem::path& file) {
    const auto imagesFoundIn = [&](const std::filesystem::path& folder) {
        Effect copy = effect;
        int found = 0;
        std::error_code ignored;
        forEachImagePath(copy, [&](const std::string& path) {
            found += exists(folder / pathFromUtf8(path), ignored) ? 1 : 0;
        });
        return found;
    };
    const std::filesystem::path named = file.parent_path();
    const std::filesystem::path real = linkTarget(file).parent_path();
    return named != real && imagesFoundIn(named) > imagesFoundIn(real) ? named : real;
}

} // namespace driftless
