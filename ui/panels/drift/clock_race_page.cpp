#include "ui/panels/drift/clock_race_page.h"

#include "core/analysis/step_method.h"
#include "ui/charts/chart_look.h"
#include "ui/charts/chart_ticks.h"
#include "ui/panels/caption.h"

#include <QLocale>
#include <QPainter>
#include <QToolButton>
#include <QVBoxLayout>

namespace driftless {

ClockRacePage::ClockRacePage(QWidget* parent)
    : QWidget(parent), caption_(new Caption), header_(rowOf({caption_})) {
    setAccessibleName(tr("Clock race"));
    for (const int hertz : {30, 60, 120}) {
        auto* button = new QToolButton;
        button->setText(tr("%1 Hz").arg(hertz));
        button->setObjectName(QString::number(hertz));
        button->setFocusPolicy(Qt::TabFocus);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(hertz == 30);
        header_->layout()->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, hertz] { restart(hertz); });
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(header_);
    column->addStretch();
    frames_.setInterval(16);
    connect(&frames_, &QTimer::timeout, this, [this] {
        race_->feed(std::min(0.25, secondsOf(Nanos{sinceFrame_.nsecsElapsed()})));
        sinceFrame_.start();
        update(stage());
    });
}

void ClockRacePage::restart(int hertz) {
    race_ = std::make_unique<ClockRace>(hertz);
    caption_->say(tr("At %1 Hz, what moves by a fixed amount each frame runs at %2× speed.")
                      .arg(hertz)
                      .arg(numberLabel(hertz * assumedFrame)));
}

void ClockRacePage::showEvent(QShowEvent*) {
    restart(race_ ? race_->hertz() : 30);
    sinceFrame_.start();
    frames_.start();
}

void ClockRacePage::hideEvent(QHideEvent*) {
    frames_.stop();
}

QRect ClockRacePage::stage() const {
    const QRect below = rect().adjusted(0, header_->geometry().bottom() + 6, 0, -6);
    return {below.topLeft(), below.size().boundedTo({1000, 220})};
}

void ClockRacePage::paintEvent(QPaintEvent*) {
    if (!race_)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF all = stage();
    const double side = std::min(all.height(), all.width() / 3);
    drawFountain(painter, {all.right() - side, all.top(), side, all.height()});
    const QRectF lane(all.left(), all.top(), all.width() - side - 18, all.height() / 2);
    drawLane(painter, lane, tr("Green adds 1/%1 s, the time that the frame took").arg(race_->hertz()),
             race_->measuredTotal(), colorOf(SeriesColor::Green));
    drawLane(painter, lane.translated(0, lane.height()), tr("Orange adds 1/60 s, whatever the frame took"),
             race_->assumedTotal(), colorOf(SeriesColor::Orange));
}

void ClockRacePage::drawLane(QPainter& painter, const QRectF& lane, const QString& rule, double total,
                             const QColor& color) const {
    constexpr double radius = 9;
    const ThemeColors& colors = Theme::instance().colors();
    const QRectF words(lane.left(), lane.center().y() - 26, lane.width(), fontMetrics().height());
    painter.setPen(colors.mutedText);
    painter.drawText(words, Qt::AlignLeft,
                     fontMetrics().elidedText(rule, Qt::ElideRight, qRound(lane.width()) - 100));
    painter.setPen(colors.text);
    painter.drawText(words, Qt::AlignRight, tr("Total %1 s").arg(QLocale().toString(total, 'f', 2)));

    const QLineF track(lane.left() + radius, lane.center().y() + 8, lane.right() - radius,
                       lane.center().y() + 8);
    const QPointF ball = track.pointAt(ClockRace::lapFraction(total));
    painter.setPen(QPen(colors.hover, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(track);
    painter.setPen(
        QPen(QColor(color.red(), color.green(), color.blue(), 110), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(track.p1(), ball);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(ball, radius, radius);
}

void ClockRacePage::drawFountain(QPainter& painter, const QRectF& box) const {
    const ThemeColors& colors = Theme::instance().colors();
    painter.setPen(colors.border);
    painter.setBrush(colors.field);
    painter.drawRoundedRect(box, 5, 5);
    painter.setPen(colors.mutedText);
    painter.save();
    painter.setFont(chartFont(*this));
    painter.drawText(box.adjusted(0, 0, 0, -4), Qt::AlignHCenter | Qt::AlignBottom,
                     tr("Driftless keeps its pace"));
    const QRectF air = box.adjusted(2, 6, -2, -fontMetrics().height() - 8);
    const double pixelsPerMeter = std::min(air.width() / 1.8, air.height() / 1.5);
    painter.setClipRect(air.adjusted(0, -4, 0, 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colorOf(SeriesColor::Blue));
    for (const ParticleState& drop : race_->fountain().particles(0))
        painter.drawEllipse(QPointF(air.center().x(), air.bottom()) +
                                QPointF(drop.position.x, -drop.position.y) * pixelsPerMeter,
                            1.6, 1.6);
    painter.restore();
}

} // namespace driftless
