#pragma once

#include "core/gravity/body.h"
#include "core/gravity/storage/bounded_list.h"

namespace driftless {

/// The pairs that have bounced and not yet parted. Each body has a linked list of its own.
class BouncedPairs {
public:
    explicit BouncedPairs(std::size_t bodies);

    bool empty() const { return links_.size() == 2 * freePairs_.size(); }
    bool contains(BodySlot a, BodySlot b) const;
    /// There is room for several times the contacts of a packed pile. Beyond that a pair is not remembered.
    void add(BodySlot a, BodySlot b);
    void clear();
    std::size_t usedBytes() const { return usedBytesOf(heads_, links_, freePairs_); }

    /// Forgets the body's pairs for which parted(slot, partner) holds.
    template <typename Test>
    void removeIf(BodySlot slot, const Test& parted) {
        for (std::uint32_t link = headOf(slot); link != none;) {
            const std::uint32_t next = links_[link].next;
            if (parted(slot, partnerOf(link)))
                removePair(link / 2);
            link = next;
        }
    }

    template <typename Test>
    void removeIf(const Test& parted) {
        for (std::uint32_t link = 0; link < links_.size(); link += 2) {
            if (links_[link].owner != none && parted(links_[link].owner, partnerOf(link)))
                removePair(link / 2);
        }
        if (empty()) {
            links_.clear();
            freePairs_.clear();
        }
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
    void attach(std::uint32_t link, BodySlot owner);
    void removePair(std::uint32_t pair);

    BoundedList<std::uint32_t> heads_;
    BoundedList<std::uint32_t> freePairs_;
    BoundedList<Link> links_;
};

} // namespace driftless
