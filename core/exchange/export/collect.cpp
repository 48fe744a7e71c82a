#include "core/exchange/export/collect.h"

#include "core/effect/edits.h"
#include "core/exchange/export/staged_files.h"
#include "core/format/effect_file.h"
#include "core/format/files.h"

#include <map>

namespace driftless {
namespace {

constexpr std::int64_t largestImageFile = std::int64_t{512} << 20;

/// Finds each image a name in the new folder. Equal images of one name become one file.
class ImageCollection {
public:
    explicit ImageCollection(std::filesystem::path effectFile) : effectFile_(std::move(effectFile)) {}

    Result<std::string> add(const std::filesystem::path& source) {
        Result<std::string> bytes = readFile(source, largestImageFile);
        if (!bytes)
            return failure(msg("Cannot collect the image {0}: {1}"), {source.string()},
                           {bytes.error().message});
        std::string name = source.filename().string();
        for (int number = 2; !accepts(name, *bytes); ++number)
            name = source.stem().string() + "-" + std::to_string(number) + source.extension().string();
        images_.try_emplace(name, std::move(*bytes));
        return name;
    }

    Result<void> stage(StagedFiles& files) const {
        std::error_code ignored;
        for (const auto& [name, bytes] : images_)
            if (!std::filesystem::exists(placeOf(name), ignored))
                if (auto added = files.add(placeOf(name), bytes); !added)
                    return added;
        return {};
    }

private:
    std::filesystem::path placeOf(const std::string& name) const { return effectFile_.parent_path() / name; }

    bool accepts(const std::string& name, const std::string& bytes) const {
        if (const auto taken = images_.find(name); taken != images_.end())
            return taken->second == bytes;
        std::error_code ignored;
        if (!std::filesystem::exists(std::filesystem::symlink_status(placeOf(name), ignored)))
            return name != effectFile_.filename();
        return readFile(placeOf(name), largestImageFile) == bytes;
    }

    std::filesystem::path effectFile_;
    std::map<std::string, std::string> images_;
};

} // namespace

Result<std::vector<std::filesystem::path>> collectEffect(Effect effect, const std::filesystem::path& folder,
                                                         const std::filesystem::path& file) {
    ImageCollection images(file);
    Result<void> gathered;
    forEachImagePath(effect, [&](std::string& path) {
        if (gathered)
            gathered = images.add(folder / path).map([&](const std::string& name) { path = name; });
    });

    StagedFiles files;
    return gathered
        .and_then([&] {
            // If this fails, so does the write, with the cause.
            std::error_code ignored;
            std::filesystem::create_directories(file.parent_path(), ignored);
            return files.add(file, writeEffect(effect));
        })
        .and_then([&] { return images.stage(files); })
        .and_then([&] { return files.commit(); });
}

} // namespace driftless
