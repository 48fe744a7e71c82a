#pragma once

#include "core/gravity/storage/body_store.h"

#include <optional>

namespace driftless {

struct SlotPair {
    BodySlot first = 0;
    BodySlot second = 0;
};

/// A pair's own for as long as it is listed.
using PairId = std::uint32_t;

/// A set of pairs of bodies, each with a value. Each body has a linked list of its own.
template <typename Value>
class PairLists {
public:
    PairLists(std::size_t bodies, std::size_t pairs)
        : heads_(bodies), values_(static_cast<std::size_t>(
                              std::min<std::uint64_t>(pairs, std::uint64_t{bodies} * bodies / 2))),
          freePairs_(values_.capacity()), links_(2 * values_.capacity()) {}

    std::size_t size() const { return values_.size() - freePairs_.size(); }
    std::size_t capacity() const { return values_.capacity(); }
    bool empty() const { return size() == 0; }
    bool full() const { return size() == capacity(); }
    std::size_t usedBytes() const { return usedBytesOf(heads_, values_, freePairs_, links_); }

    Value& operator[](PairId pair) { return values_[pair]; }
    const Value& operator[](PairId pair) const { return values_[pair]; }
    SlotPair slotsOf(PairId pair) const {
        const std::uint32_t link = 2 * pair;
        return {links_[link].owner, links_[link + 1].owner};
    }
    bool hasPairs(BodySlot slot) const { return headOf(slot) != none; }
    bool holds(PairId pair) const { return pair < values_.size() && slotsOf(pair).first != none; }

    std::optional<PairId> find(SlotPair slots) const {
        // Both lists hold the pair, so the shorter one ends the search.
        for (std::uint32_t a = headOf(slots.first), b = headOf(slots.second); a != none && b != none;
             a = links_[a].next, b = links_[b].next) {
            if (partnerOf(a) == slots.second)
                return a / 2;
            if (partnerOf(b) == slots.first)
                return b / 2;
        }
        return std::nullopt;
    }

    /// The set may be neither full nor hold the pair.
    PairId add(SlotPair slots, const Value& value = {}) {
        const PairId pair = freePairs_.empty() ? static_cast<PairId>(values_.size()) : freePairs_.pop();
        const std::uint32_t link = 2 * pair;
        values_.reach(pair);
        values_[pair] = value;
        links_.reach(link + 1);
        attach(link, slots.first);
        attach(link + 1, slots.second);
        return pair;
    }

    void remove(PairId pair) {
        for (const std::uint32_t end : {2 * pair, 2 * pair + 1}) {
            const Link link = std::exchange(links_[end], {});
            (link.previous == none ? heads_[link.owner] : links_[link.previous].next) = link.next;
            if (link.next != none)
                links_[link.next].previous = link.previous;
        }
        freePairs_.push(pair);
        if (empty())
            forgetIds();
    }

    void removeAllOf(BodySlot slot) {
        forEachOf(slot, [&](PairId pair, BodySlot /*partner*/) { remove(pair); });
    }

    void clear() {
        heads_.clear();
        forgetIds();
    }

    /// Calls visit(pair, partner), which may remove that pair.
    template <typename Visit>
    void forEachOf(BodySlot slot, const Visit& visit) const {
        for (std::uint32_t link = headOf(slot); link != none;) {
            const std::uint32_t next = links_[link].next;
            visit(link / 2, partnerOf(link));
            link = next;
        }
    }

    template <typename Test>
    bool anyOf(BodySlot slot, const Test& holds) const {
        for (std::uint32_t link = headOf(slot); link != none; link = links_[link].next) {
            if (holds(link / 2, partnerOf(link)))
                return true;
        }
        return false;
    }

    /// Calls visit(pair, slots), which may remove that pair.
    template <typename Visit>
    void forEach(const Visit& visit) const {
        for (PairId pair = 0; pair < values_.size(); ++pair) {
            if (const SlotPair slots = slotsOf(pair); slots.first != none)
                visit(pair, slots);
        }
    }

    /// Calls transferValue(value) for each pair. The ids and the order of each list are kept, since sums
    /// follow them.
    template <typename TransferValue>
    void transfer(StateStream& stream, const BodyStore& bodies, const TransferValue& transferValue) {
        std::size_t ids = values_.size();
        stream.count(ids, capacity());
        stream(freePairs_);
        stream.require(freePairs_.size() < ids || freePairs_.empty());
        if (ids == 0)
            return;
        if (stream.reads()) {
            values_.resize(ids);
            links_.reach(2 * ids - 1);
        }
        for (std::size_t index = 0; index < bodies.size(); ++index)
            transferListOf(stream, bodies.slotAt(index));
        std::size_t listed = 0;
        for (PairId pair = 0; pair < ids; ++pair) {
            const SlotPair slots = slotsOf(pair);
            if (slots.first == none && slots.second == none)
                continue;
            stream.require(slots.first != none && slots.second != none && slots.first != slots.second);
            transferValue(values_[pair]);
            ++listed;
        }
        stream.require(listed == size());
        if (stream.reads())
            requireDistinctFreePairs(stream);
    }

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    /// Links 2n and 2n + 1 are the two ends of pair n.
    struct Link {
        BodySlot owner = none;
        std::uint32_t previous = none;
        std::uint32_t next = none;
    };

    std::uint32_t headOf(BodySlot slot) const { return slot < heads_.size() ? heads_[slot] : none; }
    BodySlot partnerOf(std::uint32_t link) const { return links_[link ^ 1].owner; }

    void attach(std::uint32_t link, BodySlot owner) {
        heads_.reach(owner, none);
        const std::uint32_t next = std::exchange(heads_[owner], link);
        links_[link] = {owner, none, next};
        if (next != none)
            links_[next].previous = link;
    }

    void transferListOf(StateStream& stream, BodySlot owner) {
        std::uint32_t link = headOf(owner);
        for (std::uint32_t previous = none;; previous = std::exchange(link, links_[link].next)) {
            stream(link);
            if (link == none)
                return;
            if (!stream.reads())
                continue;
            stream.require(link < links_.size() && links_[link].owner == none);
            links_[link] = {owner, previous};
            heads_.reach(owner, none);
            (previous == none ? heads_[owner] : links_[previous].next) = link;
        }
    }

    void requireDistinctFreePairs(const StateStream& stream) {
        // Each has an owner for a moment, so that a second mention fails.
        for (const PairId pair : freePairs_) {
            stream.require(pair < values_.size() && !holds(pair));
            links_[2 * pair].owner = 0;
        }
        for (const PairId pair : freePairs_)
            links_[2 * pair].owner = none;
    }

    void forgetIds() {
        values_.clear();
        freePairs_.clear();
        links_.clear();
    }

    BoundedList<std::uint32_t> heads_;
    BoundedList<Value> values_;
    BoundedList<PairId> freePairs_;
    BoundedList<Link> links_;
};

} // namespace driftless
