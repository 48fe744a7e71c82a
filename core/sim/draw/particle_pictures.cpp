#include "core/sim/draw/particle_pictures.h"

#include "core/sim/look/look_values.h"

namespace driftless {

void describeLike(SpriteColumns& sprites, const SpriteColumns& model) {
    reserveSprites(sprites, model.x.size());
    sprites.hasHeight = model.hasHeight;
    sprites.aspect = model.aspect;
    sprites.hasRotation = model.hasRotation;
    sprites.hasShade = model.hasShade;
    sprites.shade.reserve(model.shade.size());
    sprites.hasRank = model.hasRank;
    sprites.pivotX = model.pivotX;
    sprites.pivotY = model.pivotY;
}

void appendRow(SpriteColumns& to, const SpriteColumns& from, std::size_t row) {
    const std::size_t end = to.count++;
    const auto copyIf = [&](bool used, auto... columns) {
        if (used)
            (((to.*columns)[end] = (from.*columns)[row]), ...);
    };
    copyIf(true, &SpriteColumns::x, &SpriteColumns::y, &SpriteColumns::width, &SpriteColumns::color);
    copyIf(to.hasHeight, &SpriteColumns::height);
    copyIf(to.hasRotation, &SpriteColumns::rotation);
    copyIf(to.hasFrame, &SpriteColumns::frame);
    copyIf(to.hasFrameBlend, &SpriteColumns::nextFrame, &SpriteColumns::frameBlend);
    copyIf(to.hasShade, &SpriteColumns::shade);
    copyIf(to.hasRank, &SpriteColumns::rank);
}

void describeCells(SpriteColumns& sprites, const PictureProgram& picture) {
    sprites.hasFrame = picture.hasCells();
    sprites.hasFrameBlend = picture.blends;
    sprites.frameColumns = picture.columns;
    sprites.frameRows = picture.rows;
}

void describeCells(Strips& strips, const PictureProgram& picture) {
    strips.hasFrame = picture.hasCells();
    strips.frameColumns = picture.columns;
    strips.frameRows = picture.rows;
    strips.frame.reserve(strips.hasFrame ? strips.ends.size() : 0);
}

void writeFrames(const ParticlePool& pool, const LookProgram& program, Nanos now, const SpriteBlock& block,
                 SpriteColumns& sprites) {
    const std::uint32_t* keys = pool.tags[TagColumn::LookKey];
    const double* births = pool.exact[ExactColumn::BirthNanos];
    const auto inverseLifetimes = pool.floats.reader(FloatColumn::InverseLifetime);
    for (std::size_t row = block.first; row < block.first + block.count; ++row) {
        const double age = std::max(0.0, (static_cast<double>(now) - births[row]) * 1e-9);
        const PictureProgram& picture = program.pictures[pickedPicture(keys[row], program.pictures.size())];
        const ShownFrame shown = picture.frameAt(keys[row], age, *inverseLifetimes.at(row));
        sprites.frame[row] = shown.cell;
        if (picture.blends) {
            sprites.nextFrame[row] = shown.nextCell;
            sprites.frameBlend[row] = shown.fraction;
        }
    }
}

void flipAtRandom(std::uint32_t key, Vec2 chance, std::size_t row, SpriteColumns& sprites) {
    sprites.width[row] *= lookDraw(key, LookChannel::FlipX) < chance.x ? -1.0F : 1.0F;
    sprites.height[row] *= lookDraw(key, LookChannel::FlipY) < chance.y ? -1.0F : 1.0F;
}

std::span<Layer> dealPictures(const ParticlePool& pool, const LookProgram& program, Layer& first,
                              LayerCursor& layers) {
    const std::size_t pictures = program.pictures.size();
    const std::span<Layer> hands(&first, pictures);
    if (pictures == 1)
        return hands;
    for (std::size_t index = 1; index < pictures; ++index) {
        Layer& layer = layers.next(first.emitter, first.material);
        layer.material.texture = program.pictures[index].texture;
        layer.shading = first.shading;
        describeLike(layer.sprites, first.sprites);
        describeCells(layer.sprites, program.pictures[index]);
    }
    const std::uint32_t* keys = pool.tags[TagColumn::LookKey];
    const std::size_t count = std::exchange(first.sprites.count, 0);
    for (std::size_t row = 0; row < count; ++row)
        appendRow(hands[pickedPicture(keys[row], pictures)].sprites, first.sprites, row);
    return hands;
}

} // namespace driftless
