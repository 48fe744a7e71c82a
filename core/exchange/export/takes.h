#pragma once

#include "core/effect/effect.h"
#include "core/exchange/export/export_options.h"

#include <filesystem>

namespace driftless {

/// All that a frame shows, or one of two parts that give it back over any background: the normal part covers
/// the background, and the additive one is then added.
enum class FrameLayer { Whole, Normal, Additive };

/// One of the ways in which an export plays the effect.
struct Take {
    std::optional<std::size_t> variant;
    std::int64_t seed = 0;
    std::string suffix; ///< of its files' names, such as "-red-seed2"; empty if it is the only take
};

/// At least one. No two have the same suffix, whatever the letter case.
std::vector<Take> takesOf(const Effect& effect, const ExportOptions& options);
Effect effectOf(Effect effect, const Take& take);

std::vector<FrameLayer> layersOf(const ExportOptions& options);
/// The name that stands for `output` in one layer of one take: fire.png gives fire-red-additive.png.
std::filesystem::path outputOf(const std::filesystem::path& output, const Take& take, FrameLayer layer);

} // namespace driftless
