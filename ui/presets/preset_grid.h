#pragma once

#include "ui/presets/preset_library.h"
#include "ui/presets/thumbnails.h"

#include <QListWidget>
#include <QTimer>

namespace driftless {

/// Presets as cards with live thumbnails. Only the cards in sight are played, and none while it is hidden.
class PresetGrid : public QListWidget {
    Q_OBJECT

public:
    explicit PresetGrid(QWidget* parent = nullptr);

    void setPresets(std::vector<Preset> presets);
    std::optional<Preset> presetAt(int row) const;
    const Thumbnails& thumbnails() const { return thumbnails_; }

    /// Otherwise thumbnails move only while the mouse is over the grid.
    void setAlwaysMoving(bool moving);
    /// Every card in sight has a picture.
    bool isSettled() const;

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    std::vector<Thumbnails::Key> effectsInSight() const;
    bool isMoving() const { return alwaysMoving_ || underMouse(); }
    void animate();

    std::vector<Preset> presets_;
    Thumbnails thumbnails_;
    QTimer nextFrame_;
    bool alwaysMoving_ = false;
};

} // namespace driftless
