#include "core/render/builtin_sprites.h"

#include "core/render/sprites/painters.h"

#include <array>
#include <atomic>
#include <memory>

namespace driftless {
namespace sprites {
namespace {

template <Shade (*shader)(Vec2)>
void shaded(Canvas& canvas) {
    canvas.fill(shader);
}

/// In the order of BuiltinSprite.
constexpr std::array painters{&shaded<softDisc>,
                              &shaded<glow>,
                              &shaded<disc>,
                              &shaded<spark>,
                              &shaded<star>,
                              &shaded<ring>,
                              &shaded<smoke>,
                              &shaded<flame>,
                              &shaded<square>,
                              &shaded<leaf>,
                              &shaded<bubble>,
                              &shaded<snowflake>,
                              &shaded<shard>,
                              &shaded<beam>,
                              &burst,
                              &impact,
                              &sparkle,
                              &flare,
                              &rays,
                              &streak,
                              &crescent,
                              &slash,
                              &bolt,
                              &swirl,
                              &puff,
                              &cloud,
                              &toonFlame,
                              &crack,
                              &rock,
                              &crystal,
                              &runeCircle,
                              &shield,
                              &droplet,
                              &splat,
                              &coin,
                              &gem,
                              &heart,
                              &toonStar,
                              &plus,
                              &arrow,
                              &noise,
                              &runes,
                              &burningFlame,
                              &billowingPuff,
                              &spinningCoin,
                              &cracklingBolt};
static_assert(painters.size() == static_cast<std::size_t>(BuiltinSprite::CracklingBolt) + 1);

Image paintedSheet(BuiltinSprite sprite) {
    const CellGrid grid = gridOf(sprite);
    const int side = grid == CellGrid{} ? 256 : 128;
    Image image(side * grid.columns, side * grid.rows);
    for (int frame = 0; frame < grid.columns * grid.rows; ++frame) {
        Canvas canvas(side, frame);
        painters[static_cast<std::size_t>(sprite)](canvas);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const auto [alpha, gray] = canvas.at(x, y);
                image.at(frame % grid.columns * side + x, frame / grid.columns * side + y) =
                    packed({gray, gray, gray, alpha});
            }
        }
    }
    return image;
}

} // namespace
} // namespace sprites

const Image& builtinSpriteImage(BuiltinSprite sprite) {
    // Without a lock, threads paint different sprites at once. Of two that paint the same, the first wins.
    struct Kept {
        std::atomic<const Image*> image;
        ~Kept() { delete image.load(); }
    };
    static std::array<Kept, sprites::painters.size()> painted;
    std::atomic<const Image*>& kept = painted[static_cast<std::size_t>(sprite)].image;
    const Image* known = kept.load();
    if (known != nullptr)
        return *known;
    auto fresh = std::make_unique<const Image>(sprites::paintedSheet(sprite));
    return kept.compare_exchange_strong(known, fresh.get()) ? *fresh.release() : *known;
}

Image placeholderImage() {
    Image image(32, 32);
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            image.at(x, y) = packed((x / 8 + y / 8) % 2 == 0 ? Color{1, 0.2, 1, 1} : Color{0.3, 0.3, 0.3, 1});
    return image;
}

} // namespace driftless
