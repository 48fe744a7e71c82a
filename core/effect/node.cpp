#include "core/effect/node.h"

#include "core/math/assert.h"

#include <charconv>

namespace driftless {
namespace {

constexpr std::string_view typeKey = "type";

const Effect& defaultEffect() {
    static const Effect effect;
    return effect;
}

template <typename NodeType>
std::optional<NodeType> childAtStep(const NodeType& node, std::string_view step) {
    const std::size_t bracket = step.find('[');
    const Field* field = node.find(step.substr(0, bracket));
    std::size_t index = 0;
    if (bracket != std::string_view::npos &&
        std::from_chars(step.data() + bracket + 1, step.data() + step.size(), index).ec != std::errc())
        return std::nullopt;
    if (field == nullptr || !field->isNested() || index >= node.count(*field))
        return std::nullopt;
    return node.child(*field, index);
}

template <typename NodeType>
std::optional<NodeType> descend(const NodeType& root, std::string_view path) {
    std::optional<NodeType> node = root;
    while (node && !path.empty()) {
        const std::size_t dot = path.find('.');
        node = childAtStep(*node, path.substr(0, dot));
        path.remove_prefix(dot == std::string_view::npos ? path.size() : dot + 1);
    }
    return node;
}

template <typename NodeType>
std::optional<Located<NodeType>> locateField(const NodeType& root, std::string_view path) {
    const std::size_t dot = path.rfind('.');
    const bool topLevel = dot == std::string_view::npos;
    const std::optional<NodeType> owner = descend(root, path.substr(0, topLevel ? 0 : dot));
    const Field* field = owner ? owner->find(path.substr(topLevel ? 0 : dot + 1)) : nullptr;
    if (field == nullptr)
        return std::nullopt;
    return Located<NodeType>{*owner, field};
}

} // namespace

ConstNode::ConstNode(const Effect& effect)
    : ConstNode(effectTable(), &effect, &defaultEffect(), ItemId::None) {}

ConstNode::ConstNode(const Table& table, const void* object, const void* defaults, ItemId outerItem)
    : table_(&table), object_(object), defaults_(defaults),
      item_(table.front().access.ownerId != nullptr ? table.front().access.ownerId(object) : outerItem) {}

const Field* ConstNode::find(std::string_view key) const {
    for (const Field& field : *table_)
        if (field.key == key)
            return &field;
    return nullptr;
}

bool ConstNode::has(const Field& field) const {
    const std::vector<ChoiceIndex>& types = field.onlyForTypes;
    return types.empty() ||
           std::find(types.begin(), types.end(), std::get<ChoiceIndex>(get(*find(typeKey)))) != types.end();
}

bool ConstNode::matters(const Field& field) const {
    return has(field) && (!field.access.matters || field.access.matters(object_));
}

Value ConstNode::defaultOf(const Field& field) const {
    return field.access.derivedDefault ? field.access.derivedDefault(object_) : field.access.get(defaults_);
}

ConstNode ConstNode::child(const Field& field, std::size_t index) const {
    return {field.table, field.access.child(object_, index), field.access.childDefaults(defaults_), item_};
}

void Node::set(const Field& field, const Value& value) const {
    DRIFTLESS_ASSERT(!field.isNested());
    field.access.set(editable(), value);
    if (field.key != typeKey)
        return;
    // These are not saved, so keeping them would make a reopened effect differ from this one.
    for (const Field& other : fields()) {
        if (has(other))
            continue;
        if (!other.isNested())
            other.access.set(editable(), defaultOf(other));
        while (other.isNested() && count(other) > 0)
            erase(other, count(other) - 1);
    }
}

Node Node::child(const Field& field, std::size_t index) const {
    return {field.table, field.access.editChild(editable(), index), field.access.childDefaults(defaults_),
            item_};
}

Node Node::insert(const Field& field, std::size_t index) const {
    field.access.insert(editable(), index);
    return child(field, index);
}

void Node::erase(const Field& field, std::size_t index) const {
    field.access.erase(editable(), index);
}

void Node::annotate(Annotation annotation) const {
    const_cast<Annotations&>(annotations()).edit().push_back(std::move(annotation));
}

std::optional<ConstNode> nodeAt(const Effect& effect, std::string_view path) {
    return descend(ConstNode(effect), path);
}

std::optional<Located<ConstNode>> fieldAt(const Effect& effect, std::string_view path) {
    return locateField(ConstNode(effect), path);
}

std::optional<Located<Node>> editFieldAt(Effect& effect, std::string_view path) {
    return locateField(Node(effect), path);
}

std::string pathOf(std::string_view ownerPath, const Field& field) {
    std::string path(ownerPath);
    if (!path.empty())
        path += '.';
    return path.append(field.key);
}

std::string pathOf(std::string_view ownerPath, const Field& field, std::size_t index) {
    std::string path = pathOf(ownerPath, field);
    return field.kind == FieldKind::List ? path + '[' + std::to_string(index) + ']' : path;
}

} // namespace driftless
