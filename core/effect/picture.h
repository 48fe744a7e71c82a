#pragma once

#include "core/effect/annotations.h"

#include <string>

namespace driftless {

enum class BuiltinSprite {
    SoftDisc,
    Glow,
    Disc,
    Spark,
    Star,
    Ring,
    Smoke,
    Flame,
    Square,
    Leaf,
    Bubble,
    Snowflake,
    Shard,
    Beam,
    Burst,
    Impact,
    Sparkle,
    Flare,
    Rays,
    Streak,
    Crescent,
    Slash,
    Bolt,
    Swirl,
    Puff,
    Cloud,
    ToonFlame,
    Crack,
    Rock,
    Crystal,
    RuneCircle,
    Shield,
    Droplet,
    Splat,
    Coin,
    Gem,
    Heart,
    ToonStar,
    Plus,
    Arrow,
    Noise,
    Runes,
    BurningFlame,
    BillowingPuff,
    SpinningCoin,
    CracklingBolt
};

/// The cells of a built-in sprite. One with several is a flipbook, also in a look that has none.
struct CellGrid {
    int columns = 1;
    int rows = 1;

    bool operator==(const CellGrid&) const = default;
};

constexpr CellGrid gridOf(BuiltinSprite sprite) {
    return sprite >= BuiltinSprite::Runes ? CellGrid{4, 4} : CellGrid{};
}

struct Picture {
    BuiltinSprite sprite = BuiltinSprite::SoftDisc;
    std::string texture; ///< an image file, relative to the effect's; it replaces `sprite`

    Annotations annotations;
    bool operator==(const Picture&) const = default;
};

} // namespace driftless
