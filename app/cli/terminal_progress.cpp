#include "app/cli/terminal_progress.h"

#include <fmt/format.h>

#include <atomic>
#include <csignal>

#include <unistd.h>

namespace driftless {
namespace {

std::atomic<bool> wasInterrupted{false};

void noteInterruption(int /*signal*/) {
    wasInterrupted = true;
}

void handleInterruptions(void (*handler)(int)) {
    // One that is ignored, as under nohup, stays ignored.
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        if (std::signal(signal, handler) == SIG_IGN)
            std::signal(signal, SIG_IGN);
}

} // namespace

TerminalProgress::TerminalProgress(std::string label)
    : label_(std::move(label)), onTerminal_(isatty(STDERR_FILENO) != 0) {
    handleInterruptions(&noteInterruption);
}

TerminalProgress::~TerminalProgress() {
    handleInterruptions(SIG_DFL);
    if (shownPercent_ >= 0)
        std::fputs("\r\x1b[K", stderr);
}

Progress TerminalProgress::callback() {
    return [this](double fraction) { return show(fraction); };
}

bool TerminalProgress::show(double fraction) {
    constexpr int barWidth = 30;
    const int percent = std::clamp(static_cast<int>(fraction * 100), 0, 100);
    if (onTerminal_ && percent != shownPercent_) {
        shownPercent_ = percent;
        const std::string bar(percent * barWidth / 100, '#');
        std::fputs(fmt::format("\r{} [{:{}}] {}%", label_, bar, barWidth, percent).c_str(), stderr);
    }
    return !wasInterrupted;
}

} // namespace driftless
