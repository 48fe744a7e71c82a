#include "core/exchange/import/recognition.h"
#include "core/exchange/import/libgdx_file.h"
#include "core/format/text.h"
#include "core/format/text_encoding.h"

#include <algorithm>

namespace driftless {
namespace {

bool mentionsAny(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::any_of(words.begin(), words.end(),
                       [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

bool mentionsDesignerKeys(std::string_view text) {
    return mentionsAny(
        text, {"particlelifespan", "blendfunc", "anglevariance", "finishcolor", "startparticlesize"});
}

FileKind kindOfPlist(std::string_view text, FileKind effect) {
    if (mentionsAny(text, {"maxparticles"}) || mentionsDesignerKeys(text))
        return effect;
    return mentionsAny(text, {"frames"}) ? FileKind::SpriteSheet : FileKind::OtherPlist;
}

FileKind kindOfJson(std::string_view text) {
    if (mentionsAny(text, {"\"driftless-effect\""}))
        return FileKind::Driftless;
    if (mentionsDesignerKeys(text))
        return FileKind::DesignerJson;
    if (mentionsAny(text, {"com.badlogic.gdx"}))
        return FileKind::Libgdx3d;
    // A Driftless effect that has lost its header shares some words with pixi's.
    if (mentionsAny(text, {"\"emitters\""}))
        return FileKind::Unknown;
    if (mentionsAny(text, {"\"behaviors\"", "\"spawntype\"", "\"emitterlifetime\"", "\"startrotation\"",
                           "\"maxparticles\""}) ||
        (mentionsAny(text, {"\"lifetime\"", "\"alpha\""}) &&
         mentionsAny(text, {"\"frequency\"", "\"start\"", "\"min\""})))
        return FileKind::Pixi;
    return mentionsAny(text, {"\"frames\""}) ? FileKind::SpriteSheet : FileKind::Unknown;
}

} // namespace

FileKind kindOfFile(std::string_view bytes) {
    if (bytes.starts_with("bplist"))
        return kindOfPlist(lowercase(bytes), FileKind::BinaryPlist);
    const Result<std::string> decoded = decodeText(bytes);
    const std::string lower = lowercase(decoded ? std::string_view(*decoded) : bytes);
    const std::string_view text = trimmed(lower);
    if (hasGdxHeading(text, "delay"))
        return FileKind::Libgdx;
    if (!text.starts_with('<'))
        return text.find_first_of("{/#") == 0 ? kindOfJson(text) : FileKind::Unknown;
    if (mentionsAny(text, {"<particleemitterconfig"}))
        return FileKind::Pex;
    if (mentionsAny(text, {"<plist", "<dict"}))
        return kindOfPlist(text, FileKind::XmlPlist);
    return mentionsAny(text, {"<textureatlas"}) ? FileKind::SpriteSheet : FileKind::Unknown;
}

} // namespace driftless
