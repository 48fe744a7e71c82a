#pragma once

#include "core/effect/message.h"

#include <tl/expected.hpp>

namespace driftless {

enum class Severity { Error, Warning };

/// Something wrong with an effect, a file or a job: the place and the cause.
struct Problem {
    Message message;
    std::string path; ///< such as emitters[0].motion.drag; empty if it is about the whole
    int line = 0;     ///< from 1; 0 if unknown
    Severity severity = Severity::Error;
};

using Problems = std::vector<Problem>;

template <typename T>
using Result = tl::expected<T, Problem>;

inline tl::unexpected<Problem> failure(Text text, std::vector<std::string> arguments = {},
                                       std::vector<Message> causes = {}) {
    return tl::unexpected<Problem>(Problem{{text, std::move(arguments), std::move(causes)}});
}

bool hasErrors(const Problems& problems);

/// One line in English: "file:line: error: path: cause", without the parts that are unknown.
std::string describe(const Problem& problem, std::string_view file = {});

} // namespace driftless
