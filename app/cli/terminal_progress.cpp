#include "app/cli/terminal_progress.h"

#include "core/exchange/output/terminal.h"

#include <fmt/format.h>

#include <atomic>
#include <csignal>

namespace driftless {
namespace {

constexpr int barWidth = 30;
#ifdef SIGHUP
constexpr int hangUp = SIGHUP;
#else
constexpr int hangUp = SIGBREAK;
#endif

std::atomic<bool> wasInterrupted{false};

void noteInterruption(int /*signal*/) {
    wasInterrupted = true;
}

void handleInterruptions(void (*handler)(int)) {
    // One that is ignored, as under nohup, stays ignored.
    for (const int signal : {SIGINT, SIGTERM, hangUp})
        if (std::signal(signal, handler) == SIG_IGN)
            std::signal(signal, SIG_IGN);
}

std::string progressLine(const std::string& label, int percent) {
    return fmt::format("{} [{:{}}] {}%", label, std::string(percent * barWidth / 100, '#'), barWidth,
                       percent);
}

} // namespace

TerminalProgress::TerminalProgress(std::string label)
    : label_(std::move(label)), onTerminal_(isTerminal(stderr)) {
    handleInterruptions(&noteInterruption);
}

TerminalProgress::~TerminalProgress() {
    handleInterruptions(SIG_DFL);
    // With spaces, since a console of Windows need not know escape codes.
    if (shownPercent_ >= 0)
        writeText(stderr, '\r' + std::string(progressLine(label_, 100).size(), ' ') + '\r');
}

Progress TerminalProgress::callback() {
    return [this](double fraction) { return show(fraction); };
}

bool TerminalProgress::show(double fraction) {
    const int percent = std::clamp(static_cast<int>(fraction * 100), 0, 100);
    if (onTerminal_ && percent != shownPercent_) {
        shownPercent_ = percent;
        writeText(stderr, '\r' + progressLine(label_, percent));
    }
    return !wasInterrupted;
}

} // namespace driftless
