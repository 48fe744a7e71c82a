#include "ui/panels/panel.h"

#include "ui/document/document.h"
#include "ui/panels/page_deck.h"
#include "ui/playback/playback.h"
#include "ui/threads/background_job.h"

#include <QLabel>
#include <QStackedLayout>

#include <mutex>

namespace driftless {

namespace {

QLabel* centeredLabel(const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setProperty("role", role);
    return label;
}

} // namespace

/// Holds the reader that waits for the playing thread.
class Panel::Mailbox {
public:
    Reader exchange(Reader reader) {
        const std::scoped_lock lock(mutex_);
        return std::exchange(reader_, std::move(reader));
    }

private:
    std::mutex mutex_;
    Reader reader_;
};

Panel::Panel(Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent), document_(document), playback_(playback), stack_(new QStackedLayout(this)),
      emptyTitle_(centeredLabel("heading")), emptyHint_(centeredLabel("muted")) {
    auto* empty = new QWidget;
    auto* column = new QVBoxLayout(empty);
    column->setContentsMargins(40, 0, 40, 0);
    column->addStretch();
    column->addWidget(emptyTitle_);
    column->addWidget(emptyHint_);
    column->addStretch();
    stack_->addWidget(empty);

    // Numbers that change faster than this cannot be read anyway.
    refreshTimer_.setInterval(160);
    refreshTimer_.setSingleShot(true);
    connect(&refreshTimer_, &QTimer::timeout, this, &Panel::catchUp);
    connect(&document, &Document::changed, this, &Panel::invalidate);
    connect(&document, &Document::selectionChanged, this, &Panel::followSelection);
    connect(&playback, &Playback::frameChanged, this, &Panel::followFrame);
    connect(&playback, &Playback::timeChanged, this, &Panel::showPlayhead);
    // A reading that waits for the next frame would wait for good after a pause.
    connect(&playback, &Playback::playingChanged, this, [this] {
        stopReading();
        catchUp();
    });
    followSelection();
}

bool Panel::showPage(const QString& key) {
    auto* deck = findChild<PageDeck*>();
    return deck && deck->showPage(key);
}

bool Panel::isSettled() const {
    return !active_ || (playback_.isSettled() && !reading_ && !refreshTimer_.isActive() &&
                        std::ranges::none_of(jobs_, &BackgroundJob::isBusy));
}

QString Panel::emptyReason() const {
    return stack_->currentIndex() == 0 ? emptyTitle_->text() : QString();
}

void Panel::setContent(QWidget* content) {
    stack_->addWidget(content);
    showContent();
    if (auto* deck = qobject_cast<PageDeck*>(content))
        connect(deck, &PageDeck::arranged, this, &Panel::catchUp);
}

void Panel::showContent() {
    stack_->setCurrentIndex(1);
}

void Panel::showEmpty(const QString& title, const QString& hint) {
    emptyTitle_->setText(title);
    emptyHint_->setText(hint);
    stack_->setCurrentIndex(0);
}

void Panel::invalidate() {
    stale_ = true;
    catchUp();
}

void Panel::watch(const BackgroundJob& job) {
    jobs_.append(&job);
    connect(&job, &BackgroundJob::failed, this, [this] {
        showEmpty(tr("Not enough memory"),
                  tr("This panel plays a copy of the effect. Lower a capacity to make room."));
    });
}

Chart* Panel::makeTimeChart(const QString& name) {
    auto* chart = new Chart(ChartKind::Stream, name);
    timeCharts_.append(chart);
    connect(chart, &Chart::clicked, this, [this](double time) { playback_.seek(std::max(0.0, time)); });
    return chart;
}

void Panel::readSimulation(Reader reader) {
    // With slow frames, a reading that each newer one replaced would never arrive.
    readsAgain_ = std::exchange(reading_, true);
    if (readsAgain_)
        return;
    // Setting a probe costs a frame, and while playing the next one comes anyway.
    const bool waitsForFrame = mailbox_ && playback_.isPlaying();
    // A new probe gets a new mailbox, or the old one could take the reader and have its result dropped.
    if (!waitsForFrame)
        mailbox_ = std::make_shared<Mailbox>();
    mailbox_->exchange(std::move(reader));
    if (!waitsForFrame)
        setProbe();
}

void Panel::setProbe() {
    playback_.setProbe(this, [this, mailbox = mailbox_](const ProbeContext& context) -> ProbeResult {
        const Reader reader = mailbox->exchange({});
        if (!reader)
            return {};
        return [this, result = reader(context.simulation)] {
            result();
            reading_ = false;
            if (readsAgain_)
                refreshTimer_.start();
        };
    });
}

void Panel::stopReading() {
    reading_ = false;
    mailbox_.reset();
    playback_.setProbe(this, {});
}

std::optional<std::size_t> Panel::emitter() const {
    const std::size_t count = document_.effect().emitters.size();
    return count == 0 ? std::nullopt : std::optional(emitter_ < count ? emitter_ : 0);
}

void Panel::showEvent(QShowEvent*) {
    active_ = true;
    catchUp();
}

void Panel::hideEvent(QHideEvent*) {
    if (!std::exchange(active_, false))
        return;
    refreshTimer_.stop();
    stopReading();
    suspend();
}

void Panel::catchUp() {
    if (!active_)
        return;
    const bool otherEmitter = std::exchange(emitterChanged_, false);
    if (std::exchange(stale_, false))
        rebuild();
    if (otherEmitter)
        changeEmitter();
    refresh();
    showPlayhead();
}

void Panel::followSelection() {
    const Selection selection = document_.selection();
    if (selection.kind != ItemKind::Emitter || selection.index == emitter_)
        return;
    emitter_ = selection.index;
    emitterChanged_ = true;
    catchUp();
}

void Panel::followFrame() {
    // Reading the simulation publishes a frame too, which must not set off another reading.
    const std::pair<const void*, double> frame{playback_.frame().effect.get(), playback_.frame().time};
    if (active_ && std::exchange(lastFrame_, frame) != frame && !refreshTimer_.isActive())
        refreshTimer_.start();
}

void Panel::showPlayhead() {
    if (!active_)
        return;
    for (Chart* chart : std::as_const(timeCharts_))
        chart->setPlayhead(playback_.time());
}

} // namespace driftless
