#include "ui/shell/screenshot.h"

#include "core/format/files.h"
#include "ui/presets/preset_browser.h"
#include "ui/presets/preset_grid.h"
#include "ui/preview/preview_panel.h"
#include "ui/shell/bottom_tabs.h"
#include "ui/shell/editor.h"

#include <QBuffer>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QTimer>

namespace driftless {
namespace {

using namespace std::chrono_literals;

void runEventsFor(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Gives up after a while, so that an effect that is too heavy still gets its picture.
void runEventsUntil(const std::function<bool()>& done, std::chrono::seconds patience) {
    const QDeadlineTimer deadline(patience);
    do
        runEventsFor(50ms);
    while (!done() && !deadline.hasExpired());
}

} // namespace

Result<void> saveScreenshot(Editor& editor, const std::filesystem::path& file) {
    const Panels& panels = editor.window.panels();
    const auto isSettled = [&] {
        return panels.preview->isSettled() && panels.tabs->isSettled() && panels.presets->grid().isSettled();
    };
    if (editor.playback.isPlaying()) {
        const double moment = std::min(1.5, editor.playback.span() / 3);
        runEventsUntil([&] { return editor.playback.time() >= moment; }, 10s);
        runEventsUntil([&] { return panels.presets->grid().isSettled(); }, 30s);
    } else {
        runEventsUntil(isSettled, 120s);
        // Charts and the status bar follow a little after the frame.
        runEventsFor(700ms);
        runEventsUntil(isSettled, 30s);
    }

    QBuffer png;
    editor.window.grab().save(&png, "PNG");
    return writeFileAtomically(file, png.data().toStdString());
}

} // namespace driftless
