#include "core/exchange/export/export_plan.h"

#include "core/analysis/timing.h"
#include "core/effect/problem_list.h"
#include "core/math/assert.h"

#include <bit>
#include <cmath>

namespace driftless {
namespace {

constexpr double mostFrames = 100'000;
constexpr double longestExport = 3600; // s
// Browsers show a shorter frame for a tenth of a second.
constexpr double fastestGif = 50;
constexpr double fastestWebp = 90;

tl::unexpected<Problem> refusal(const char* key, Text text, std::vector<std::string> arguments) {
    return tl::unexpected(Problem{{text, std::move(arguments)}, std::string("export.") + key});
}

void addWarning(ExportPlan& plan, const char* key, Text text, std::vector<std::string> arguments = {}) {
    plan.warnings.push_back(
        {{text, std::move(arguments)}, std::string("export.") + key, 0, Severity::Warning});
}

std::string roundedText(double number) {
    return numberText(std::round(number * 1000) / 1000);
}

double wantedLength(const Effect& effect, const std::vector<Take>& takes) {
    const ExportSettings& settings = effect.exportSettings;
    if (settings.length)
        return *settings.length;
    double span = 0;
    for (const Take& take : takes)
        if (take.seed == effect.seed)
            span = std::max(span, showcaseSpan(effectOf(effect, take)));
    const double rest = span - settings.start;
    return std::min(effect.loop || rest <= 0 ? effect.duration : rest, longestExport);
}

Result<void> planTimes(const Effect& effect, ExportPlan& plan) {
    const ExportSettings& settings = plan.settings;
    const double length = wantedLength(effect, plan.takes);
    const double frames = settings.frames ? static_cast<double>(*settings.frames)
                                          : std::max(1.0, std::round(length * settings.frameRate));
    if (frames > mostFrames)
        return refusal("frameRate", msg("This makes {0} frames, and the most is {1}."),
                       {std::to_string(std::llround(frames)), std::to_string(std::llround(mostFrames))});
    plan.frames = std::llround(frames);
    plan.start = instantOf(settings.start);
    // The length gives way to the frame rate, except in a loop, which must close.
    plan.length = std::min(settings.frames || effect.seamless ? length : frames / settings.frameRate,
                           2 * longestExport);
    if (!effect.seamless)
        return {};

    if (!settings.frames && std::abs(plan.frameRate() - settings.frameRate) > 1e-3)
        addWarning(plan, "frameRate",
                   msg("The frame rate becomes {0}, so that the loop has {1} whole frames."),
                   {roundedText(plan.frameRate()), std::to_string(plan.frames)});
    const double cycles = length / effect.duration;
    if (std::abs(cycles - std::round(cycles)) > 1e-9)
        addWarning(plan, "length",
                   msg("The loop will not close: the length is no multiple of the {0} s cycle."),
                   {numberText(effect.duration)});
    return {};
}

Result<void> planSheet(ExportPlan& plan) {
    const ExportSettings& settings = plan.settings;
    const auto side = [&](std::int64_t cells, std::int64_t cell) {
        const std::int64_t pixels = cells * (cell + settings.padding) - settings.padding;
        return settings.powerOfTwo ? static_cast<std::int64_t>(std::bit_ceil<std::uint64_t>(pixels)) : pixels;
    };
    const auto rowsFor = [&](std::int64_t columns) { return (plan.frames + columns - 1) / columns; };
    // The shortest long side, then the least area, then the widest.
    const auto cost = [&](std::int64_t columns) {
        const std::int64_t width = side(columns, settings.width);
        const std::int64_t height = side(rowsFor(columns), settings.height);
        return std::tuple(std::max(width, height), width * height, height);
    };
    std::int64_t columns = std::min(settings.columns.value_or(1), plan.frames);
    for (std::int64_t candidate = 2; !settings.columns && candidate <= plan.frames; ++candidate)
        if (cost(candidate) < cost(columns))
            columns = candidate;

    const std::int64_t width = side(columns, settings.width);
    const std::int64_t height = side(rowsFor(columns), settings.height);
    if (std::max(width, height) > largestSheetSide)
        return refusal("frames",
                       msg("The sheet would be {0} x {1} pixels, and the most is {2} a side. Take fewer or "
                           "smaller frames, or a PNG sequence."),
                       {std::to_string(width), std::to_string(height), std::to_string(largestSheetSide)});
    plan.columns = static_cast<int>(columns);
    plan.rows = static_cast<int>(rowsFor(columns));
    plan.sheetWidth = static_cast<int>(width);
    plan.sheetHeight = static_cast<int>(height);
    return {};
}

Result<void> planAnimation(ExportPlan& plan) {
    const ExportSettings& settings = plan.settings;
    if (plan.frames * settings.width * settings.height > largestAnimation)
        return refusal("frames",
                       msg("The animation would have more than {0} million pixels in all. Take fewer or "
                           "smaller frames, or a PNG sequence."),
                       {std::to_string(largestAnimation / 1'000'000)});
    const bool isGif = settings.format == ExportFormat::Gif;
    const double fastest = isGif ? fastestGif : fastestWebp;
    if (plan.frames > 1 && plan.frameRate() > fastest)
        return refusal("frameRate", msg("This format plays at most {0} frames a second, and these are {1}."),
                       {numberText(fastest), roundedText(plan.frameRate())});
    if (isGif && !settings.pixelArt && !(settings.background && settings.background->a == 1))
        addWarning(plan, "background",
                   msg("A GIF pixel is either clear or solid, so soft edges are dithered. A background "
                       "color, or WebP, looks better."));
    return {};
}

Result<void> checkPicture(const ExportSettings& settings) {
    if (std::max(settings.width, settings.height) * settings.supersampling > largestCanvasSide)
        return refusal(
            "supersampling", msg("A frame would be drawn at {0} x {1} pixels, and the most is {2} a side."),
            {std::to_string(settings.width * settings.supersampling),
             std::to_string(settings.height * settings.supersampling), std::to_string(largestCanvasSide)});
    if (settings.framing == Framing::Manual &&
        !(settings.viewMin.x < settings.viewMax.x && settings.viewMin.y < settings.viewMax.y))
        return refusal("viewMax",
                       msg("The view's top right corner must lie above and right of its bottom left."), {});
    return {};
}

bool blendsByChannel(const Emitter& emitter) {
    const auto does = [](Blend blend) { return blend == Blend::Screen || blend == Blend::Multiply; };
    const Look& look = emitter.look;
    return emitter.enabled &&
           ((look.showSprite && does(look.blend)) || (look.trail && does(look.trail->blend)) ||
            (look.ribbon && does(look.ribbon->blend)));
}

Result<void> checkOptions(const Effect& effect, ExportPlan& plan) {
    if (plan.options.allVariants && effect.variants.empty())
        return failure(msg("The effect has no variants to export."));
    if (plan.options.trimFrames && effect.seamless) {
        plan.options.trimFrames = false;
        addWarning(plan, "frames",
                   msg("A seamless loop keeps its empty frames, so that it keeps its length."));
    }
    if (plan.options.spriteFrames && plan.settings.format != ExportFormat::Sheet)
        return refusal("format", msg("Only a sprite sheet can have a SpriteFrames resource."), {});
    if (!plan.options.twoLayers)
        return {};
    if (plan.settings.format != ExportFormat::Sheet)
        return refusal("format", msg("Only a sprite sheet can have two layers."), {});
    if (plan.settings.pixelArt)
        return refusal("pixelArt", msg("Pixel art has no partial alpha, so it cannot have two layers."), {});
    if (plan.settings.background)
        return refusal("background",
                       msg("Two layers are for any background, so they cannot have one of their own."), {});
    if (const auto found = std::ranges::find_if(effect.emitters, blendsByChannel);
        found != effect.emitters.end())
        addWarning(plan, "format",
                   msg("{0} screens or multiplies, which two layers match exactly only over black."),
                   {inQuotes(found->name)});
    return {};
}

} // namespace

double ExportPlan::frameRate() const {
    // Rounding must not turn 30 into 29.99999999.
    const auto count = static_cast<double>(untrimmedFrames());
    return nanosOf(count / settings.frameRate) == nanosOf(length) ? settings.frameRate : count / length;
}

std::int64_t ExportPlan::delayOf(std::int64_t frame, std::int64_t ticksPerSecond) const {
    const Nanos tick = nanosPerSecond / ticksPerSecond;
    const auto ticksUpTo = [&](std::int64_t index) {
        return (timeOf(index) - start.nanos + tick / 2) / tick;
    };
    return ticksUpTo(frame + 1) - ticksUpTo(frame);
}

PixelPosition ExportPlan::cellOf(std::int64_t frame) const {
    return {static_cast<int>(frame % columns * (settings.width + settings.padding)),
            static_cast<int>(frame / columns * (settings.height + settings.padding))};
}

Result<ExportPlan> planExport(const Effect& effect, const ExportOptions& options) {
    ExportPlan plan{effect.exportSettings, options, takesOf(effect, options)};
    const auto planFormat = [&]() -> Result<void> {
        if (plan.settings.format == ExportFormat::Sequence)
            return {};
        return plan.settings.format == ExportFormat::Sheet ? planSheet(plan) : planAnimation(plan);
    };
    return checkPicture(plan.settings)
        .and_then([&] { return checkOptions(effect, plan); })
        .and_then([&] { return planTimes(effect, plan); })
        .and_then(planFormat)
        .map([&] { return std::move(plan); });
}

ExportPlan trimmed(ExportPlan plan, const Trim& trim) {
    plan.trimmedBefore = trim.firstFrame;
    plan.trimmedAfter = plan.frames - trim.firstFrame - trim.frames;
    plan.frames = trim.frames;
    plan.settings.width = trim.width;
    plan.settings.height = trim.height;
    if (plan.settings.format == ExportFormat::Sheet) {
        [[maybe_unused]] const bool fits = planSheet(plan).has_value();
        DRIFTLESS_ASSERT(fits);
    }
    return plan;
}

} // namespace driftless
