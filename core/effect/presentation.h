#pragma once

#include "core/effect/annotations.h"
#include "core/math/color.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Settings that are saved with an effect and change no particle.

namespace driftless {

enum class BackgroundType { Theme, Color, Checkerboard, Image };

/// What the editor shows behind the effect.
struct Background {
    BackgroundType type = BackgroundType::Theme;
    Color color{0.05, 0.06, 0.08, 1};
    std::string image; ///< centered on the origin, at `pixelsPerMeter`

    Annotations annotations;
    bool operator==(const Background&) const = default;
};

enum class ExportFormat { Sheet, Sequence, Gif, Webp };
enum class AlphaMode { Straight, Premultiplied };
enum class Framing { Fit, Manual };

struct PixelArt {
    bool snap = true;
    std::int64_t colors = 8;          ///< how many are chosen, unless there is a palette
    std::vector<std::string> palette; ///< each as #rrggbb
    double alphaThreshold = 0.4;
    std::optional<Color> outline;

    Annotations annotations;
    bool operator==(const PixelArt&) const = default;
};

struct ExportSettings {
    ExportFormat format = ExportFormat::Sheet;
    double start = 0;             ///< s
    std::optional<double> length; ///< s; by default a cycle, or all of a one-shot effect
    double frameRate = 30;        ///< 1/s, unless there is a count of frames
    std::optional<std::int64_t> frames;
    std::int64_t width = 128;  ///< pixels in a cell
    std::int64_t height = 128; ///< pixels in a cell
    std::optional<std::int64_t> columns;
    std::int64_t padding = 0; ///< pixels
    bool powerOfTwo = false;
    Framing framing = Framing::Fit;
    Vec2 viewMin{-2, -2}; ///< m
    Vec2 viewMax{2, 2};   ///< m
    std::int64_t supersampling = 1;
    std::int64_t blurSamples = 1;
    double shutter = 0.5; ///< the share of a frame that motion blur covers
    std::optional<Color> background;
    AlphaMode alpha = AlphaMode::Straight;
    std::optional<PixelArt> pixelArt;

    Annotations annotations;
    bool operator==(const ExportSettings&) const = default;
};

} // namespace driftless
