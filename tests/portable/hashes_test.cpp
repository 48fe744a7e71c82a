#include "core/format/files.h"
#include "core/parallel/instruction_sets.h"
#include "tests/portable/checks.h"
#include "tests/portable/scene_hashes.h"

#include <cstdio>
#include <sstream>
#include <stdexcept>

namespace driftless {
namespace {

constexpr const char* goldenFile = "tests/portable/golden_hashes.txt";

std::string lineOf(const GoldenScene& scene, std::uint64_t gameHash) {
    const SceneHashes played = playedHashesOf(scene);
    return fmt::format("{:016x} {:016x} {:016x} {:016x} {}", played.state, played.simulate, played.frames,
                       gameHash, scene.file);
}

std::vector<std::string> goldenLines() {
    std::vector<std::string> lines;
    std::istringstream text(readFile(goldenFile).value_or(""));
    // A checkout on Windows may end its lines in a carriage return.
    for (std::string line; std::getline(text, line);)
        if (!line.starts_with('#'))
            lines.push_back(line.substr(0, line.find('\r')));
    return lines;
}

} // namespace

void testHashes() {
    const std::vector<GoldenScene> scenes = goldenScenes();
    const std::vector<std::string> golden = goldenLines();
    const std::vector<std::string> sets = availableInstructionSets();
    if (golden.size() != scenes.size())
        throw std::runtime_error("Scenes were added or removed. Record them with ./run hashes");
    bool allAgree = true;
    for (std::size_t index = 0; index < scenes.size(); ++index) {
        const std::uint64_t gameHash = gameHashOf(scenes[index]);
        for (const std::string& set : sets) {
            useInstructionSet(set);
            if (const std::string line = lineOf(scenes[index], gameHash); line != golden[index]) {
                reportFailure(
                    fmt::format("A scene differs.\n{:>8}: {}\n  golden: {}", set, line, golden[index]));
                allAgree = false;
            }
        }
    }
    std::puts(fmt::format("{} scenes on {}", scenes.size(), fmt::join(sets, ", ")).c_str());
    if (!allAgree)
        std::puts("If all instruction sets agree and you meant the change, record it with ./run hashes");
}

void writeHashes() {
    std::string text = "# Written by ./run hashes. See docs/determinism.md.\n"
                       "# state          simulate         frames           game             scene\n";
    for (const GoldenScene& scene : goldenScenes())
        text += lineOf(scene, gameHashOf(scene)) + '\n';
    checkEqual("Whether the hashes were saved", writeFileAtomically(goldenFile, text).has_value(), true);
}

} // namespace driftless
