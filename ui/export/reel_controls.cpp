#include "ui/export/reel_controls.h"

#include "ui/export/reel_view.h"
#include "ui/style/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace driftless {

ReelControls::ReelControls(ReelView& view, QWidget* parent)
    : QWidget(parent), view_(view), play_(new QToolButton(this)), slider_(new QSlider(Qt::Horizontal, this)),
      number_(new QLabel(this)) {
    play_->setObjectName("exportPlay");
    play_->setAutoRaise(true);
    slider_->setObjectName("exportFrame");
    slider_->setAccessibleName(tr("Frame"));
    number_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins({});
    line->addWidget(play_);
    line->addWidget(slider_, 1);
    line->addWidget(number_);

    connect(play_, &QToolButton::clicked, &view, [&view] { view.setPlaying(!view.isPlaying()); });
    connect(slider_, &QSlider::valueChanged, &view, &ReelView::pauseAt);
    connect(slider_, &QSlider::sliderPressed, &view, [&view] { view.setPlaying(false); });
    connect(&view, &ReelView::changed, this, &ReelControls::follow);
    follow();
}

void ReelControls::follow() {
    const int frames = view_.reel() != nullptr ? static_cast<int>(view_.reel()->plan.frames) : 1;
    setEnabled(view_.reel() != nullptr && !view_.isSheetShown());
    if (const QString does = view_.isPlaying() ? tr("Pause") : tr("Play"); does != play_->toolTip()) {
        play_->setIcon(themedIcon(view_.isPlaying() ? "pause" : "play"));
        play_->setToolTip(does);
        play_->setAccessibleName(does);
    }
    const QSignalBlocker blocker(slider_);
    slider_->setRange(0, frames - 1);
    slider_->setValue(static_cast<int>(view_.frame()));
    const QString pattern = "%1 / %2";
    number_->setMinimumWidth(number_->fontMetrics().horizontalAdvance(pattern.arg(frames).arg(frames)) + 8);
    number_->setText(pattern.arg(view_.frame() + 1).arg(frames));
}

} // namespace driftless
