#include "core/exchange/image/image_file.h"
#include "core/exchange/import/import.h"
#include "core/format/effect_file.h"
#include "core/format/text.h"
#include "core/sim/output/snapshot.h"
#include "core/sim/simulation.h"

#include <cstdio>
#include <cstdlib>
#include <map>

namespace driftless {
namespace {

/// Null stands for the effect reader.
const ForeignFormat* fuzzedFormat = nullptr;

void require(bool holds, const char* promise) {
    if (holds)
        return;
    std::fprintf(stderr, "Broken promise: %s\n", promise);
    std::abort();
}

void checkSaving(const Effect& effect) {
    const std::string saved = writeEffect(effect);
    const ReadEffect read = readEffect(saved);
    require(read.effect == effect, "a saved effect reads back the same");
    require(writeEffect(*read.effect) == saved, "saving again gives the same bytes");
}

/// The limits allow effects that take minutes and gigabytes, which would end the search.
void lighten(Effect& effect) {
    constexpr std::int64_t mostSlots = 50;
    effect.prewarm = std::min(effect.prewarm, 0.1);
    effect.tickRate = std::min(effect.tickRate, 240.0);
    for (Emitter& emitter : effect.emitters) {
        emitter.capacity = std::min(emitter.capacity, mostSlots);
        emitter.emission.rate = std::min(emitter.emission.rate, 1e4);
        if (emitter.emission.deferLimit > mostSlots)
            emitter.emission.deferLimit = mostSlots;
    }
    if (effect.gravity && effect.gravity->resolvedCapacity() > mostSlots)
        effect.gravity->capacity =
            std::max(mostSlots, static_cast<std::int64_t>(effect.gravity->bodies.size()));
}

void checkPlaying(Effect effect) {
    constexpr Nanos end = nanosPerSecond / 5;
    lighten(effect);
    const std::shared_ptr<const CompiledEffect> compiled = compile(effect);
    Simulation whole(compiled);
    Simulation framed(compiled);
    Snapshot snapshot;
    whole.advanceTo(end);
    for (const Nanos time : {Nanos{0}, end / 7, end / 2, end}) {
        framed.advanceTo(time);
        framed.takeSnapshot(snapshot);
    }
    require(whole.stateHash() == framed.stateHash(), "frames change no bit");
}

void fuzzImporter(std::string_view bytes) {
    static const std::map<std::string, std::string> files{
        {"ember.png", *encodePng(Image(4, 2, 0x80402010))},
        {"tall.png", *encodePng(Image(1, 3, 0xffffffff))},
        {"sheet.json",
         R"({"meta": {"image": "ember.png"}, "frames": {"cut": {"frame": {"w": 2, "h": 2}}}})"}};
    static const SiblingFiles siblings{
        {"ember.png", "sheet.json", "tall.png"},
        [](const std::string& name) -> Result<std::string> { return files.at(name); }};
    if (foreignFormatOf(bytes) != fuzzedFormat)
        return;
    const Result<ImportedEffect> imported = importEffect(bytes, "fuzzed", siblings);
    if (!imported)
        return;
    for (const ImportedTexture& texture : imported->textures)
        require(texture.name.find_first_of("/\\") == std::string::npos, "a texture stays in its folder");
    checkSaving(imported->effect);
}

} // namespace
} // namespace driftless

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    using namespace driftless;
    const std::string_view reader = *argc > 1 ? (*argv)[1] : "";
    for (const ForeignFormat& format : foreignFormats())
        if (reader == "--reader=" + lowercase(format.name))
            fuzzedFormat = &format;
    require(fuzzedFormat != nullptr || reader == "--reader=effect", "the first argument is --reader=NAME");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace driftless;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    if (fuzzedFormat != nullptr) {
        fuzzImporter(bytes);
    } else if (const ReadEffect read = readEffect(bytes); read.effect) {
        checkSaving(*read.effect);
        checkPlaying(*read.effect);
    }
    return 0;
}
