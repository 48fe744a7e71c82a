#include "ui/preview/playback_notice.h"

#include "ui/playback/playback.h"
#include "ui/preview/backdrop_source.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace driftless {

PlaybackNotice::PlaybackNotice(Playback& playback, const BackdropSource& backdrop, QWidget* parent)
    : QFrame(parent), playback_(playback), backdrop_(backdrop), label_(new QLabel(this)),
      progress_(new QProgressBar(this)), cancel_(new QToolButton(this)) {
    setObjectName("previewNotice");
    label_->setTextFormat(Qt::PlainText);
    progress_->setTextVisible(false);
    progress_->setFixedSize(120, 8);
    cancel_->setText(tr("Cancel"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 10, 5);
    row->addWidget(label_);
    row->addWidget(progress_);
    row->addWidget(cancel_);

    afterHitch_.setSingleShot(true);
    afterHitch_.setInterval(5000);
    connect(&playback, &Playback::hitched, &afterHitch_, qOverload<>(&QTimer::start));
    connect(&afterHitch_, &QTimer::timeout, this, &PlaybackNotice::refresh);
    connect(&playback, &Playback::statusChanged, this, &PlaybackNotice::refresh);
    connect(&playback, &Playback::frameChanged, this, &PlaybackNotice::refresh);
    connect(&backdrop, &BackdropSource::changed, this, &PlaybackNotice::refresh);
    connect(cancel_, &QToolButton::clicked, &playback, &Playback::cancel);
    hide();
}

PlaybackNotice::Line PlaybackNotice::mostPressing() const {
    const Frame& frame = playback_.frame();
    if (!playback_.failure().isEmpty())
        return {playback_.failure(), "error"};
    if (playback_.progress())
        return {playback_.time() > 0 ? tr("Simulating up to %L1 s").arg(playback_.time(), 0, 'f', 2)
                                     : tr("Starting the effect…")};
    if (afterHitch_.isActive() && playback_.longFramePolicy() == LongFramePolicy::Clamp)
        return {tr("Long frames are clamped: %L1 s lost").arg(frame.lostSeconds, 0, 'f', 2)};
    if (afterHitch_.isActive())
        return {tr("Long frames are caught up: %L1 s owed, none lost").arg(frame.owedSeconds, 0, 'f', 2)};
    if (const std::optional<double> share = playback_.slowdown())
        return {tr("Too heavy for real time: playing at %L1% speed").arg(*share * 100, 0, 'g', 2), "warning"};
    if (!frame.textureWarnings.empty())
        return {translated(frame.textureWarnings.front()), "warning"};
    return {backdrop_.warning(), "warning"};
}

void PlaybackNotice::refresh() {
    const Line line = mostPressing();
    const bool seeking = playback_.progress().has_value();
    progress_->setValue(qRound(playback_.progress().value_or(0) * 100));
    if (line.text == label_->text())
        return;
    label_->setText(line.text);
    setStyleProperty(*label_, "role", line.role);
    progress_->setVisible(seeking);
    cancel_->setVisible(seeking);
    setAttribute(Qt::WA_TransparentForMouseEvents, !seeking);
    setVisible(!line.text.isEmpty());
    place();
}

void PlaybackNotice::place() {
    constexpr int margin = 10;
    constexpr int scaleBarRoom = 130;
    const int widest = std::max(240, parentWidget()->width() - 2 * scaleBarRoom);
    label_->setWordWrap(false);
    layout()->activate();
    QSize size = sizeHint();
    if (size.width() > widest) {
        label_->setWordWrap(true);
        layout()->activate();
        size = {widest, heightForWidth(widest)};
    }
    setGeometry(QRect(
        {(parentWidget()->width() - size.width()) / 2, parentWidget()->height() - size.height() - margin},
        size));
}

} // namespace driftless
