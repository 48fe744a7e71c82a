#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;
class QProgressBar;
class QToolButton;

namespace driftless {

class BackdropSource;
class Playback;

/// A line over the preview for the most pressing of: a failure, a long seek, a hitch, a slowdown and an image
/// that cannot be read. It is hidden while there is none.
class PlaybackNotice : public QFrame {
    Q_OBJECT

public:
    PlaybackNotice(Playback& playback, const BackdropSource& backdrop, QWidget* parent);

    /// Sits at the bottom of its parent.
    void place();

private:
    struct Line {
        QString text;
        const char* role = "";
    };

    Line mostPressing() const;
    void refresh();

    Playback& playback_;
    const BackdropSource& backdrop_;
    QLabel* label_;
    QProgressBar* progress_;
    QToolButton* cancel_;
    QTimer afterHitch_;
};

} // namespace driftless
