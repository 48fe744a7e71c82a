#include "core/cost/overdraw.h"

#include "core/math/angle.h"

#include <bit>

namespace driftless {
namespace {

/// Calls visit(corners) for each convex shape of the layer.
template <typename Visit>
void forEachFilledShape(const Layer& layer, const Visit& visit) {
    const SpriteColumns& sprites = layer.sprites;
    const Vec2 growth = layer.growth();
    for (std::size_t index = 0; index < sprites.count; ++index) {
        const Sprite sprite = sprites[index];
        const Vec2 turn = sprite.rotation != 0 ? directionOfRadians(sprite.rotation) : Vec2{1, 0};
        const Vec2 toCenter{(0.5 - sprites.pivotX) * sprite.width, (0.5 - sprites.pivotY) * sprite.height};
        const Vec2 center = Vec2{sprite.x, sprite.y} + rotated(toCenter, turn);
        const Vec2 right = rotated({sprite.width * growth.x / 2, 0}, turn);
        const Vec2 up = rotated({0, sprite.height * growth.y / 2}, turn);
        visit(std::array{center - right - up, center + right - up, center + right + up, center - right + up});
    }
    for (std::size_t strip = 0; strip < layer.strips.count; ++strip) {
        const std::size_t end = layer.strips.ends[strip];
        for (std::size_t first = end - layer.strips[strip].size(); first + 2 < end; ++first)
            visit(std::array{layer.grownVertex(first), layer.grownVertex(first + 1),
                             layer.grownVertex(first + 2)});
    }
}

/// Of a triangle or a parallelogram. It is 0 if a corner is not finite.
template <std::size_t Corners>
double signedAreaOf(const std::array<Vec2, Corners>& shape) {
    const double area = cross(shape[1] - shape[0], shape.back() - shape[0]) * (Corners == 3 ? 0.5 : 1.0);
    return std::isfinite(area) ? area : 0;
}

/// The first pixel whose center is not before `place`.
int firstPixelFrom(double place, int pixels) {
    return static_cast<int>(std::ceil(std::clamp(place - 0.5, 0.0, static_cast<double>(pixels))));
}

} // namespace

double filledArea(const Layer& layer) {
    double area = 0;
    forEachFilledShape(layer, [&](const auto& shape) { area += std::abs(signedAreaOf(shape)); });
    return area;
}

OverdrawDepth OverdrawMap::count(const Snapshot& snapshot, const Bounds& view, int width, int height) {
    width_ = width;
    height_ = height;
    counts_.assign(indexOf(0, height), 0);
    const Vec2 scale{width / view.size().x, height / view.size().y};
    const auto add = [&](auto shape) {
        for (Vec2& corner : shape)
            corner = {(corner.x - view.min.x) * scale.x, (view.max.y - corner.y) * scale.y};
        const double area = signedAreaOf(shape);
        for (std::size_t index = 0; area != 0 && index < shape.size(); ++index)
            addEdge(shape[index], shape[(index + 1) % shape.size()], area > 0 ? 1 : -1);
    };
    for (const Layer& layer : snapshot.layers)
        forEachFilledShape(layer, add);

    OverdrawDepth depth;
    std::int64_t filled = 0;
    std::int64_t covered = 0;
    for (int y = 0; y < height; ++y) {
        int sum = 0;
        for (int& pixel : std::span(counts_).subspan(indexOf(0, y), width)) {
            sum += pixel;
            // The edges of a sliver may cross by a rounding error.
            pixel = std::max(sum, 0);
            filled += pixel;
            covered += pixel > 0 ? 1 : 0;
            depth.most = std::max(depth.most, pixel);
        }
    }
    depth.mean = covered > 0 ? static_cast<double>(filled) / static_cast<double>(covered) : 0;
    return depth;
}

void OverdrawMap::addEdge(Vec2 from, Vec2 to, int turn) {
    // Always from the top, so that both shapes at an edge find the same pixels on it.
    if (from.y > to.y)
        std::swap(from, to);
    else
        turn = -turn;
    for (int y = firstPixelFrom(from.y, height_), end = firstPixelFrom(to.y, height_); y < end; ++y) {
        const double x = from.x + (to.x - from.x) * ((y + 0.5 - from.y) / (to.y - from.y));
        counts_[indexOf(firstPixelFrom(x, width_), y)] += turn;
    }
}

void OverdrawMap::paint(Image& canvas) const {
    std::array<Rgba8, hottestCount + 1> colors{};
    for (int count = 0; count <= hottestCount; ++count)
        colors[count] = heatColor(count);
    for (int y = 0; y < height_; ++y)
        for (int x = 0; x < width_; ++x)
            canvas.at(x, y) = colors[std::min(at(x, y), hottestCount)];
}

Rgba8 heatColor(int count) {
    // At 1, 2, 4 and so on. They grow lighter, so the order also shows without their hues.
    constexpr std::array<Color, 7> doublings{{{0.11, 0.13, 0.36, 1},
                                              {0.29, 0.16, 0.56, 1},
                                              {0.56, 0.18, 0.58, 1},
                                              {0.83, 0.26, 0.38, 1},
                                              {0.97, 0.5, 0.16, 1},
                                              {0.99, 0.79, 0.2, 1},
                                              {1, 1, 0.88, 1}}};
    static_assert(hottestCount == 1 << (doublings.size() - 1));
    if (count <= 0)
        return packed({0.03, 0.03, 0.05, 1});
    if (count >= hottestCount)
        return packed(doublings.back());
    const auto step = static_cast<std::size_t>(std::bit_width(static_cast<unsigned>(count))) - 1;
    return packed(mix(doublings[step], doublings[step + 1], static_cast<double>(count) / (1 << step) - 1));
}

} // namespace driftless
