#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace driftless {

class Playback;

/// The commands of playback, with their icons and shortcuts, kept in step with it.
class TransportActions : public QObject {
    Q_OBJECT

public:
    explicit TransportActions(Playback& playback, QObject* parent = nullptr);

    void addTo(QMenu& menu) const;

    QAction* const playPause;
    QAction* const restart;
    QAction* const stepBack;
    QAction* const stepForward;
    QAction* const autoReplay;
    QAction* const hitch;
    QAction* const catchUp;
};

} // namespace driftless
