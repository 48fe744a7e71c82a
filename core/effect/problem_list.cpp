#include "core/effect/problem_list.h"

namespace driftless {
namespace {

constexpr std::size_t mostProblemsOfAKind = 100;

} // namespace

void ProblemList::add(Problem problem) {
    std::size_t& count = problem.severity == Severity::Error ? errors_ : warnings_;
    if (++count <= mostProblemsOfAKind)
        problems_.push_back(std::move(problem));
}

void ProblemList::error(std::string path, Text text, std::vector<std::string> arguments, int line) {
    add({{text, std::move(arguments)}, std::move(path), line, Severity::Error});
}

void ProblemList::warn(std::string path, Text text, std::vector<std::string> arguments, int line) {
    add({{text, std::move(arguments)}, std::move(path), line, Severity::Warning});
}

bool ProblemList::isFull(Severity severity) const {
    return (severity == Severity::Error ? errors_ : warnings_) > mostProblemsOfAKind;
}

Problems ProblemList::take() {
    if (more_ || isFull(Severity::Error) || isFull(Severity::Warning))
        problems_.push_back({{msg("There are more problems than these.")}, {}, 0, Severity::Warning});
    return std::move(problems_);
}

std::string inQuotes(std::string_view text) {
    std::size_t end = 60;
    if (text.size() <= end)
        return '"' + std::string(text) + '"';
    while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xc0) == 0x80)
        --end;
    return '"' + std::string(text.substr(0, end)) + "...\"";
}

} // namespace driftless
