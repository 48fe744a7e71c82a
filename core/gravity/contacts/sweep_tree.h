#pragma once

#include "core/gravity/contacts/sweeps.h"
#include "core/gravity/storage/body_store.h"
#include "core/gravity/storage/point_split.h"

#include <bit>

namespace driftless {

/// The broad phase: a tree of boxes over one sweep for each body, of any mix of sizes and speeds.
/// A changed sweep widens its branch. New ones wait in a short list until there are enough for a new tree.
/// When all sweeps change, the tree keeps its shape until its leaves have grown loose.
class SweepTree {
public:
    explicit SweepTree(std::size_t capacity);

    void clear();
    /// The tree's shape is kept, since it decides the order of the pairs. `allAlive` is false for a tree that
    /// has yet to hear of deaths.
    void transfer(StateStream& stream, const BodyStore& bodies, bool allAlive);
    bool holds(BodySlot slot) const { return slot < places_.size() && places_[slot] != none; }
    void set(BodySlot slot, const Sweep& sweep);
    /// Cheaper than `set`, but `forEachPair` has to come before any other search.
    void renew(BodySlot slot, const Sweep& sweep);
    void remove(BodySlot slot);
    template <typename Test>
    void removeIf(const Test& test) {
        for (const Item item : items_) {
            if (item.slot != none && test(item.slot))
                remove(item.slot);
        }
    }
    Sweep sweepOf(BodySlot slot) const { return sweeps_[places_[slot]]; }
    std::size_t usedBytes() const { return usedBytesOf(items_, sweeps_, nodes_, places_); }

    /// Calls visit(a, b) once for every two bodies that may touch.
    template <typename Visit>
    void forEachPair(const Visit& visit) {
        refit();
        if (!nodes_.empty())
            pairsWithin(nodes_[0], visit);
    }

    /// Calls visit(slot, other) for every other body that may touch this one.
    template <typename Visit>
    void forEachPairWith(BodySlot slot, const Visit& visit) {
        if (const std::size_t waiting = items_.size() - sorted_; waiting * waiting > 64 * sorted_ + 4096)
            build();
        const std::size_t own = places_[slot];
        forEachRunIn(sweeps_[own].box(),
                     [&](std::size_t begin, std::size_t end) { screen(own, begin, end, visit); });
    }

    /// Calls visit(slot) for every body whose sweep may reach into the box.
    template <typename Visit>
    void forEachIn(const Bounds& box, const Visit& visit) const {
        forEachRunIn(box, [&](std::size_t begin, std::size_t end) {
            for (std::size_t place = begin; place < end; ++place) {
                if (items_[place].slot != none && overlap(sweeps_[place].box(), box))
                    visit(items_[place].slot);
            }
        });
    }

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};
    static constexpr std::size_t leafSize = 48;

    /// A removed item keeps its place, without a slot.
    struct Item {
        BodySlot slot = none;
        std::uint32_t leaf = none;
    };

    struct UnsortedItem {
        Sweep sweep;
        BodySlot slot = none;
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

    void refit();
    double extentOfLeaves() const;
    void build();
    void buildNode(std::uint32_t index, int depth);
    void transferNode(StateStream& stream, std::uint32_t index, int depth);

    template <typename Visit>
    void screen(std::size_t own, std::size_t begin, std::size_t end, const Visit& visit) const {
        for (; begin < end; begin += SweepColumns::mostScreened) {
            std::uint64_t found =
                sweeps_.screen(own, begin, std::min(end - begin, SweepColumns::mostScreened));
            for (; found != 0; found &= found - 1) {
                const std::size_t place = begin + static_cast<std::size_t>(std::countr_zero(found));
                if (place != own && items_[place].slot != none && items_[own].slot != none)
                    visit(items_[own].slot, items_[place].slot);
            }
        }
    }

    /// Calls visit(begin, end) for the places of the leaves under `node` that overlap the box.
    template <typename Visit>
    void search(const Node& node, const Bounds& box, const Visit& visit) const {
        if (!overlap(node.box, box))
            return;
        if (node.isLeaf())
            return visit(node.begin, node.end);
        search(nodes_[node.children], box, visit);
        search(nodes_[node.children + 1], box, visit);
    }

    template <typename Visit>
    void forEachRunIn(const Bounds& box, const Visit& visit) const {
        if (!nodes_.empty())
            search(nodes_[0], box, visit);
        visit(sorted_, items_.size());
    }

    template <typename Visit>
    void pairsWithin(const Node& node, const Visit& visit) const {
        if (node.isLeaf()) {
            for (std::size_t place = node.begin; place < node.end; ++place)
                screen(place, place + 1, node.end, visit);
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
        // One fast or wide body can make a leaf large, so each of its bodies goes on alone.
        // They are picked without a branch, as few of them reach the other box.
        std::uint64_t reaching = 0;
        for (std::size_t place = larger.begin; place < larger.end; ++place)
            reaching |= std::uint64_t{overlap(sweeps_[place].box(), smaller.box)} << (place - larger.begin);
        for (; reaching != 0; reaching &= reaching - 1) {
            const std::size_t own = larger.begin + static_cast<std::size_t>(std::countr_zero(reaching));
            search(smaller, sweeps_[own].box(),
                   [&](std::size_t begin, std::size_t end) { screen(own, begin, end, visit); });
        }
    }

    BoundedList<Item> items_;
    SweepColumns sweeps_; ///< in the items' order
    BoundedList<Node> nodes_;
    BoundedList<std::uint32_t> places_; ///< by slot
    std::size_t sorted_ = 0;            ///< the items before this are in the tree
    double builtExtent_ = 0;            ///< m, of the leaves when they were made
    Scratch<IndexedPoint> middles_;
    Scratch<UnsortedItem> unsorted_;
};

} // namespace driftless
