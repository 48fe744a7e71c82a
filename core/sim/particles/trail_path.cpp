#include "core/sim/particles/trail_path.h"

#include "core/parallel/dispatch.h"

#include <tuple>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/particles/trail_path.cpp"
#include <hwy/foreach_target.h>

#include "core/motion/offset_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {
namespace {

/// As `secondsSince(birth, birth + age)`, with its rounding.
HWY_INLINE Real ageByInstants(Instant birth, Real age) {
    const auto rounded = [](Real value) HWY_ATTR { return value + 0x1.8p52 - 0x1.8p52; };
    const Real seconds = hn::Trunc(age.lanes);
    const Real nanos = (age - seconds) * 1e9;
    const Real fraction = birth.fraction + (nanos - rounded(nanos));
    const Real whole = seconds * 1e9 + rounded(nanos) + rounded(fraction);
    return greater(0, (whole + ((fraction - rounded(fraction)) - birth.fraction)) / 1e9);
}

/// A part of a particle's path that lies on one trajectory.
struct PathStretch {
    Trajectory trajectory;
    double startAge = 0;
    double endAge = 0;
    /// Where ticks were thinned out, a trajectory misses the next anchor a little. If this place is given,
    /// that is spread over its length.
    std::optional<Vec2> end;
    bool endLacksOffset = false;
};

/// What an orbit, steering and added velocity add to one particle's path, at ever earlier ages.
class PastOffsets {
public:
    HWY_INLINE PastOffsets(const ParticleStore& store, std::size_t row)
        : offset_(*store.motion().offset), draws_(store.offsetDrawsAt(row)),
          lanes_(inAllLanes<DrawLanes>(draws_)), steering_(store.steeringAt(row)) {
        steering_.reversible = true;
    }

    HWY_INLINE Vec2Lanes at(Real age) {
        if (draws_.steeringAngle == 0 || draws_.lifetime == endless)
            return offsetAt(offset_, lanes_, nullptr, age, false).position;
        std::array<double, realLanes> lives;
        store(AgeLanes(age, draws_.lifetime).share, lives.data());
        auto panels = inAllLanes<PanelLanes>(panel_);
        for (std::size_t lane = 0; lane < realLanes; ++lane) {
            if (panel_.holds(lives[lane]))
                continue;
            panel_ = offset_.steeringIntegral().panelAt(
                lives[lane], {draws_.steeringAngle, draws_.drag, draws_.lifetime}, steering_);
            panels = chooseLanesOrRow(hn::FirstN(reals, lane), panels, panel_);
        }
        return offsetAt(offset_, lanes_, &panels, age, false).position;
    }

private:
    const MotionOffset& offset_;
    OffsetDraws draws_;
    DrawLanes lanes_;
    SteeringCursor steering_;
    SteeringIntegral::Panel panel_;
};

/// Walks back along one particle's real path, and writes points with their ages in place of `along`.
class PathWalker {
public:
    HWY_INLINE PathWalker(const ParticleStore& store, std::size_t row, PastOffsets* offsets, TrailPath& path)
        : motion_(store.motion()), birth_(store.birthAt(row)), lifetime_(store.recordAt(row).lifetime),
          offsets_(offsets), path_(path) {}

