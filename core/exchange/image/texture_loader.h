#pragma once

#include "core/effect/problem.h"
#include "core/effect/textures.h"
#include "core/render/renderer.h"

#include <filesystem>
#include <map>

namespace driftless {

struct LoadedTextures {
    TextureSet textures; ///< with a placeholder for each file that could not be read
    Problems problems;   ///< a warning for each such file, and an error if the files are over the budget
};

/// Loads an effect's textures, and keeps them until their files change. For one thread at a time.
class TextureLoader {
public:
    /// `folder` is the one that the effect's paths are relative to.
    LoadedTextures load(const Effect& effect, const std::filesystem::path& folder);

private:
    struct Entry {
        std::filesystem::file_time_type modified;
        std::uintmax_t bytes = 0;
        std::int64_t pixels = 0;
        std::optional<Message> fault;
        std::shared_ptr<const Texture> texture; ///< once it is decoded
    };

    /// What is known of the file without decoding it.
    Entry current(const std::filesystem::path& file) const;

    std::map<std::filesystem::path, Entry> files_; ///< by their real paths
};

} // namespace driftless
