#include "core/motion/moving_colliders.h"

#include "core/math/random.h"
#include "core/math/range.h"
#include "core/motion/trajectory.h"

#include <algorithm>

namespace driftless {
namespace {

using ColliderEntry = ColliderSet::Entry;

/// The farthest that a point of one collider is from its place in another that is moved by `shift`.
double distanceBetween(std::span<const ColliderPart> a, std::span<const ColliderPart> b, Vec2 shift = {}) {
    double distance = 0;
    for (std::size_t index = 0; index < a.size(); ++index) {
        // A plane has no ends, so a turn of it counts as at a meter's distance.
        const Vec2 turn = a[index].kind == ColliderPart::Plane ? a[index].normal - b[index].normal : Vec2{};
        distance = std::max(distance, taxicabLength(a[index].from - b[index].from - shift) +
                                          std::abs(a[index].radius - b[index].radius) + taxicabLength(turn));
    }
    return distance;
}

} // namespace

MovingColliders::MovingColliders(std::size_t mostColliders, std::size_t mostParts)
    : present_(std::make_unique<ColliderSet>(mostColliders, mostParts)),
      earlier_(std::make_unique<ColliderSet>(mostColliders, mostParts)),
      spare_(std::make_unique<ColliderSet>(mostColliders, mostParts)) {}

void MovingColliders::clear() {
    present_->assign({});
    present_->index(0);
    fingerprint_ = 0;
    ++generation_;
}

/// Links each entry of the spare set to the present one that it continues.
void MovingColliders::match(const ColliderGlide& glide) {
    const std::span<ColliderEntry> news = spare_->entries();
    const std::span<ColliderEntry> olds = present_->entries();
    for (ColliderEntry& old : olds)
        old.later = ColliderSet::unmatched;
    const auto distanceOf = [&](const ColliderEntry& entry, const ColliderEntry& old) {
        const bool fits = old.later == ColliderSet::unmatched && old.type == entry.type &&
                          old.partCount == entry.partCount && (glide.reach || old.number == entry.number);
        return fits ? distanceBetween(spare_->partsOf(entry), present_->partsOf(old)) : endless;
    };
    // Those that have stayed are found first, so that none is taken for a neighbor that has moved.
    const double farthest = glide.seconds > 0 ? glide.reach.value_or(1e300) : 0;
    for (const double reach : {0.0, farthest}) {
        std::size_t guess = 0;
        for (ColliderEntry& entry : news) {
            double nearest = endless;
            std::size_t found = 0;
            for (std::size_t tried = 0; entry.earlier == ColliderSet::unmatched && tried < olds.size();
                 ++tried) {
                const std::size_t index = (guess + tried) % olds.size();
                if (const double distance = distanceOf(entry, olds[index]); distance < nearest) {
                    nearest = distance;
                    found = index;
                }
                // A list seldom changes its order, so this is usually the first try.
                if (nearest <= farthest / 8 || (!glide.reach && nearest != endless))
                    break;
            }
            if (nearest <= reach) {
                entry.earlier = static_cast<std::uint32_t>(found);
                olds[found].later = static_cast<std::uint32_t>(&entry - news.data());
            }
            guess = entry.earlier == ColliderSet::unmatched ? guess + 1 : entry.earlier + 1;
        }
    }
}

bool MovingColliders::moveTo(std::span<const ColliderOutline> outlines, const ColliderGlide& glide) {
    spare_->assign(outlines);
    const auto isSame = [](const ColliderEntry& a, const ColliderEntry& b) { return a.number == b.number; };
    if (std::ranges::equal(spare_->parts(), present_->parts()) &&
        std::ranges::equal(spare_->entries(), present_->entries(), isSame))
        return false;

    match(glide);
    fingerprint_ = checksumOf(std::as_bytes(spare_->parts()));
    bool inOrder = spare_->entries().size() == present_->entries().size();
    bool moves = false;
    for (ColliderEntry& entry : spare_->entries()) {
        inOrder &= entry.earlier == static_cast<std::size_t>(&entry - spare_->entries().data());
        if (entry.earlier == ColliderSet::unmatched)
            continue;
        const ColliderEntry& old = present_->entries()[entry.earlier];
        const std::span<const ColliderPart> parts = spare_->partsOf(entry);
        const std::span<const ColliderPart> oldParts = present_->partsOf(old);
        Vec2 shift;
        for (std::size_t index = 0; index < parts.size(); ++index)
            shift += parts[index].from - oldParts[index].from;
        shift = shift / static_cast<double>(parts.size());
        const Vec2 stillToGo = old.velocity * glide.unfinished;
        if (glide.seconds > 0)
            entry.velocity = (shift + stillToGo) / glide.seconds;
        moves |= entry.velocity != Vec2{};
        spare_->jump = std::max(spare_->jump, distanceBetween(parts, oldParts, shift) +
                                                  taxicabLength(old.velocity) * present_->glideSeconds());
        for (const double part : {entry.velocity.x, entry.velocity.y})
            fingerprint_ = subkey(fingerprint_, std::bit_cast<std::uint64_t>(part));
    }
    spare_->index(moves || spare_->jump > 0 ? glide.seconds : 0, inOrder ? present_.get() : nullptr);
    std::swap(earlier_, present_);
    std::swap(present_, spare_);
    ++generation_;
    return true;
}

} // namespace driftless
