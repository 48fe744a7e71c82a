#pragma once

#include "core/motion/collider_set.h"

namespace driftless {

/// How colliders get to where they are put.
struct ColliderGlide {
    double seconds = 0; ///< 0 jumps
    /// How much of the glide before is still to go, in seconds.
    double unfinished = 0;
    /// If this is set, the list may have been reordered or refilled. A collider is then taken for the earlier
    /// one of its shape that is nearest, within this distance. Otherwise its number tells.
    std::optional<double> reach;
};

/// A set that changes. It keeps the one before, so that particles can be carried over from it.
class MovingColliders {
public:
    MovingColliders(std::size_t mostColliders, std::size_t mostParts);

    bool canHold(std::span<const ColliderOutline> outlines) const { return spare_->canHold(outlines); }
    /// False if they are all where they were going anyway, which changes nothing. Otherwise the set that was
    /// `present` stays valid until the next change.
    bool moveTo(std::span<const ColliderOutline> outlines, const ColliderGlide& glide);
    void clear();

    const ColliderSet& present() const { return *present_; }
    /// Counts the changes.
    std::uint64_t generation() const { return generation_; }
    /// Tells sets that differ apart, whatever their history.
    std::uint64_t fingerprint() const { return fingerprint_; }

    void transfer(StateStream& stream) { stream(*present_, fingerprint_); }
    std::size_t bytes() const { return 3 * present_->bytes(); }

private:
    void match(const ColliderGlide& glide);

    std::unique_ptr<ColliderSet> present_;
    std::unique_ptr<ColliderSet> earlier_;
    std::unique_ptr<ColliderSet> spare_;
    std::uint64_t generation_ = 0;
    std::uint64_t fingerprint_ = 0;
};

} // namespace driftless
