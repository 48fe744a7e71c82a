#pragma once

#include "core/exchange/import/frame_grid.h"
#include "core/exchange/import/import_report.h"
#include "core/exchange/import/picture_finder.h"

namespace driftless {

/// How often an engine's blending multiplies an image's colors by its alpha. Driftless does so once, so the
/// imported image makes up the difference.
enum class AlphaApplied { Never, Once, Twice };

/// The images that one emitter draws with.
struct TextureRequest {
    std::string place;              ///< for notes
    std::vector<std::string> names; ///< more than one make a flipbook
    std::string_view embedded;      ///< base64, used if the named file is not there
    Flipbook playback;
    FrameFit fit = FrameFit::KeepSize;
    AlphaApplied alpha = AlphaApplied::Once;
    bool usesResolution = false; ///< an image made for a screen twice as dense counts as half its size
    /// Those that the reader has cut or drawn itself, in place of the names.
    std::vector<std::shared_ptr<const FoundPicture>> pictures;
};

/// Turns an effect's images into PNG files with safe names.
class TextureStore {
public:
    /// The most frames in a flipbook.
    static constexpr std::size_t mostFrames = 1024;

    TextureStore(const SiblingFiles& siblings, ForeignFormat::FindImage findImage,
                 std::filesystem::path fallback, std::string effectName, ImportReport& report);

    /// Sets the look's texture and flipbook, or leaves its built-in sprite, with a note. Returns the size of
    /// a frame in pixels.
    Vec2 apply(const TextureRequest& request, Look& look);

    PictureFinder& finder() { return finder_; }
    std::vector<ImportedTexture> take() { return std::move(files_); }

private:
    using Pictures = std::vector<std::shared_ptr<const FoundPicture>>;

    struct Stored {
        std::string name;
        Vec2 frameSize;
        int columns = 1;
        int rows = 1;
    };

    const Stored& storedFor(const Pictures& pictures, const TextureRequest& request);
    Stored arrange(const Pictures& pictures, const TextureRequest& request);
    Pictures gather(const TextureRequest& request);
    std::shared_ptr<const FoundPicture> standIn(const TextureRequest& request);
    std::string store(const FoundPicture& picture, AlphaApplied alpha);

    PictureFinder finder_;
    ForeignFormat::FindImage findImage_;
    std::filesystem::path fallback_;
    std::shared_ptr<const FoundPicture> fallbackPicture_;
    std::string effectName_;
    ImportReport& report_;
    std::vector<ImportedTexture> files_;
    std::map<std::pair<Pictures, AlphaApplied>, Stored> stored_;
    std::int64_t arrangedPixels_ = 0;
};

} // namespace driftless
