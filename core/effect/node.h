#pragma once

#include "core/effect/effect.h"
#include "core/effect/field.h"

namespace driftless {

const Table& effectTable();

/// A definition struct seen through its table. It points into an Effect, and is as short-lived as a
/// reference.
class ConstNode {
public:
    explicit ConstNode(const Effect& effect);

    const Table& fields() const { return *table_; }
    const Field* find(std::string_view key) const;

    /// False for a field of another `type`. Such a field is neither saved nor shown.
    bool has(const Field& field) const;
    /// False while other values make this one idle. It is still saved, but forms hide it.
    bool matters(const Field& field) const;

    Value get(const Field& field) const { return field.access.get(object_); }
    /// What the field is when a file leaves it out. It may depend on the fields before it.
    Value defaultOf(const Field& field) const;

    /// How many structs a nested field holds: 1 for an Object, 0 or 1 for an Optional.
    std::size_t count(const Field& field) const { return field.access.count(object_); }
    ConstNode child(const Field& field, std::size_t index = 0) const;

    const Annotations& annotations() const { return table_->front().access.ownerAnnotations(object_); }

    /// The item that this struct is, or lies in.
    ItemId item() const { return item_; }

protected:
    /// `outerItem` is that of the struct that holds this one.
    ConstNode(const Table& table, const void* object, const void* defaults, ItemId outerItem);

    const Table* table_;
    const void* object_;
    const void* defaults_;
    ItemId item_;
};

class Node : public ConstNode {
public:
    explicit Node(Effect& effect) : ConstNode(effect) {}

    /// `value` must be of the field's kind. A change of `type` resets the fields that the new type lacks.
    void set(const Field& field, const Value& value) const;

    Node child(const Field& field, std::size_t index = 0) const;
    /// Adds a struct of default values to a List, or fills an Optional.
    Node insert(const Field& field, std::size_t index = 0) const;
    void erase(const Field& field, std::size_t index = 0) const;

    void annotate(Annotation annotation) const;

private:
    using ConstNode::ConstNode;
    void* editable() const { return const_cast<void*>(object_); }
};

template <typename NodeType>
struct Located {
    NodeType owner;
    const Field* field;
};

/// The struct at a path such as "emitters[0].motion"; the empty path is the effect.
std::optional<ConstNode> nodeAt(const Effect& effect, std::string_view path);

/// The field at a path such as "emitters[0].motion.drag".
std::optional<Located<ConstNode>> fieldAt(const Effect& effect, std::string_view path);
std::optional<Located<Node>> editFieldAt(Effect& effect, std::string_view path);

/// The path of a field, or of one of the structs in it, below the struct at `ownerPath`.
std::string pathOf(std::string_view ownerPath, const Field& field);
std::string pathOf(std::string_view ownerPath, const Field& field, std::size_t index);

} // namespace driftless
