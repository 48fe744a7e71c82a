#include "ui/charts/chart_legend.h"

#include "ui/charts/chart_look.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

#include <QAbstractButton>
#include <QPainter>
#include <QVBoxLayout>

namespace driftless {

class ChartLegend::Entry : public QAbstractButton {
public:
    Entry() {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
    }

    void standFor(const ChartSeries& series) {
        if (series.name == name_ && series.color == color_ && series.style == style_)
            return;
        name_ = series.name;
        color_ = series.color;
        style_ = series.style;
        setAccessibleName(name_);
        setToolTip(plainToolTip(ChartLegend::tr("Show or hide %1").arg(name_)));
        updateGeometry();
        update();
    }

    const QString& name() const { return name_; }

    QSize sizeHint() const override {
        const QFontMetrics metrics(chartFont(*this));
        return {std::clamp(metrics.horizontalAdvance(name_) + textLeft + 4, 76, 150), metrics.height() + 3};
    }

private:
    static constexpr int textLeft = 20;

    void paintEvent(QPaintEvent*) override {
        const ThemeColors& colors = Theme::instance().colors();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(chartFont(*this));
        painter.setOpacity(isChecked() ? 1 : 0.35);
        painter.setPen(hasFocus() ? colors.accent : colors.text);
        painter.drawText(rect().adjusted(textLeft, 0, 0, 0), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(name_, Qt::ElideRight, width() - textLeft));
        painter.translate(8, height() / 2.0);
        drawSwatch(painter);
    }

    void drawSwatch(QPainter& painter) const {
        const QColor color = colorOf(color_);
        if (style_ == SeriesStyle::Marks) {
            painter.fillPath(markShape(color_), color);
        } else if (style_ == SeriesStyle::Bars || style_ == SeriesStyle::Area ||
                   style_ == SeriesStyle::Columns) {
            painter.setPen(QPen(color, 1.2));
            painter.setBrush(style_ == SeriesStyle::Bars ? color : fillOf(color_));
            painter.drawRoundedRect(QRectF(-5, -4, 10, 8), 1.5, 1.5);
        } else {
            QPen pen(color, 2, Qt::SolidLine, Qt::FlatCap);
            if (style_ == SeriesStyle::Dashed)
                pen.setDashPattern({2.5, 2});
            painter.setPen(pen);
            painter.drawLine(QPointF(-7, 0), QPointF(7, 0));
        }
    }

    QString name_;
    SeriesColor color_ = SeriesColor::Blue;
    SeriesStyle style_ = SeriesStyle::Line;
};

ChartLegend::ChartLegend(QWidget* parent) : QWidget(parent), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(0, 4, 0, 0);
    column_->setSpacing(0);
    column_->addStretch();
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
}

void ChartLegend::setSeries(const QList<ChartSeries>& series) {
    while (entries_.size() > series.size())
        delete entries_.takeLast();
    while (entries_.size() < series.size()) {
        auto* entry = new Entry;
        column_->insertWidget(static_cast<int>(entries_.size()), entry);
        entries_.append(entry);
        connect(entry, &Entry::clicked, this, [this, entry] {
            if (!hidden_.remove(entry->name()))
                hidden_.insert(entry->name());
            emit toggled();
        });
    }
    for (qsizetype index = 0; index < series.size(); ++index) {
        entries_[index]->standFor(series[index]);
        entries_[index]->setChecked(isShown(series[index].name));
    }
}

} // namespace driftless
