#include "ui/shell/status_readout.h"

#include "ui/playback/playback.h"
#include "ui/style/theme.h"

#include <QLabel>

namespace driftless {
namespace {

/// A label never shrinks, so that its neighbors hold still as its digits change.
void showFigure(QLabel& label, const QString& text) {
    label.setText(text);
    label.setMinimumWidth(std::max(label.minimumWidth(), label.sizeHint().width()));
}

} // namespace

StatusReadout::StatusReadout(const Playback& playback, QWidget* parent)
    : QStatusBar(parent), playback_(playback),
      tooHeavy_(
          addFigure("tooHeavy", tr("The effect plays slower than real time here. Its result is the same."))),
      time_(addFigure("time", tr("The simulation's clock"))),
      alive_(addFigure("alive", tr("Particles and bodies alive, and the room that there is for them"))),
      skipped_(addFigure("skipped", tr("Requests that found their pool full"))),
      simulation_(addFigure("simulationMs", tr("The time that it took to simulate the last frame"))),
      draw_(addFigure("drawMs", tr("The time that it took to draw the last frame"))) {
    setSizeGripEnabled(false);
    setStyleProperty(*tooHeavy_, "role", "warning");
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::milliseconds(100));
    const auto refreshSoon = [this] {
        if (!delay_.isActive())
            delay_.start();
    };
    connect(&playback, &Playback::frameChanged, this, refreshSoon);
    connect(&playback, &Playback::statusChanged, this, refreshSoon);
    connect(&delay_, &QTimer::timeout, this, &StatusReadout::refresh);
    refresh();
}

QLabel* StatusReadout::addFigure(const char* name, const QString& help) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setProperty("role", "muted");
    label->setToolTip(help);
    label->setAccessibleDescription(help);
    label->setContentsMargins(8, 0, 8, 0);
    addPermanentWidget(label);
    return label;
}

void StatusReadout::refresh() {
    const Frame& frame = playback_.frame();
    showFigure(*time_, tr("Played %L1 s").arg(frame.time, 0, 'f', 2));
    showFigure(*alive_, tr("Alive %L1 / %L2").arg(frame.alive).arg(frame.capacity));
    showFigure(*skipped_, tr("Skipped %L1").arg(frame.skipped));
    showFigure(*simulation_, tr("Simulation %L1 ms").arg(frame.simulationMs, 0, 'f', 2));
    const QString drawn = frame.resolution < 1
                              ? tr("Draw %L2 ms at %L1% resolution").arg(qRound(frame.resolution * 100))
                              : tr("Draw %L1 ms");
    showFigure(*draw_, drawn.arg(frame.drawMs, 0, 'f', 2));
    setStyleProperty(*skipped_, "role", frame.skipped > 0 ? "warning" : "muted");

    const std::optional<double> share = playback_.slowdown();
    tooHeavy_->setText(share ? tr("Too heavy for real time: %1% speed").arg(qRound(*share * 100))
                             : QString());
}

} // namespace driftless
