#include "tests/portable/scenes.h"

#include "core/format/effect_file.h"

#include <algorithm>
#include <stdexcept>

namespace driftless {

std::vector<GoldenScene> goldenScenes() {
    std::vector<GoldenScene> scenes;
    for (const auto& [folder, seconds] : {std::pair{"tests/portable/scenes/", 2.0},
                                          {"tests/data/version1/", 2.0},
                                          {"resources/presets/", 0.25}}) {
        for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder)) {
            if (file.extension() != ".json")
                continue;
            const std::string name = folder + utf8Of(file.filename());
            const ReadEffect read = loadEffect(file);
            if (!read.effect || !read.problems.empty())
                throw std::runtime_error(name + " has problems, which `driftless validate` lists");
            scenes.push_back({name, *read.effect, seconds});
        }
    }
    std::sort(scenes.begin(), scenes.end(), [](const auto& a, const auto& b) { return a.file < b.file; });
    return scenes;
}

} // namespace driftless
