#pragma once

#include "ui/charts/chart_canvas.h"

#include <QWidget>

namespace driftless {

/// Lies over a canvas. It takes the mouse and the keys, decides the view, and draws what moves often, the
/// playhead and the hovered values, so that the series need no redrawing for it.
class ChartSurface : public QWidget {
    Q_OBJECT

public:
    ChartSurface(ChartCanvas& canvas, QWidget* parent);

    void setData(ChartData content);
    void setPlayhead(std::optional<double> x);
    /// Ends zooming and panning, so that the view follows the data again.
    void fit();

    const ChartView& view() const { return view_; }
    std::optional<double> playhead() const { return playhead_; }
    double pixelOf(double x) const;
    /// A line for x, then one for each series, at the mouse.
    QStringList hoverText() const;

signals:
    void clicked(double x);
    void zoomedChanged(bool zoomed);

private:
    struct Reading {
        QString text;
        std::optional<SeriesColor> color;
    };

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    void showView();
    double xAt(double pixel) const;
    QRect playheadStrip() const;
    QList<Reading> readings() const;
    void drawPlayhead(QPainter& painter) const;
    void drawReadings(QPainter& painter, QPointF mouse) const;

    ChartCanvas& canvas_;
    ChartData data_;
    ChartView view_;
    std::optional<Range> chosenX_;
    std::optional<Range> chosenY_;
    std::optional<double> playhead_;
    std::optional<QPointF> mouse_;
    QPointF pressed_;
    ChartView pressedView_;
    bool dragging_ = false;
};

} // namespace driftless
