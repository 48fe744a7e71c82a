#pragma once

#include "core/effect/surroundings.h"
#include "core/math/bounds.h"
#include "core/math/buffer.h"
#include "core/math/state_stream.h"

#include <span>

namespace driftless {

/// A collider's geometry, without memory of its own.
struct ColliderOutline {
    ColliderType type = ColliderType::Plane;
    Vec2 first;  ///< a plane's point, a segment's start, a circle's center or a box's corner
    Vec2 second; ///< the normal, the end, or the opposite corner
    double radius = 0;
    std::span<const Vec2> points;
    Pose pose;               ///< into the space of its set
    std::int32_t number = 0; ///< what events call it
};

ColliderOutline outlineOf(const Collider& collider, std::size_t number);
/// The room that it takes in a set.
std::size_t partCountOf(const ColliderOutline& outline);

/// A plane, a circle, or an edge with the corner at its start. The outside of an edge is on its left.
struct ColliderPart {
    enum Kind : std::uint32_t { Plane, Circle, Edge, ThinEdge };

    Vec2 from;
    Vec2 to;
    Vec2 normal;
    Vec2 cornerMiddle; ///< zero if the corner points inward
    double radius = 0;
    Kind kind = Plane;
    std::uint32_t collider = 0;

    bool operator==(const ColliderPart&) const = default;
};

template <>
inline constexpr bool isPlainBytes<ColliderPart> = true;

/// Colliders in the form in which particles meet them. Parts lie where their glide ends. They are grouped
/// into convex pieces, under a tree of bounds, so that a particle looks only at those that it can reach.
class ColliderSet {
public:
    static constexpr std::uint32_t unmatched = ~0U;

    struct Entry {
        Vec2 velocity;
        ColliderType type = ColliderType::Plane;
        std::int32_t number = 0;
        std::uint32_t firstPart = 0;
        std::uint32_t partCount = 0;
        /// The same collider in the set before this one, and in the one after.
        std::uint32_t earlier = unmatched;
        std::uint32_t later = unmatched;
    };

    ColliderSet() = default;
    ColliderSet(std::size_t mostColliders, std::size_t mostParts);
    /// For colliders that never move.
    explicit ColliderSet(std::span<const ColliderOutline> outlines);

    bool canHold(std::span<const ColliderOutline> outlines) const;
    /// `index` must follow, once the entries have their velocities.
    void assign(std::span<const ColliderOutline> outlines);
    /// Builds the tree over the room that the parts pass through in `seconds`. If they are those of `earlier`
    /// in the same order, its tree only needs new bounds.
    void index(double seconds, const ColliderSet* earlier = nullptr);

    bool empty() const { return entryCount_ == 0; }
    std::span<Entry> entries() { return entries_.first(entryCount_); }
    std::span<const Entry> entries() const { return entries_.first(entryCount_); }
    std::span<const ColliderPart> parts() const { return parts_.first(partCount_); }
    std::span<const ColliderPart> partsOf(const Entry& entry) const {
        return parts().subspan(entry.firstPart, entry.partCount);
    }
    /// The first part of the convex piece that holds this one.
    std::uint32_t pieceOf(std::uint32_t part) const;
    std::span<const std::uint32_t> planes() const { return planes_.first(planeCount_); }
    bool hasPieces() const { return pieceCount_ > 0; }
    /// The largest coordinate of a segment.
    double thinExtent() const { return thinExtent_; }
    double glideSeconds() const { return seconds_; }

    /// Visits the parts of the pieces that overlap `region`, those near `from` first. A visit may shrink it.
    template <typename Visit>
    void forEachPartIn(const Bounds& region, Vec2 from, const Visit& visit) const {
        if (pieceCount_ > 0)
            search(0, 0, pieceCount_, region, from, visit);
    }

    void transfer(StateStream& stream);
    std::size_t bytes() const;

    /// How far a change of shape has moved any part at once, as the glide began.
    double jump = 0;

private:
    struct Piece {
        Vec2 center;
        std::uint32_t firstPart = 0;
        std::uint32_t partCount = 0;
    };

    void addOutline(const ColliderOutline& outline);
    void addLoop(std::span<const Vec2> corners, const Pose& pose, ColliderPart::Kind kind);
    void findPieces();
    Bounds buildNode(std::size_t node, std::size_t begin, std::size_t end, bool sorts);

    /// A node over n pieces is followed by its left subtree, of 2 (n / 2) - 1 nodes, and then its right one.
    template <typename Visit>
    void search(std::size_t node, std::size_t begin, std::size_t end, const Bounds& region, Vec2 from,
                const Visit& visit) const {
        if (!nodes_[node].overlaps(region))
            return;
        if (end - begin == 1) {
            for (std::uint32_t part = 0; part < pieces_[begin].partCount; ++part)
                visit(pieces_[begin].firstPart + part);
            return;
        }
        const std::size_t middle = begin + (end - begin) / 2;
        const std::size_t right = node + 2 * (middle - begin);
        const bool leftFirst = gapTo(nodes_[node + 1], from) <= gapTo(nodes_[right], from);
        if (leftFirst)
            search(node + 1, begin, middle, region, from, visit);
        search(right, middle, end, region, from, visit);
        if (!leftFirst)
            search(node + 1, begin, middle, region, from, visit);
    }

    static double gapTo(const Bounds& bounds, Vec2 point) {
        return std::max(
            {bounds.min.x - point.x, point.x - bounds.max.x, bounds.min.y - point.y, point.y - bounds.max.y});
    }

    Buffer<Entry> entries_;
    Buffer<ColliderPart> parts_;
    Buffer<std::uint32_t> planes_;
    Buffer<Piece> pieces_;
    Buffer<Bounds> nodes_;
    std::size_t entryCount_ = 0;
    std::size_t partCount_ = 0;
    std::size_t planeCount_ = 0;
    std::size_t pieceCount_ = 0;
    double thinExtent_ = 0;
    double seconds_ = 0;
};

} // namespace driftless
