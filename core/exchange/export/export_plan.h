#pragma once

#include "core/effect/effect.h"
#include "core/effect/problem.h"
#include "core/exchange/export/takes.h"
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

/// The part of an export that is kept: a run of its frames, and a rectangle of their pixels.
struct Trim {
    std::int64_t firstFrame = 0;
    std::int64_t frames = 1;
    PixelPosition corner;
    int width = 1;
    int height = 1;
};

/// When the frames of an export are taken, and where they lie on a sheet. All takes share it, so that their
/// files can stand in for each other.
struct ExportPlan {
    ExportSettings settings;
    ExportOptions options;
    std::vector<Take> takes;
    std::int64_t frames = 1;
    // The frames that were trimmed off lie within these times too, so trimming moves no other frame.
    Instant start;
    double length = 0; ///< s
    std::int64_t trimmedBefore = 0;
    std::int64_t trimmedAfter = 0;
    int columns = 1;
    int rows = 1;
    int sheetWidth = 0; ///< pixels; 0 for other formats
    int sheetHeight = 0;
    Problems warnings;

    /// Rounded once, as the time of a birth is, so that a frame shows what is born at its own time.
    Nanos timeOf(std::int64_t frame) const {
        return (start + length * (static_cast<double>(trimmedBefore + frame) /
                                  static_cast<double>(untrimmedFrames())))
            .nanos;
    }
    std::int64_t untrimmedFrames() const { return trimmedBefore + frames + trimmedAfter; }
    Nanos keptLength() const { return timeOf(frames) - timeOf(0); }
    double frameRate() const;
    /// How long a frame shows in a format that counts in `ticksPerSecond`. Rounding errors do not add up.
    std::int64_t delayOf(std::int64_t frame, std::int64_t ticksPerSecond) const;
    PixelPosition cellOf(std::int64_t frame) const;
};

/// Works out a valid effect's export settings, or refuses them. It plays nothing.
Result<ExportPlan> planExport(const Effect& effect, const ExportOptions& options = {});

/// For a plan that has not been trimmed yet.
ExportPlan trimmed(ExportPlan plan, const Trim& trim);

} // namespace driftless
