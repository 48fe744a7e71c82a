#pragma once

#include "core/effect/effect.h"
#include "core/exchange/output/staged_files.h"

#include <functional>
#include <map>

// An effect can name any file, and may come from a stranger. So all that copies an effect's images goes
// through here, and copies nothing but images.

namespace driftless {

/// Files by their `realPathOf`.
using RealFiles = std::vector<std::filesystem::path>;

/// The effect's images that do not lie in `home`, each once. Its paths are relative to `folder`.
RealFiles imagesOutside(const std::filesystem::path& home, Effect effect,
                        const std::filesystem::path& folder);

struct ImageCopier {
    /// Whether to copy the file at this real path.
    std::function<bool(const std::filesystem::path& file)> wants;
    /// Writes the copy, and gives the path that the effect is to have for it.
    std::function<Result<std::string>(const std::string& name, const std::string& bytes)> write;
};

/// The files that could not be copied, by the effect's path for them, with the cause.
using UncopiedImages = std::map<std::string, Message>;

/// Points the effect at the copies. A file that does not decode as an image keeps its path.
Result<UncopiedImages> copyImages(Effect& effect, const std::filesystem::path& folder,
                                  const ImageCopier& copier);

/// Stages images in one folder, and replaces no file: an image whose name is taken gets a number, unless
/// the file of that name has the same bytes.
class ImageFolder {
public:
    /// The folder is that of `effectFile`, whose name is taken too.
    ImageFolder(StagedFiles& files, std::filesystem::path effectFile)
        : files_(files), effectFile_(std::move(effectFile)) {}

    /// Gives the name that the image has there.
    Result<std::string> add(const std::string& name, const std::string& bytes);

private:
    StagedFiles& files_;
    std::filesystem::path effectFile_;
};

/// "smoke.png" and 2 give "smoke-2.png"; 1 gives the name itself.
std::string numberedName(const std::string& name, int number);

} // namespace driftless
