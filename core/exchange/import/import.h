#pragma once

#include "core/effect/effect.h"
#include "core/effect/problem.h"
#include "core/exchange/import/foreign_formats.h"
#include "core/exchange/output/image_copies.h"

#include <filesystem>
#include <functional>

// Converts other tools' effects. Nothing here writes to the original, or follows a path that a file gives out
// of its folder or its Godot project.

namespace driftless {

struct ImportOptions {
    double pixelsPerMeter = 100;
    bool flip = false; ///< turns the effect upside down, for files whose y axis is not their format's
    /// An image to draw with wherever the effect names none that can be found.
    std::filesystem::path fallbackTexture;
    RealFiles leftOut; ///< images to do without
};

/// An image file that the effect refers to by `name`, which has no folder in it.
struct ImportedTexture {
    std::string name;
    std::string bytes;
};

struct ImportedEffect {
    const ForeignFormat* format = nullptr;
    Effect effect; ///< valid
    std::vector<ImportedTexture> textures;
    Problems report;         ///< a warning for each thing that was approximated, dropped or replaced
    RealFiles outsideImages; ///< those that were taken from outside the original's folder, through a link
};

/// The files in the folder of the one that is imported.
struct SiblingFiles {
    std::vector<std::string> names;
    std::function<Result<std::string>(const std::string& name)> read;
    /// By a path from the project's root, after "res://", or else from the folder. It may be unset.
    std::function<Result<std::string>(const std::string& path)> readInProject;
};

/// By content; null for a file that is not another tool's effect. A damaged one is still recognized.
const ForeignFormat* foreignFormatOf(std::string_view bytes);
/// False for a scene of a game that has no particles of its own.
bool holdsForeignEffect(std::string_view bytes);
/// Also true for near relatives such as a sprite sheet's plist, which importing then refuses by name.
bool looksForeign(std::string_view bytes);

Result<ImportedEffect> importEffect(std::string_view bytes, const std::string& name,
                                    const SiblingFiles& siblings, const ImportOptions& options = {});
Result<ImportedEffect> importFile(const std::filesystem::path& file, const ImportOptions& options = {});

/// Stages the textures in `folder`, which the effect's paths are then relative to.
Result<void> placeTextures(ImportedEffect& imported, ImageFolder folder);

} // namespace driftless
