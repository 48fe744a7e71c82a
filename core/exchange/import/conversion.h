#pragma once

#include "core/exchange/import/import.h"
#include "core/exchange/import/import_report.h"
#include "core/exchange/import/texture_store.h"

namespace driftless {

/// Engines that step are imported as they play at 60 frames a second.
constexpr double engineFrame = 1.0 / 60;

/// One import under way. A format's reader fills `effect` in pixels and in the format's own axes.
struct Conversion {
    Conversion(const SiblingFiles& siblings, ForeignFormat::FindImage findImage, const ImportOptions& options,
               const std::string& name)
        : files(siblings), textures(siblings, findImage, options.fallbackTexture, name, report) {}

    const SiblingFiles& files;
    Effect effect;
    bool yPointsDown = false;
    ImportReport report;
    TextureStore textures;
};

/// A low and a high end, in either order.
inline Range sortedRange(double a, double b) {
    return {std::min(a, b), std::max(a, b)};
}

inline Range scaledRange(Range range, double factor) {
    return sortedRange(range.min * factor, range.max * factor);
}

/// Sets the launch cone to a range of angles.
void aimBetween(Motion& motion, Range degrees);

/// A speed over life cannot be negative, so where it is, this steers particles back the way that they came.
/// It leaves a motion alone that steers already.
void turnBackAtNegativeSpeed(Motion& motion);

/// A rate's first particle comes after one interval. This adds the one that many engines start with.
void emitOneAtTheStart(Emitter& emitter, double time = 0);

/// Lets the sprite mirror wherever its size or height is negative.
void mirrorAtNegativeSizes(Look& look);

/// Moves a curve's largest value into the life value's start, which is where a user looks for it.
LifeValue lifeValueOf(Range factor, Curve curve);

void noteIgnoredKey(const std::string& place, std::string_view key, std::string_view engine,
                    ImportReport& report);
void noteUnmatchedBlend(std::string_view mode, ImportReport& report);

/// Makes the effect play once, for as long as its particles last, with the emitter's window open for
/// `seconds`.
void playOnce(Effect& effect, Emitter& emitter, double seconds);

/// Turns the effect upside down, as far as importers fill it. Pictures stay upright.
void mirrorVertically(Effect& effect);

/// Rounds away the noise of single precision, and brings each value within its limits, with a note.
void tidyValues(Effect& effect, ImportReport& report);

} // namespace driftless
