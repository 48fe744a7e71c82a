#include "core/sim/draw/particle_strips.h"

#include "core/sim/look/strip_builder.h"

#include <numeric>

namespace driftless {
namespace {

/// Points that a trail may add to its even ones, to turn sharply where its particle did.
constexpr std::size_t mostBends = 6;

std::span<std::uint32_t> indicesOf(const ParticlePool& pool, Buffer<std::uint32_t>& scratch) {
    scratch.reserve(pool.handles.capacity());
    const std::span<std::uint32_t> indices = scratch.first(pool.size());
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

/// Adds a point with the width and the color that a strip has there.
void addPoint(StripBuilder& builder, const StripLook& look, const ParticleScene& scene,
              const SpriteColumns& sprites, std::size_t index, double poseScale, Vec2 position,
              double along) {
    const double scale = poseScale * scene.player.program().drawing.look.scale *
                         scene.player.population().store().floats.at(FloatColumn::Scale, index);
    const Color base = look.inheritColor ? unpacked(sprites.color[index]) : scene.tint;
    builder.add(position, along, look.width * look.widthAlong.at(along) * scale,
                base * look.colorAlong.at(along));
}

std::optional<double> tileLengthOf(const StripLook& look, const Pose& pose) {
    return look.tileLength ? std::optional(*look.tileLength * pose.size()) : std::nullopt;
}

/// Walks back along one particle's real path.
class PathWalker {
public:
    PathWalker(const ParticleScene& scene, std::size_t index, double age)
        : store_(scene.player.population().store()), history_(scene.player.population().history()),
          index_(index), slot_(store_.handles.slotAt(index)),
          anchors_(store_.anchored() ? history_.size(slot_) : 0) {
        if (store_.motion().addsOffset()) {
            draws_ = store_.offsetDrawsAt(index);
            steering_ = store_.steeringAt(index);
            steering_.reversible = true;
        }
        if (anchors_ > 0)
            aimAt(age, store_.freeStateAt(index, {scene.now}).position);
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

void fillTrails(const ParticleScene& scene, const SpriteColumns& sprites, Buffer<std::uint32_t>& scratch,
                Strips& strips) {
    const Trail& trail = *scene.player.program().drawing.look.trail;
    const ParticlePool& pool = scene.player.population().store();
    const auto segments = static_cast<std::size_t>(trail.segments);
    StripBuilder builder(strips, pool.handles.capacity(),
                         pool.handles.capacity() * (segments + 1 + mostBends));
    const std::span<std::uint32_t> order = indicesOf(pool, scratch);
    if (scene.player.program().drawing.trailMaterial.blend != Blend::Additive)
        std::sort(order.begin(), order.end(),
                  [&](std::uint32_t a, std::uint32_t b) { return sprites.rank[a] < sprites.rank[b]; });

    for (const std::size_t index : order) {
        const double age = secondsSince(pool.birthAt(index), {scene.now});
        PathWalker walker(scene, index, age);
        const double span = std::min(trail.length, age - walker.earliestAge());
        if (!(span > 0))
            continue;
        const Pose pose = scene.poseAt(index);
        const auto addAt = [&](double then) {
            addPoint(builder, trail, scene, sprites, index, pose.spriteScale(),
                     pose.point(walker.positionAt(then)), (age - then) / span);
        };
        std::size_t bends = 0;
        for (std::size_t point = 0; point <= segments; ++point) {
            const double then = age - span * static_cast<double>(point) / static_cast<double>(segments);
            while (const std::optional<double> bend = walker.nextBendAfter(then))
                if (bends++ < mostBends)
                    addAt(*bend);
            addAt(then);
        }
        builder.finish(tileLengthOf(trail, pose));
    }
}

void fillRibbon(const ParticleScene& scene, const SpriteColumns& sprites, Buffer<std::uint32_t>& scratch,
                Strips& strips) {
    const EmitterProgram& program = scene.player.program();
    const StripLook& ribbon = *program.drawing.look.ribbon;
    const ParticlePool& pool = scene.player.population().store();
    StripBuilder builder(strips, pool.handles.capacity(), pool.handles.capacity());

    // Strands are counted back from the newest particle's, so that their order is the same in every cycle.
    const std::uint32_t* strands = pool.tags[TagColumn::Strand];
    const std::uint32_t* serials = pool.tags[TagColumn::Serial];
    const auto born = static_cast<std::uint32_t>(scene.player.counters().born);
    const std::span<std::uint32_t> order = indicesOf(pool, scratch);
    if (order.empty())
        return;
    const auto isNewer = [&](std::uint32_t a, std::uint32_t b) {
        return born - serials[a] < born - serials[b];
    };
    const std::uint32_t newestStrand = strands[*std::min_element(order.begin(), order.end(), isNewer)];
    std::sort(order.begin(), order.end(), [&](std::uint32_t a, std::uint32_t b) {
        return strands[a] != strands[b] ? newestStrand - strands[a] > newestStrand - strands[b]
                                        : isNewer(a, b);
    });

    for (auto head = order.begin(); head != order.end();) {
        const auto end = std::find_if(head, order.end(),
                                      [&](std::uint32_t index) { return strands[index] != strands[*head]; });
        const bool oneInstant = pool.birthAt(*head) == pool.birthAt(*(end - 1));
        for (auto point = head; point != end && end - head > 1; ++point) {
            // By life, the tail fades out as its particles die. A burst's ribbon can only go by their order.
            const double lifetime = pool.recordAt(*point).lifetime;
            const double along = oneInstant || lifetime == endless
                                     ? static_cast<double>(point - head) / static_cast<double>(end - head - 1)
                                     : lifeShare(secondsSince(pool.birthAt(*point), {scene.now}), lifetime);
            addPoint(builder, ribbon, scene, sprites, *point, scene.poseAt(*point).spriteScale(),
                     {sprites.x[*point], sprites.y[*point]}, along);
        }
        builder.finish(tileLengthOf(ribbon, scene.poseAt(*head)));
        head = end;
    }
}

} // namespace driftless
