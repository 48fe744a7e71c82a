#include "core/effect/flipbook.h"

namespace driftless {

std::vector<Picture> picturesOf(const Look& look) {
    std::vector<Picture> pictures{{look.sprite, look.texture}};
    pictures.insert(pictures.end(), look.otherPictures.begin(), look.otherPictures.end());
    return pictures;
}

Flipbook flipbookOf(BuiltinSprite sprite) {
    const CellGrid grid = gridOf(sprite);
    return {.columns = grid.columns,
            .rows = grid.rows,
            .mode = sprite == BuiltinSprite::Runes ? FlipbookMode::Random : FlipbookMode::Life};
}

Flipbook flipbookOf(const StripLook& strip) {
    Flipbook flipbook = strip.texture.empty() ? flipbookOf(strip.sprite) : Flipbook();
    if (flipbook.mode == FlipbookMode::Life)
        flipbook.mode = FlipbookMode::FrameRate;
    flipbook.loop = flipbook.randomStart = true;
    return flipbook;
}

Flipbook flipbookOf(const Look& look, const Picture& picture) {
    const Flipbook own = picture.texture.empty() ? flipbookOf(picture.sprite) : Flipbook();
    Flipbook flipbook = look.flipbook.value_or(own);
    if (!takesGrid(look, picture)) {
        flipbook.columns = own.columns;
        flipbook.rows = own.rows;
    }
    const std::int64_t cells = flipbook.columns * flipbook.rows;
    flipbook.frames = std::min(flipbook.frames.value_or(cells), cells);
    return flipbook;
}

bool takesGrid(const Look& look, const Picture& picture) {
    return !picture.texture.empty() || (gridOf(picture.sprite) == CellGrid{} && look.otherPictures.empty());
}

} // namespace driftless
