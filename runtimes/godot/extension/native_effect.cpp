#include "runtimes/godot/extension/native_effect.h"

namespace driftless::godot {
namespace {

/// Gives the problems, or nothing.
std::string parseEffect(NativeEffect& self, std::span<const std::uint8_t> bytes) {
    try {
        self.effect = runtime::Effect::fromMemory(std::string(bytes.begin(), bytes.end()));
        return {};
    } catch (const runtime::Error& error) {
        return error.what();
    }
}

std::vector<const char*> imagePathsOf(const runtime::Effect& effect) {
    std::vector<const char*> paths;
    for (std::uint32_t index = 0; index < effect.info().textureCount; ++index)
        if (const char* path = effect.texture(index).path)
            paths.push_back(path);
    return paths;
}

Dictionary describeEffect(NativeEffect& self) {
    const runtime::Effect& effect = self.parsed();
    const DriftlessEffectInfo info = effect.info();
    Array emitters;
    for (std::uint32_t index = 0; index < info.emitterCount; ++index)
        emitters.append(effect.emitterName(index));
    Array variants;
    for (const std::string& name : effect.variants())
        variants.append(name);
    Array images;
    for (const char* path : imagePathsOf(effect))
        images.append(path);
    return {
        {"name", info.name},         {"warnings", info.warnings}, {"seed", info.seed},
        {"duration", info.duration}, {"loops", info.loops},       {"pixels_per_meter", info.pixelsPerMeter},
        {"emitters", emitters},      {"variants", variants},      {"images", images}};
}

/// A negative `variant` is the plain effect.
Array listParameters(NativeEffect& self, std::int32_t variant) {
    const runtime::Effect& effect = self.parsed();
    Array list;
    for (const DriftlessParameter& parameter :
         variant < 0 ? effect.parameters() : effect.parameters(variant)) {
        const auto& [first, second, third, fourth] = parameter.defaultValue;
        list.append(Dictionary{{"name", parameter.name},
                               {"type", parameter.type},
                               {"default", Array{first, second, third, fourth}},
                               {"min", parameter.min},
                               {"max", parameter.max}});
    }
    return list;
}

/// `images` has a width, a height and pixels under each path that could be read. Gives the pages in that
/// form.
Array packAtlas(NativeEffect& self, const Dictionary& images) {
    std::vector<Variant> keptPixels;
    std::vector<DriftlessTexture> textures;
    for (const char* path : imagePathsOf(self.parsed())) {
        const Dictionary image(images[path]);
        if (image.type() != GDEXTENSION_VARIANT_TYPE_DICTIONARY)
            continue;
        const auto pixels = valueOf<std::span<const std::uint8_t>>(keptPixels.emplace_back(image["pixels"]));
        const auto width = valueOf<std::uint32_t>(image["width"]);
        const auto height = valueOf<std::uint32_t>(image["height"]);
        if (pixels.size() / 4 < std::uint64_t{width} * height)
            throw std::invalid_argument(std::string(path) + " has too few pixels for its size.");
        textures.push_back({path, pixels.data(), width, height});
    }
    runtime::Atlas& atlas = self.atlas.emplace();
    atlas.add(self.parsed(), textures);
    Array pages;
    for (std::uint32_t index = 0; index < atlas.pageCount(); ++index) {
        const DriftlessAtlasPage page = atlas.page(index);
        pages.append(Dictionary{{"width", page.width},
                                {"height", page.height},
                                {"pixels", Bytes(page.pixels, std::size_t{4} * page.width * page.height)}});
    }
    return pages;
}

std::string shaderFunctions(NativeEffect& /*self*/) {
    return std::string(runtime::shader(DRIFTLESS_SHADER_VERTEX_FUNCTIONS)) +
           runtime::shader(DRIFTLESS_SHADER_FRAGMENT_FUNCTIONS);
}

} // namespace

const runtime::Effect& NativeEffect::parsed() const {
    if (!effect)
        throw std::logic_error("No effect has been parsed.");
    return *effect;
}

const runtime::Atlas& NativeEffect::packed() const {
    if (!atlas)
        throw std::logic_error("The atlas has not been packed.");
    return *atlas;
}

NativeClass nativeEffectClass() {
    return {NativeEffect::className,
            []() -> Native* { return new NativeEffect; },
            {method("parse", parseEffect), method("describe", describeEffect),
             method("parameters", listParameters), method("pack_atlas", packAtlas),
             method("shader_functions", shaderFunctions)},
            {{"PARAMETER_NUMBER", DRIFTLESS_PARAMETER_NUMBER},
             {"PARAMETER_COLOR", DRIFTLESS_PARAMETER_COLOR},
             {"PARAMETER_POINT", DRIFTLESS_PARAMETER_POINT},
             {"PARAMETER_SWITCH", DRIFTLESS_PARAMETER_SWITCH}}};
}

} // namespace driftless::godot
