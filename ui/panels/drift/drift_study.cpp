#include "ui/panels/drift/drift_study.h"

#include "ui/charts/chart_ticks.h"
#include "ui/style/wording.h"

#include <QObject>

namespace driftless {

namespace {

constexpr std::array<SeriesColor, stepMethods.size()> methodColors{SeriesColor::Green, SeriesColor::Orange,
                                                                   SeriesColor::Blue, SeriesColor::Pink};
/// Less than this is the rounding of doubles.
constexpr double nanometer = 1e-9;

ChartSeries seriesFor(StepMethod method, SeriesStyle style) {
    return {methodLabel(method), methodColors[static_cast<std::size_t>(method)], style, {}};
}

QString lengthLabel(double meters) {
    if (meters >= 1)
        return numberLabel(meters, 3) + QStringLiteral("\u00a0m");
    return meters >= 0.01 ? numberLabel(100 * meters, 3) + QStringLiteral("\u00a0cm")
                          : numberLabel(1000 * meters, 2) + QStringLiteral("\u00a0mm");
}

template <typename Value>
ChartSeries exactCurve(const DriftStudy& study, SeriesStyle style, Value value) {
    constexpr int pieces = 200;
    ChartSeries curve = seriesFor(StepMethod::Exact, style);
    for (int piece = 0; piece <= pieces; ++piece) {
        const double age = study.seconds * piece / pieces;
        curve.points.append({age, value(study.launch.exactAt(age))});
    }
    return curve;
}

/// More frames than a chart has pixels are joined into wider rectangles of the same area.
QList<QPointF> rectanglesOf(const std::vector<DriftFrame>& frames) {
    const std::size_t joined = frames.size() / 600 + 1;
    QList<QPointF> corners;
    double left = 0;
    double area = 0;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        area += frames[index].speed * (frames[index].time - (index == 0 ? 0 : frames[index - 1].time));
        if ((index + 1) % joined == 0 || index + 1 == frames.size()) {
            corners.append({left, std::exchange(area, 0) / (frames[index].time - left)});
            left = frames[index].time;
        }
    }
    if (!corners.isEmpty())
        corners.append({left, corners.back().y()});
    return corners;
}

void addCurves(DriftStudy& study) {
    const DriftSettings& settings = study.settings;
    const Vec2 origin = study.launch.start.position;
    const ChartAxis age{QObject::tr("Time since birth"), "s"};
    study.velocity = {
        age,
        {QObject::tr("Speed"), "m/s"},
        {exactCurve(study, SeriesStyle::Area, [](const Phase2& at) { return length(at.velocity); })}};
    study.displacement = {
        age, {QObject::tr("Distance"), "m"}, {exactCurve(study, SeriesStyle::Line, [&](const Phase2& at) {
            return length(at.position - origin);
        })}};
    for (const StepMethod method : settings.methods) {
        if (method == StepMethod::Exact)
            continue;
        const std::vector<DriftFrame> frames =
            driftFrames(study.launch, method, settings.rate, study.seconds);
        ChartSeries rectangles =
            seriesFor(method, method == settings.method ? SeriesStyle::Columns : SeriesStyle::Steps);
        rectangles.points = rectanglesOf(frames);
        study.velocity.series.append(rectangles);
        ChartSeries path = seriesFor(method, SeriesStyle::Line);
        path.points.append({0, 0});
        for (const DriftFrame& frame : frames)
            path.points.append({frame.time, length(frame.position - origin)});
        study.displacement.series.append(path);
    }
}

ChartData errorBars(const DriftStudy& study) {
    ChartData data{
        .x = {QObject::tr("Frame rate"), {}}, .y = {QObject::tr("Final error"), "m"}, .logarithmic = true};
    for (const FrameRate rate : study.settings.rates)
        data.categories.append(rateLabel(rate));
    for (const DriftRow& row : study.rows) {
        if (row.rate == study.settings.rates.front())
            data.series.append(seriesFor(row.method, SeriesStyle::Bars));
        QList<QPointF>& bars = data.series.back().points;
        bars.append({static_cast<double>(bars.size()), row.error < nanometer ? 0 : row.error});
    }
    return data;
}

QString sentenceOf(const DriftStudy& study) {
    const DriftSettings& settings = study.settings;
    const auto errorOf = [&](StepMethod method, FrameRate rate) {
        return driftAfter(study.launch, method, rate, study.seconds).error;
    };
    double exactError = 0;
    for (const FrameRate rate : settings.rates)
        exactError = std::max(exactError, errorOf(StepMethod::Exact, rate));
    const QString ours =
        exactError < nanometer
            ? QObject::tr("Driftless puts it in the same place at every rate.")
            : QObject::tr("Driftless is within %1 at every rate.").arg(lengthLabel(exactError));

    const double error = errorOf(settings.method, settings.rate);
    const QString game =
        QObject::tr("At %1, a game that %2").arg(rateLabel(settings.rate), methodHabit(settings.method));
    if (error < nanometer)
        return QObject::tr("%1 happens to be right for this particle; try the reference case.").arg(game) +
               ' ' + ours;
    const double distance =
        length(study.launch.exactAt(study.seconds).position - study.launch.start.position);
    QString miss = QObject::tr("%1 puts it %2 off in a flight of %3")
                       .arg(game, lengthLabel(error), lengthLabel(distance));
    if (const FrameRate fastest = std::ranges::max(settings.rates, {}, &FrameRate::fps);
        fastest.fps > settings.rate.fps)
        miss = QObject::tr("%1; at %2, %3 off")
                   .arg(miss, rateLabel(fastest), lengthLabel(errorOf(settings.method, fastest)));
    return QObject::tr("%1. %2").arg(miss, ours);
}

} // namespace

DriftStudy::DriftStudy(const DriftSettings& chosen, const Launch& particle)
    : settings(chosen), launch(particle),
      seconds(chosen.seconds.value_or(std::clamp(particle.lifetime, 0.001, DriftSettings::longestTime))),
      rows(compareDrift(launch, settings.methods, settings.rates, seconds)) {
    addCurves(*this);
    errors = errorBars(*this);
    sentence = sentenceOf(*this);
}

QString rateLabel(FrameRate rate) {
    return (rate.uneven ? QObject::tr("uneven %1 Hz") : QObject::tr("%1 Hz")).arg(numberLabel(rate.fps, 6));
}

QString methodLabel(StepMethod method) {
    constexpr std::array<Text, stepMethods.size()> labels{msg("exact"), msg("endVelocity"),
                                                          msg("startVelocity"), msg("fixedFrame")};
    return translated(labels[static_cast<std::size_t>(method)]);
}

QString methodHabit(StepMethod method) {
    switch (method) {
    case StepMethod::EndVelocity:
        return QObject::tr("moves a particle by each frame's final speed");
    case StepMethod::StartVelocity:
        return QObject::tr("moves a particle by each frame's starting speed");
    case StepMethod::FixedFrame:
        return QObject::tr("moves a particle by 1/60 s in every frame");
    case StepMethod::Exact:
        break;
    }
    return QObject::tr("follows the speed's curve through each frame");
}

} // namespace driftless
