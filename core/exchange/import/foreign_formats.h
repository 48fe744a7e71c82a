#pragma once

#include "core/effect/problem.h"

#include <memory>
#include <optional>
#include <span>

namespace driftless {

class ForeignFile;
class PictureFinder;
struct Conversion;
struct FoundPicture;

/// Another tool's effect format. Each is its own files, and one row in `foreignFormats`.
struct ForeignFormat {
    using FindImage = Result<std::shared_ptr<const FoundPicture>> (*)(PictureFinder& finder,
                                                                      std::string_view name);

    std::string_view name;
    std::vector<std::string_view> extensions; ///< for file dialogs; content alone tells the format
    bool (*recognize)(const ForeignFile& file);
    void (*convert)(const ForeignFile& file, Conversion& conversion);
    FindImage findImage; ///< where the engine looks for an image that the effect names
    /// For a format whose files are mostly no effects. The import of a folder takes only those with
    /// particles.
    bool (*hasParticles)(const ForeignFile& file) = nullptr;
};

std::span<const ForeignFormat> foreignFormats();

/// The first format that recognizes the file, or null.
const ForeignFormat* formatOf(const ForeignFile& file);
bool isDriftlessEffect(const ForeignFile& file);
/// What a near relative of an effect is, such as a sprite sheet's plist.
std::optional<Text> descriptionOfRelative(const ForeignFile& file);

/// "cocos2d, Starling, ...".
std::string foreignFormatNames();
/// "*.plist *.json ...".
std::string foreignFilePatterns();

} // namespace driftless
