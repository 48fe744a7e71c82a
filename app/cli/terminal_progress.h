#pragma once

#include "core/parallel/progress.h"

#include <string>

namespace driftless {

/// Shows a percentage if stderr is a terminal. While it lives, Ctrl+C and the like cancel the job instead of
/// ending the program, so that the job can clean up.
class TerminalProgress {
public:
    explicit TerminalProgress(std::string label);
    TerminalProgress(const TerminalProgress&) = delete;
    TerminalProgress& operator=(const TerminalProgress&) = delete;
    ~TerminalProgress();

    Progress callback();

private:
    bool show(double fraction);

    std::string label_;
    bool onTerminal_;
    int shownPercent_ = -1;
};

} // namespace driftless
