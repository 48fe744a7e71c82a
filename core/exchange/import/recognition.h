#pragma once

#include <string_view>

namespace driftless {

enum class FileKind {
    Unknown,
    Driftless,
    XmlPlist,
    BinaryPlist,
    DesignerJson,
    Pex,
    Libgdx,
    Pixi,
    SpriteSheet,
    OtherPlist,
    Libgdx3d
};

/// Goes by telltale words, not by parsing, so that a damaged file reaches the reader that can say what is
/// wrong.
FileKind kindOfFile(std::string_view bytes);

} // namespace driftless
