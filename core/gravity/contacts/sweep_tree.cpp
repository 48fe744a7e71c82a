#include "core/gravity/contacts/sweep_tree.h"

#include <hwy/cache_control.h>

namespace driftless {
namespace {

/// Leaves that have grown by more than this factor cost more to search than a new tree does to build.
constexpr double loosestLeaves = 1.05;
/// No tree is this deep: `splitPoints` soon cuts into halves.
constexpr int deepestNode = 128;

} // namespace

SweepTree::SweepTree(std::size_t capacity)
    : items_(capacity), sweeps_(capacity), nodes_(2 * capacity), places_(capacity), middles_(capacity),
      unsorted_(capacity) {}

void SweepTree::clear() {
    items_.clear();
    sweeps_.resize(0);
    nodes_.clear();
    places_.clear();
    sorted_ = 0;
}

void SweepTree::renew(BodySlot slot, const Sweep& sweep) {
    places_.reach(slot, none);
    if (places_[slot] == none) {
        if (items_.size() == items_.capacity())
            build();
        places_[slot] = static_cast<std::uint32_t>(items_.size());
        items_.push({slot});
        sweeps_.resize(items_.size());
    }
    sweeps_.set(places_[slot], sweep);
}

void SweepTree::set(BodySlot slot, const Sweep& sweep) {
    renew(slot, sweep);
    const Bounds box = sweep.box();
    for (std::uint32_t index = items_[places_[slot]].leaf; index != none; index = nodes_[index].parent) {
        Bounds& branch = nodes_[index].box;
        if (branch.contains(box.min) && branch.contains(box.max))
            break;
        branch.include(box);
    }
}

void SweepTree::remove(BodySlot slot) {
    if (holds(slot))
        items_[std::exchange(places_[slot], none)].slot = none;
}

void SweepTree::refit() {
    if (nodes_.empty() || sorted_ < items_.size())
        return build();
    std::size_t removed = 0;
    // Children come after their parent.
    for (std::size_t index = nodes_.size(); index-- > 0;) {
        Node& node = nodes_[index];
        Bounds box;
        if (node.isLeaf()) {
            for (std::size_t place = node.begin; place < node.end; ++place) {
                if (items_[place].slot == none)
                    ++removed;
                else
                    box.include(sweeps_[place].box());
            }
        } else {
            box = nodes_[node.children].box;
            box.include(nodes_[node.children + 1].box);
        }
        node.box = box;
    }
    if (16 * removed > items_.size() || !(extentOfLeaves() <= loosestLeaves * builtExtent_))
        build();
}

double SweepTree::extentOfLeaves() const {
    double sum = 0;
    for (const Node& node : nodes_)
        sum += node.isLeaf() ? std::max(0.0, node.extent()) : 0;
    return sum;
}

void SweepTree::build() {
    std::uint32_t count = 0;
    for (std::size_t place = 0; place < items_.size(); ++place) {
        if (items_[place].slot == none)
            continue;
        middles_[count] = {sweeps_[place].middle, count};
        unsorted_[count++] = {sweeps_[place], items_[place].slot};
    }
    items_.resize(count);
    sweeps_.resize(count);
    sorted_ = count;
    nodes_.clear();
    if (count > 0) {
        nodes_.push({.end = count});
        buildNode(0, 0);
    }
    builtExtent_ = extentOfLeaves();
}

void SweepTree::buildNode(std::uint32_t index, int depth) {
    Node& node = nodes_[index];
    const std::span<IndexedPoint> points(middles_.data() + node.begin, node.end - node.begin);
    if (points.size() <= leafSize) {
        // The items lie all over memory, so they are asked for all at once.
        for (const IndexedPoint& point : points) {
            hwy::Prefetch(&unsorted_[point.index].sweep);
            hwy::Prefetch(&unsorted_[point.index].slot);
        }
        Bounds box;
        for (std::uint32_t place = node.begin; place < node.end; ++place) {
            const UnsortedItem& item = unsorted_[middles_[place].index];
            items_[place] = {item.slot, index};
            sweeps_.set(place, item.sweep);
            places_[item.slot] = place;
            box.include(item.sweep.box());
        }
        node.box = box;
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

void SweepTree::transfer(StateStream& stream, const BodyStore& bodies, bool allAlive) {
    items_.transfer(stream, [&](Item& item) { stream(item.slot); });
    sweeps_.resize(items_.size());
    for (std::uint32_t place = 0; place < items_.size(); ++place) {
        const BodySlot slot = items_[place].slot;
        Sweep sweep = sweeps_[place];
        if (slot != none)
            stream(sweep.middle, sweep.halfTravel, sweep.radius);
        if (!stream.reads())
            continue;
        items_[place].leaf = none;
        sweeps_.set(place, sweep);
        if (slot == none)
            continue;
        stream.require((allAlive ? bodies.holds(slot) : slot < bodies.slotsUsed()) && !holds(slot));
        places_.reach(slot, none);
        places_[slot] = place;
    }
    stream.count(sorted_, items_.size());
    if (sorted_ == 0)
        return;
    stream(builtExtent_);
    if (stream.reads())
        nodes_.push({.end = static_cast<std::uint32_t>(sorted_)});
    transferNode(stream, 0, 0);
}

/// Reading makes the nodes in the order in which `buildNode` does.
void SweepTree::transferNode(StateStream& stream, std::uint32_t index, int depth) {
    Node& node = nodes_[index];
    stream(node.box.min, node.box.max);
    if (node.end - node.begin <= leafSize) {
        for (std::uint32_t place = node.begin; stream.reads() && place < node.end; ++place)
            items_[place].leaf = index;
        return;
    }
    std::uint32_t middle = stream.reads() ? 0 : nodes_[node.children].end;
    stream(middle);
    stream.require(middle > node.begin && middle < node.end && depth < deepestNode);
    if (stream.reads()) {
        node.children = static_cast<std::uint32_t>(nodes_.size());
        nodes_.push({.parent = index, .begin = node.begin, .end = middle});
        nodes_.push({.parent = index, .begin = middle, .end = node.end});
    }
    for (const std::uint32_t child : {node.children, node.children + 1})
        transferNode(stream, child, depth + 1);
}

} // namespace driftless
