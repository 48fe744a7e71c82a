#include "core/sim/draw/particle_strips.h"

#include "core/sim/draw/particle_pictures.h"
#include "core/sim/look/strip_builder.h"

#include <bit>

namespace driftless {
namespace {

/// As a sprite's.
std::uint32_t rankOf(std::uint32_t serial, std::uint32_t born, DrawOrder order) {
    return order == DrawOrder::NewestOnTop ? serial - born : ~(serial - born);
}

/// What a strip's point takes from its particle.
struct StripOwner {
    Rgba8 color = 0;
    double scale = 1;
    std::uint32_t lookKey = 0;
    double life = 0;
    double age = 0; ///< s
};

/// Hands the points of trails or ribbons to a builder, in the snapshot's coordinates.
class StripPainter {
public:
    StripPainter(const ParticleScene& scene, const StripProgram& program, Layer& layer, const StripRoom& room)
        : program_(program), lookScale_(scene.player.program().drawing.look.scale),
          builder_(layer, room, StripPaint{program, scene.tint}) {
        describeCells(layer.strips, program.picture);
    }

    /// Whether it reads more of an owner than its color and its scale.
    bool readsLife() const { return program_.shading || program_.picture.hasCells(); }

    void begin(std::size_t points, const StripOwner& head, const Pose& pose) {
        const std::optional<double>& tileLength = program_.look.tileLength;
        builder_.begin(points, tileLength ? std::optional(*tileLength * pose.size()) : std::nullopt,
                       program_.picture.hasCells() ? program_.picture.frameAt(head.lookKey, head.age, 0).cell
                                                   : 0);
    }
    /// Adds `pointAt(0)` and those after it.
    template <typename PointAt>
    void add(const StripOwner& owner, const Pose& pose, std::size_t count, const PointAt& pointAt) {
        const double scale = pose.spriteScale() * lookScale_ * owner.scale;
        const std::optional<StripShade> shade =
            program_.shading
                ? std::optional(program_.shading->stripShadeAt(owner.lookKey, owner.life, owner.age))
                : std::nullopt;
        for (std::size_t index = 0; index < count; ++index) {
            const auto [position, along] = pointAt(index);
            builder_.add(position, along, scale, owner.color);
            if (shade)
                builder_.shade(shade->at(along));
        }
    }
    void finish() { builder_.finish(); }

private:
    const StripProgram& program_;
    double lookScale_;
    StripBuilder builder_;
};

/// Records and anchors lie by slot, so a processor cannot foresee them. Numbers past the rows are the dead's.
void prefetchTrail(const Population& population, std::size_t number) {
    const ParticleStore& store = population.store();
    if (number >= store.size()) {
        const std::span<const TrailPoint> points = population.deadTrails().pointsOf(number - store.size());
        for (std::size_t index = 0; index < points.size(); index += 2)
            prefetch(&points[index]);
        return;
    }
    prefetch(&store.recordAt(number));
    if (store.anchored())
        population.history().prefetchNewest(store.handles.slotAt(number));
}

void addLiveTrail(StripPainter& painter, const ParticleScene& scene, const SpriteColumns& sprites,
                  std::size_t row) {
    const Population& population = scene.player.population();
    const ParticleStore& store = population.store();
    TrailPath path;
    findTrailPath(store, population.history(), row, {scene.now}, *scene.player.program().drawing.look.trail,
                  path);
    if (path.count == 0)
        return;
    StripOwner owner{sprites.color[row], store.floats.at(FloatColumn::Scale, row)};
    if (painter.readsLife()) {
        owner.lookKey = lookKeyOf(store.recordAt(row).key);
        owner.age = secondsSince(store.birthAt(row), {scene.now});
        owner.life = lifeShare(owner.age, store.recordAt(row).lifetime);
    }
    const Pose pose = scene.poseAt(row);
    painter.begin(path.count, owner, pose);
    painter.add(owner, pose, path.count, [&](std::size_t index) {
        return TrailPoint{pose.point(path[index].position), path[index].along};
    });
}

/// The trail goes on as it was, and what would lie past the place of death is left out.
void addDeadTrail(StripPainter& painter, const ParticleScene& scene, std::size_t number) {
    const DeadTrails& trails = scene.player.population().deadTrails();
    const DeadTrail& trail = trails[number];
    const double gone = trail.goneAt(scene.now);
    const StripOwner owner{packed(unpacked(trail.color) * scene.tint), trail.scale, trail.lookKey, trail.life,
                           trail.age + secondsOf(scene.now - trail.death)};
    const Pose pose = scene.view * scene.local.value_or(trail.pose);
    const std::span<const TrailPoint> points = trails.pointsOf(number);
    const auto cut = static_cast<std::size_t>(
        std::ranges::find_if(points, [&](const TrailPoint& point) { return point.along + gone > 1; }) -
        points.begin());
    const std::size_t count = std::min(cut + 1, points.size());
    painter.begin(count, owner, pose);
    painter.add(owner, pose, count, [&](std::size_t index) -> TrailPoint {
        const TrailPoint& point = points[index];
        if (index < cut)
            return {pose.point(point.position), point.along + gone};
        const TrailPoint& previous = points[index > 0 ? index - 1 : 0];
        const double share = (1 - gone - previous.along) / (point.along - previous.along);
        return {pose.point(mix(previous.position, point.position, share)), 1};
    });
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
    painter.begin(rows.size(), {.age = time}, scene.poseAt(rows.front()));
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
        painter.add({color, store.floats.at(FloatColumn::Scale, row), 0, life, time}, scene.poseAt(row), 1,
                    [&](std::size_t) {
                        return TrailPoint{{sprites.x[row], sprites.y[row]}, along};
                    });
    }
}

} // namespace

