#pragma once

#include "core/effect/problem.h"

namespace driftless {

/// Gathers problems, but no more than anyone would read: a broken file can hold millions.
class ProblemList {
public:
    void add(Problem problem);
    void error(std::string path, Text text, std::vector<std::string> arguments = {}, int line = 0);
    void warn(std::string path, Text text, std::vector<std::string> arguments = {}, int line = 0);

    /// For problems that were dropped before they got here.
    void noteMore() { more_ = true; }

    bool hasErrors() const { return errors_ > 0; }
    /// Whether more of this kind would be dropped.
    bool isFull(Severity severity) const;

    /// Ends with a warning if some were dropped.
    Problems take();

private:
    Problems problems_;
    std::size_t errors_ = 0;
    std::size_t warnings_ = 0;
    bool more_ = false;
};

/// Text from a file, in quotes and cut short, for a message.
std::string inQuotes(std::string_view text);

} // namespace driftless
