#include "ui/charts/chart.h"

#include "core/format/files.h"
#include "ui/charts/chart_legend.h"
#include "ui/charts/chart_surface.h"
#include "ui/charts/export_prompt.h"
#include "ui/style/icons.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace driftless {

Chart::Chart(ChartKind kind, const QString& name, QWidget* parent)
    : QWidget(parent), kind_(kind), plotHolder_(new QWidget), legend_(new ChartLegend) {
    setAccessibleName(name);
    plotHolder_->setMinimumSize(120, 70);
    auto* tools = new QHBoxLayout;
    tools->addStretch();
    addTools(*tools);
    auto* side = new QVBoxLayout;
    side->addWidget(legend_, 1);
    side->addLayout(tools);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(plotHolder_, 1);
    row->addLayout(side);
    connect(legend_, &ChartLegend::toggled, this, &Chart::redraw);
    connect(&Theme::instance(), &Theme::changed, this, &Chart::redraw);
}

Chart::~Chart() {
    delete surface_;
}

void Chart::addTools(QLayout& row) {
    fit_ = new QAction(themedIcon("chart-fit", &ThemeColors::mutedText), tr("Show All"), this);
    fit_->setToolTip(
        tr("Show all (double-click). The wheel zooms, with Ctrl the vertical axis; dragging pans."));
    fit_->setEnabled(false);
    addAction(fit_);
    auto* exports = new QMenu(this);
    addAction(exports->addAction(tr("Export CSV…"), this, [this] {
        promptExport(*this, "csv", [this](const std::filesystem::path& file) { return exportCsv(file); });
    }));
    addAction(exports->addAction(tr("Export PNG…"), this, [this] {
        promptExport(*this, "png", [this](const std::filesystem::path& file) { return exportPng(file); });
    }));
    setContextMenuPolicy(Qt::ActionsContextMenu);

    auto* fitButton = new QToolButton;
    fitButton->setDefaultAction(fit_);
    auto* exportButton = new QToolButton;
    exportButton->setIcon(themedIcon("export", &ThemeColors::mutedText));
    exportButton->setText(tr("Export"));
    exportButton->setToolTip(tr("Export as CSV or PNG"));
    exportButton->setMenu(exports);
    exportButton->setPopupMode(QToolButton::InstantPopup);
    for (QToolButton* button : {fitButton, exportButton}) {
        button->setIconSize({15, 15});
        button->setFocusPolicy(Qt::TabFocus);
        row.addWidget(button);
    }
}

void Chart::setData(ChartData content) {
    data_ = std::move(content);
    redraw();
}

void Chart::setPlayhead(std::optional<double> x) {
    playhead_ = x;
    if (surface_)
        surface_->setPlayhead(x);
}

QList<QPointF> Chart::plotted(const QString& series) const {
    return canvas_ ? canvas_->plotted(series) : QList<QPointF>();
}

void Chart::showEvent(QShowEvent*) {
    if (!canvas_) {
        canvas_ = kind_ == ChartKind::Stream ? makeStreamCanvas(plotHolder_) : makeShapeCanvas(plotHolder_);
        surface_ = new ChartSurface(*canvas_, plotHolder_);
        surface_->setAccessibleName(accessibleName());
        surface_->setPlayhead(playhead_);
        auto* fill = new QVBoxLayout(plotHolder_);
        fill->setContentsMargins(0, 0, 0, 0);
        fill->addWidget(surface_);
        canvas_->widget().show();
        surface_->show();
        connect(surface_, &ChartSurface::clicked, this, &Chart::clicked);
        connect(surface_, &ChartSurface::zoomedChanged, fit_, &QAction::setEnabled);
        connect(fit_, &QAction::triggered, surface_, &ChartSurface::fit);
    }
    if (stale_)
        redraw();
}

void Chart::redraw() {
    stale_ = !isVisible() || !surface_;
    if (stale_)
        return;
    legend_->setSeries(data_.series);
    ChartData shown = data_;
    shown.series.removeIf([this](const ChartSeries& series) { return !legend_->isShown(series.name); });
    surface_->setData(std::move(shown));
}

Result<void> Chart::exportCsv(const std::filesystem::path& file) const {
    return writeFileAtomically(file, data_.csv());
}

Result<void> Chart::exportPng(const std::filesystem::path& file) {
    QImage image(size() * devicePixelRatioF(), QImage::Format_RGB32);
    image.setDevicePixelRatio(devicePixelRatioF());
    image.fill(Theme::instance().colors().panel);
    for (QWidget* part : {plotHolder_, static_cast<QWidget*>(legend_)})
        part->render(&image, part->pos(), {}, QWidget::DrawChildren);
    QBuffer bytes;
    if (!image.save(&bytes, "PNG"))
        return failure(msg("The picture could not be encoded."));
    return writeFileAtomically(file, {bytes.data().constData(), static_cast<std::size_t>(bytes.size())});
}

} // namespace driftless
