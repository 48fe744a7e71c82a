#include "core/exchange/import/designer_effect.h"

#include <array>

namespace driftless {
namespace {

/// OpenGL's blend factors.
enum BlendFactor : std::int64_t {
    Zero = 0,
    One = 1,
    SourceColor = 768,
    OneMinusSourceColor = 769,
    SourceAlpha = 770,
    OneMinusSourceAlpha = 771,
    DestinationAlpha = 772,
    DestinationColor = 774,
    OneMinusDestinationColor = 775
};

/// A game's scene is opaque.
std::int64_t overOpaqueScene(std::int64_t factor) {
    return factor == DestinationAlpha ? One : factor;
}

/// The blend that comes nearest to a pair of factors, and whether it is the same.
std::pair<Blend, bool> nearestBlend(std::int64_t source, std::int64_t destination) {
    const bool plainSource = source == One || source == SourceAlpha;
    if (destination == One)
        return source == OneMinusDestinationColor ? std::pair(Blend::Screen, true)
                                                  : std::pair(Blend::Additive, plainSource);
    if (source == DestinationColor || (source == Zero && destination == SourceColor))
        return {Blend::Multiply, destination == OneMinusSourceAlpha};
    // These add light too, but by an amount that depends on what is behind.
    if (destination == OneMinusSourceColor || destination == DestinationColor)
        return {Blend::Screen, source == One && destination == OneMinusSourceColor};
    return {Blend::Normal, plainSource && destination == OneMinusSourceAlpha};
}

void dropAlpha(Look& look) {
    for (GradientStop& stop : look.color.stops)
        stop.color.a = 1;
    if (look.colorVariance)
        look.colorVariance->start.a = look.colorVariance->end.a = 0;
}

/// Gives the light of a color whose alpha only says how much it covers, and covers as little more as can be.
void keepLightAtAnyAlpha(Look& look) {
    constexpr int pieces = 4;
    const Gradient original = look.color;
    if (original.at(0.5).a < 0.5) {
        look.blend = Blend::Additive;
        return dropAlpha(look);
    }
    look.color.stops.clear();
    for (int index = 0; index <= pieces; ++index) {
        const double life = static_cast<double>(index) / pieces;
        const auto [r, g, b, a] = original.at(life);
        const double alpha = std::max({r, g, b, a, 1e-3});
        look.color.stops.push_back({life, {r / alpha, g / alpha, b / alpha, alpha}});
    }
}

class DesignerLookConverter {
public:
    DesignerLookConverter(DesignerSettings& settings, DesignerEngine engine, Conversion& conversion)
        : settings_(settings), engine_(engine), conversion_(conversion),
          look_(conversion.effect.emitters.back().look) {}

    void run() {
        convertSize();
        convertColor();
        if (engine_ == DesignerEngine::Egret)
            convertEgretBlend();
        else
            convertBlend();
        request_.embedded = settings_.text("textureImageData");
        if (const std::string_view name = settings_.text("textureFileName"); !name.empty())
            request_.names.emplace_back(name);
        const Vec2 pixels = conversion_.textures.apply(request_, look_);
        look_.aspect = isCocosKin(engine_) ? 1 : pixels.y / pixels.x;
    }

private:
    void convertSize() {
        const auto sizes = [&](const std::string& key) {
            const Range range = settings_.varied(key);
            // Our sizes are held at 0 as they are drawn, as the original's are.
            if (range.min < 0 && range.max > 0)
                return range;
            const double least = isCocosKin(engine_) ? 0 : 0.1;
            return Range(std::max(range.min, least), std::max(range.max, least));
        };
        look_.size.start = sizes("startParticleSize");
        const Range end = sizes("finishParticleSize");
        if (engine_ != DesignerEngine::Cocos || settings_.number("finishParticleSize") != -1)
            look_.size.end = end;
    }

    Color color(const std::string& key, double otherwise) {
        return {settings_.number(key + "Red", otherwise), settings_.number(key + "Green", otherwise),
                settings_.number(key + "Blue", otherwise), settings_.number(key + "Alpha", otherwise)};
    }

    std::pair<Color, Color> colorAndVariance(const std::string& key) {
        Color base = color(key, engine_ == DesignerEngine::Egret ? 1 : 0);
        Color variance = color(key + "Variance", 0);
        for (const auto channel : {&Color::r, &Color::g, &Color::b, &Color::a}) {
            const double reach = std::abs(variance.*channel);
            const double held = std::clamp(base.*channel, 0.0, 1.0);
            if (reach > 1 || (held != base.*channel && (reach > 0 || !isCocosKin(engine_))))
                conversion_.report.note(
                    key, msg("This color, with its variance, goes outside 0 to 1. The original "
                             "stays at the limit for a while; here the color starts to change at "
                             "once. Add a stop to Color to hold it longer."));
            base.*channel = held;
            variance.*channel = std::min(reach, 1.0);
        }
        return {base, variance};
    }

    void convertColor() {
        const auto [start, startVariance] = colorAndVariance("startColor");
        const auto [end, endVariance] = colorAndVariance("finishColor");
        look_.color = Gradient::line(start, end);
        if (ColorVariance{startVariance, endVariance} != ColorVariance())
            look_.colorVariance = {startVariance, endVariance, !isCocosKin(engine_)};
    }

    /// These engines premultiply the image as they load it, but the tint only for the pair 1/771.
    void convertBlend() {
        const std::int64_t source = std::llround(settings_.number("blendFuncSource", One));
        const std::int64_t destination =
            std::llround(settings_.number("blendFuncDestination", OneMinusSourceAlpha));
        const auto [blend, exact] = nearestBlend(overOpaqueScene(source), overOpaqueScene(destination));
        look_.blend = blend;
        const bool premultipliesTint =
            source == One && destination == OneMinusSourceAlpha && engine_ != DesignerEngine::Solar2d;
        if (source == SourceAlpha)
            request_.alpha = AlphaApplied::Twice;
        else if (blend == Blend::Additive || blend == Blend::Screen)
            dropAlpha(look_);
        else if (blend == Blend::Normal && !premultipliesTint)
            convertStraightTint();
        if (!exact)
            conversion_.report.note(
                "blendFuncSource",
                msg("The blend pair {0}/{1} has no equal here, and is drawn as {2}, the nearest. If "
                    "it looks wrong, try another Blend."),
                {std::to_string(source), std::to_string(destination)},
                {{std::array{msg("Normal"), msg("Additive"), msg("Multiply"),
                             msg("Screen")}[static_cast<int>(look_.blend)]}});
    }

    void convertStraightTint() {
        const Range alphas = sortedRange(look_.color.at(0).a, look_.color.at(1).a);
        if (alphas.min == 1)
            return;
        keepLightAtAnyAlpha(look_);
        if (alphas.max > 0)
            conversion_.report.note(
                "blendFuncSource",
                msg("With this blend pair a particle does not fade as its alpha falls, but turns additive. "
                    "Here it gives as much light, in one Blend for all its life."));
    }

    void convertEgretBlend() {
        const std::string_view mode = settings_.text("blendMode");
        if (mode == "1" || mode == "add")
            look_.blend = Blend::Additive;
        else if (mode != "0" && mode != "normal" && !mode.empty())
            noteUnmatchedBlend(mode, conversion_.report);
    }

    DesignerSettings& settings_;
    DesignerEngine engine_;
    Conversion& conversion_;
    Look& look_;
    TextureRequest request_{.place = "texture"};
};

} // namespace

void convertDesignerLook(DesignerSettings& settings, DesignerEngine engine, Conversion& conversion) {
    DesignerLookConverter(settings, engine, conversion).run();
}

} // namespace driftless
