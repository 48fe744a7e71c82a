#pragma once

#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace driftless {

class ReelView;

/// Pauses a reel and scrubs through its frames.
class ReelControls : public QWidget {
    Q_OBJECT

public:
    ReelControls(ReelView& view, QWidget* parent);

private:
    void follow();

    ReelView& view_;
    QToolButton* play_;
    QSlider* slider_;
    QLabel* number_;
};

} // namespace driftless
