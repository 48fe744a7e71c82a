#include "core/sim/particles/trail_path.h"

namespace driftless {
namespace {

/// Walks back along one particle's real path.
class PathWalker {
public:
    PathWalker(const ParticleStore& store, const PathHistory& history, std::size_t index, Instant now)
        : store_(store), history_(history), index_(index), slot_(store_.handles.slotAt(index)),
          anchors_(store_.anchored() ? history_.size(slot_) : 0) {
        if (store_.motion().addsOffset()) {
            draws_ = store_.offsetDrawsAt(index);
            steering_ = store_.steeringAt(index);
            steering_.reversible = true;
        }
        if (anchors_ > 0)
            aimAt(secondsSince(store_.birthAt(index), now), store_.freeStateAt(index, now).position);
    }

    double earliestAge() const { return anchors_ > 0 ? history_.fromNewest(slot_, anchors_ - 1).age : 0; }

    /// Steps back to the trajectory that holds `age`. If it meets a bend first, it stops and returns that
    /// age.
    std::optional<double> nextBendAfter(double age) {
        while (back_ + 1 < anchors_ && anchor().age > age) {
            const PastAnchor& passed = anchor();
            const Vec2 there = pastPosition(passed.age, &passed);
            ++back_;
            aimAt(passed.age, there);
            if (passed.isBend != 0)
                return passed.age;
        }
        return std::nullopt;
    }

    Vec2 positionAt(double age) {
        Vec2 position = pastPosition(age, anchors_ > 0 ? &anchor() : nullptr);
        if (anchors_ > 0 && endAge_ > anchor().age) {
            const double share = (age - anchor().age) / (endAge_ - anchor().age);
            position += miss_ * (share * share);
        }
        return store_.motion().aims() ? store_.aimed(index_, age, {position}).position : position;
    }

private:
    const PastAnchor& anchor() const { return history_.fromNewest(slot_, back_); }

    /// Without an anchor, the particle has had only one trajectory.
    Vec2 pastPosition(double age, const PastAnchor* from) {
        const MotionProgram& motion = store_.motion();
        const Instant birth = store_.birthAt(index_);
        const double anchorAge = from != nullptr ? from->age : 0;
        const double time =
            motion.clock ? store_.motionTime(index_, birth + anchorAge, birth + age) : age - anchorAge;
        const Vec2 position =
            (from != nullptr ? from->trajectory() : store_.trajectoryAt(index_)).at(time).position;
        return motion.addsOffset() ? position + motion.offset->at(draws_, age, steering_).position : position;
    }

    /// Where ticks were thinned out, a trajectory misses the next anchor a little. That is spread over its
    /// length.
    void aimAt(double age, Vec2 position) {
        endAge_ = age;
        miss_ = position - pastPosition(age, &anchor());
    }

    const ParticleStore& store_;
    const PathHistory& history_;
    std::size_t index_;
    Slot slot_;
    std::size_t anchors_;
    OffsetDraws draws_;
    SteeringCursor steering_;
    std::size_t back_ = 0;
    double endAge_ = 0;
    Vec2 miss_;
};

} // namespace

TrailPath trailPathOf(const ParticleStore& store, const PathHistory& history, std::size_t row, Instant now,
                      const Trail& trail, std::span<TrailPoint> room) {
    DRIFTLESS_ASSERT(room.size() >= mostPointsOf(trail));
    const double age = secondsSince(store.birthAt(row), now);
    PathWalker walker(store, history, row, now);
    const double seconds = std::min(trail.length, age - walker.earliestAge());
    if (!(seconds > 0))
        return {};
    std::size_t count = 0;
    const auto addAt = [&](double then) {
        room[count++] = {walker.positionAt(then), (age - then) / seconds};
    };
    std::size_t bends = 0;
    for (std::int64_t point = 0; point <= trail.segments; ++point) {
        const double then = age - seconds * static_cast<double>(point) / static_cast<double>(trail.segments);
        while (const std::optional<double> bend = walker.nextBendAfter(then))
            if (bends++ < mostBends)
                addAt(*bend);
        addAt(then);
    }
    return {room.first(count), seconds};
}

} // namespace driftless
