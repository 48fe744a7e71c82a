#include "ui/timeline/timeline_panel.h"

#include "ui/style/icons.h"
#include "ui/timeline/timeline_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace driftless {

TimelinePanel::TimelinePanel(Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent), view_(new TimelineView(document, playback, this)), corner_(new QWidget(view_)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(view_);
    corner_->setGeometry(0, 0, TimelineLayout::namesWidth - 1, TimelineLayout::rulerHeight - 1);
    auto* row = new QHBoxLayout(corner_);
    row->setContentsMargins(4, 1, 4, 1);
    row->setSpacing(1);

    QAction* loop = addButton("loop", tr("Loop: start a new cycle after each one"));
    loop->setCheckable(true);
    connect(loop, &QAction::triggered, &document, [&document](bool loops) {
        document.edit(tr("Change Loop"), [loops](Effect& effect) { effect.loop = loops; });
    });
    QAction* addBurst = addButton("add-burst", tr("Add a burst at the playhead, or double-click a row"));
    connect(addBurst, &QAction::triggered, view_, &TimelineView::addBurstAtPlayhead);
    QAction* snap = addButton("snap", tr("Snap to the ruler. Holding Ctrl in a drag does the opposite."));
    snap->setCheckable(true);
    snap->setChecked(true);
    connect(snap, &QAction::toggled, view_, &TimelineView::setSnaps);
    QAction* frames = addButton("frames", tr("Count and snap in frames, at the export's frame rate"));
    frames->setCheckable(true);
    connect(frames, &QAction::toggled, view_, &TimelineView::setCountsFrames);
    QAction* curves = addButton("curves", tr("Show the selected tracks as curves"));
    curves->setCheckable(true);
    connect(curves, &QAction::toggled, &view_->model(), &TimelineModel::setShowsCurves);
    QAction* ease = addButton("key-smooth", tr("Ease the way from each selected key to the next"));
    ease->setEnabled(false);
    const QAction* easeEntry = view_->easeMenu().menuAction();
    connect(easeEntry, &QAction::enabledChanged, ease, &QAction::setEnabled);
    connect(ease, &QAction::triggered, this, [this, button = row->itemAt(row->count() - 1)->widget()] {
        view_->easeMenu().popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    connect(addButton("zoom-out", tr("Zoom out (Ctrl+wheel)")), &QAction::triggered, view_,
            [this] { view_->zoomBy(0.5); });
    connect(addButton("zoom-in", tr("Zoom in (Ctrl+wheel)")), &QAction::triggered, view_,
            [this] { view_->zoomBy(2); });

    const auto showDocument = [&document, loop, addBurst] {
        loop->setChecked(document.effect().loop);
        addBurst->setEnabled(document.selection().kind == ItemKind::Emitter);
    };
    connect(&document, &Document::changed, this, showDocument);
    connect(&document, &Document::selectionChanged, this, showDocument);
    connect(loop, &QAction::triggered, this, showDocument);
    showDocument();
}

QAction* TimelinePanel::addButton(const char* icon, const QString& text) {
    auto* action = new QAction(themedIcon(icon), text, this);
    action->setObjectName(QString("timeline-") + icon);
    auto* button = new QToolButton(corner_);
    button->setDefaultAction(action);
    button->setIconSize({16, 16});
    button->setFocusPolicy(Qt::TabFocus);
    corner_->layout()->addWidget(button);
    return action;
}

} // namespace driftless
