#include "ui/panels/conservation_panel.h"

#include "ui/charts/value_table.h"
#include "ui/panels/caption.h"
#include "ui/panels/page_deck.h"
#include "ui/panels/trace_series.h"
#include "ui/panels/verdict.h"
#include "ui/playback/playback.h"

#include <QCheckBox>
#include <QLocale>

namespace driftless {

namespace {

QList<TableCell> ledgerRow(const QString& name, const Conserved& amounts,
                           std::optional<std::int64_t> count = {}) {
    return {{name},
            count ? TableCell::count(*count) : TableCell{},
            TableCell::number(amounts.mass, 6),
            TableCell::number(amounts.momentum.x),
            TableCell::number(amounts.momentum.y),
            TableCell::number(amounts.angularMomentum),
            TableCell::number(amounts.energy, 6)};
}

} // namespace

ConservationPanel::ConservationPanel(Document& document, Playback& playback, QWidget* parent)
    : LedgerPanel(document, playback, parent, true,
                  tr("Its mass, momentum, angular momentum and energy would be checked here as it plays.")),
      verdict_(new Caption), relative_(new QCheckBox(tr("Relative"))), logarithmic_(new QCheckBox(tr("Log"))),
      residuals_(makeTimeChart(tr("Residuals"))), energy_(makeTimeChart(tr("Energy"))),
      ledger_(new ValueTable(tr("Ledger"))) {
    relative_->setToolTip(tr("Divide each residual by the size of its quantity"));
    logarithmic_->setToolTip(tr("A logarithmic axis, with zeros along its bottom"));
    ledger_->setColumns({tr("At the playhead"), tr("Count"), tr("Mass (kg)"), tr("px (kg·m/s)"),
                         tr("py (kg·m/s)"), tr("L (kg·m²/s)"), tr("Energy (J)")});
    auto* deck = new PageDeck;
    deck->addHeader(rowOf({verdict_, relative_, logarithmic_}));
    deck->addPage("residuals", tr("Residuals"), residuals_);
    deck->addPage("energy", tr("Energy"), energy_);
    deck->addPage("ledger", tr("Ledger"), ledger_);
    setContent(deck);
    for (QCheckBox* option : {relative_, logarithmic_}) {
        option->setChecked(true);
        connect(option, &QCheckBox::toggled, this, [this] {
            if (state())
                showRecording(state());
        });
        connect(deck, &PageDeck::arranged, option,
                [this, option] { option->setHidden(residuals_->isHidden()); });
    }
}

void ConservationPanel::refresh() {
    LedgerPanel::refresh();
    showLedger();
}

void ConservationPanel::showRecording(const std::shared_ptr<const State>& state) {
    const LedgerRecording& recording = state->recording;
    for (auto [chart, content] :
         {std::pair(residuals_, residualChart(recording)), std::pair(energy_, energyChart(recording))}) {
        content.series += markSeries(recording.marks);
        content.xRange = Range(0, axisEnd());
        chart->setData(content);
    }
    sayVerdict(*verdict_, recording, *state->effect);
    showLedger();
}

ChartData ConservationPanel::residualChart(const LedgerRecording& recording) const {
    const bool relative = relative_->isChecked();
    const auto residual = [&](const ChartAxis& what, SeriesColor color, double Magnitudes::*quantity) {
        return seriesOf(
            recording.trace, relative ? what.title : what.label(), color, [=](const LedgerSample& sample) {
                return (relative ? sample.relativeResiduals() : sample.absoluteResiduals()).*quantity;
            });
    };
    return {.x = timeAxis(),
            .y = relative ? ChartAxis{tr("Relative residual"), {}} : ChartAxis{tr("Residual (SI units)"), {}},
            .series = {residual({tr("Mass"), "kg"}, SeriesColor::Pink, &Magnitudes::mass),
                       residual({tr("Momentum"), "kg·m/s"}, SeriesColor::Blue, &Magnitudes::momentum),
                       residual({tr("Angular"), "kg·m²/s"}, SeriesColor::Green, &Magnitudes::angularMomentum),
                       residual({tr("Energy"), "J"}, SeriesColor::Orange, &Magnitudes::energy)},
            .logarithmic = logarithmic_->isChecked()};
}

ChartData ConservationPanel::energyChart(const LedgerRecording& recording) {
    const Trace<LedgerSample>& trace = recording.trace;
    using Sample = const LedgerSample&;
    return {
        timeAxis(),
        {tr("Energy"), "J"},
        {seriesOf(trace, tr("Kinetic"), SeriesColor::Orange, [](Sample s) { return s.report.kineticEnergy; }),
         seriesOf(trace, tr("Potential"), SeriesColor::Blue,
                  [](Sample s) { return s.report.potentialEnergy; }),
         seriesOf(trace, tr("Total"), SeriesColor::Green, [](Sample s) { return s.report.measured.energy; }),
         seriesOf(
             trace, tr("Booked"), SeriesColor::Pink, [](Sample s) { return s.bookedEnergy(); },
             SeriesStyle::Dashed)}};
}

void ConservationPanel::showLedger() {
    if (!state() || !ledger_->isVisible())
        return;
    const LedgerSample& sample = state()->recording.trace.at(playback().time());
    const LedgerReport& report = sample.report;
    const auto booked = [&](LedgerCause cause) { return report.booked[static_cast<std::size_t>(cause)]; };
    ledger_->setRows(
        {ledgerRow(tr("Start"), report.start), ledgerRow(tr("+ Births"), booked(LedgerCause::Birth)),
         ledgerRow(tr("+ Deaths"), booked(LedgerCause::Death)),
         ledgerRow(tr("+ Clamps"), booked(LedgerCause::Clamp), sample.counters.clamps),
         ledgerRow(tr("+ Merges"), booked(LedgerCause::Merge), sample.counters.merges),
         ledgerRow(tr("+ Splits"), booked(LedgerCause::Split), sample.counters.splits),
         ledgerRow(tr("+ Bounces"), booked(LedgerCause::Bounce), sample.counters.bounces),
         ledgerRow(tr("+ Resting"), booked(LedgerCause::Rest), sample.counters.rests),
         ledgerRow(tr("+ Captures"), booked(LedgerCause::Capture), sample.counters.captures),
         ledgerRow(tr("+ Residual"), report.residual),
         ledgerRow(tr("= Now, %1 s").arg(QLocale().toString(sample.time, 'f', 2)), report.measured)});
}

} // namespace driftless
