#include "ui/panels/drift/drift_panel.h"

#include "core/analysis/emission_drift.h"
#include "ui/charts/value_table.h"
#include "ui/document/document.h"
#include "ui/panels/caption.h"
#include "ui/panels/drift/clock_race_page.h"
#include "ui/panels/drift/drift_controls.h"
#include "ui/panels/drift/emission_study.h"
#include "ui/panels/drift/ghost_source.h"
#include "ui/panels/drift/verify_page.h"
#include "ui/panels/page_deck.h"
#include "ui/playback/playback.h"
#include "ui/style/wording.h"

#include <QLocale>

namespace driftless {

namespace {

/// They tell nothing in a crowd or without a force, and with anything left out they show that more than
/// drift.
bool ghostsAreTelling(const Effect& effect, std::size_t emitter) {
    constexpr std::int64_t crowd = 2000;
    const Emitter& source = effect.emitters[emitter];
    const bool slows = source.motion.drag.max > 0 && source.motion.speed != Range(0);
    return source.capacity <= crowd && (slows || source.motion.acceleration != Vec2{}) &&
           leftOutOfLaunch(effect, emitter).empty();
}

} // namespace

struct DriftPanel::Findings {
    DriftStudy drift;
    EmissionStudy emission;
    QString driftCaveat;
    QString emissionCaveat;

    static Findings of(const Effect& effect, std::size_t emitter, const DriftSettings& settings,
                       const Progress& progress) {
        if (settings.reference)
            return {{settings, referenceLaunch}, {referenceEmissionRate, settings.rate}};
        Result<Launch> launch = firstLaunch(effect, emitter, progress);
        if (launch && launch->start.velocity == Vec2{} && launch->acceleration == Vec2{})
            launch = failure(msg("The first particle of \"{0}\" has no speed or acceleration."),
                             {effect.emitters[emitter].name});
        const double rate = effect.emitters[emitter].emission.rate;
        Findings findings{{settings, launch.value_or(referenceLaunch)},
                          {rate > 0 ? rate : referenceEmissionRate, settings.rate}};
        QStringList leftOut;
        for (const Text name : leftOutOfLaunch(effect, emitter))
            leftOut.append(translated(name));
        if (!launch)
            findings.driftCaveat = translated(launch.error()) + ' ' + tr("This is the reference case.");
        else if (!leftOut.isEmpty())
            findings.driftCaveat =
                tr("Only drag, acceleration and wind are compared. Left out: %1.").arg(leftOut.join(", "));
        if (rate <= 0)
            findings.emissionCaveat = tr("Your emitter has no rate. This is the reference case.");
        return findings;
    }
};

DriftPanel::DriftPanel(Document& document, Playback& playback, QWidget* parent)
    : Panel(document, playback, parent), deck_(new PageDeck), controls_(new DriftControls),
      sentence_(new QLabel), caveat_(new Caption),
      velocity_(new Chart(ChartKind::Shapes, tr("Drift velocity"))),
      displacement_(new Chart(ChartKind::Stream, tr("Drift displacement"))),
      errors_(new Chart(ChartKind::Shapes, tr("Drift error"))), table_(new ValueTable(tr("Drift table"))),
      emission_(new Chart(ChartKind::Stream, tr("Emission"))), verify_(new VerifyPage) {
    sentence_->setObjectName("sentence");
    sentence_->setTextFormat(Qt::PlainText);
    sentence_->setWordWrap(true);
    sentence_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    caveat_->hide();
    for (QWidget* row : std::initializer_list<QWidget*>{controls_, sentence_, caveat_})
        deck_->addHeader(row);
    deck_->addPage("velocity", tr("Velocity"), velocity_);
    deck_->addPage("displacement", tr("Displacement"), displacement_);
    deck_->addPage("error", tr("Error"), errors_);
    deck_->addPage("table", tr("Table"), table_);
    deck_->addPage("emission", tr("Emission"), emission_, 1);
    deck_->addPage("race", tr("Clock race"), new ClockRacePage, 2);
    deck_->addPage("verify", tr("Verify"), verify_, 3);
    setContent(deck_);
    watch(job_);
    watch(verify_->job());
    connect(controls_, &DriftControls::changed, this, &DriftPanel::invalidate);
    connect(deck_, &PageDeck::arranged, this, &DriftPanel::showHeader);
}

void DriftPanel::rebuild() {
    const std::shared_ptr<const Effect> effect = document().sharedEffect();
    const std::size_t index = emitter().value_or(0);
    const Result<void> comparable = checkComparable(*effect, index);
    controls_->offerEmitter(emitter() ? shortName(effect->emitters[index].name) : QString(),
                            comparable ? QString() : translated(comparable.error()));
    controls_->suggestGhosts(comparable && ghostsAreTelling(*effect, index));
    const DriftSettings settings = controls_->settings();
    job_.start([this, effect, index, settings](const Progress& progress) {
        return [this, findings = std::make_shared<const Findings>(
                          Findings::of(*effect, index, settings, progress))] {
            findings_ = findings;
            showFindings(*findings);
        };
    });
    verify_->verify(effect, settings.rates);
    showGhosts();
    showContent();
    suspended_ = false;
}

void DriftPanel::refresh() {
    if (suspended_)
        rebuild();
}

void DriftPanel::suspend() {
    suspended_ = true;
    job_.cancel();
    playback().setGhosts(this, {});
}

void DriftPanel::showFindings(const Findings& findings) {
    velocity_->setData(findings.drift.velocity);
    displacement_->setData(findings.drift.displacement);
    errors_->setData(findings.drift.errors);
    emission_->setData(findings.emission.births);
    showTable(findings.drift);
    showHeader();
}

void DriftPanel::showTable(const DriftStudy& study) {
    QStringList titles{tr("Distance (m)")};
    for (const FrameRate rate : study.settings.rates)
        titles.append(rateLabel(rate));
    QList<QList<TableCell>> rows;
    for (const DriftRow& row : study.rows) {
        if (row.rate == study.settings.rates.front())
            rows.append({{methodLabel(row.method)}});
        const double distance = length(row.position - study.launch.start.position);
        const bool chosen = row.method == study.settings.method && row.rate == study.settings.rate;
        const auto plain = row.method == StepMethod::Exact ? &ThemeColors::success : &ThemeColors::text;
        rows.back().append(
            {QLocale().toString(distance, 'f', 6), distance, chosen ? &ThemeColors::warning : plain});
    }
    table_->setColumns(titles);
    table_->setRows(rows);
}

void DriftPanel::showGhosts() {
    const DriftSettings settings = controls_->settings();
    playback().setGhosts(this, settings.ghosts ? ghostSource(document().sharedEffect(), emitter().value_or(0),
                                                             settings.method, settings.rate)
                                               : GhostSource());
}

void DriftPanel::showHeader() {
    const QString page = deck_->currentKey();
    const bool standsAlone = page == "race" || page == "verify";
    controls_->setHidden(standsAlone);
    sentence_->setHidden(standsAlone);
    if (findings_) {
        const bool emission = page == "emission";
        sentence_->setText(emission ? findings_->emission.sentence : findings_->drift.sentence);
        caveat_->say(emission ? findings_->emissionCaveat : findings_->driftCaveat, &ThemeColors::warning);
    }
    caveat_->setHidden(standsAlone || caveat_->text().isEmpty());
}

} // namespace driftless
