#include "ui/panels/drift/verify_page.h"

#include "core/analysis/timing.h"
#include "ui/charts/chart_ticks.h"
#include "ui/charts/value_table.h"
#include "ui/panels/caption.h"
#include "ui/panels/drift/drift_study.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace driftless {

VerifyPage::VerifyPage(QWidget* parent)
    : QWidget(parent), verdict_(new Caption), again_(new QPushButton),
      table_(new ValueTable(tr("State hashes"))) {
    table_->setColumns(
        {tr("Frame rate"), tr("Frames"), tr("Alive"), tr("Hash of the whole state"), tr("Result")});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addWidget(rowOf({verdict_, again_}));
    column->addWidget(table_);
    connect(again_, &QPushButton::clicked, this, [this] {
        job_.cancel();
        playing_ = !playing_;
        if (playing_)
            states_.clear();
        playNext();
    });
}

void VerifyPage::verify(std::shared_ptr<const Effect> effect, std::vector<FrameRate> rates) {
    if (std::ranges::none_of(rates, &FrameRate::uneven))
        rates.push_back({60, true});
    if (effect == effect_ && rates == rates_)
        return;
    effect_ = std::move(effect);
    rates_ = std::move(rates);
    // Halfway through a one-shot effect there is still something alive to compare.
    seconds_ = std::clamp(showcaseSpan(*effect_) / (effect_->loop ? 1 : 2), 0.1, 5.0);
    states_.clear();
    job_.cancel();
    playing_ = isVisible();
    if (playing_)
        playNext();
}

void VerifyPage::showEvent(QShowEvent*) {
    playing_ = true;
    playNext();
}

void VerifyPage::hideEvent(QHideEvent*) {
    playing_ = false;
    job_.cancel();
}

void VerifyPage::playNext() {
    playing_ = playing_ && !isDone();
    showStates();
    if (!playing_)
        return;
    job_.start([this, effect = effect_, rate = rates_[states_.size()],
                seconds = seconds_](const Progress& progress) {
        return [this, state = playAtRate(compile(*effect), rate, seconds, progress)] {
            if (state)
                states_.push_back(*state);
            playNext();
        };
    });
}

void VerifyPage::showStates() {
    QList<QList<TableCell>> rows;
    for (const FrameRate rate : rates_)
        rows.append({{rateLabel(rate)}});
    for (qsizetype index = 0; index < std::ssize(states_); ++index) {
        const PlayedState& state = states_[index];
        const bool same = state.hash == states_.front().hash;
        rows[index] += {TableCell::count(state.frames),
                        TableCell::count(state.alive),
                        {QString("%1").arg(static_cast<qulonglong>(state.hash), 16, 16, QChar('0'))},
                        same ? TableCell{tr("Same"), {}, &ThemeColors::success}
                             : TableCell{tr("Differs"), {}, &ThemeColors::error}};
    }
    table_->setRows(rows);
    again_->setText(playing_ ? tr("Stop") : tr("Play Again"));
    const QString seconds = numberLabel(seconds_, 3);
    if (!allIdentical(states_))
        verdict_->say(tr("After %1 s the states differ. This is a fault in Driftless.").arg(seconds),
                      &ThemeColors::error);
    else if (isDone())
        verdict_->say(tr("After %1 s your effect is the same, bit for bit, at every rate.").arg(seconds),
                      &ThemeColors::success);
    else
        verdict_->say(playing_ ? tr("Playing %1 s of your effect at each rate…").arg(seconds)
                               : tr("Stopped."),
                      &ThemeColors::mutedText);
}

} // namespace driftless
