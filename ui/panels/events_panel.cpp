#include "ui/panels/events_panel.h"

#include "ui/charts/value_table.h"
#include "ui/panels/caption.h"
#include "ui/playback/playback.h"

#include <QCheckBox>
#include <QLocale>
#include <QVBoxLayout>

namespace driftless {

namespace {

QString nameOfEvent(BodyEventKind kind) {
    if (kind == BodyEventKind::Capture)
        return EventsPanel::tr("Capture");
    return kind == BodyEventKind::Merge ? EventsPanel::tr("Merge") : EventsPanel::tr("Split");
}

QList<TableCell> eventRow(const BodyEvent& event) {
    const double time = secondsOf(event.time);
    return {{QLocale().toString(time, 'f', 4), time},
            {nameOfEvent(event.kind)},
            {EventsPanel::tr("%1 and %2").arg(event.first).arg(event.second)},
            TableCell::number(event.energy),
            TableCell::number(event.threshold),
            TableCell::number(event.massResidual, 2),
            TableCell::number(event.momentumResidual, 2),
            event.passed ? TableCell{EventsPanel::tr("Pass"), {}, &ThemeColors::success}
                         : TableCell{EventsPanel::tr("Fail"), {}, &ThemeColors::error}};
}

} // namespace

EventsPanel::EventsPanel(Document& document, Playback& playback, QWidget* parent)
    : LedgerPanel(document, playback, parent, false,
                  tr("Its merges and splits would be listed here, each with its check.")),
      summary_(new Caption), onlyFailed_(new QCheckBox(tr("Only failed"))),
      table_(new ValueTable(tr("Events"))) {
    table_->setColumns({tr("Time (s)"), tr("Kind"), tr("Bodies"), tr("E (J)"), tr("Threshold (J)"),
                        tr("Δ mass (kg)"), tr("Δ momentum (kg·m/s)"), tr("Check")},
                       3);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(10, 5, 6, 2);
    column->setSpacing(3);
    column->addWidget(rowOf({summary_, onlyFailed_}));
    column->addWidget(table_);
    setContent(content);
    connect(table_, &ValueTable::clicked, this, &EventsPanel::seekTo);
    connect(table_, &ValueTable::activated, this, &EventsPanel::seekTo);
    connect(onlyFailed_, &QCheckBox::toggled, this, [this] {
        if (state())
            showRecording(state());
    });
}

void EventsPanel::showRecording(const std::shared_ptr<const State>& state) {
    auto rows = std::make_shared<std::vector<BodyEvent>>();
    std::ranges::copy_if(
        state->recording.events, std::back_inserter(*rows),
        [all = !onlyFailed_->isChecked()](const BodyEvent& event) { return all || !event.passed; });
    rows_ = rows;
    table_->setRows(static_cast<int>(rows->size()),
                    [rows](int row, int column) { return eventRow((*rows)[row]).value(column); });
    summarize(state->recording);
}

void EventsPanel::summarize(const LedgerRecording& recording) {
    const LedgerSample& last = recording.trace.samples().back();
    const GravityCounters& counters = last.counters;
    QString text = tr("Up to %1 s: merges %2, splits %3, bounces %4, failed checks %5.")
                       .arg(QLocale().toString(last.time, 'f', 1))
                       .arg(counters.merges)
                       .arg(counters.splits)
                       .arg(counters.bounces)
                       .arg(counters.failedChecks);
    if (recording.eventCount > std::ssize(recording.events))
        text += ' ' + tr("The latest %1 are listed.").arg(recording.events.size());
    else if (!recording.events.empty())
        text += ' ' + tr("Click a row to go there.");
    summary_->say(text, counters.failedChecks > 0 ? &ThemeColors::error : &ThemeColors::mutedText);
}

void EventsPanel::seekTo(const QModelIndex& index) {
    if (!index.isValid())
        return;
    const double time = secondsOf((*rows_)[index.row()].time.nanos);
    playback().pause();
    playback().seek(std::max(0.0, time));
}

} // namespace driftless
