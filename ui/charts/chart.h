#pragma once

#include "core/effect/problem.h"
#include "ui/charts/chart_data.h"

#include <QWidget>

#include <filesystem>
#include <memory>

class QAction;

namespace driftless {

class ChartCanvas;
class ChartLegend;
class ChartSurface;

enum class ChartKind {
    Stream, ///< lines, steps and marks, however long
    Shapes  ///< bars, columns and areas
};

/// A chart with all that goes with one: a legend, values on hover, zoom and pan, a playhead, and export.
/// While it is hidden it only keeps what it is given.
class Chart : public QWidget {
    Q_OBJECT

public:
    /// `name` is for screen readers, and for the files that it exports.
    Chart(ChartKind kind, const QString& name, QWidget* parent = nullptr);
    ~Chart() override;

    void setData(ChartData content);
    void setPlayhead(std::optional<double> x);

    const ChartData& chartData() const { return data_; }
    /// Read back from the chart library. Empty until the chart has been shown.
    QList<QPointF> plotted(const QString& series) const;
    /// Null until the chart has been shown.
    ChartSurface* surface() const { return surface_; }

    Result<void> exportCsv(const std::filesystem::path& file) const;
    Result<void> exportPng(const std::filesystem::path& file);

signals:
    void clicked(double x);

private:
    void showEvent(QShowEvent* event) override;
    void addTools(QLayout& row);
    void redraw();

    ChartKind kind_;
    ChartData data_;
    std::optional<double> playhead_;
    bool stale_ = true;
    QWidget* plotHolder_;
    ChartLegend* legend_;
    QAction* fit_ = nullptr;
    std::unique_ptr<ChartCanvas> canvas_;
    ChartSurface* surface_ = nullptr;
};

} // namespace driftless
