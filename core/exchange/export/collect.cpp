#include "core/exchange/export/collect.h"

#include "core/effect/edits.h"
#include "core/effect/textures.h"
#include "core/format/effect_file.h"

#include <algorithm>

namespace driftless {
namespace {

Result<Problems> judgeUncopied(const Effect& effect, const UncopiedImages& uncopied) {
    const std::vector<TextureSource> needed = texturesOf(effect);
    Problems warnings;
    for (const auto& [path, cause] : uncopied) {
        if (std::ranges::count(needed, path, &TextureSource::path) > 0)
            return tl::unexpected(Problem{{msg("Cannot collect the image {0}: {1}"), {path}, {cause}},
                                          firstUseOf(effect, path)});
        warnings.push_back(
            {{msg("{0} is not copied, and no particle is drawn with it: {1}"), {path}, {cause}},
             {},
             0,
             Severity::Warning});
    }
    return warnings;
}

bool isVersionOf(const Effect& one, const Effect& other) {
    const auto isInOther = [&](const Emitter& emitter) {
        return std::ranges::count(other.emitters, emitter.name, &Emitter::name) > 0;
    };
    return one.name == other.name &&
           (std::ranges::any_of(one.emitters, isInOther) || (one.emitters.empty() && other.emitters.empty()));
}

Effect withoutImagePaths(Effect effect) {
    forEachImagePath(effect, [](std::string& path) { path.clear(); });
    return effect;
}

} // namespace

Result<Collected> collectEffect(CollectJob job) {
    StagedFiles files;
    files.makeFolder(job.output.parent_path());
    ImageFolder images(files, job.output);
    const ImageCopier copier{
        [&](const std::filesystem::path& file) { return std::ranges::count(job.leftOut, file) == 0; },
        std::bind_front(&ImageFolder::add, &images)};
    Effect copy = job.effect;
    Result<Problems> warnings =
        copyImages(copy, job.folder, copier).and_then([&](const UncopiedImages& uncopied) {
            return judgeUncopied(job.effect, uncopied);
        });
    if (!warnings)
        return tl::unexpected(warnings.error());
    return files.add(job.output, writeEffect(copy))
        .and_then([&] { return files.commit(); })
        .map([&](std::vector<std::filesystem::path> written) {
            std::rotate(written.begin(), written.end() - 1, written.end());
            return Collected{std::move(written), std::move(*warnings)};
        });
}

bool replacesOnlyItsOwnCopy(const CollectJob& job, const std::filesystem::path& source) {
    if (!holdsData(job.output))
        return true;
    const std::optional<Effect> old = loadEffect(job.output).effect;
    if (!old || !isVersionOf(*old, job.effect))
        return false;
    // Where the two differ, the one that was saved last has the work in it.
    std::error_code ignored;
    return withoutImagePaths(*old) == withoutImagePaths(job.effect) ||
           last_write_time(job.output, ignored) <= last_write_time(source, ignored);
}

} // namespace driftless
