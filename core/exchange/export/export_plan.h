#pragma once

#include "core/effect/effect.h"
#include "core/effect/problem.h"
#include "core/math/instant.h"

namespace driftless {

/// The longest side of a sheet, which is the most that common GPUs take, and of a supersampled frame.
constexpr std::int64_t largestSheetSide = 16384;
constexpr std::int64_t largestCanvasSide = 8192;
/// An animation is put together in memory. This many pixels in all its frames.
constexpr std::int64_t largestAnimation = std::int64_t{1} << 30;

struct PixelPosition {
    int x = 0;
    int y = 0;
};

/// When the frames of an export are taken, and where they lie on a sheet.
struct ExportPlan {
    ExportSettings settings;
    std::int64_t frames = 1;
    Nanos start = 0;
    Nanos length = 0;
    int columns = 1;
    int rows = 1;
    int sheetWidth = 0; ///< pixels; 0 for other formats
    int sheetHeight = 0;
    Problems warnings;

    /// Whole nanoseconds, so that the frame after the last lands exactly `length` after the first.
    Nanos timeOf(std::int64_t frame) const { return start + length * frame / frames; }
    double frameRate() const;
    /// How long a frame shows in a format that counts in `ticksPerSecond`. Rounding errors do not add up.
    std::int64_t delayOf(std::int64_t frame, std::int64_t ticksPerSecond) const;
    PixelPosition cellOf(std::int64_t frame) const;
};

/// Works out a valid effect's export settings, or refuses them. It plays nothing.
Result<ExportPlan> planExport(const Effect& effect);

} // namespace driftless
