#include "app/cli/console.h"
#include "core/exchange/output/terminal.h"
#include "core/format/effect_file.h"

#include <cerrno>
#include <cstdio>

namespace driftless {
namespace {

int firstWriteError = 0;

} // namespace

void printResult(std::string_view text) {
    if (firstWriteError == 0 && !writeText(stdout, text))
        firstWriteError = errno;
}

bool finishResults() {
    if (std::fflush(stdout) != 0 && firstWriteError == 0)
        firstWriteError = errno;
    // A reader such as `head` that has seen enough needs no telling.
    if (firstWriteError != 0 && firstWriteError != EPIPE)
        printMessage("driftless: Cannot write the results: " +
                     std::generic_category().message(firstWriteError));
    return firstWriteError == 0;
}

void printMessage(std::string_view line) {
    std::string text(line);
    std::replace_if(
        text.begin(), text.end(), [](unsigned char letter) { return letter < 0x20 || letter == 0x7f; }, '?');
    text += '\n';
    writeText(stderr, text);
}

void report(const Problem& problem, std::string_view file) {
    printMessage(describe(problem, file));
}

void report(const Problems& problems, std::string_view file) {
    for (const Problem& problem : problems)
        report(problem, file);
}

void reportOutsideImages(const std::vector<std::filesystem::path>& images, std::string_view file) {
    for (const std::filesystem::path& image : images)
        report({{msg("The image {0} was copied from outside the effect's folder. Check that you mean to "
                     "share it."),
                 {image.string()}},
                {},
                0,
                Severity::Warning},
               file);
}

std::optional<Effect> loadAndReport(const std::string& file) {
    ReadEffect read = loadEffect(file, Pipes::Read);
    report(read.problems, file);
    return std::move(read.effect);
}

} // namespace driftless
