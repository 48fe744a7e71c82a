#include "core/exchange/export/takes.h"

#include "core/effect/edits.h"
#include "core/format/text.h"

#include <set>

namespace driftless {
namespace {

constexpr const char* additiveSuffix = "-additive";

/// A name comes from a file, so it may hold separators, dots and whatever else a file system minds.
std::string fileWordOf(const std::string& name) {
    constexpr std::size_t enoughBytes = 48;
    std::string word;
    for (const char letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        if (word.size() >= enoughBytes && (byte & 0xC0) != 0x80)
            break;
        const bool isSafe = byte >= 0x80 || (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z') ||
                            (byte >= 'A' && byte <= 'Z');
        word += isSafe ? letter : '_';
    }
    return word;
}

} // namespace

std::vector<Take> takesOf(const Effect& effect, const ExportOptions& options) {
    std::vector<Take> variants;
    std::set<std::string> taken;
    for (std::size_t index = 0; options.allVariants && index < effect.variants.size(); ++index) {
        // A word has no hyphen, so it cannot be mistaken for a number, a seed or a layer that follows it.
        const std::string word = '-' + fileWordOf(effect.variants[index].name);
        std::string suffix = word;
        for (int number = 2; !taken.insert(lowercase(suffix)).second; ++number)
            suffix = word + '-' + std::to_string(number);
        variants.push_back({index, effect.seed, suffix});
    }
    if (variants.empty())
        variants.push_back({.seed = effect.seed});
    if (options.seeds <= 1)
        return variants;

    std::vector<Take> takes;
    for (const Take& variant : variants) {
        for (std::int64_t step = 0; step < options.seeds; ++step) {
            const auto seed = static_cast<std::int64_t>(static_cast<std::uint64_t>(effect.seed) + step);
            takes.push_back({variant.variant, seed, variant.suffix + "-seed" + std::to_string(seed)});
        }
    }
    return takes;
}

Effect effectOf(Effect effect, const Take& take) {
    effect.seed = take.seed;
    if (!take.variant)
        return effect;
    chooseVariant(effect, *take.variant);
    // What is set from the start wins over the variant, also in the rates that a seamless effect rounds.
    for (const ParameterChange& change : effect.script.changes)
        if (effect.seamless && change.time == 0)
            effect.parameters[change.parameter].defaultValue = change.value;
    return effect;
}

std::vector<FrameLayer> layersOf(const ExportOptions& options) {
    if (options.twoLayers)
        return {FrameLayer::Normal, FrameLayer::Additive};
    return {FrameLayer::Whole};
}

std::filesystem::path outputOf(const std::filesystem::path& output, const Take& take, FrameLayer layer) {
    const std::string suffix = take.suffix + (layer == FrameLayer::Additive ? additiveSuffix : "");
    if (suffix.empty())
        return output;
    return output.parent_path() / (output.stem().string() + suffix + output.extension().string());
}

} // namespace driftless
