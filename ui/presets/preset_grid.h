#pragma once

#include "ui/presets/preset_library.h"
#include "ui/presets/thumbnails.h"

#include <QListWidget>
#include <QTimer>

namespace driftless {

/// Presets as cards with live thumbnails, under the headings of their categories. Only the cards in sight are
/// played, and none while it is hidden.
class PresetGrid : public QListWidget {
    Q_OBJECT

public:
    explicit PresetGrid(QWidget* parent = nullptr);

    void setPresets(std::vector<Preset> presets);
    std::optional<Preset> presetAt(int row) const;
    const Thumbnails& thumbnails() const { return thumbnails_; }

    /// An item also holds the heading above it and, at the end of a section, the rest of its line.
    QSize itemSizeAt(int row) const;
    QRect cardIn(const QRect& item) const;
    QModelIndex indexAt(const QPoint& point) const override;

    /// Before it is shown. Cards grow from this width to fill their lines.
    void setNarrowestCard(int pixels) { narrowestCard_ = pixels; }
    void setDaylight(bool byDay);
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
    void paintHeadings(QPainter& painter) const;
    void animate();

    struct Section {
        QString heading;
        int first = 0;
        int end = 0;
    };

    const Section& sectionAt(int row) const;

    std::vector<Preset> presets_;
    std::vector<Section> sections_;
    int narrowestCard_ = 96;
    int columns_ = 1;
    QSize cardSize_{1, 1};
    Thumbnails thumbnails_;
    QTimer nextFrame_;
    bool alwaysMoving_ = false;
};

} // namespace driftless
