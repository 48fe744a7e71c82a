#include "core/gravity/contacts/box_tree.h"

namespace driftless {

BoxTree::BoxTree(std::size_t capacity)
    : items_(capacity), nodes_(2 * capacity), places_(capacity), centers_(capacity), unsorted_(capacity) {}

void BoxTree::clear() {
    items_.clear();
    nodes_.clear();
    places_.clear();
    sorted_ = 0;
}

void BoxTree::set(BodySlot slot, const Bounds& box) {
    places_.reach(slot, none);
    if (places_[slot] == none) {
        if (items_.size() == items_.capacity())
            build();
        places_[slot] = static_cast<std::uint32_t>(items_.size());
        items_.push({box, slot});
        return;
    }
    Item& item = items_[places_[slot]];
    item.box = box;
    for (std::uint32_t index = item.leaf; index != none; index = nodes_[index].parent) {
        Bounds& branch = nodes_[index].box;
        if (branch.contains(box.min) && branch.contains(box.max))
            break;
        branch.include(box);
    }
}

void BoxTree::remove(BodySlot slot) {
    if (slot < places_.size() && places_[slot] != none)
        items_[std::exchange(places_[slot], none)].box = {};
}

void BoxTree::build() {
    std::uint32_t count = 0;
    for (const Item& item : items_) {
        if (item.box.empty())
            continue;
        centers_[count] = {item.box.center(), count};
        unsorted_[count++] = item;
    }
    items_.resize(count);
    sorted_ = count;
    nodes_.clear();
    if (count > 0) {
        nodes_.push({.end = count});
        buildNode(0, 0);
    }
}

void BoxTree::buildNode(std::uint32_t index, int depth) {
    Node& node = nodes_[index];
    const std::span points(centers_.data() + node.begin, node.end - node.begin);
    if (points.size() <= leafSize) {
        for (std::uint32_t place = node.begin; place < node.end; ++place) {
            Item& item = items_[place] = unsorted_[centers_[place].index];
            item.leaf = index;
            places_[item.slot] = place;
            node.box.include(item.box);
        }
        return;
    }
    const auto middle = static_cast<std::uint32_t>(node.begin + splitPoints(points, depth));
    node.children = static_cast<std::uint32_t>(nodes_.size());
    nodes_.push({.parent = index, .begin = node.begin, .end = middle});
    nodes_.push({.parent = index, .begin = middle, .end = node.end});
    for (const std::uint32_t child : {node.children, node.children + 1}) {
        buildNode(child, depth + 1);
        node.box.include(nodes_[child].box);
    }
}

} // namespace driftless
