#pragma once

#include "ui/export/reel.h"
#include "ui/preview/backdrop.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace driftless {

/// Plays a reel at its frame rate, or lays it out as its sheet.
class ReelView : public QWidget {
    Q_OBJECT

public:
    explicit ReelView(QWidget* parent = nullptr);

    /// Null shows nothing.
    void setReel(std::shared_ptr<const Reel> reel);
    const Reel* reel() const { return reel_.get(); }
    void setShowsSheet(bool showsSheet);
    bool isSheetShown() const { return showsSheet_ && reel_ && reel_->plan.sheetWidth > 0; }
    void setBackdrop(Backdrop backdrop);

    std::int64_t frame() const { return frame_; }
    bool isPlaying() const { return timer_.isActive(); }
    /// It plays on from the frame that it shows.
    void setPlaying(bool playing);
    void pauseAt(std::int64_t frame);

signals:
    /// Of the reel, the frame or whether it plays.
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void tick();
    void showFrame(std::int64_t frame);
    QImage backdropOf(QSizeF size) const;
    void paintCell(QPainter& painter, const QRectF& cell, const QImage& backdrop, std::int64_t frame) const;
    void paintFrame(QPainter& painter, const QRectF& place) const;
    void paintSheet(QPainter& painter, const QRectF& place) const;

    std::shared_ptr<const Reel> reel_;
    bool showsSheet_ = false;
    Backdrop backdrop_;
    std::int64_t frame_ = 0;
    std::int64_t resumedAt_ = 0; ///< the frame at which `clock_` started
    QElapsedTimer clock_;
    QTimer timer_;
};

} // namespace driftless