    /// Adds the stretch's end if it `showsEnd`, and then the points at `ages`. The number before those and
    /// a vector of them after are read too.
    HWY_INLINE void add(const PathStretch& stretch, bool showsEnd, std::span<const double> ages) {
        const auto trajectory = inAllLanes<PathLanes>(stretch.trajectory);
        const double clockAtStart =
            motion_.clock
                ? motion_.clock->integralTo(secondsSince(birth_, birth_ + stretch.startAge), lifetime_)
                : 0;
        const bool hasMiss = stretch.end && stretch.endAge > stretch.startAge;
        const double earliest = ages.empty() ? stretch.endAge : ages.back();
        // The end takes the first lane. Where it does not show, it lies over the point before for a moment.
        const std::size_t first = TrailPath::start + path_.count - (showsEnd ? 0 : 1);
        auto place = std::tie(path_.x[first], path_.y[first], path_.along[first]);
        std::tuple<double, double, double> covered;
        if (!showsEnd)
            covered = place;
        Vec2Lanes miss{};
        for (std::size_t index = 0; index <= ages.size(); index += realLanes) {
            Real age = greater(loadReal(ages.data() + index - 1), earliest);
            if (index == 0)
                age = choose(hn::FirstN(reals, 1), stretch.endAge, age);
            const Real time =
                motion_.clock
                    ? greater(0, integralTo(*motion_.clock, {ageByInstants(birth_, age), lifetime_}) -
                                     clockAtStart)
                    : age - stretch.startAge;
            Vec2Lanes position = trajectory.at(time).position;
            Vec2Lanes offset{};
            if (offsets_ != nullptr) {
                offset = offsets_->at(age);
                position = position + offset;
            }
            if (hasMiss) {
                if (index == 0) {
                    const Vec2Lanes end =
                        stretch.endLacksOffset ? lanesOf(*stretch.end) + offset : lanesOf(*stretch.end);
                    miss = {hn::GetLane((end.x - position.x).lanes), hn::GetLane((end.y - position.y).lanes)};
                }
                const Real share = (age - stretch.startAge) / (stretch.endAge - stretch.startAge);
                position = position + miss * (share * share);
            }
            store(position.x, &path_.x[first + index]);
            store(position.y, &path_.y[first + index]);
            store(age, &path_.along[first + index]);
        }
        if (!showsEnd)
            place = covered;
        path_.count += (showsEnd ? 1 : 0) + ages.size();
    }

private:
    const MotionProgram& motion_;
    Instant birth_;
    double lifetime_;
    PastOffsets* offsets_; ///< null without any
    TrailPath& path_;
};

HWY_NOINLINE void walkPath(const ParticleStore& particles, const PathHistory& history, std::size_t row,
                           Instant now, const Trail& trail, PastOffsets* offsets, TrailPath& path) {
    const double age = secondsSince(particles.birthAt(row), now);
    const Slot slot = particles.handles.slotAt(row);
    // Without an anchor, the particle has had only one trajectory.
    const std::size_t anchors = particles.anchored() ? history.size(slot) : 0;
    path.count = 0;
    path.x[0] = path.y[0] = path.along[0] = 0;
    path.seconds =
        std::min(trail.length, age - (anchors > 0 ? history.fromNewest(slot, anchors - 1).age : 0));
    if (!(path.seconds > 0))
        return;
    const double seconds = path.seconds;
    const auto points = static_cast<std::size_t>(trail.segments) + 1;
    std::array<double, TrailPath::room> room;
    room[0] = age;
    double* evenAges = room.data() + 1;
    for (std::size_t point = 0; point < points; point += realLanes)
        store(age - seconds * countingFrom(point) / static_cast<double>(trail.segments), evenAges + point);
    store(-endless, evenAges + points);

    PathWalker walker(particles, row, offsets, path);
    PathStretch stretch{.endAge = age};
    if (anchors > 0)
        stretch.end = particles.freeStateAt(row, now).position;
    std::size_t bends = 0;
    bool endsInBend = false;
    for (std::size_t back = 0, next = 0; next < points; ++back) {
        const PastAnchor* anchor = anchors > 0 ? &history.fromNewest(slot, back) : nullptr;
        stretch.trajectory = anchor != nullptr ? anchor->trajectory() : particles.trajectoryAt(row);
        stretch.startAge = anchor != nullptr ? anchor->age : 0;
        std::size_t stop = back + 1 < anchors ? next : points;
        while (stop < points && !(stretch.startAge > evenAges[stop]))
            ++stop;
        bool showsEnd = endsInBend && bends++ < mostBends;
        if (!showsEnd && stop > next && evenAges[next] == stretch.endAge) {
            showsEnd = true;
            ++next;
        }
        if (showsEnd || stop > next)
            walker.add(stretch, showsEnd, {evenAges + next, evenAges + stop});
        next = stop;
        endsInBend = anchor != nullptr && anchor->isBend != 0;
        stretch.endAge = stretch.startAge;
        stretch.end = stretch.trajectory.start.position;
        stretch.endLacksOffset = true;
    }

    const std::size_t end = TrailPath::start + path.count;
    for (std::size_t index = TrailPath::start; particles.motion().aims() && index < end; ++index) {
        const Vec2 aimed = particles.aimed(row, path.along[index], {{path.x[index], path.y[index]}}).position;
        path.x[index] = aimed.x;
        path.y[index] = aimed.y;
    }
    for (std::size_t index = TrailPath::start; index < end; index += realLanes)
        store((age - loadReal(&path.along[index])) / seconds, &path.along[index]);
}

} // namespace

void findTrailPathKernel(const ParticleStore& particles, const PathHistory& history, std::size_t row,
                         Instant now, const Trail& trail, TrailPath& path) {
    if (!particles.motion().addsOffset())
        return walkPath(particles, history, row, now, trail, nullptr, path);
    PastOffsets offsets(particles, row);
    walkPath(particles, history, row, now, trail, &offsets, path);
}

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace driftless {

void findTrailPath(const ParticleStore& store, const PathHistory& history, std::size_t row, Instant now,
                   const Trail& trail, TrailPath& path) {
    DRIFTLESS_DISPATCH(findTrailPathKernel)(store, history, row, now, trail, path);
}

} // namespace driftless
#endif
