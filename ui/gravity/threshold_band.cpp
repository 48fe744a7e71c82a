#include "ui/gravity/threshold_band.h"

#include "ui/style/theme.h"
#include "ui/widgets/field_look.h"
#include "ui/widgets/number_text.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace driftless {
namespace {

constexpr int tickRoom = 14;
constexpr int zoneHeight = 24;
constexpr int scaleRoom = 18;
constexpr double fadeTime = 3; ///< s

QColor colorOfOutcome(BodyEventKind kind) {
    const QList<QColor>& series = Theme::instance().colors().series;
    return series[kind == BodyEventKind::Merge ? 2 : kind == BodyEventKind::Bounce ? 0 : 5];
}

} // namespace

QString joulesText(double energy) {
    return ThresholdBand::tr("%1 J").arg(formatNumber(energy, 4));
}

ThresholdBand::ThresholdBand(QWidget* parent) : QWidget(parent) {
    setObjectName("thresholdBand");
    setAccessibleName(tr("Merge and split thresholds"));
    setToolTip(tr("What a touching pair does, by its energy. Drag a border to move it.\n"
                  "The ticks above are recent contacts."));
    setFixedHeight(tickRoom + zoneHeight + scaleRoom + fieldGap);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void ThresholdBand::setGravity(const Gravity& gravity) {
    merge_ = gravity.mergeThresholdFactor;
    split_ = gravity.splitThresholdFactor;
    maxEnergy_ = gravity.maxEnergy();
    if (!grip_)
        fitSpan();
    update();
}

void ThresholdBand::fitSpan() {
    const double least = split_ > 0 ? split_ * 1.25 : 1;
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {10.0, 8.0, 6.0, 4.0, 3.0, 2.0, 1.5, 1.0})
        if (factor * decade >= least)
            span_ = factor * decade;
}

void ThresholdBand::setContacts(std::vector<BodyEvent> contacts, double now) {
    if (contacts.empty() && contacts_.empty())
        return;
    contacts_ = std::move(contacts);
    now_ = now;
    update();
}

QRectF ThresholdBand::band() const {
    return {contentsRect().left() + 0.0, tickRoom, contentsRect().width() + 0.0, zoneHeight};
}

double ThresholdBand::xOf(double factor) const {
    const double share = factor / span_;
    return band().left() + 3 + (share < 1 ? share : 1) * (band().width() - 6);
}

QPointF ThresholdBand::placeOf(Border border) const {
    return {xOf(factorOf(border)), band().center().y()};
}

std::optional<ThresholdBand::Border> ThresholdBand::borderAt(double x) const {
    const Border nearer = x < mix(xOf(merge_), xOf(split_), 0.5) ? Border::Merge : Border::Split;
    return std::abs(x - placeOf(nearer).x()) <= 10 ? std::optional(nearer) : std::nullopt;
}

void ThresholdBand::moveActiveTo(double factor) {
    const double grain = std::pow(10.0, std::floor(std::log10(span_ / 100)));
    factor = std::max(0.0, roundedToDigits(std::round(factor / grain) * grain, 12));
    emit borderMoved(active_, active_ == Border::Merge ? std::min(factor, split_) : std::max(factor, merge_));
}

bool ThresholdBand::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride)
        if (const int key = static_cast<QKeyEvent*>(event)->key(); key >= Qt::Key_Left && key <= Qt::Key_Down)
            event->accept();
    return QWidget::event(event);
}

void ThresholdBand::mousePressEvent(QMouseEvent* event) {
    const std::optional<Border> border = borderAt(event->position().x());
    if (!border || event->button() != Qt::LeftButton)
        return;
    active_ = *border;
    grip_ = placeOf(active_).x() - event->position().x();
    update();
    emit dragStarted();
}

void ThresholdBand::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (grip_)
        moveActiveTo(std::min(1.0, (x + *grip_ - xOf(0)) / (xOf(span_) - xOf(0))) * span_);
    else
        setCursor(borderAt(x) ? Qt::SplitHCursor : Qt::ArrowCursor);
}

void ThresholdBand::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (!std::exchange(grip_, std::nullopt))
        return;
    fitSpan();
    update();
    emit dragFinished();
}

void ThresholdBand::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        moveActiveTo(factorOf(active_) + (event->key() == Qt::Key_Left ? -span_ : span_) / 100);
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        active_ = active_ == Border::Merge ? Border::Split : Border::Merge;
    else
        QWidget::keyPressEvent(event);
    update();
}

void ThresholdBand::paintZones(QPainter& painter) const {
    QPainterPath outline;
    outline.addRoundedRect(band(), fieldRadius, fieldRadius);
    const auto paintZone = [&](BodyEventKind kind, const QString& name, double from, double to) {
        const QRectF zone(from, band().top(), to - from, band().height());
        painter.setClipRect(zone);
        painter.fillPath(outline, withAlpha(colorOfOutcome(kind), 0.3));
        painter.setPen(Theme::instance().colors().text);
        if (fontMetrics().horizontalAdvance(name) + 8 <= zone.width())
            painter.drawText(zone, Qt::AlignCenter, name);
    };
    paintZone(BodyEventKind::Merge, tr("merge"), band().left(), xOf(merge_));
    paintZone(BodyEventKind::Bounce, tr("bounce"), xOf(merge_), xOf(split_));
    paintZone(BodyEventKind::Split, tr("split"), xOf(split_), band().right());
    painter.setClipping(false);
}

void ThresholdBand::paintContacts(QPainter& painter) const {
    for (const BodyEvent& contact : contacts_) {
        const double freshness = std::clamp(1 - (now_ - secondsOf(contact.time)) / fadeTime, 0.0, 1.0);
        const double x = xOf(contact.energy / maxEnergy_);
        painter.fillRect(QRectF(x - 0.75, band().top() - 3, 1.5, -4 - 6 * freshness),
                         withAlpha(colorOfOutcome(contact.kind), 0.25 + 0.75 * freshness));
    }
}

void ThresholdBand::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColors& colors = Theme::instance().colors();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintZones(painter);
    paintContacts(painter);
    for (const Border border : {Border::Merge, Border::Split}) {
        painter.setPen(colors.panel);
        painter.setBrush(hasFocus() && border == active_ ? colors.accent : colors.text);
        painter.drawRoundedRect(QRectF(-3, -14, 6, 28).translated(placeOf(border)), 3, 3);
    }
    painter.setFont(smallerFont(font(), 2));
    painter.setPen(colors.mutedText);
    const QRectF scale(band().left(), band().bottom() + 2, band().width(), scaleRoom - 2);
    painter.drawText(scale, Qt::AlignVCenter | Qt::AlignLeft, joulesText(0));
    painter.drawText(scale, Qt::AlignCenter, tr("energy of a touching pair"));
    painter.drawText(scale, Qt::AlignVCenter | Qt::AlignRight, joulesText(span_ * maxEnergy_));
}

} // namespace driftless
