#include "core/exchange/import/godot_particles.h"

namespace driftless {
namespace {

/// Godot applies the usual turn in YIQ with its matrix transposed, so that grays change too.
Color turnedByGodotHue(Color color, double turns) {
    const Vec2 turn = directionOf(360 * turns);
    const double sum = color.r + color.g + color.b;
    const auto channel = [&](double own, double luma, Color sine) {
        const double turned = sine.r * color.r + sine.g * color.g + sine.b * color.b;
        return std::max(0.0, mix(luma * sum, own, turn.x) + turned * turn.y);
    };
    return {channel(color.r, 0.299, {0.168, -0.328, 1.25}), channel(color.g, 0.587, {0.33, 0.035, -1.05}),
            channel(color.b, 0.114, {-0.497, 0.292, -0.203}), color.a};
}

/// With more stops, if the change differs over the life.
Gradient changedGradient(Gradient gradient, bool overLife,
                         const std::function<Color(Color, double)>& change) {
    constexpr int parts = 16;
    const Gradient plain = gradient;
    for (int part = 0; overLife && part <= parts; ++part) {
        const double t = static_cast<double>(part) / parts;
        if (std::ranges::count(plain.stops, t, &GradientStop::t) == 0)
            gradient.stops.push_back({t, plain.at(t)});
    }
    std::ranges::stable_sort(gradient.stops, {}, &GradientStop::t);
    for (GradientStop& stop : gradient.stops)
        stop.color = change(stop.color, stop.t);
    return gradient;
}

void convertGodotHue(const GodotParticles& particles, Look& look) {
    const GodotParameter hue = particles.parameter("hue_variation");
    // Without a curve, Godot 4 on the CPU multiplies the variation by 0.
    if (hue.isZero() ||
        (particles.isOnCpu() && !particles.isVersion3() && !particles.process.has("hue_variation_curve")))
        return;
    const Color first = look.color.stops.front().color;
    const bool isOneColor = std::ranges::all_of(look.color.stops, [&](const GradientStop& stop) {
        return stop.color.r == first.r && stop.color.g == first.g && stop.color.b == first.b;
    });
    if (hue.range.varies() && isOneColor && !hue.changes() && !look.randomTint) {
        look.randomTint = changedGradient({}, true, [&](Color, double draw) {
            return turnedByGodotHue({first.r, first.g, first.b, 1}, hue.at(draw, 0));
        });
        look.color = changedGradient(look.color, false, [](Color color, double) {
            return Color{1, 1, 1, color.a};
        });
        return;
    }
    // A blend of two hues that are far apart would be gray.
    constexpr double widestTurn = 0.25;
    const double half = 0.5 * std::min(1.0, widestTurn / std::max(hue.range.max - hue.range.min, widestTurn));
    const auto turned = [&](double draw) {
        return changedGradient(look.color, hue.changes(), [&](Color color, double life) {
            return turnedByGodotHue(color, hue.at(draw, life));
        });
    };
    if (hue.range.varies()) {
        look.altColor = turned(0.5 + half);
        particles.note("hue_variation",
                       msg("Each particle takes a blend of two hues, in place of a turn of the hue."));
    }
    look.color = turned(0.5 - half);
}

/// Moves what is brighter than white into the look's brightness.
void limitGodotColors(const GodotParticles& particles, Look& look) {
    const auto limit = [&](const std::vector<Color*>& colors) {
        double peak = 1;
        for (const Color* color : colors)
            peak = std::max({peak, color->r, color->g, color->b});
        for (Color* color : colors)
            *color = {std::max(0.0, color->r / peak), std::max(0.0, color->g / peak),
                      std::max(0.0, color->b / peak), std::clamp(color->a, 0.0, 1.0)};
        look.brightness *= peak;
    };
    const auto colorsOf = [](std::initializer_list<Gradient*> gradients) {
        std::vector<Color*> colors;
        for (Gradient* gradient : gradients)
            for (std::size_t index = 0; gradient != nullptr && index < gradient->stops.size(); ++index)
                colors.push_back(&gradient->stops[index].color);
        return colors;
    };
    limit(colorsOf({&look.color, look.altColor ? &*look.altColor : nullptr}));
    limit(colorsOf({look.randomTint ? &*look.randomTint : nullptr}));
    limit({&look.tint});
    if (look.brightness > 1.05)
        particles.note(
            "color", msg("Colors brighter than white are cut off at white, and do not make the scene glow."));
}

void convertGodotColors(const GodotParticles& particles, Look& look) {
    const Color base = particles.process.color("color");
    const std::optional<Curve> glow = particles.curve("emission_curve");
    look.color = changedGradient(particles.gradient(particles.process, "color_ramp").value_or(Gradient()),
                                 glow.has_value(), [&](Color color, double life) {
                                     const double gain = 1 + (glow ? glow->at(life) : 0);
                                     return color * base * Color{gain, gain, gain, 1};
                                 });
    look.randomTint = particles.gradient(particles.process, "color_initial_ramp");
    if (const std::optional<Curve> alpha = particles.curve("alpha_curve"))
        look.opacity.curve =
            curveFollowing([&](double life) { return std::clamp(alpha->at(life), 0.0, 1.0); }, *alpha);
    convertGodotHue(particles, look);
    look.tint = particles.node.color("self_modulate");
    for (const GodotObject* node = &particles.node; node != nullptr; node = godotCanvasParentOf(*node))
        look.tint = look.tint * node->color("modulate");
    limitGodotColors(particles, look);
}

void convertGodotSize(const GodotParticles& particles, const Curve& speed, Vec2 pixels, Look& look) {
    const bool isOnCpu = particles.isOnCpu();
    const GodotParameter scale = particles.parameter(isOnCpu ? "scale_amount" : "scale", 1);
    const bool isSplit = particles.process.flag("split_scale");
    const Range speeds = particles.parameter("scale_over_velocity").range;
    // Only the materials of Godot 4 show a particle of negative size.
    const bool showsNegative = !isOnCpu && !particles.isVersion3();
    const auto curveAlong = [&](char axis) {
        const Curve overLife = isSplit ? particles.curve(std::string("scale_curve_") + axis).value_or(Curve())
                               : isOnCpu ? scale.curve
                                         : particles.curve("scale_curve", axis).value_or(Curve());
        const std::optional<Curve> overSpeed = particles.curve("scale_over_velocity_curve", axis);
        if (overSpeed)
            particles.note("scale_over_velocity_curve",
                           msg("The size follows the speed of the mean particle."));
        return curveFollowing(
            [&](double life) {
                const double share = speeds.varies() ? speed.at(life) / (speeds.max - speeds.min) : 1;
                const double value = overLife.at(life) * (overSpeed ? overSpeed->at(share) : 1);
                return showsNegative ? std::abs(value) : std::max(0.0, value);
            },
            overLife);
    };
    const GodotAxes& axes =
        particles.flag("inherit_emitter_scale") ? particles.launchAxes : particles.flightAxes;
    const LifeValue width = lifeValueOf(pixels.x * length(axes.x), curveAlong('x'));
    const LifeValue height = lifeValueOf(pixels.y * length(axes.y), curveAlong('y'));
    look.size = {.start = scaledRange(scale.range, width.start.min), .curve = width.curve};
    if (width.curve == height.curve && width.start.min > 0) {
        look.aspect = height.start.min / width.start.min;
    } else {
        look.height = {.start = scaledRange(scale.range, height.start.min), .curve = height.curve};
        if (scale.range.varies())
            particles.note("scale", msg("The width and the height are drawn independently here."));
    }
    if (showsNegative)
        mirrorAtNegativeSizes(look);
}

/// Godot's angles run against its axes.
void convertGodotRotation(const GodotParticles& particles, Look& look) {
    const GodotAxes& axes = particles.flightAxes;
    GodotParameter angle = particles.parameter("angle");
    GodotParameter spin = particles.parameter("angular_velocity");
    if (axes.sense() < 0)
        look.flipChance.y = 1;
    if (particles.flag("align_y")) {
        look.align = Alignment::Velocity;
        look.rotation.start = -90 * axes.sense();
        return;
    }
    const double sense = particles.isFlat() ? -axes.sense() : 0;
    angle.range = scaledRange(angle.range, sense);
    spin.range = scaledRange(spin.range, sense);
    Range offset = 0;
    if (spin.changes()) {
        // The curve multiplies the whole turn so far, not only the speed of the moment.
        look.rotation = {
            .start = 0,
            .end = scaledRange(spin.range, particles.lifetime),
            .ease = curveFollowing([&](double life) { return life * spin.curve.at(life); }, spin.curve)};
        offset = angle.steady();
        if (angle.changes())
            particles.note("angle_curve",
                           msg("This differs over a life or between particles. Here it has its mean."));
    } else {
        look.spin = scaledRange(spin.range, spin.curve.at(0));
        look.rotation = angle.changes() ? LifeValue{0, angle.range, angle.curve}
                                        : LifeValue{scaledRange(angle.range, angle.curve.at(0))};
    }
    look.rotationOffset = {offset.min + degreesOf(axes.x), offset.max + degreesOf(axes.x)};
}

const GodotObject* godotCanvasMaterialOf(const GodotParticles& particles) {
    const GodotObject* owner = &particles.node;
    while (owner->flag("use_parent_material") && godotCanvasParentOf(*owner) != nullptr)
        owner = owner->parent;
    const GodotObject* material = owner->resource("material");
    if (material == nullptr || (material->isRead && material->type == "CanvasItemMaterial"))
        return material;
    particles.note("material",
                   material->isRead
                       ? msg("A shader cannot be imported, so the particles are drawn without it.")
                       : msg("This resource is missing, or of a kind that cannot be read, and is left out."));
    return nullptr;
}

void convertGodotBlend(const GodotParticles& particles, const GodotObject& material, Look& look) {
    constexpr std::array blends{Blend::Normal, Blend::Additive, Blend::Multiply, Blend::Multiply,
                                Blend::Normal};
    constexpr int subtract = 2;
    const int mode = material.whole("blend_mode", 0, 0, blends.size() - 1);
    look.blend = blends[mode];
    if (mode >= subtract)
        particles.note("material",
                       msg("This blend mode has no exact equal here, and the nearest one is used."));
    if (mode == subtract)
        look.color = changedGradient(look.color, false, [](Color color, double) {
            return Color{1 - color.r, 1 - color.g, 1 - color.b, color.a};
        });
}

void convertGodotTrail(const GodotParticles& particles, Look& look) {
    Trail& trail = look.trail.emplace();
    trail.length = particles.node.number("trail_lifetime", 0.3);
    trail.width = std::abs(look.size.start.at(0.5));
    trail.widthAlong = {};
    trail.colorAlong = {};
    trail.blend = look.blend;
    trail.texture = look.texture;
    trail.sprite = look.sprite;
    look.showSprite = false;
    particles.note(
        "trail_enabled",
        msg("All trails have the mean width here, and the texture lies along them from left to right."));
}

} // namespace

void convertGodotLook(const GodotParticles& particles, const Curve& speed, Look& look) {
    const GodotObject* material = godotCanvasMaterialOf(particles);
    convertGodotSize(particles, speed, convertGodotPicture(particles, material, look), look);
    convertGodotRotation(particles, look);
    convertGodotColors(particles, look);
    if (material != nullptr)
        convertGodotBlend(particles, *material, look);
    constexpr int reverseLifetime = 2;
    if (particles.node.number("draw_order") == reverseLifetime)
        look.order = DrawOrder::OldestOnTop;
    if (particles.node.flag("trail_enabled"))
        convertGodotTrail(particles, look);
}

} // namespace driftless