void fillTrails(const ParticleScene& scene, const SpriteColumns& sprites, StripScratch& scratch,
                Layer& layer) {
    const LookProgram& program = scene.player.program().drawing;
    const ParticlePool& pool = scene.player.population().store();
    const DeadTrails& dead = scene.player.population().deadTrails();
    const std::size_t most = pool.handles.capacity() + dead.capacity();
    const std::size_t points = mostPointsOf(*program.look.trail);
    StripPainter painter(scene, *program.trail, layer, {most, most * points, points});

    // The numbers past the pool's rows stand for the dead.
    scratch.reserve(most);
    const std::size_t live = pool.size();
    const bool isOrdered = program.trail->material.blend != Blend::Additive;
    const std::uint32_t born = scene.player.nextSerial();
    std::size_t count = 0;
    for (std::size_t number = 0; number < live + dead.size(); ++number) {
        if (number >= live && !dead.shows(number - live, scene.now))
            continue;
        if (isOrdered)
            scratch.ranks[count] =
                rankOf(number < live ? pool.tags[TagColumn::Serial][number] : dead[number - live].serial,
                       born, program.look.order);
        scratch.numbers[count++] = static_cast<std::uint32_t>(number);
    }
    const std::uint32_t* order = isOrdered ? scratch.order.of(scratch.ranks.first(count)).data() : nullptr;
    const auto numberAt = [&](std::size_t place) -> std::size_t {
        return scratch.numbers[isOrdered ? order[place] : place];
    };
    for (std::size_t place = 0; place < count; ++place) {
        constexpr std::size_t ahead = 3;
        if (place + ahead < count)
            prefetchTrail(scene.player.population(), numberAt(place + ahead));
        const std::size_t number = numberAt(place);
        if (number < live)
            addLiveTrail(painter, scene, sprites, number);
        else
            addDeadTrail(painter, scene, number - live);
    }
    painter.finish();
}

void fillRibbon(const ParticleScene& scene, const SpriteColumns& sprites, StripScratch& scratch,
                Layer& layer) {
    const LookProgram& program = scene.player.program().drawing;
    const ParticlePool& pool = scene.player.population().store();
    const std::size_t most = pool.handles.capacity();
    StripPainter painter(scene, *program.ribbon, layer, {most, most, most, most});
    scratch.reserve(most);
    if (pool.size() == 0)
        return;
    const std::uint32_t born = scene.player.nextSerial();
    const std::span<std::uint32_t> ages = scratch.ranks.first(pool.size());
    for (std::size_t row = 0; row < ages.size(); ++row)
        ages[row] = born - pool.tags[TagColumn::Serial][row];
    const std::span<std::uint32_t> order = scratch.order.of(ages);

    // Strands are counted back from the newest particle's, so that their order is the same in every cycle.
    const std::uint32_t* strands = pool.tags[TagColumn::Strand];
    const std::uint32_t newestStrand = strands[order.front()];
    const auto comesFirst = [&](std::uint32_t a, std::uint32_t b) {
        return strands[a] != strands[b] ? newestStrand - strands[a] > newestStrand - strands[b]
                                        : ages[a] < ages[b];
    };
    if (!std::ranges::is_sorted(order, comesFirst))
        std::ranges::sort(order, comesFirst);

    for (auto head = order.begin(); head != order.end();) {
        const auto end = std::find_if(head, order.end(),
                                      [&](std::uint32_t index) { return strands[index] != strands[*head]; });
        if (end - head > 1)
            addStrand(painter, scene, sprites, {head, end});
        head = end;
    }
    painter.finish();
}

} // namespace driftless
