#include "core/sim/draw/particle_strips.h"

#include "core/effect/flipbook.h"
#include "core/sim/draw/particle_pictures.h"
#include "core/sim/look/strip_builder.h"

#include <bit>
#include <numeric>

namespace driftless {
namespace {

/// What a trail or a ribbon takes from one particle.
struct StripOwner {
    Color color;
    double scale = 1;
    std::uint32_t lookKey = 0;
    double life = 0;
    double age = 0; ///< s
};

/// Gives the points of strips the width, the color and the material that their look has there.
class StripPainter {
public:
    StripPainter(const ParticleScene& scene, const StripLook& look,
                 const std::optional<MaterialProgram>& shading, Layer& layer, const StripRoom& room)
        : scene_(scene), look_(look), shading_(shading), builder_(layer, room), strips_(layer.strips),
          picture_(layer.material.texture, flipbookOf(look)) {
        describeCells(strips_, picture_);
    }

    void add(const StripOwner& owner, const Pose& pose, Vec2 position, double along) {
        const double scale = pose.spriteScale() * scene_.player.program().drawing.look.scale * owner.scale;
        if (strips_.hasFrame)
            strips_.frame[strips_.count] = picture_.frameAt(owner.lookKey, owner.age, 0).cell;
        builder_.add(position, along, look_.width * look_.widthAlong.at(along) * scale,
                     (look_.inheritColor ? owner.color : scene_.tint) * look_.colorAlong.at(along),
                     shading_ ? shading_->valuesAt(owner.lookKey, owner.life, owner.age, along)
                              : ShadeValues{});
    }
    void finish(const Pose& pose) {
        builder_.finish(look_.tileLength ? std::optional(*look_.tileLength * pose.size()) : std::nullopt);
    }

private:
    const ParticleScene& scene_;
    const StripLook& look_;
    const std::optional<MaterialProgram>& shading_;
    StripBuilder builder_;
    Strips& strips_;
    PictureProgram picture_;
};

void addLiveTrail(StripPainter& painter, const ParticleScene& scene, const SpriteColumns& sprites,
                  std::size_t row, TrailPoints& room) {
    const Population& population = scene.player.population();
    const ParticleStore& store = population.store();
    const TrailPath path = trailPathOf(store, population.history(), row, {scene.now},
                                       *scene.player.program().drawing.look.trail, room);
    const double age = secondsSince(store.birthAt(row), {scene.now});
    const StripOwner owner{unpacked(sprites.color[row]), store.floats.at(FloatColumn::Scale, row),
                           lookKeyOf(store.recordAt(row).key), lifeShare(age, store.recordAt(row).lifetime),
                           age};
    const Pose pose = scene.poseAt(row);
    for (const auto& [position, along] : path.points)
        painter.add(owner, pose, pose.point(position), along);
    painter.finish(pose);
}

/// The trail goes on as it was, and what would lie past the place of death is left out.
void addDeadTrail(StripPainter& painter, const ParticleScene& scene, std::size_t index) {
    const DeadTrails& trails = scene.player.population().deadTrails();
    const DeadTrail& trail = trails[index];
    const double gone = trail.goneAt(scene.now);
    const StripOwner owner{unpacked(packed(unpacked(trail.color) * scene.tint)), trail.scale, trail.lookKey,
                           trail.life, trail.age + secondsOf(scene.now - trail.death)};
    const Pose pose = scene.view * scene.local.value_or(trail.pose);
    const std::span<const TrailPoint> points = trails.pointsOf(index);
    TrailPoint previous = points.front();
    for (const TrailPoint& point : points) {
        if (point.along + gone > 1) {
            const double share = (1 - gone - previous.along) / (point.along - previous.along);
            painter.add(owner, pose, pose.point(mix(previous.position, point.position, share)), 1);
            break;
        }
        painter.add(owner, pose, pose.point(point.position), point.along + gone);
        previous = point;
    }
    painter.finish(pose);
}

/// A particle's age and lifetime without what it drew by chance, in seconds. Neighbors on a ribbon must agree
/// on how far their lives have come, or it is striped.
struct SteadyLife {
    double age = 0;
    double lifetime = 0;
    bool isOwn = true;

