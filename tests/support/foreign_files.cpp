#include "tests/support/foreign_files.h"
#include "core/exchange/image/image_file.h"
#include "core/format/files.h"
#include "tests/support/effect_text.h"
#include "tests/support/project_paths.h"

namespace driftless {

std::string foreignSample(const std::string& name,
                          const std::vector<std::pair<std::string, std::string>>& changes) {
    std::string text = readFile(sourceDirectory() / "tests/data/foreign" / name).value();
    for (const auto& [from, to] : changes)
        text.replace(text.find(from), from.size(), to);
    return text;
}

std::string pngOfSize(int width, int height, Rgba8 fill) {
    return encodePng(Image(width, height, fill)).value();
}

Result<ImportedEffect> importBytes(const std::string& bytes, const ImportOptions& options,
                                   const std::map<std::string, std::string>& files) {
    SiblingFiles siblings{{}, [&](const std::string& name) -> Result<std::string> { return files.at(name); }};
    for (const auto& file : files)
        siblings.names.push_back(file.first);
    return importEffect(bytes, "embers", siblings, options);
}

QString outcomeOf(const Result<ImportedEffect>& imported) {
    return linesOf(imported ? imported->report : Problems{imported.error()});
}

} // namespace driftless
