#pragma once

#include "ui/export/reel.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace driftless {

/// Plays a reel at its frame rate, or lays it out as its sheet.
class ReelView : public QWidget {
    Q_OBJECT

public:
    enum class Backdrop { Checkerboard, Black, White };

    explicit ReelView(QWidget* parent = nullptr);

    /// Null shows nothing.
    void setReel(std::shared_ptr<const Reel> reel);
    const Reel* reel() const { return reel_.get(); }
    void setShowsSheet(bool showsSheet);
    void setBackdrop(Backdrop backdrop);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool isSheetShown() const { return showsSheet_ && reel_ && reel_->plan.sheetWidth > 0; }
    void tick();
    QBrush backdropBrush() const;
    void paintFrame(QPainter& painter, const QRectF& place) const;
    void paintSheet(QPainter& painter, const QRectF& place) const;

    std::shared_ptr<const Reel> reel_;
    bool showsSheet_ = false;
    Backdrop backdrop_ = Backdrop::Checkerboard;
    std::int64_t frame_ = 0;
    QElapsedTimer clock_;
    QTimer timer_;
};

} // namespace driftless
