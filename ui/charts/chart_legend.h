#pragma once

#include "ui/charts/chart_data.h"

#include <QSet>
#include <QWidget>

class QVBoxLayout;

namespace driftless {

/// A column of the series' names. Clicking one hides or shows its series.
class ChartLegend : public QWidget {
    Q_OBJECT

public:
    explicit ChartLegend(QWidget* parent = nullptr);

    void setSeries(const QList<ChartSeries>& series);
    bool isShown(const QString& name) const { return !hidden_.contains(name); }

signals:
    void toggled();

private:
    class Entry;

    QVBoxLayout* column_;
    QList<Entry*> entries_;
    QSet<QString> hidden_;
};

} // namespace driftless
