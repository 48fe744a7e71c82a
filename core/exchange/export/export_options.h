#pragma once

#include <cstdint>

namespace driftless {

constexpr std::int64_t mostExportedSeeds = 64;

/// What one export does beyond the settings that are saved with the effect.
struct ExportOptions {
    bool allVariants = false;
    std::int64_t seeds = 1;    ///< the effect's own, and those that follow it
    bool trimFrames = false;   ///< leaves out the empty frames at the start and at the end
    bool trimBorders = false;  ///< cuts the frames to what any of them shows
    bool twoLayers = false;    ///< a normal sheet, and an additive one to draw over it
    bool spriteFrames = false; ///< a Godot resource beside each sheet

    bool operator==(const ExportOptions&) const = default;
};

} // namespace driftless
