#include "ui/playback/transport_bar.h"

#include "ui/document/document.h"
#include "ui/playback/cycle_clock.h"
#include "ui/playback/playback.h"
#include "ui/playback/transport_actions.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMouseEvent>
#include <QSlider>
#include <QStyle>
#include <QToolButton>

#include <algorithm>

namespace driftless {
namespace {

/// Jumps to where it is clicked, and goes on as a drag from there.
class ScrubSlider : public QSlider {
public:
    explicit ScrubSlider(QWidget* parent) : QSlider(Qt::Horizontal, parent) {}

protected:
    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() != Qt::LeftButton)
            return;
        setSliderDown(true);
        mouseMoveEvent(event);
    }
    void mouseMoveEvent(QMouseEvent* event) override {
        constexpr int handleRadius = 6;
        if (isSliderDown())
            setSliderPosition(QStyle::sliderValueFromPosition(
                minimum(), maximum(), event->pos().x() - handleRadius, width() - 2 * handleRadius));
    }
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { setSliderDown(false); }
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QToolButton* transportButton(QAction* action, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

TransportBar::TransportBar(const Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent), document_(document), playback_(playback),
      actions_(new TransportActions(playback, this)), slider_(new ScrubSlider(this)), time_(new QLabel(this)),
      cycle_(new QToolButton(this)), speed_(new QComboBox(this)), frameRate_(new QComboBox(this)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setUpSlider();
    setUpChoices();

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 4, 0);
    row->setSpacing(2);
    for (QAction* action :
         {actions_->restart, actions_->stepBack, actions_->playPause, actions_->stepForward})
        row->addWidget(transportButton(action, this));
    row->addSpacing(8);
    row->addWidget(slider_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{time_, cycle_, speed_, frameRate_}) {
        row->addSpacing(4);
        row->addWidget(widget);
    }
    row->addWidget(transportButton(actions_->hitch, this));

    connect(&playback, &Playback::timeChanged, this, &TransportBar::showTime);
    connect(&playback, &Playback::settingsChanged, this, &TransportBar::showSettings);
    showTime();
    showSettings();
}

void TransportBar::setUpSlider() {
    slider_->setObjectName("timeSlider");
    slider_->setAccessibleName(tr("Time"));
    slider_->setRange(0, 10'000);
    slider_->setSingleStep(50);
    slider_->setPageStep(1000);
    slider_->setMinimumWidth(80);
    slider_->setFocusPolicy(Qt::TabFocus);
    connect(slider_, &QSlider::valueChanged, this, [this](int value) {
        const CycleClock clock(document_.effect());
        playback_.seek(clock.clockAt(clock.extent(playback_.span()) * value / slider_->maximum(),
                                     slider_->isSliderDown() ? scrubStart_ : playback_.playhead()));
    });
    connect(slider_, &QSlider::sliderPressed, this, [this] {
        scrubStart_ = playback_.playhead();
        resumesAfterScrub_ = playback_.isPlaying();
        playback_.pause();
    });
    connect(slider_, &QSlider::sliderReleased, this, [this] { playback_.setPlaying(resumesAfterScrub_); });

    // A fixed size spares the toolbar a new layout with every frame.
    time_->setFixedSize(fontMetrics().size(0, "00.00 / 000.00 s") + QSize(4, 4));
    time_->setAlignment(Qt::AlignCenter);
    time_->setTextFormat(Qt::PlainText);
    time_->setProperty("role", "muted");

    cycle_->setObjectName("cycle");
    cycle_->setAutoRaise(true);
    cycle_->setFocusPolicy(Qt::TabFocus);
    cycle_->setToolTip(
        tr("The first cycles are a warm-up. Click to go between the first and the steady one."));
    connect(cycle_, &QToolButton::clicked, this, &TransportBar::switchCycle);
}

int TransportBar::cycleCount() const {
    const Effect& effect = document_.effect();
    return effect.loop && !effect.gravity ? std::max(1, qRound(playback_.span() / effect.duration)) : 1;
}

int TransportBar::cycleIndex() const {
    const double cycles = playback_.playhead() / document_.effect().duration + 1e-9;
    return static_cast<int>(std::min<double>(cycles, cycleCount() - 1));
}

void TransportBar::switchCycle() {
    const int last = cycleCount() - 1;
    const int wanted = cycleIndex() == last ? 0 : last;
    playback_.seek(
        std::max(0.0, playback_.playhead() + (wanted - cycleIndex()) * document_.effect().duration));
}

void TransportBar::setUpChoices() {
    speed_->setObjectName("playbackSpeed");
    speed_->setAccessibleName(tr("Playback speed"));
    for (const double speed : {0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0})
        speed_->addItem(tr("%L1×").arg(speed), speed);
    connect(speed_, &QComboBox::activated, this,
            [this] { playback_.setSpeed(speed_->currentData().toDouble()); });

    frameRate_->setObjectName("simulatedFrameRate");
    frameRate_->setAccessibleName(tr("Simulated frame rate"));
    frameRate_->addItem(tr("Display rate"), 0.0);
    for (const double rate : {10.0, 15.0, 24.0, 30.0, 60.0, 120.0, 144.0})
        frameRate_->addItem(tr("%L1 fps").arg(rate), rate);
    connect(frameRate_, &QComboBox::activated, this,
            [this] { playback_.setSimulatedFrameRate(frameRate_->currentData().toDouble()); });

    for (QComboBox* box : {speed_, frameRate_}) {
        box->setToolTip(box->accessibleName());
        box->setFocusPolicy(Qt::TabFocus);
    }
}

void TransportBar::showTime() {
    const CycleClock clock(document_.effect());
    const double span = clock.extent(playback_.span());
    const double time = std::max(0.0, clock.timelineTime(playback_.playhead()));
    if (!slider_->isSliderDown()) {
        const QSignalBlocker blocker(slider_);
        slider_->setValue(qRound(time / span * slider_->maximum()));
    }
    const int decimals = span < 100 ? 2 : span < 1000 ? 1 : 0;
    time_->setText(tr("%L1 / %L2 s").arg(time, 0, 'f', decimals).arg(span, 0, 'f', decimals));
    cycle_->setVisible(cycleCount() > 1);
    cycle_->setText(tr("Cycle %1").arg(cycleIndex() + 1));
}

void TransportBar::showSettings() {
    speed_->setCurrentIndex(speed_->findData(playback_.speed()));
    frameRate_->setCurrentIndex(frameRate_->findData(playback_.simulatedFrameRate()));
}

} // namespace driftless
