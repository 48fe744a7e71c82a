#include "core/motion/collider_set.h"

#include "core/math/assert.h"
#include "core/motion/trajectory.h"

#include <algorithm>
#include <tuple>

namespace driftless {
namespace {

std::size_t partCountOfAll(std::span<const ColliderOutline> outlines) {
    std::size_t count = 0;
    for (const ColliderOutline& outline : outlines)
        count += partCountOf(outline);
    return count;
}

/// How many parts in a row make a convex piece.
std::uint32_t pieceSizeOf(ColliderType type) {
    return type == ColliderType::Box                                         ? 4
           : type == ColliderType::Segment || type == ColliderType::Polyline ? 2
                                                                             : 1;
}

} // namespace

ColliderOutline outlineOf(const Collider& collider, std::size_t number) {
    // In the order of ColliderType.
    const std::array<std::pair<Vec2, Vec2>, 6> ends{{{collider.point, collider.normal},
                                                     {collider.from, collider.to},
                                                     {collider.center, {}},
                                                     {collider.min, collider.max}}};
    const auto& [first, second] = ends[static_cast<std::size_t>(collider.type)];
    return {collider.type,
            first,
            second,
            collider.radius,
            collider.points,
            {collider.offset},
            static_cast<std::int32_t>(number)};
}

std::size_t partCountOf(const ColliderOutline& outline) {
    if (outline.type == ColliderType::Polygon)
        return outline.points.size();
    return pieceSizeOf(outline.type) *
           (outline.type == ColliderType::Polyline ? outline.points.size() - 1 : 1);
}

ColliderSet::ColliderSet(std::size_t mostColliders, std::size_t mostParts)
    : entries_(mostColliders), parts_(mostParts), planes_(mostColliders), pieces_(mostParts),
      nodes_(2 * mostParts) {}

ColliderSet::ColliderSet(std::span<const ColliderOutline> outlines)
    : ColliderSet(outlines.size(), partCountOfAll(outlines)) {
    assign(outlines);
    index(0);
}

bool ColliderSet::canHold(std::span<const ColliderOutline> outlines) const {
    return outlines.size() <= entries_.size() && partCountOfAll(outlines) <= parts_.size();
}

void ColliderSet::assign(std::span<const ColliderOutline> outlines) {
    DRIFTLESS_ASSERT(outlines.size() <= entries_.size());
    entryCount_ = partCount_ = 0;
    jump = 0;
    for (const ColliderOutline& outline : outlines) {
        const std::size_t first = partCount_;
        addOutline(outline);
        entries_[entryCount_++] = {.type = outline.type,
                                   .number = outline.number,
                                   .firstPart = static_cast<std::uint32_t>(first),
                                   .partCount = static_cast<std::uint32_t>(partCount_ - first)};
    }
}

void ColliderSet::addOutline(const ColliderOutline& outline) {
    const auto& [type, first, second, radius, points, pose, number] = outline;
    const auto collider = static_cast<std::uint32_t>(entryCount_);
    const Vec2 start = pose.point(first);
    switch (type) {
    case ColliderType::Plane: {
        const Vec2 scaled = second / std::max(std::abs(second.x), std::abs(second.y));
        parts_[partCount_++] = {
            start, start, pose.direction(normalizedOr(scaled, {0, 1})), {}, 0, ColliderPart::Plane, collider};
        break;
    }
    case ColliderType::Circle:
        parts_[partCount_++] = {start,   start, {}, {0, 1}, radius * pose.size(), ColliderPart::Circle,
                                collider};
        break;
    case ColliderType::Segment:
        addLoop(std::array{first, second}, pose, ColliderPart::ThinEdge);
        break;
    case ColliderType::Box:
        addLoop(std::array<Vec2, 4>{{first, {first.x, second.y}, second, {second.x, first.y}}}, pose,
                ColliderPart::Edge);
        break;
    case ColliderType::Polygon:
        addLoop(points, pose, ColliderPart::Edge);
        break;
    case ColliderType::Polyline:
        for (std::size_t index = 0; index + 1 < points.size(); ++index)
            addLoop(points.subspan(index, 2), pose, ColliderPart::ThinEdge);
        break;
    }
}

/// A segment is a loop of two corners.
void ColliderSet::addLoop(std::span<const Vec2> corners, const Pose& pose, ColliderPart::Kind kind) {
    const std::size_t count = corners.size();
    DRIFTLESS_ASSERT(partCount_ + count <= parts_.size());
    double area = 0;
    for (std::size_t index = 2; index < count; ++index)
        area += cross(corners[index - 1] - corners[0], corners[index] - corners[0]);
    const bool backward = count > 2 && (area > 0) != pose.mirrors();
    const auto cornerAt = [&](std::size_t index) {
        return pose.point(corners[(backward ? count - index : index) % count]);
    };
    const std::span<ColliderPart> loop(&parts_[partCount_], count);
    partCount_ += count;
    Vec2 way{1, 0};
    for (std::size_t index = 0; index < count; ++index) {
        const Vec2 from = cornerAt(index);
        const Vec2 to = cornerAt(index + 1);
        // A corner that is given twice makes an edge of no length.
        way = normalizedOr(to - from, count == 2 ? -way : way);
        loop[index] = {from, to, perpendicular(way), {}, 0, kind, static_cast<std::uint32_t>(entryCount_)};
    }
    for (std::size_t index = 0; index < count; ++index) {
        const Vec2 before = loop[(index + count - 1) % count].normal;
        const Vec2 after = loop[index].normal;
        // Both terms point the same way. The first vanishes at a sharp corner, the second at a flat one.
        if (count == 2 || cross(before, after) < 0)
            loop[index].cornerMiddle = normalizedOr(before + after + perpendicular(after - before), {});
    }
}

std::uint32_t ColliderSet::pieceOf(std::uint32_t part) const {
    const Entry& entry = entries_[parts_[part].collider];
    return entry.firstPart + ((part - entry.firstPart) & ~(pieceSizeOf(entry.type) - 1));
}

void ColliderSet::findPieces() {
    planeCount_ = pieceCount_ = 0;
    thinExtent_ = 0;
    for (const Entry& entry : entries()) {
        const std::uint32_t size = pieceSizeOf(entry.type);
        for (std::uint32_t first = entry.firstPart; first < entry.firstPart + entry.partCount;
             first += size) {
            const ColliderPart& part = parts_[first];
            if (part.kind == ColliderPart::Plane)
                planes_[planeCount_++] = first;
            else
                pieces_[pieceCount_++] = {part.from + part.to, first, size};
            if (part.kind == ColliderPart::ThinEdge)
                thinExtent_ = std::max({thinExtent_, taxicabLength(part.from), taxicabLength(part.to)});
        }
    }
}

void ColliderSet::index(double seconds, const ColliderSet* earlier) {
    seconds_ = seconds;
    findPieces();
    if (pieceCount_ == 0)
        return;
    if (earlier != nullptr)
        std::copy_n(earlier->pieces_.data(), pieceCount_, pieces_.data());
    buildNode(0, 0, pieceCount_, earlier == nullptr);
}

/// No result depends on the tree's shape, so neither do ties in this order matter.
Bounds ColliderSet::buildNode(std::size_t node, std::size_t begin, std::size_t end, bool sorts) {
    Bounds bounds;
    const std::span<Piece> pieces(&pieces_[begin], end - begin);
    if (pieces.size() == 1) {
        for (const ColliderPart& part : parts().subspan(pieces[0].firstPart, pieces[0].partCount)) {
            for (const Vec2 corner : {part.from, part.to}) {
                bounds.include(corner, part.radius);
                bounds.include(corner - entries_[part.collider].velocity * seconds_, part.radius);
            }
        }
        return nodes_[node] = bounds;
    }
    if (sorts) {
        for (const Piece& piece : pieces)
            bounds.include(piece.center);
        const auto axis = bounds.size().x >= bounds.size().y ? &Vec2::x : &Vec2::y;
        std::sort(pieces.begin(), pieces.end(), [&](const Piece& a, const Piece& b) {
            return std::tie(a.center.*axis, a.firstPart) < std::tie(b.center.*axis, b.firstPart);
        });
    }
    const std::size_t middle = begin + pieces.size() / 2;
    bounds = buildNode(node + 1, begin, middle, sorts);
    bounds.include(buildNode(node + 2 * (middle - begin), middle, end, sorts));
    return nodes_[node] = bounds;
}

void ColliderSet::transfer(StateStream& stream) {
    stream.count(entryCount_, entries_.size());
    stream.count(partCount_, parts_.size());
    stream(seconds_);
    stream.array(parts_.data(), partCount_);
    std::uint32_t next = 0;
    for (Entry& entry : entries()) {
        stream(entry.velocity, entry.number);
        stream.count(entry.type, ColliderType::Polyline);
        stream.count(entry.partCount, partCount_ - next);
        if (!stream.reads())
            continue;
        entry.firstPart = std::exchange(next, next + entry.partCount);
        entry.earlier = entry.later = unmatched;
        stream.require(entry.partCount % pieceSizeOf(entry.type) == 0);
        for (const ColliderPart& part : partsOf(entry))
            stream.require(part.collider == static_cast<std::size_t>(&entry - entries_.data()) &&
                           isFinite(part.from + part.to) &&
                           (part.kind != ColliderPart::Plane || entry.partCount == 1));
    }
    stream.require(next == partCount_);
    if (stream.reads())
        index(seconds_);
}

std::size_t ColliderSet::bytes() const {
    return entries_.bytes() + parts_.bytes() + planes_.bytes() + pieces_.bytes() + nodes_.bytes();
}

} // namespace driftless
