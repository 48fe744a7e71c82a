#include "ui/panels/motion_panel.h"

#include "core/analysis/speed_histogram.h"
#include "ui/charts/chart_ticks.h"
#include "ui/document/document.h"
#include "ui/panels/caption.h"
#include "ui/panels/page_deck.h"
#include "ui/panels/trace_series.h"
#include "ui/playback/playback.h"

#include <QCheckBox>
#include <QToolButton>

namespace driftless {

namespace {

/// A few hundred in the shortest life.
double motionSamplesPerSecond(const Effect& effect, const MotionSubject& subject) {
    if (subject.isBody || !subject.emitter)
        return 60;
    return std::clamp(240 / effect.emitters[*subject.emitter].lifetime.min, 60.0, 1000.0);
}

ChartData vectorChart(const MotionRecording& recording, const ChartAxis& axis, const QString& sizeName,
                      Vec2 MotionSample::*vector) {
    const Trace<MotionSample>& trace = recording.trace;
    return {timeAxis(),
            axis,
            {seriesOf(trace, sizeName, SeriesColor::Blue,
                      [=](const MotionSample& s) { return length(s.*vector); }),
             seriesOf(
                 trace, "x", SeriesColor::Orange, [=](const MotionSample& s) { return (s.*vector).x; },
                 SeriesStyle::Dashed),
             seriesOf(
                 trace, "y", SeriesColor::Green, [=](const MotionSample& s) { return (s.*vector).y; },
                 SeriesStyle::Dashed)}};
}

} // namespace

MotionPanel::MotionPanel(Document& document, Playback& playback, QWidget* parent)
    : Panel(document, playback, parent), caption_(new Caption), followFirst_(new QToolButton),
      path_(new QCheckBox(tr("Path"))), velocity_(makeTimeChart(tr("Velocity"))),
      displacement_(makeTimeChart(tr("Displacement"))), speeds_(new Chart(ChartKind::Shapes, tr("Speeds"))),
      live_([this] { showRecording(); }) {
    followFirst_->setText(tr("Follow the First"));
    followFirst_->setAutoRaise(true);
    path_->setToolTip(tr("Draw its path in the preview"));
    path_->setChecked(true);
    auto* deck = new PageDeck;
    deck->addHeader(rowOf({caption_, followFirst_, path_}));
    deck->addPage("velocity", tr("Velocity"), velocity_);
    deck->addPage("displacement", tr("Displacement"), displacement_);
    deck->addPage("speeds", tr("Speeds"), speeds_);
    setContent(deck);
    watch(live_.job());

    connect(&playback, &Playback::frameChanged, this, [this] { ++framesSinceSpeeds_; });
    connect(path_, &QCheckBox::toggled, this, &MotionPanel::showPath);
    connect(followFirst_, &QToolButton::clicked, this, [&playback] {
        Followed first = playback.followed();
        first.id.reset();
        playback.follow(first);
    });
    connect(&playback, &Playback::followedChanged, this, [this, &playback] {
        followedAt_ = playback.frame().time;
        invalidate();
    });
}

std::optional<MotionSubject> MotionPanel::followedSubject() const {
    const Effect& effect = document().effect();
    const Followed followed = playback().followed();
    if (followed.emitter >= 0 && followed.emitter < std::ssize(effect.emitters)) {
        const auto index = static_cast<std::size_t>(followed.emitter);
        return MotionSubject{index, effect.emitters[index].body.has_value(), followed.id,
                             followed.id ? nanosOf(followedAt_) : 0};
    }
    if (effect.gravity && (followed.id || !effect.gravity->bodies.empty()))
        return MotionSubject{.isBody = true, .id = followed.id};
    return std::nullopt;
}

void MotionPanel::rebuild() {
    const std::optional<MotionSubject> subject = followedSubject();
    topSpeed_ = 0;
    if (subject != subject_)
        live_.clear();
    subject_ = subject.value_or(MotionSubject{});
    if (!subject) {
        showPath();
        return showEmpty(tr("Nothing to follow"),
                         tr("Add an emitter or a body to chart its velocity and displacement."));
    }
    showContent();
    followFirst_->setVisible(subject_.id.has_value());
    live_.restart(document().sharedEffect(), [subject = subject_](const Effect& effect) {
        return std::make_unique<MotionRecorder>(effect, subject, motionSamplesPerSecond(effect, subject));
    });
}

void MotionPanel::refresh() {
    live_.follow(playback().time());
    if (!pathShown_)
        showPath();
    // The histogram costs about a frame, so it is paced by frames: a slow machine pays no greater share.
    constexpr int framesPerHistogram = 15;
    if (!speeds_->isVisible() || (playback().isPlaying() && framesSinceSpeeds_ < framesPerHistogram))
        return;
    framesSinceSpeeds_ = 0;
    readSimulation([this, emitter = subject_.emitter, top = topSpeed_](const Simulation& simulation) {
        const bool exists = !emitter || *emitter < simulation.effect().emitters.size();
        return [this, histogram = exists ? speedHistogram(simulation, emitter, top) : SpeedHistogram{}] {
            showSpeeds(histogram);
        };
    });
}

void MotionPanel::suspend() {
    live_.suspend();
    playback().setOverlayPath({});
    pathShown_ = false;
}

void MotionPanel::showRecording() {
    live_.follow(playback().time());
    const auto& [effect, recording, reached, ended] = *live_.state();
    ChartData velocity =
        vectorChart(recording, {tr("Velocity"), "m/s"}, tr("Speed"), &MotionSample::velocity);
    if (subject_.isBody && effect->gravity && effect->gravity->clampSpeed)
        velocity.series.append(seriesOf(
            recording.trace, tr("Speed limit"), SeriesColor::Pink,
            [limit = effect->gravity->systemSpeedLimit](const MotionSample&) { return limit; },
            SeriesStyle::Dashed));
    ChartData displacement =
        vectorChart(recording, {tr("Displacement"), "m"}, tr("Distance"), &MotionSample::displacement);

    std::optional<Range> range;
    if (!recording.trace.empty()) {
        const Range life(recording.trace.samples().front().time, recording.trace.samples().back().time);
        range = ended ? Range(life.min, life.at(1.02)) : recentRange(live_.axisEnd(), playback().time());
        range->min = std::max(range->min, life.min);
    }
    for (const auto& [chart, content] :
         {std::pair(velocity_, &velocity), std::pair(displacement_, &displacement)}) {
        content->series += markSeries(recording.marks);
        content->xRange = range && range->min < range->max ? range : std::nullopt;
        chart->setData(*content);
    }
    describeSubject();
    showPath();
}

void MotionPanel::describeSubject() {
    const auto& [effect, recording, reached, ended] = *live_.state();
    const QString emitter = subject_.emitter && *subject_.emitter < effect->emitters.size()
                                ? shortName(effect->emitters[*subject_.emitter].name)
                                : QString();
    if (!recording.id) {
        const QString none = subject_.id
                                 ? tr("What was followed is not born now. Click another in the preview.")
                                 : tr("“%1” has made nothing so far.").arg(emitter);
        return caption_->say(none, &ThemeColors::warning);
    }
    const QString id = QString::number(*recording.id);
    const QString who =
        subject_.isBody ? tr("Body %1.").arg(id) : tr("Particle %1 of “%2”.").arg(id, emitter);
    caption_->say(who + ' ' + tr("Click another in the preview to follow it."), &ThemeColors::mutedText);
}

void MotionPanel::showPath() {
    std::vector<Vec2> path;
    if (path_->isChecked() && live_.state()) {
        // The thinned part of a long trace would cut the corners of an orbit.
        const Trace<MotionSample>& trace = live_.state()->recording.trace;
        for (const MotionSample& sample : trace.samples()) {
            if (sample.time >= trace.completeFrom())
                path.push_back(sample.position);
        }
    }
    playback().setOverlayPath(std::move(path));
    pathShown_ = true;
}

void MotionPanel::showSpeeds(const SpeedHistogram& histogram) {
    const QString what = subject_.isBody ? tr("Bodies") : tr("Particles");
    ChartSeries columns{what, SeriesColor::Blue, SeriesStyle::Columns, {}};
    const auto bins = static_cast<double>(histogram.counts.size());
    for (const std::int64_t count : histogram.counts) {
        const double from = static_cast<double>(columns.points.size()) * histogram.binWidth;
        columns.points.append({from, static_cast<double>(count)});
        topSpeed_ = count > 0 ? std::max(topSpeed_, from) : topSpeed_;
    }
    columns.points.append({bins * histogram.binWidth, 0});
    speeds_->setData({{tr("Speed"), "m/s"}, {tr("Count"), what.toLower(), true}, {columns}});
}

} // namespace driftless
