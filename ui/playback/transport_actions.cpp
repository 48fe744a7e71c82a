#include "ui/playback/transport_actions.h"

#include "ui/playback/playback.h"
#include "ui/style/icons.h"

#include <QAction>
#include <QMenu>

namespace driftless {
namespace {

QAction* transportAction(QObject* parent, const char* name, const QString& text,
                         const QKeySequence& keys = {}) {
    auto* action = new QAction(themedIcon(name), text, parent);
    action->setObjectName(name);
    action->setShortcut(keys);
    if (!keys.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
    return action;
}

} // namespace

TransportActions::TransportActions(Playback& playback, QObject* parent)
    : QObject(parent), playPause(transportAction(this, "play", tr("Play"), Qt::Key_Space)),
      restart(transportAction(this, "restart", tr("Restart"), Qt::Key_Home)),
      stepBack(transportAction(this, "step-back", tr("Step Back"), Qt::Key_Comma)),
      stepForward(transportAction(this, "step-forward", tr("Step Forward"), Qt::Key_Period)),
      autoReplay(new QAction(tr("Replay One-Shot Effects"), this)),
      hitch(transportAction(this, "hitch", tr("Hitch"))),
      catchUp(new QAction(tr("Catch Up After Long Frames"), this)) {
    playPause->setToolTip(tr("Play or pause (Space)"));
    playPause->setAutoRepeat(false);
    hitch->setToolTip(tr("Hitch: stall for half a second, to see what a long frame does"));
    catchUp->setToolTip(tr("Repay the time of a long frame, instead of cutting it to 0.1 s"));
    autoReplay->setCheckable(true);
    catchUp->setCheckable(true);

    connect(playPause, &QAction::triggered, &playback,
            [&playback] { playback.setPlaying(!playback.isPlaying()); });
    connect(restart, &QAction::triggered, &playback, &Playback::restart);
    connect(stepBack, &QAction::triggered, &playback, [&playback] { playback.step(-1); });
    connect(stepForward, &QAction::triggered, &playback, [&playback] { playback.step(1); });
    connect(autoReplay, &QAction::triggered, &playback, &Playback::setAutoReplay);
    connect(hitch, &QAction::triggered, &playback, [&playback] { playback.hitch(); });
    connect(catchUp, &QAction::triggered, &playback, [&playback](bool catchesUp) {
        playback.setLongFramePolicy(catchesUp ? LongFramePolicy::CatchUp : LongFramePolicy::Clamp);
    });

    const auto showState = [this, &playback] {
        playPause->setText(playback.isPlaying() ? tr("Pause") : tr("Play"));
        playPause->setIcon(themedIcon(playback.isPlaying() ? "pause" : "play"));
        autoReplay->setChecked(playback.autoReplays());
        catchUp->setChecked(playback.longFramePolicy() == LongFramePolicy::CatchUp);
    };
    connect(&playback, &Playback::playingChanged, this, showState);
    connect(&playback, &Playback::settingsChanged, this, showState);
    showState();
}

void TransportActions::addTo(QMenu& menu) const {
    menu.addActions({playPause, restart, stepBack, stepForward});
    menu.addSeparator();
    menu.addAction(autoReplay);
    menu.addSeparator();
    menu.addActions({hitch, catchUp});
}

} // namespace driftless
