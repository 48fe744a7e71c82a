#include "core/sim/draw/particle_arcs.h"

#include "core/effect/strip_segments.h"
#include "core/math/angle.h"
#include "core/parallel/dispatch.h"
#include "core/sim/draw/particle_pictures.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/draw/particle_arcs.cpp"
#include <hwy/foreach_target.h>

#include "core/math/angle_lanes.h"
#include "core/math/curve_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {
namespace {

/// The ellipse that a sprite would fill. Its axes are mirrored where the sprite is.
struct SpriteEllipse {
    Vec2 center;
    Vec2 right;
    Vec2 up;

    SpriteEllipse(const Sprite& sprite, Vec2 pivot) {
        const Vec2 turn = directionOfRadians(sprite.rotation);
        right = turn * (sprite.width / 2);
        up = perpendicular(turn) * (sprite.height / 2);
        center = Vec2{sprite.x, sprite.y} + right * (1 - 2 * pivot.x) + up * (1 - 2 * pivot.y);
    }
};

/// A short arc still needs enough of them for the curves along it.
std::size_t arcSegmentsFor(double degrees) {
    constexpr double fewest = 32;
    constexpr auto most = static_cast<double>(segmentsOfRing);
    return static_cast<std::size_t>(std::clamp(std::ceil(std::abs(degrees) / 360 * most), fewest, most));
}

void addArc(const ParticleScene& scene, std::size_t row, const Sprite& sprite, Strips& strips) {
    const LookProgram& program = scene.player.program().drawing;
    const ParticlePool& pool = scene.player.population().store();
    const Arc& arc = *program.look.arc;
    const double age = std::max(0.0, secondsSince(pool.birthAt(row), {scene.now}));
    const double life = lifeShare(age, pool.recordAt(row).lifetime);
    const double head = arc.sweep * program.arc->head.at(life);
    const double tail = arc.sweep * program.arc->tail.at(life);
    const double thickness = arc.thickness * program.arc->thicknessOverLife.at(life);
    if (head == tail || !(thickness > 0) || sprite.width == 0 || sprite.height == 0)
        return;
    const SpriteEllipse ellipse(sprite, program.look.pivot);
    const auto color = inAllLanes<RgbaLanes>(unpacked(sprite.color));
    const std::size_t segments = arcSegmentsFor(head - tail);
    constexpr std::size_t room = segmentsOfRing + realLanes;
    std::array<double, room> alongs;
    std::array<double, room> angles;
    std::array<double, room> inners;
    std::array<std::uint64_t, room> colors;
    std::array<std::array<float, room>, 4> places;
    for (std::size_t point = 0; point <= segments; point += realLanes) {
        const Real along = countingFrom(point) / static_cast<double>(segments);
        store(along, &alongs[point]);
        // Whole turns give the same bits, so a ring's two ends meet exactly.
        store(head * (1 - along) + tail * along, &angles[point]);
        store(clamped(1 - thickness * valueAt(program.arc->thicknessAlong, along), 0, 1), &inners[point]);
    }
    for (std::size_t point = 0; point <= segments; point += realLanes)
        storePacked(color * colorAt(arc.colorAlong, loadReal(&alongs[point])), &colors[point]);
    for (std::size_t point = 0; point <= segments; point += realLanes) {
        const Vec2Lanes direction = directionLanes(loadReal(&angles[point]));
        const Vec2Lanes outward = lanesOf(ellipse.right) * direction.x + lanesOf(ellipse.up) * direction.y;
        const Real inner = loadReal(&inners[point]);
        store(ellipse.center.x + outward.x, &places[0][point]);
        store(ellipse.center.y + outward.y, &places[1][point]);
        store(ellipse.center.x + outward.x * inner, &places[2][point]);
        store(ellipse.center.y + outward.y * inner, &places[3][point]);
    }
    const std::size_t first = strips.vertexCount();
    StripVertex* vertices = &strips.vertices[first];
    for (std::size_t point = 0; point <= segments; ++point) {
        const auto u = static_cast<float>(alongs[point]);
        const auto tint = static_cast<Rgba8>(colors[point]);
        vertices[2 * point] = {places[0][point], places[1][point], u, 0, tint};
        vertices[2 * point + 1] = {places[2][point], places[3][point], u, 1, tint};
    }
    if (program.shading) {
        const StripShade shade = program.shading->stripShadeAt(pool.tags[TagColumn::LookKey][row], life, age);
        for (std::size_t point = 0; point <= segments; ++point)
            strips.shade[first / 2 + point] = shade.at(alongs[point]);
    }
    strips.ends[strips.count++] = static_cast<std::uint32_t>(first + 2 * (segments + 1));
}

} // namespace

void fillArcsKernel(const ParticleScene& scene, const SpriteColumns& sprites, std::size_t picture,
                    StripScratch& scratch, Strips& strips) {
    const ParticlePool& pool = scene.player.population().store();
    strips.ends.reserve(pool.handles.capacity());
    strips.vertices.reserve(pool.handles.capacity() * 2 * (segmentsOfRing + 1));
    const std::vector<PictureProgram>& pictures = scene.player.program().drawing.pictures;
    describeCells(strips, pictures[picture]);
    strips.hasShade = sprites.hasShade;
    strips.shade.reserve(strips.hasShade ? strips.vertices.size() / 2 : 0);
    scratch.order.reserve(pool.handles.capacity());
    const std::uint32_t* order =
        sprites.hasRank ? scratch.order.of(sprites.rank.first(pool.size())).data() : nullptr;
    for (std::size_t place = 0; place < pool.size(); ++place) {
        const std::size_t row = order != nullptr ? order[place] : place;
        if (pictures.size() > 1 &&
            pickedPicture(pool.tags[TagColumn::LookKey][row], pictures.size()) != picture)
            continue;
        if (strips.hasFrame)
            strips.frame[strips.count] = sprites.frame[row];
        addArc(scene, row, sprites[row], strips);
    }
}

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace driftless {

void fillArcs(const ParticleScene& scene, const SpriteColumns& sprites, std::size_t picture,
              StripScratch& scratch, Strips& strips) {
    DRIFTLESS_DISPATCH(fillArcsKernel)(scene, sprites, picture, scratch, strips);
}

} // namespace driftless
#endif
