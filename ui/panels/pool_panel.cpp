#include "ui/panels/pool_panel.h"

#include "ui/charts/chart_ticks.h"
#include "ui/charts/value_table.h"
#include "ui/document/document.h"
#include "ui/panels/caption.h"
#include "ui/panels/page_deck.h"
#include "ui/panels/slot_grid.h"
#include "ui/panels/trace_series.h"
#include "ui/playback/playback.h"
#include "ui/style/icons.h"
#include "ui/style/wording.h"

#include <QComboBox>
#include <QPushButton>

namespace driftless {

namespace {

ChartData aliveChart(const PoolRecording& trace, const Effect& effect, std::size_t emitter) {
    const auto counter = [&](const QString& name, SeriesColor color, std::int64_t EmitterCounters::*count,
                             SeriesStyle style) {
        return seriesOf(
            trace, name, color, [=](const PoolSample& s) { return s.emitters[emitter].*count; }, style);
    };
    const std::int64_t capacity = poolCapacity(effect, emitter);
    ChartData content{
        timeAxis(),
        {PoolPanel::tr("Count"), PoolPanel::tr("slots"), true},
        {counter(PoolPanel::tr("Alive"), SeriesColor::Blue, &EmitterCounters::alive, SeriesStyle::Area),
         seriesOf(
             trace, PoolPanel::tr("Capacity"), SeriesColor::Orange,
             [=](const PoolSample&) { return capacity; }, SeriesStyle::Dashed)}};
    if (effect.emitters[emitter].emission.whenFull == WhenFull::Defer)
        content.series.append(counter(PoolPanel::tr("Waiting"), SeriesColor::Pink, &EmitterCounters::waiting,
                                      SeriesStyle::Line));
    ChartSeries skips{PoolPanel::tr("Skipped"), SeriesColor::Red, SeriesStyle::Marks, {}};
    std::int64_t skipped = 0;
    for (const PoolSample& sample : trace.samples()) {
        if (std::exchange(skipped, sample.emitters[emitter].skipped) < sample.emitters[emitter].skipped)
            skips.points.append({sample.time, 0});
    }
    if (skipped > 0)
        content.series.append(skips);
    return content;
}

QList<TableCell> counterRow(const Emitter& emitter, std::int64_t capacity, const EmitterCounters& counters) {
    QList<TableCell> row{{toQString(emitter.name)}};
    for (const std::int64_t count : {counters.alive, capacity, counters.peak, counters.requested,
                                     counters.born, counters.reused, counters.waiting, counters.skipped})
        row.append(TableCell::count(count));
    if (counters.skipped > 0)
        row.front().color = row.back().color = &ThemeColors::warning;
    return row;
}

} // namespace

PoolPanel::PoolPanel(Document& document, Playback& playback, QWidget* parent)
    : Panel(document, playback, parent), emitters_(new QComboBox), status_(new Caption),
      resize_(new QPushButton), alive_(makeTimeChart(tr("Alive"))), counters_(new ValueTable(tr("Counters"))),
      grid_(new SlotGrid), live_([this] { showRecording(); }) {
    emitters_->setAccessibleName(tr("Emitter"));
    emitters_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    emitters_->setFocusPolicy(Qt::StrongFocus);
    resize_->setProperty("role", "primary");
    resize_->hide();
    counters_->setColumns({tr("Emitter"), tr("Alive"), tr("Capacity"), tr("Peak"), tr("Requested"),
                           tr("Born"), tr("Reused"), tr("Waiting"), tr("Skipped")});
    auto* deck = new PageDeck;
    deck->addHeader(rowOf({emitters_, status_, resize_}));
    deck->addPage("alive", tr("Alive"), alive_);
    deck->addPage("slots", tr("Slots"), grid_);
    deck->addPage("counters", tr("Counters"), counters_);
    setContent(deck);
    watch(live_.job());
    watch(adviceJob_);

    const auto select = [&document](int index) {
        document.select({ItemKind::Emitter, static_cast<std::size_t>(index)});
    };
    connect(emitters_, &QComboBox::activated, this, select);
    connect(counters_, &ValueTable::clicked, this,
            [select](const QModelIndex& index) { select(index.row()); });
    connect(resize_, &QPushButton::clicked, this, &PoolPanel::takeAdvice);
}

void PoolPanel::rebuild() {
    forgetAdvice();
    if (!emitter()) {
        live_.clear();
        return showEmpty(tr("This effect has no emitter"),
                         tr("Add one to see how full its pool of particles gets."));
    }
    showContent();
    listEmitters();
    live_.restart(document().sharedEffect(),
                  [](const Effect& effect) { return std::make_unique<PoolRecorder>(effect); });
}

void PoolPanel::changeEmitter() {
    forgetAdvice();
    if (live_.state())
        showRecording();
}

void PoolPanel::refresh() {
    live_.follow(playback().time());
    showCounters();
    showSkips();
    if (!grid_->isVisible())
        return;
    readSimulation([this, index = emitter().value_or(0), room = grid_->room()](const Simulation& simulation) {
        const bool exists = index < simulation.effect().emitters.size();
        return [this, use = exists ? slotUse(simulation, index, room) : SlotUse{}] { grid_->setUse(use); };
    });
}

void PoolPanel::suspend() {
    live_.suspend();
    if (adviceState_ == Advice::Pending)
        forgetAdvice();
}

std::optional<EmitterCounters> PoolPanel::latestCounters(std::size_t index) const {
    const auto& state = live_.state();
    if (!state || state->effect != document().sharedEffect() || state->recording.empty())
        return std::nullopt;
    return state->recording.samples().back().emitters[index];
}

void PoolPanel::listEmitters() {
    const std::vector<Emitter>& all = document().effect().emitters;
    const int count = static_cast<int>(all.size());
    while (emitters_->count() > count)
        emitters_->removeItem(count);
    for (int index = 0; index < count; ++index) {
        if (index == emitters_->count())
            emitters_->addItem({});
        const bool skips = latestCounters(index).value_or(EmitterCounters{}).skipped > 0;
        if (emitters_->itemText(index) != shortName(all[index].name))
            emitters_->setItemText(index, shortName(all[index].name));
        if (skips == emitters_->itemIcon(index).isNull())
            emitters_->setItemIcon(index, skips ? themedIcon("warning", &ThemeColors::warning) : QIcon());
    }
    emitters_->setCurrentIndex(static_cast<int>(emitter().value_or(0)));
}

void PoolPanel::showRecording() {
    live_.follow(playback().time());
    const auto& state = *live_.state();
    if (const std::size_t index = emitter().value_or(0); index < state.effect->emitters.size()) {
        ChartData content = aliveChart(state.recording, *state.effect, index);
        content.xRange = recentRange(live_.axisEnd(), playback().time());
        alive_->setData(content);
    }
    listEmitters();
    showCounters();
    showSkips();
}

void PoolPanel::showCounters() {
    const Frame& frame = playback().frame();
    if (!counters_->isVisible() || !frame.effect)
        return;
    const auto& state = live_.state();
    const bool recorded = state && state->effect == frame.effect && !state->recording.empty();
    QList<QList<TableCell>> rows;
    for (std::size_t index = 0; index < frame.counters.size(); ++index) {
        EmitterCounters counters = frame.counters[index];
        // The preview's own start over when it seeks.
        if (recorded) {
            const EmitterCounters& played = state->recording.at(frame.time).emitters[index];
            counters.peak = std::max(counters.peak, played.peak);
            counters.reused = std::max(counters.reused, played.reused);
        }
        rows.append(counterRow(frame.effect->emitters[index], poolCapacity(*frame.effect, index), counters));
    }
    counters_->setRows(rows);
}

void PoolPanel::showSkips() {
    const std::size_t index = emitter().value_or(0);
    const std::optional<EmitterCounters> counters = emitter() ? latestCounters(index) : std::nullopt;
    if (!counters)
        return;
    const auto count = [](std::int64_t number) { return TableCell::count(number).text; };
    const std::int64_t capacity = poolCapacity(document().effect(), index);
    if (counters->skipped == 0)
        return status_->say(tr("Nothing is skipped. At its peak it takes %1 of %2 slots.")
                                .arg(count(counters->peak), count(capacity)),
                            &ThemeColors::mutedText);
    QString text = tr("In the first %3 s, %1 of %2 requests are skipped.")
                       .arg(count(counters->skipped), count(counters->requested),
                            numberLabel(live_.state()->reached, 2));
    if (adviceState_ == Advice::Unasked)
        seekAdvice(index);
    if (adviceState_ == Advice::Known && !advice_)
        text += ' ' + tr("No capacity would do: shorten the lifetime or lower the rate.");
    status_->say(text, &ThemeColors::warning);
    if (advice_) {
        resize_->setText(tr("Raise Capacity to %1").arg(count(advice_->capacity)));
        resize_->setToolTip(advice_->proven
                                ? tr("With this capacity the pool can never fill.")
                                : tr("The most that was needed in a trial run, and a quarter more."));
        resize_->show();
    }
}

void PoolPanel::forgetAdvice() {
    adviceJob_.cancel();
    adviceState_ = Advice::Unasked;
    advice_.reset();
    resize_->hide();
}

void PoolPanel::seekAdvice(std::size_t index) {
    adviceState_ = Advice::Pending;
    adviceJob_.start([this, index, effect = document().sharedEffect()](const Progress& progress) {
        return [this, advice = adviseCapacity(*effect, index, progress)] {
            advice_ = advice;
            adviceState_ = Advice::Known;
            showSkips();
        };
    });
}

void PoolPanel::takeAdvice() {
    const std::optional<std::size_t> index = emitter();
    if (!advice_ || !index)
        return;
    const Problems problems =
        document().edit(tr("Raise Capacity"), [&, capacity = advice_->capacity](Effect& effect) {
            setPoolCapacity(effect, *index, capacity);
        });
    if (!problems.empty())
        status_->say(translated(problems.front()), &ThemeColors::error);
}

} // namespace driftless
