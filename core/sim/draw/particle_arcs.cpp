#include "core/sim/draw/particle_arcs.h"

#include "core/effect/strip_segments.h"
#include "core/math/angle.h"
#include "core/sim/draw/particle_pictures.h"

#include <numeric>

namespace driftless {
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
int arcSegmentsFor(double degrees) {
    constexpr double fewest = 32;
    constexpr auto most = static_cast<double>(segmentsOfRing);
    return static_cast<int>(std::clamp(std::ceil(std::abs(degrees) / 360 * most), fewest, most));
}

void addArc(const ParticleScene& scene, std::size_t row, const Sprite& sprite, Strips& strips) {
    const LookProgram& program = scene.player.program().drawing;
    const ParticlePool& pool = scene.player.population().store();
    const Arc& arc = *program.look.arc;
    const double age = std::max(0.0, secondsSince(pool.birthAt(row), {scene.now}));
    const double life = lifeShare(age, pool.recordAt(row).lifetime);
    const double head = arc.sweep * arc.head.at(life);
    const double tail = arc.sweep * arc.tail.at(life);
    const double thickness = arc.thickness * arc.thicknessOverLife.at(life);
    if (head == tail || !(thickness > 0) || sprite.width == 0 || sprite.height == 0)
        return;
    const SpriteEllipse ellipse(sprite, program.look.pivot);
    const Color color = unpacked(sprite.color);
    const int segments = arcSegmentsFor(head - tail);
    auto end = static_cast<std::uint32_t>(strips.vertexCount());
    for (int point = 0; point <= segments; ++point) {
        const double along = static_cast<double>(point) / segments;
        // Whole turns give the same bits, so a ring's two ends meet exactly.
        const Vec2 direction = directionOf(head * (1 - along) + tail * along);
        const Vec2 outward = ellipse.right * direction.x + ellipse.up * direction.y;
        const double inner = std::clamp(1 - thickness * arc.thicknessAlong.at(along), 0.0, 1.0);
        const Rgba8 tint = packed(color * arc.colorAlong.at(along));
        const auto add = [&](Vec2 position, float v) {
            strips.vertices[end++] = {static_cast<float>(position.x), static_cast<float>(position.y),
                                      static_cast<float>(along), v, tint};
        };
        if (program.shading)
            strips.shade[end / 2] =
                program.shading->valuesAt(pool.tags[TagColumn::LookKey][row], life, age, along);
        add(ellipse.center + outward, 0);
        add(ellipse.center + outward * inner, 1);
    }
    strips.ends[strips.count++] = end;
}

} // namespace

void fillArcs(const ParticleScene& scene, const SpriteColumns& sprites, std::size_t picture,
              Buffer<std::uint32_t>& scratch, Strips& strips) {
    const ParticlePool& pool = scene.player.population().store();
    strips.ends.reserve(pool.handles.capacity());
    strips.vertices.reserve(pool.handles.capacity() * 2 * (segmentsOfRing + 1));
    const std::vector<PictureProgram>& pictures = scene.player.program().drawing.pictures;
    describeCells(strips, pictures[picture]);
    strips.hasShade = sprites.hasShade;
    strips.shade.reserve(strips.hasShade ? strips.vertices.size() / 2 : 0);
    scratch.reserve(pool.handles.capacity());
    const std::span<std::uint32_t> order = scratch.first(pool.size());
    std::iota(order.begin(), order.end(), 0);
    if (sprites.hasRank)
        std::sort(order.begin(), order.end(),
                  [&](std::uint32_t a, std::uint32_t b) { return sprites.rank[a] < sprites.rank[b]; });

    for (const std::size_t row : order) {
        if (pictures.size() > 1 &&
            pickedPicture(pool.tags[TagColumn::LookKey][row], pictures.size()) != picture)
            continue;
        if (strips.hasFrame)
            strips.frame[strips.count] = sprites.frame[row];
        addArc(scene, row, sprites[row], strips);
    }
}

} // namespace driftless
