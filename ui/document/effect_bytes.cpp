#include "ui/document/effect_bytes.h"

#include "core/effect/node.h"

namespace driftless {
namespace {

struct HeapBytes {
    std::size_t operator()(const std::string& text) const { return text.size(); }
    std::size_t operator()(const Curve& curve) const { return (*this)(curve.keys); }
    std::size_t operator()(const Gradient& gradient) const { return (*this)(gradient.stops); }
    template <typename Item>
    std::size_t operator()(const std::vector<Item>& items) const {
        std::size_t bytes = items.size() * sizeof(Item);
        if constexpr (std::is_same_v<Item, std::string>)
            for (const std::string& text : items)
                bytes += text.size();
        return bytes;
    }
    template <typename Plain>
    std::size_t operator()(const Plain& /*value*/) const {
        return 0;
    }
};

std::size_t bytesWithoutBodies(const ConstNode& node) {
    constexpr std::size_t usualMember = 24;
    std::size_t bytes = node.fields().size() * usualMember;
    for (const Field& field : node.fields()) {
        if (!field.isNested())
            bytes += std::visit(HeapBytes(), node.get(field));
        else if (field.key != "bodies")
            for (std::size_t index = 0; index < node.count(field); ++index)
                bytes += bytesWithoutBodies(node.child(field, index));
    }
    return bytes;
}

} // namespace

std::size_t bytesAddedBy(const Effect& edited, const Effect& original) {
    const bool ownsBodies = edited.gravity && !(original.gravity && &original.gravity->bodies.items() ==
                                                                        &edited.gravity->bodies.items());
    return bytesWithoutBodies(ConstNode(edited)) +
           (ownsBodies ? HeapBytes()(edited.gravity->bodies.items()) : 0);
}

} // namespace driftless