    SteadyLife(const ParticlePool& pool, std::size_t row, Nanos now) {
        const double extraAge = std::bit_cast<float>(pool.tags[TagColumn::ExtraAge][row]);
        const double missingLife = std::bit_cast<float>(pool.tags[TagColumn::MissingLife][row]);
        age = secondsSince(pool.birthAt(row), {now}) - extraAge;
        lifetime = pool.recordAt(row).lifetime + missingLife;
        isOwn = extraAge == 0 && missingLife == 0;
    }
};

/// `rows` run from the newest particle to the oldest.
void addStrand(StripPainter& painter, const ParticleScene& scene, const SpriteColumns& sprites,
               std::span<const std::uint32_t> rows) {
    const ParticleStore& store = scene.player.population().store();
    const Cycle& cycle = scene.player.program().emission.cycle;
    const double time = cycle.seamless ? cycle.placeOf({scene.now}).seconds : secondsOf(scene.now);
    const SteadyLife newest(store, rows.front(), scene.now);
    const SteadyLife oldest(store, rows.back(), scene.now);
    const bool oneInstant = std::abs(newest.age - oldest.age) <= (newest.isOwn && oldest.isOwn ? 0 : 1e-6);
    for (std::size_t place = 0; place < rows.size(); ++place) {
        const std::size_t row = rows[place];
        const SteadyLife steady(store, row, scene.now);
        const double life = lifeShare(steady.age, steady.lifetime);
        // By life, the tail fades out as its particles die. A burst's ribbon can only go by their order.
        const double along = oneInstant || steady.lifetime == endless
                                 ? static_cast<double>(place) / static_cast<double>(rows.size() - 1)
                                 : life;
        const Rgba8 color = steady.isOwn ? sprites.color[row]
                                         : packed(unpacked(packed(store.colorAt(row, life))) * scene.tint);
        painter.add({unpacked(color), store.floats.at(FloatColumn::Scale, row), 0, life, time},
                    scene.poseAt(row), {sprites.x[row], sprites.y[row]}, along);
    }
    painter.finish(scene.poseAt(rows.front()));
}

} // namespace

void fillTrails(const ParticleScene& scene, const SpriteColumns& sprites, Buffer<std::uint32_t>& scratch,
                Layer& layer) {
    const LookProgram& program = scene.player.program().drawing;
    const ParticlePool& pool = scene.player.population().store();
    const DeadTrails& dead = scene.player.population().deadTrails();
    const std::size_t most = pool.handles.capacity() + dead.capacity();
    const std::size_t points = mostPointsOf(*program.look.trail);
    StripPainter painter(scene, *program.look.trail, program.trailShading, layer,
                         {most, most * points, points});

    // The numbers past the pool's rows stand for the dead.
    scratch.reserve(most);
    const std::size_t live = pool.size();
    std::iota(scratch.data(), scratch.data() + live, 0);
    std::size_t count = live;
    for (std::size_t index = 0; index < dead.size(); ++index)
        if (dead.shows(index, scene.now))
            scratch[count++] = static_cast<std::uint32_t>(live + index);
    const std::span<std::uint32_t> order = scratch.first(count);
    const auto born = static_cast<std::uint32_t>(scene.player.counters().born);
    const auto rankOf = [&](std::uint32_t number) -> std::uint32_t {
        const std::uint32_t serial =
            number < live ? pool.tags[TagColumn::Serial][number] : dead[number - live].serial;
        return program.look.order == DrawOrder::NewestOnTop ? serial - born : ~(serial - born);
    };
    if (program.trailMaterial.blend != Blend::Additive)
        std::ranges::sort(order, {}, rankOf);

    TrailPoints room;
    for (const std::size_t number : order) {
        if (number < live)
            addLiveTrail(painter, scene, sprites, number, room);
        else
            addDeadTrail(painter, scene, number - live);
    }
}

void fillRibbon(const ParticleScene& scene, const SpriteColumns& sprites, Buffer<std::uint32_t>& scratch,
                Layer& layer) {
    const LookProgram& program = scene.player.program().drawing;
    const ParticlePool& pool = scene.player.population().store();
    const std::size_t most = pool.handles.capacity();
    StripPainter painter(scene, *program.look.ribbon, program.ribbonShading, layer, {most, most, most, most});

    // Strands are counted back from the newest particle's, so that their order is the same in every cycle.
    const std::uint32_t* strands = pool.tags[TagColumn::Strand];
    const std::uint32_t* serials = pool.tags[TagColumn::Serial];
    const auto born = static_cast<std::uint32_t>(scene.player.counters().born);
    scratch.reserve(most);
    const std::span<std::uint32_t> order = scratch.first(pool.size());
    if (order.empty())
        return;
    std::iota(order.begin(), order.end(), 0);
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
        if (end - head > 1)
            addStrand(painter, scene, sprites, {head, end});
        head = end;
    }
}

} // namespace driftless
