#include "core/effect/tables/row.h"
#include "core/effect/tables/tables.h"

namespace driftless {

std::vector<Choice> spriteChoices() {
    return {{"softDisc", msg("Soft disc")},
            {"glow", msg("Glow")},
            {"disc", msg("Disc")},
            {"spark", msg("Spark")},
            {"star", msg("Star")},
            {"ring", msg("Ring")},
            {"smoke", msg("Smoke")},
            {"flame", msg("Flame")},
            {"square", msg("Square")},
            {"leaf", msg("Leaf")},
            {"bubble", msg("Bubble")},
            {"snowflake", msg("Snowflake")},
            {"shard", msg("Shard")},
            {"beam", msg("Beam")},
            {"burst", msg("Burst")},
            {"impact", msg("Impact")},
            {"sparkle", msg("Sparkle")},
            {"flare", msg("Flare")},
            {"rays", msg("Rays")},
            {"streak", msg("Streak")},
            {"crescent", msg("Crescent")},
            {"slash", msg("Slash")},
            {"bolt", msg("Bolt")},
            {"swirl", msg("Swirl")},
            {"puff", msg("Toon puff")},
            {"cloud", msg("Cloud")},
            {"toonFlame", msg("Toon flame")},
            {"crack", msg("Crack")},
            {"rock", msg("Rock")},
            {"crystal", msg("Crystal")},
            {"runeCircle", msg("Rune circle")},
            {"shield", msg("Shield")},
            {"droplet", msg("Droplet")},
            {"splat", msg("Splat")},
            {"coin", msg("Coin")},
            {"gem", msg("Gem")},
            {"heart", msg("Heart")},
            {"toonStar", msg("Toon star")},
            {"plus", msg("Plus")},
            {"arrow", msg("Arrow")},
            {"noise", msg("Noise")},
            {"runes", msg("Runes (flipbook)")},
            {"burningFlame", msg("Burning flame (flipbook)")},
            {"billowingPuff", msg("Billowing puff (flipbook)")},
            {"spinningCoin", msg("Spinning coin (flipbook)")},
            {"cracklingBolt", msg("Crackling bolt (flipbook)")}};
}

Table pictureTable() {
    Rows<Picture> rows;
    rows.add<&Picture::sprite>("sprite", msg("Sprite"), msg("A built-in picture."))
        .choices(spriteChoices())
        .when(+[](const Picture& it) { return it.texture.empty(); });
    rows.add<&Picture::texture>("texture", msg("Texture"), msg("An image file, in place of the sprite."))
        .role(FieldRole::ImagePath);
    return std::move(rows.table);
}

} // namespace driftless
