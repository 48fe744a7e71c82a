#include "core/gravity/contacts/bounced_pairs.h"

namespace driftless {

BouncedPairs::BouncedPairs(std::size_t bodies)
    : heads_(bodies), freePairs_(8 * bodies + 4096), links_(2 * freePairs_.capacity()) {}

bool BouncedPairs::contains(BodySlot a, BodySlot b) const {
    // Both lists hold the pair, so the shorter one ends the search.
    for (std::uint32_t ofA = headOf(a), ofB = headOf(b); ofA != none && ofB != none;
         ofA = links_[ofA].next, ofB = links_[ofB].next) {
        if (partnerOf(ofA) == b || partnerOf(ofB) == a)
            return true;
    }
    return false;
}

void BouncedPairs::add(BodySlot a, BodySlot b) {
    if (contains(a, b) || (freePairs_.empty() && links_.size() == links_.capacity()))
        return;
    const auto link = freePairs_.empty() ? static_cast<std::uint32_t>(links_.size()) : 2 * freePairs_.pop();
    links_.reach(link + 1);
    attach(link, a);
    attach(link + 1, b);
}

void BouncedPairs::clear() {
    heads_.clear();
    freePairs_.clear();
    links_.clear();
}

void BouncedPairs::attach(std::uint32_t link, BodySlot owner) {
    heads_.reach(owner, none);
    const std::uint32_t next = std::exchange(heads_[owner], link);
    links_[link] = {owner, none, next};
    if (next != none)
        links_[next].previous = link;
}

void BouncedPairs::removePair(std::uint32_t pair) {
    for (const std::uint32_t end : {2 * pair, 2 * pair + 1}) {
        const Link link = std::exchange(links_[end], {});
        (link.previous == none ? heads_[link.owner] : links_[link.previous].next) = link.next;
        if (link.next != none)
            links_[link.next].previous = link.previous;
    }
    freePairs_.push(pair);
}

} // namespace driftless
