#include "core/effect/problem.h"

#include <algorithm>

namespace driftless {

bool hasErrors(const Problems& problems) {
    return std::any_of(problems.begin(), problems.end(),
                       [](const Problem& problem) { return problem.severity == Severity::Error; });
}

std::string describe(const Problem& problem, std::string_view file) {
    std::string text(file);
    if (problem.line > 0)
        text += (file.empty() ? "line " : ":") + std::to_string(problem.line);
    if (!text.empty())
        text += ": ";
    text += problem.severity == Severity::Error ? "error: " : "warning: ";
    if (!problem.path.empty())
        text += problem.path + ": ";
    text += problem.message.english();
    // Names come from files, and may not move a terminal's cursor or fake a line of output.
    std::replace_if(
        text.begin(), text.end(), [](unsigned char letter) { return letter < 0x20 || letter == 0x7f; }, '?');
    return text;
}

} // namespace driftless
