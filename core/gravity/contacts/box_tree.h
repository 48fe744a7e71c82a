#pragma once

#include "core/gravity/body.h"
#include "core/gravity/storage/bounded_list.h"
#include "core/gravity/storage/point_split.h"

#include <array>

namespace driftless {

/// The broad phase: a tree over one box for each body, of any mix of sizes.
/// A changed box widens its branch. New boxes wait in a short list until there are enough for a new tree.
class BoxTree {
public:
    explicit BoxTree(std::size_t capacity);

    void clear();
    void set(BodySlot slot, const Bounds& box);
    void remove(BodySlot slot);
    std::size_t usedBytes() const { return usedBytesOf(items_, nodes_, places_); }

    /// Calls visit(a, b) once for every two boxes that overlap.
    template <typename Visit>
    void forEachPair(const Visit& visit) {
        build();
        if (!nodes_.empty())
            pairsWithin(nodes_[0], visit);
    }

    /// Calls visit(other) for every other box that overlaps the body's.
    template <typename Visit>
    void forEachNeighbor(BodySlot slot, const Visit& visit) {
        if (const std::size_t waiting = items_.size() - sorted_; waiting * waiting > 16 * sorted_ + 256)
            build();
        forEachIn(items_[places_[slot]].box, [&](BodySlot other) {
            if (other != slot)
                visit(other);
        });
    }

    template <typename Visit>
    void forEachIn(const Bounds& box, const Visit& visit) const {
        if (!nodes_.empty())
            search(nodes_[0], box, visit);
        scan(sorted_, items_.size(), box, visit);
    }

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};
    static constexpr std::size_t leafSize = 12;

    /// A removed item keeps its place, with an empty box.
    struct Item {
        Bounds box;
        BodySlot slot = 0;
        std::uint32_t leaf = none;
    };

    struct Node {
        Bounds box;
        std::uint32_t parent = none;
        std::uint32_t children = none; ///< the first of two
        std::uint32_t begin = 0;
        std::uint32_t end = 0;

        bool isLeaf() const { return children == none; }
        double extent() const { return box.size().x + box.size().y; }
    };

    /// Without branches, since the answer is hard to predict.
    static bool overlap(const Bounds& a, const Bounds& b) {
        return std::max(std::max(a.min.x - b.max.x, b.min.x - a.max.x),
                        std::max(a.min.y - b.max.y, b.min.y - a.max.y)) <= 0;
    }

    void build();
    void buildNode(std::uint32_t index, int depth);

    template <typename Visit>
    void scan(std::size_t begin, std::size_t end, const Bounds& box, const Visit& visit) const {
        for (std::size_t place = begin; place < end; ++place) {
            if (overlap(items_[place].box, box))
                visit(items_[place].slot);
        }
    }

    template <typename Visit>
    void search(const Node& node, const Bounds& box, const Visit& visit) const {
        if (!overlap(node.box, box))
            return;
        if (node.isLeaf())
            return scan(node.begin, node.end, box, visit);
        search(nodes_[node.children], box, visit);
        search(nodes_[node.children + 1], box, visit);
    }

    template <typename Visit>
    void pairsWithin(const Node& node, const Visit& visit) const {
        if (node.isLeaf()) {
            for (std::size_t place = node.begin; place < node.end; ++place)
                scan(place + 1, node.end, items_[place].box,
                     [&](BodySlot other) { visit(items_[place].slot, other); });
            return;
        }
        pairsWithin(nodes_[node.children], visit);
        pairsWithin(nodes_[node.children + 1], visit);
        pairsBetween(nodes_[node.children], nodes_[node.children + 1], visit);
    }

    template <typename Visit>
    void pairsBetween(const Node& a, const Node& b, const Visit& visit) const {
        if (!overlap(a.box, b.box))
            return;
        const Node& larger = a.extent() >= b.extent() ? a : b;
        const Node& smaller = &larger == &a ? b : a;
        if (!larger.isLeaf()) {
            pairsBetween(nodes_[larger.children], smaller, visit);
            pairsBetween(nodes_[larger.children + 1], smaller, visit);
            return;
        }
        // One fast or wide body can make a leaf large, so each of its boxes goes on alone.
        for (std::size_t place = larger.begin; place < larger.end; ++place)
            search(smaller, items_[place].box, [&](BodySlot other) { visit(items_[place].slot, other); });
    }

    BoundedList<Item> items_;
    BoundedList<Node> nodes_;
    BoundedList<std::uint32_t> places_; ///< by slot
    std::size_t sorted_ = 0;            ///< the items before this are in the tree
    Scratch<IndexedPoint> centers_;
    Scratch<Item> unsorted_;
};

} // namespace driftless
