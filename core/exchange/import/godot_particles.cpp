#include "core/exchange/import/godot_particles.h"
#include "core/exchange/import/embedded_image.h"

#include <set>

namespace driftless {
namespace {

/// Bytes in the points of a curve or a gradient, which every node may use many times.
constexpr std::size_t longestGodotList = 1 << 16;

/// Adds the samples between two that a straight line would miss by more than the tolerance.
void keepCorners(std::span<const CurveKey> samples, double tolerance, std::vector<CurveKey>& kept) {
    const CurveKey& first = samples.front();
    const CurveKey& last = samples.back();
    std::size_t worst = 0;
    double worstMiss = tolerance;
    for (std::size_t index = 1; index + 1 < samples.size(); ++index) {
        const double line = mix(first.value, last.value, (samples[index].t - first.t) / (last.t - first.t));
        if (const double miss = std::abs(samples[index].value - line); miss > worstMiss) {
            worst = index;
            worstMiss = miss;
        }
    }
    if (worst == 0)
        return;
    keepCorners(samples.first(worst + 1), tolerance, kept);
    kept.push_back(samples[worst]);
    keepCorners(samples.subspan(worst), tolerance, kept);
}

/// Each point is its place, its value, its slopes to the left and the right, and two modes for the editor.
Curve curveOfGodotPoints(const GodotObject& curve) {
    constexpr std::size_t stride = 6;
    const std::vector<double> data = curve.numbers("_data", stride);
    if (data.empty())
        return {};
    Curve corners{{}};
    for (std::size_t index = 0; index < data.size(); index += stride)
        corners.keys.push_back({data[index], data[index + 1]});
    const auto valueAt = [&](double t) {
        const auto next = std::ranges::find_if(corners.keys, [&](const CurveKey& key) { return key.t > t; });
        if (next == corners.keys.begin() || next == corners.keys.end())
            return (next == corners.keys.end() ? corners.keys.back() : *next).value;
        const CurveKey& before = *std::prev(next);
        const auto start = static_cast<std::size_t>(next - corners.keys.begin()) * stride;
        const double width = next->t - before.t;
        const double rise = next->value - before.value;
        const double f = (t - before.t) / width;
        const double leaving = data[start - stride + 3] * width - rise;
        const double arriving = data[start + 2] * width - rise;
        return before.value + f * rise + f * (1 - f) * ((1 - f) * leaving - f * arriving);
    };
    return curveFollowing(valueAt, corners);
}

Color catmullRom(Color before, Color from, Color to, Color after, double f) {
    // Barry and Goldman's pyramid, for evenly spaced points.
    const Color middle = mix(from, to, f);
    return mix(mix(mix(before, from, f + 1), middle, (f + 1) / 2), mix(middle, mix(to, after, f - 1), f / 2),
               f);
}

std::vector<GradientStop> withStopsBetween(const std::vector<GradientStop>& stops, bool isCubic) {
    constexpr int parts = 6;
    std::vector<GradientStop> all{stops.front()};
    for (std::size_t index = 1; index < stops.size(); ++index) {
        const GradientStop& from = stops[index - 1];
        const GradientStop& to = stops[index];
        for (int part = 1; isCubic && part < parts; ++part) {
            const double f = static_cast<double>(part) / parts;
            all.push_back({mix(from.t, to.t, f),
                           catmullRom(stops[std::max<std::size_t>(index, 2) - 2].color, from.color, to.color,
                                      stops[std::min(index + 1, stops.size() - 1)].color, f)});
        }
        if (!isCubic)
            all.push_back({to.t, from.color});
        all.push_back(to);
    }
    return all;
}

Gradient gradientOfGodotPoints(const GodotObject& gradient) {
    const std::vector<double> offsets =
        gradient.has("offsets") ? gradient.numbers("offsets", 1) : std::vector<double>{0, 1};
    const std::vector<double> colors =
        gradient.has("colors") ? gradient.numbers("colors", 4) : std::vector<double>{0, 0, 0, 1, 1, 1, 1, 1};
    std::vector<GradientStop> stops;
    for (std::size_t index = 0; index < colors.size(); index += 4)
        stops.push_back({index / 4 < offsets.size() ? std::clamp(offsets[index / 4], 0.0, 1.0) : 0,
                         {colors[index], colors[index + 1], colors[index + 2], colors[index + 3]}});
    if (stops.empty())
        stops.push_back({0, {0, 0, 0, 1}});
    std::ranges::stable_sort(stops, {}, &GradientStop::t);
    const int mode = gradient.whole("interpolation_mode", 0, 0, 2);
    return {mode == 0 ? stops : withStopsBetween(stops, mode == 2)};
}

/// Setting either end of a range pushes the other along, and the maximum is set last.
Range rangeOfGodot4(const GodotObject& process, const std::string& name, double standard) {
    const Vec2 both =
        process.written(name).starts_with("Vector2") ? process.vector(name) : Vec2{standard, standard};
    const double min = process.number(name + "_min", both.x);
    const double max = process.number(name + "_max", std::max(min, both.y));
    return {std::min(min, max), max};
}

} // namespace

Curve curveFollowing(const std::function<double(double)>& function, const Curve& corners) {
    constexpr int steps = 128;
    std::set<double> places;
    for (int step = 0; step <= steps; ++step)
        places.insert(static_cast<double>(step) / steps);
    for (std::size_t index = 0; index < corners.keys.size() && index < limits::curveKeys; ++index)
        places.insert(std::clamp(corners.keys[index].t, 0.0, 1.0));
    std::vector<CurveKey> samples;
    double peak = 0;
    for (const double t : places) {
        samples.push_back({t, function(t)});
        peak = std::max(peak, std::abs(samples.back().value));
    }
    Curve curve{{samples.front()}};
    keepCorners(samples, 0.004 * peak, curve.keys);
    curve.keys.push_back(samples.back());
    return curve;
}

Range GodotParameter::steady() const {
    // An early push has the rest of the life to act.
    constexpr int steps = 32;
    double weighted = 0;
    for (int step = 0; step < steps; ++step) {
        const double life = (step + 0.5) / steps;
        weighted += curve.at(life) * 2 * (1 - life) / steps;
    }
    return scaledRange(range, weighted);
}

bool GodotParticles::hasNewMaterial() const {
    return !isOnCpu() && !flag("disable_z") && process.vector("gravity", {0, -9.8}) == Vec2{0, -9.8};
}

bool GodotParticles::isFlat() const {
    return isOnCpu() || flag("disable_z") || hasNewMaterial();
}

bool GodotParticles::flag(const std::string& name) const {
    return process.flag((isVersion3() ? "flag_" : "particle_flag_") + name);
}

GodotParameter GodotParticles::parameter(const std::string& name, double standard) const {
    std::optional<Curve> overLife = curve(name + "_curve");
    if (!isVersion3())
        return {rangeOfGodot4(process, name, standard), overLife.value_or(Curve())};
    // Godot 3 draws a scale toward 1, and all else toward 0 or as far past it. It adds a curve, but to a
    // scale.
    const double value = process.number(name, standard);
    const double randomness = process.number(name + "_random");
    if (name.starts_with("scale"))
        return {sortedRange(value, mix(value, 1, randomness)), overLife.value_or(Curve())};
    const bool isSigned = name == "angular_velocity" || name == "hue_variation";
    const Range factor = sortedRange(1 - randomness * (isSigned ? 2 : 1), 1);
    if (!overLife)
        return {scaledRange(factor, value)};
    for (CurveKey& key : overLife->keys)
        key.value += value;
    LifeValue scaled = lifeValueOf(factor, std::move(*overLife));
    return {scaled.start, std::move(scaled.curve)};
}

std::optional<Curve> GodotParticles::curve(const std::string& key, char axis) const {
    const GodotObject* resource = process.resource(key);
    if (resource != nullptr && resource->isRead && resource->type == "CurveTexture")
        resource = resource->resource("curve");
    else if (resource != nullptr && resource->isRead && resource->type == "CurveXYZTexture")
        resource = resource->resource(std::string("curve_") + axis);
    if (resource != nullptr && resource->isRead && resource->type == "Curve" &&
        resource->written("_data").size() <= longestGodotList)
        return curveOfGodotPoints(*resource);
    if (resource != nullptr)
        note(key, msg("This resource is missing, or of a kind that cannot be read, and is left out."));
    return std::nullopt;
}

std::optional<Gradient> GodotParticles::gradient(const GodotObject& owner, const std::string& key) const {
    const GodotObject* resource = owner.resource(key);
    if (resource != nullptr && resource->isRead && resource->type.starts_with("GradientTexture"))
        resource = resource->resource("gradient");
    if (resource == nullptr)
        return std::nullopt;
    if (!resource->isRead || resource->type != "Gradient" ||
        resource->written("offsets").size() + resource->written("colors").size() > longestGodotList) {
        note(key, msg("This resource is missing, or of a kind that cannot be read, and is left out."));
        return std::nullopt;
    }
    if (resource->number("interpolation_color_space") != 0)
        note(key, msg("The colors are mixed in sRGB here, not in the gradient's own color space."));
    return gradientOfGodotPoints(*resource);
}

void GodotParticles::note(const std::string& key, Text text, std::vector<std::string> arguments) const {
    conversion.report.note(node.name + '.' + key, text, std::move(arguments));
}

void GodotParticles::noteDropped(const std::string& key) const {
    note(key, msg("This setting has no equal here, and is dropped."));
}

std::string godotImageBytes(const GodotObject& data) {
    if (data.written("data").find('"') != std::string_view::npos)
        return fromBase64(godotTextOf(data.written("data"))).value_or("");
    std::string bytes;
    for (const double byte : data.numbers("data", 1))
        bytes += static_cast<char>(static_cast<int>(std::clamp(byte, 0.0, 255.0)));
    return bytes;
}

const GodotObject* godotCanvasParentOf(const GodotObject& node) {
    const GodotObject* parent = node.parent;
    if (parent == nullptr || node.flag("top_level"))
        return nullptr;
    for (const char* other : {"Node", "CanvasLayer", "Viewport", "SubViewport", "Window"})
        if (parent->type == other)
            return nullptr;
    return parent;
}

} // namespace driftless
