#include "ui/playback/transport_bar.h"

#include "ui/playback/playback.h"
#include "ui/playback/transport_actions.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMouseEvent>
#include <QSlider>
#include <QStyle>
#include <QToolButton>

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

TransportBar::TransportBar(Playback& playback, QWidget* parent)
    : QWidget(parent), playback_(playback), actions_(new TransportActions(playback, this)),
      slider_(new ScrubSlider(this)), time_(new QLabel(this)), speed_(new QComboBox(this)),
      frameRate_(new QComboBox(this)) {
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
    for (QWidget* widget : std::initializer_list<QWidget*>{time_, speed_, frameRate_}) {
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
    connect(slider_, &QSlider::valueChanged, this,
            [this](int value) { playback_.seek(playback_.span() * value / slider_->maximum()); });
    connect(slider_, &QSlider::sliderPressed, this, [this] {
        resumesAfterScrub_ = playback_.isPlaying();
        playback_.pause();
    });
    connect(slider_, &QSlider::sliderReleased, this, [this] { playback_.setPlaying(resumesAfterScrub_); });

    // A fixed size spares the toolbar a new layout with every frame.
    time_->setFixedSize(fontMetrics().size(0, "00.00 / 000.00 s") + QSize(4, 4));
    time_->setAlignment(Qt::AlignCenter);
    time_->setTextFormat(Qt::PlainText);
    time_->setProperty("role", "muted");
    time_->setToolTip(tr("The time played, after any prewarm. The timeline shows the place in the cycle."));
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
    const double span = playback_.span();
    if (!slider_->isSliderDown()) {
        const QSignalBlocker blocker(slider_);
        slider_->setValue(qRound(playback_.playhead() / span * slider_->maximum()));
    }
    const int decimals = span < 100 ? 2 : span < 1000 ? 1 : 0;
    time_->setText(tr("%L1 / %L2 s").arg(playback_.playhead(), 0, 'f', decimals).arg(span, 0, 'f', decimals));
}

void TransportBar::showSettings() {
    speed_->setCurrentIndex(speed_->findData(playback_.speed()));
    frameRate_->setCurrentIndex(frameRate_->findData(playback_.simulatedFrameRate()));
}

} // namespace driftless
