#include "core/sim/look/look_program.h"

#include "core/effect/flipbook.h"

namespace driftless {
namespace {

RampSpan rampSpanOf(double start, double end) {
    // A step takes its new value at its own time, as Curve::at does.
    constexpr double narrowest = 2e-7;
    if (end - start < narrowest)
        return {static_cast<float>(end - narrowest), 1e12F};
    return {static_cast<float>(start), static_cast<float>(1 / (end - start))};
}

LaneCurve laneCurveOf(const Curve& curve) {
    const std::vector<CurvePiece> pieces = piecesOf(curve);
    LaneCurve lanes{static_cast<float>(pieces.front().c0)};
    for (const CurvePiece& piece : pieces) {
        const bool cubic = piece.c2 != 0 || piece.c3 != 0;
        lanes.cubic |= cubic;
        if (cubic || piece.c1 != 0)
            lanes.ramps.push_back(
                {rampSpanOf(piece.start, piece.end),
                 {static_cast<float>(piece.c1), static_cast<float>(piece.c2), static_cast<float>(piece.c3)}});
    }
    return lanes;
}

std::array<float, 4> channelsOf(Color color) {
    return {static_cast<float>(color.r), static_cast<float>(color.g), static_cast<float>(color.b),
            static_cast<float>(color.a)};
}

LaneGradient laneGradientOf(const Gradient& gradient) {
    LaneGradient lanes{channelsOf(gradient.at(-1)), channelsOf(gradient.at(1))};
    for (std::size_t index = 1; index < gradient.stops.size(); ++index) {
        const auto& [start, from] = gradient.stops[index - 1];
        const auto& [end, to] = gradient.stops[index];
        if (from != to)
            lanes.ramps.push_back({rampSpanOf(start, end),
                                   channelsOf({to.r - from.r, to.g - from.g, to.b - from.b, to.a - from.a})});
    }
    return lanes;
}

LaneLifeValue laneLifeValueOf(const LifeValue& overLife, LookChannel channel) {
    LaneLifeValue lanes{static_cast<std::uint32_t>(channel), &overLife, laneCurveOf(overLife.ease),
                        laneCurveOf(overLife.curve)};
    if (overLife.altCurve)
        lanes.altCurve = laneCurveOf(*overLife.altCurve);
    lanes.leastDraw = static_cast<float>(leastDrawOf(channel));
    return lanes;
}

} // namespace

std::uint32_t textureIndexOf(const std::vector<TextureSource>& textures, BuiltinSprite sprite,
                             const std::string& path) {
    const auto found = std::find_if(textures.begin(), textures.end(), [&](const TextureSource& source) {
        return source.path == path && (!path.empty() || source.sprite == sprite);
    });
    if (found == textures.end() && !path.empty())
        return textureIndexOf(textures, sprite);
    return static_cast<std::uint32_t>(found - textures.begin());
}

StripProgram::StripProgram(const StripLook& definition, Filter filter,
                           const std::vector<TextureSource>& textures)
    : look(definition), material{textureIndexOf(textures, look.sprite, look.texture), look.blend, filter,
                                 look.tileLength.has_value()},
      widthAlong(look.widthAlong), picture(material.texture, flipbookOf(look)) {
    if (look.material)
        shading.emplace(*look.material, ShadedShape::Strip, material, textures);
}

LookProgram::LookProgram(const Look& definition, const std::vector<TextureSource>& textures)
    : look(definition), material{textureIndexOf(textures, look.sprite, look.texture), look.blend,
                                 look.filter},
      size(laneLifeValueOf(look.size, LookChannel::Size)),
      opacity(laneLifeValueOf(look.opacity, LookChannel::Opacity)),
      rotation(laneLifeValueOf(look.rotation, LookChannel::Rotation)), color(laneGradientOf(look.color)) {
    if (look.trail)
        trail.emplace(*look.trail, look.filter, textures);
    if (look.ribbon)
        ribbon.emplace(*look.ribbon, look.filter, textures);
    if (look.arc)
        arc.emplace(*look.arc);
    if (look.material)
        shading.emplace(*look.material, look.arc ? ShadedShape::Arc : ShadedShape::Sprite, material,
                        textures);
    if (look.height)
        height = laneLifeValueOf(*look.height, LookChannel::Height);
    if (look.mirrorBelowZero) {
        size.leastDraw = static_cast<float>(-endless);
        if (height)
            height->leastDraw = size.leastDraw;
    }
    if (look.altColor)
        altColor = laneGradientOf(*look.altColor);
    if (look.randomTint)
        randomTint = laneGradientOf(*look.randomTint);
    for (const Picture& picture : picturesOf(look))
        pictures.emplace_back(textureIndexOf(textures, picture.sprite, picture.texture),
                              flipbookOf(look, picture));
    hasCells = std::ranges::any_of(pictures, &PictureProgram::hasCells);
    flips = look.flipChance != Vec2{};
    rotates = look.rotation.start != Range(0) || look.rotation.end || look.rotationOffset != Range(0) ||
              look.spin != Range(0) || look.spinAcceleration != 0 || look.align != Alignment::None;
    const auto draws = [](const LifeValue& overLife) {
        return overLife.start.varies() || (overLife.end && overLife.end->varies()) || overLife.altCurve;
    };
    isRandom = draws(look.size) || (look.height && draws(*look.height)) || draws(look.opacity) ||
               draws(look.rotation) || look.spin.varies() || look.altColor || look.randomTint ||
               look.colorVariance || hasCells || flips || pictures.size() > 1 || shading ||
               (trail && trail->shading);
    stretches = look.align == Alignment::Velocity && look.stretch > 0;
    needsOrder = material.blend != Blend::Additive || look.ribbon ||
                 (trail && trail->material.blend != Blend::Additive);
}

} // namespace driftless
