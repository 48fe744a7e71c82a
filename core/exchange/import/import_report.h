#pragma once

#include "core/effect/problem_list.h"

#include <optional>
#include <set>

namespace driftless {

/// What an import approximated, and the first thing that stops it. After a failure a reader may go on with
/// values of no meaning, so that it need not test each one. A place is named in the other tool's words.
class ImportReport {
public:
    /// The same note about the same place is kept once.
    void note(const std::string& place, Text text, std::vector<std::string> arguments = {},
              std::vector<Message> causes = {});
    void fail(const std::string& place, int line, Text text, std::vector<std::string> arguments = {});
    void fail(Problem problem);

    /// A number as text files have them, with a decimal comma too. Fails, and gives 0, on anything else.
    double number(std::string_view text, const std::string& place, int line);
    /// Fails, and gives 0, on a number that no effect has and that would overflow in the conversion.
    double bounded(double number, const std::string& place, int line);

    const std::optional<Problem>& error() const { return error_; }
    Problems takeNotes() { return notes_.take(); }

private:
    ProblemList notes_;
    std::set<std::string> said_; ///< each note as the command line prints it
    std::optional<Problem> error_;
    bool sawDecimalComma_ = false;
};

} // namespace driftless
