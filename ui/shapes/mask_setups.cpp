#include "ui/shapes/mask_setups.h"

#include "core/analysis/timing.h"
#include "core/effect/edits.h"
#include "core/effect/groups.h"
#include "ui/document/new_items.h"
#include "ui/shapes/lettering.h"
#include "ui/widgets/number_text.h"

namespace driftless {
namespace {

/// In meters.
Vec2 pixelSizeOf(const Shape& shape) {
    const BakedMask mask = BakedMask::of(shape);
    return Vec2{shape.size.x / mask.width(), shape.size.y / mask.height()} * shape.scale;
}

void fitBurstToMask(Effect& effect, std::size_t index) {
    Emitter& emitter = effect.emitters[index];
    const std::int64_t pixels = BakedMask::of(emitter.shape).emittingPixels();
    emitter.emission.bursts.front().count = static_cast<double>(pixels);
    emitter.capacity = std::max(pixels, sufficientCapacity(effect, index).value_or(0));
}

/// Sprites keep their share of a pixel.
void growWithPixels(Emitter& emitter, Vec2 oldPixel) {
    const Vec2 pixel = pixelSizeOf(emitter.shape);
    if (!(std::min({pixel.x, pixel.y, oldPixel.x, oldPixel.y}) > 0))
        return;
    const double growth = pixel.x / oldPixel.x;
    const auto grow = [growth](Range& size) {
        size = {roundedToDigits(size.min * growth, 6), roundedToDigits(size.max * growth, 6)};
    };
    Look& look = emitter.look;
    grow(look.size.start);
    if (look.size.end)
        grow(*look.size.end);
    look.aspect = roundedToDigits(look.aspect * pixel.y / oldPixel.y / growth, 4);
}

} // namespace

void putMask(Effect& effect, std::size_t emitter, const BakedMask& mask, double width) {
    Shape& shape = effect.emitters[emitter].shape;
    const bool wasCovered = hasParticleOnEachPixel(effect.emitters[emitter]);
    const Vec2 oldPixel = pixelSizeOf(shape);
    shape.type = ShapeType::Mask;
    shape.mask = mask.rows;
    shape.palette = mask.palette;
    shape.text = mask.text;
    shape.font = mask.font;
    shape.size = {width, roundedToDigits(width * mask.height() / mask.width(), 6)};
    if (!wasCovered)
        return;
    fitBurstToMask(effect, emitter);
    growWithPixels(effect.emitters[emitter], oldPixel);
}

void followShapeChange(Effect& effect, std::size_t emitter, const Shape& before) {
    const Shape& shape = effect.emitters[emitter].shape;
    if (shape.type != ShapeType::Mask || before.type != shape.type)
        return;
    if ((shape.size != before.size || shape.scale != before.scale) &&
        hasParticleOnEachPixel(effect.emitters[emitter]))
        growWithPixels(effect.emitters[emitter], pixelSizeOf(before));
    if (shape.text == before.text && shape.font == before.font)
        return;
    Lettering lettering = letteringOf(BakedMask::of(before));
    lettering.text = shape.text;
    readFont(shape.font, lettering);
    const std::optional<BakedMask> mask = bakeText(lettering);
    if (!mask || mask->rows.empty())
        return;
    // Letters keep their size, so more of them make the shape wider.
    const bool keepsPixels = !before.text.empty() && shape.font == before.font;
    const double growth = keepsPixels ? 1.0 * mask->width() / BakedMask::of(before).width() : 1;
    putMask(effect, emitter, *mask, roundedToDigits(shape.size.x * growth, 6));
}

std::size_t addMaskEmitter(Effect& effect, const std::string& name) {
    Emitter emitter{
        .name = unusedEmitterName(effect, name), .seed = freshSeed(), .lifetime = effect.duration};
    emitter.emission.bursts = {{.count = 1000}};
    emitter.capacity = 2000;
    emitter.look.size.start = 0.06;
    effect.emitters.push_back(std::move(emitter));
    return effect.emitters.size() - 1;
}

bool hasParticleOnEachPixel(const Emitter& emitter) {
    const std::vector<Burst>& bursts = emitter.emission.bursts;
    return emitter.shape.type == ShapeType::Mask && emitter.shape.evenly && bursts.size() == 1 &&
           bursts.front().count == Range(static_cast<double>(BakedMask::of(emitter.shape).emittingPixels()));
}

void putParticleOnEachPixel(Effect& effect, std::size_t emitter) {
    Emitter& own = effect.emitters[emitter];
    own.shape.evenly = true;
    own.emission = {.bursts = {{.time = own.emission.bursts.empty() ? 0 : own.emission.bursts.front().time}},
                    .annotations = own.emission.annotations};
    const Vec2 pixel = pixelSizeOf(own.shape);
    own.look = {
        .sprite = BuiltinSprite::Square, .filter = Filter::Nearest, .annotations = own.look.annotations};
    own.look.size.start = roundedToDigits(pixel.x, 6);
    own.look.rotation.start = own.shape.rotation;
    if (pixel.x > 0 && pixel.y > 0)
        own.look.aspect = roundedToDigits(pixel.y / pixel.x, 4);
    fitBurstToMask(effect, emitter);
}

void dissolveAndGather(Effect& effect, std::size_t emitter) {
    if (!hasParticleOnEachPixel(effect.emitters[emitter]))
        putParticleOnEachPixel(effect, emitter);
    effect.loop = effect.seamless = true;
    Emitter& own = effect.emitters[emitter];
    const double cycle = effect.duration * standingOf(effect, own.group).speed;
    const auto rounded = [](double number) { return roundedToDigits(number, 3); };
    // Each particle dies at home, just as the next cycle's is born there.
    own.lifetime = cycle;
    own.startAge = 0;
    own.birthCurves.reset();
    own.collision.response = CollisionResponse::None;
    own.shape.outward = false;
    own.shape.wipe = Wipe{.delay = rounded(0.1 * cycle), .length = rounded(0.3 * cycle)};
    const double pace = std::max(own.shape.size.x, own.shape.size.y) * own.shape.scale / cycle;
    own.motion = {
        .speed = {rounded(0.3 * pace), rounded(1.4 * pace)},
        .direction = 65,
        .spread = 130,
        .drag = rounded(4 / cycle),
        .arrival = Arrival{.start = 0.4, .ease = {{{0, 0, true}, {0.85, 1, true}, {1, 1}}}, .gathers = true},
        .annotations = own.motion.annotations};
    fitBurstToMask(effect, emitter);
}

} // namespace driftless
