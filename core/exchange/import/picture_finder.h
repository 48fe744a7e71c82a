#pragma once

#include "core/exchange/import/import.h"
#include "core/format/json_document.h"
#include "core/render/image.h"

#include <map>
#include <memory>

namespace driftless {

struct FoundPicture {
    std::string name; ///< as the file had it, so not yet safe to write under
    Image image;
    std::string png;       ///< the original bytes, if they were a PNG
    double resolution = 1; ///< as a name such as "spark@2x.png", or a sheet's `meta.scale`, states it
};

/// What follows the last slash or backslash.
std::string_view fileNameOf(std::string_view path);
std::string_view withoutExtension(std::string_view name);

/// The file at a path of a Godot project, or else the one of its name beside the effect.
Result<std::string> readFromProject(const SiblingFiles& siblings, const std::string& path);

/// Finds and decodes the pictures that an effect names. It sees nothing but the `SiblingFiles`.
class PictureFinder {
public:
    using Found = Result<std::shared_ptr<const FoundPicture>>;

    explicit PictureFinder(const SiblingFiles& siblings) : siblings_(siblings) {}

    /// By file name alone: exactly, in another letter case, or with another extension.
    Found findFile(std::string_view path);
    /// The same, or else a frame of a JSON sprite sheet.
    Found findFileOrFrame(std::string_view path);
    /// By its path in a Godot project, or else as `findFile` does.
    Found findInProject(std::string_view path);
    /// Calls `draw` only if there is room for so many more pixels.
    Found make(std::string name, std::int64_t pixels, const std::function<Image()>& draw);
    Found decode(std::string_view name, std::string bytes);
    /// For an effect that names none: the image of its own name, the editor's default, or the only one.
    std::optional<std::string> likelyImage(std::string_view effectName) const;

private:
    std::optional<std::string> imageFileFor(std::string_view name) const;
    Found load(const std::string& file);
    Found findInSheets(std::string_view name);
    void readSheets();
    Found keep(FoundPicture picture);

    const SiblingFiles& siblings_;
    std::map<std::string, Found, std::less<>> files_;
    std::map<std::string, Found, std::less<>> frames_;
    std::map<std::string, Found, std::less<>> projectFiles_;
    std::optional<std::vector<JsonDocument>> sheets_;
    std::int64_t decodedPixels_ = 0;
};

inline PictureFinder::Found findImageFile(PictureFinder& finder, std::string_view name) {
    return finder.findFile(name);
}

inline PictureFinder::Found findImageInProject(PictureFinder& finder, std::string_view name) {
    return finder.findInProject(name);
}

inline PictureFinder::Found findImageFileOrFrame(PictureFinder& finder, std::string_view name) {
    return finder.findFileOrFrame(name);
}

} // namespace driftless
