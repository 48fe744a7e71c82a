#include "core/exchange/export/palette.h"

#include <array>
#include <limits>

namespace driftless {
namespace {

constexpr Rgba8 opaque = 0xFF000000;

struct ColorCount {
    Rgba8 color = 0;
    double count = 0;
    std::uint8_t index = 0; ///< in the palette
};

int channelOf(Rgba8 color, int channel) {
    return static_cast<int>(color >> 8 * channel & 255);
}

/// A group of colors that will share one entry of the palette.
struct ColorCluster {
    std::span<ColorCount> colors;
    std::array<double, 3> mean{};
    int widestChannel = 0;
    double error = 0; ///< the sum of squares along that channel

    explicit ColorCluster(std::span<ColorCount> members) : colors(members) {
        for (int channel = 0; channel < 3; ++channel) {
            double weight = 0;
            double sum = 0;
            double squares = 0;
            for (const ColorCount& entry : colors) {
                const double value = channelOf(entry.color, channel);
                weight += entry.count;
                sum += entry.count * value;
                squares += entry.count * value * value;
            }
            mean[channel] = sum / weight;
            if (const double spread = squares - sum * mean[channel]; colors.size() > 1 && spread > error) {
                error = spread;
                widestChannel = channel;
            }
        }
    }

    Rgba8 meanColor() const { return packed({mean[0] / 255, mean[1] / 255, mean[2] / 255, 1}); }
};

/// Splits the cluster with the most error at its mean, again and again.
std::vector<ColorCluster> clustersOf(std::span<ColorCount> colors, std::size_t most) {
    std::vector<ColorCluster> clusters;
    if (!colors.empty())
        clusters.emplace_back(colors);
    while (!clusters.empty() && clusters.size() < most) {
        ColorCluster& worst = *std::max_element(
            clusters.begin(), clusters.end(), [](const auto& a, const auto& b) { return a.error < b.error; });
        if (worst.error == 0)
            break;
        const std::span<ColorCount> members = worst.colors;
        const auto middle = std::partition(members.begin(), members.end(), [&](const ColorCount& entry) {
            return channelOf(entry.color, worst.widestChannel) <= worst.mean[worst.widestChannel];
        });
        worst = ColorCluster({members.begin(), middle});
        clusters.emplace_back(std::span(middle, members.end()));
    }
    return clusters;
}

std::vector<ColorCount> histogramOf(std::vector<Rgba8> colors) {
    std::sort(colors.begin(), colors.end());
    std::vector<ColorCount> histogram;
    for (const Rgba8 color : colors) {
        if (histogram.empty() || histogram.back().color != color)
            histogram.push_back({color});
        ++histogram.back().count;
    }
    return histogram;
}

/// Compares alpha with an 8 x 8 Bayer matrix. A faint glow is dropped, since it would be lone, bright dots.
bool isSolid(Rgba8 color, int x, int y) {
    int rank = 0;
    for (int bit = 0; bit < 3; ++bit)
        rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
    return channelOf(color, 3) > 32 + rank * 3;
}

template <typename Visit>
void forEachSolidPixel(const Image& image, const Visit& visit) {
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            if (isSolid(image.at(x, y), x, y))
                visit(static_cast<std::size_t>(y) * image.width + x, image.at(x, y) | opaque);
}

} // namespace

IndexedImage quantize(const Image& straightAlpha, const std::optional<Color>& background,
                      std::size_t mostColors) {
    IndexedImage result{{}, std::vector<std::uint8_t>(straightAlpha.pixels.size(), IndexedImage::clear)};
    const Rgba8 pinned = background ? packed(*background) | opaque : 0;
    if (background)
        result.palette.push_back(pinned);

    std::vector<Rgba8> colors;
    forEachSolidPixel(straightAlpha, [&](std::size_t, Rgba8 color) {
        if (color != pinned)
            colors.push_back(color);
    });
    std::vector<ColorCount> histogram = histogramOf(std::move(colors));
    for (const ColorCluster& cluster : clustersOf(histogram, mostColors - result.palette.size())) {
        for (ColorCount& entry : cluster.colors)
            entry.index = static_cast<std::uint8_t>(result.palette.size());
        result.palette.push_back(cluster.meanColor());
    }

    const auto byColor = [](const ColorCount& a, const ColorCount& b) { return a.color < b.color; };
    std::sort(histogram.begin(), histogram.end(), byColor);
    forEachSolidPixel(straightAlpha, [&](std::size_t pixel, Rgba8 color) {
        result.indices[pixel] =
            color == pinned
                ? 0
                : std::lower_bound(histogram.begin(), histogram.end(), ColorCount{color}, byColor)->index;
    });
    return result;
}

void ColorTally::add(const Image& picture) {
    for (const Rgba8 pixel : picture.pixels)
        if (pixel >= opaque)
            ++counts_[pixel];
}

std::vector<Rgba8> ColorTally::palette(std::size_t mostColors) const {
    std::vector<ColorCount> histogram;
    histogram.reserve(counts_.size());
    for (const auto& [color, count] : counts_)
        histogram.push_back({color, static_cast<double>(count)});
    std::ranges::sort(histogram, {}, &ColorCount::color);
    std::vector<Rgba8> colors;
    for (const ColorCluster& cluster : clustersOf(histogram, mostColors))
        colors.push_back(cluster.meanColor());
    return colors;
}

std::size_t nearestColor(std::span<const Rgba8> palette, Rgba8 color) {
    std::size_t nearest = 0;
    int least = std::numeric_limits<int>::max();
    for (std::size_t index = 0; index < palette.size(); ++index) {
        const auto squaredGap = [&](int channel) {
            const int gap = channelOf(palette[index], channel) - channelOf(color, channel);
            return gap * gap;
        };
        // The eye minds green most, and red more than blue where there is much red.
        const int red = (channelOf(palette[index], 0) + channelOf(color, 0)) / 2;
        const int distance = (512 + red) * squaredGap(0) + 1024 * squaredGap(1) + (767 - red) * squaredGap(2);
        if (distance < least) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}

} // namespace driftless
