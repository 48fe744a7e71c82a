#include "ui/outline/outline_panel.h"

#include "ui/document/document.h"
#include "ui/outline/outline_actions.h"
#include "ui/outline/outline_model.h"
#include "ui/outline/outline_view.h"
#include "ui/playback/playback.h"
#include "ui/style/icons.h"

#include <QMenu>
#include <QVBoxLayout>

namespace driftless {

OutlinePanel::OutlinePanel(Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent), view_(new OutlineView(document, this)), actions_(new OutlineActions(document, *view_)),
      add_(new QAction(themedIcon("add"), tr("Add"), this)) {
    add_->setMenu(&actions_->addMenu());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(view_);

    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view_, &QWidget::customContextMenuRequested, this, &OutlinePanel::showContextMenu);
    connect(&playback, &Playback::frameChanged, this, [&] { markSkipped(document, playback); });
}

QList<QAction*> OutlinePanel::titleActions() const {
    return {add_, &actions_->group(), &actions_->duplicate(), &actions_->remove()};
}

void OutlinePanel::markSkipped(const Document& document, const Playback& playback) {
    // The counters of a frame that is an edit behind may belong to other rows.
    const Frame& frame = playback.frame();
    if (frame.effect != document.sharedEffect())
        return;
    std::vector<std::int64_t> skipped(frame.counters.size());
    std::ranges::transform(frame.counters, skipped.begin(), &EmitterCounters::skipped);
    view_->outlineModel().setSkipped(std::move(skipped));
}

void OutlinePanel::showContextMenu(const QPoint& position) {
    QMenu menu(this);
    menu.addMenu(&actions_->addMenu());
    menu.addSeparator();
    actions_->addItemActionsTo(menu);
    menu.exec(view_->viewport()->mapToGlobal(position));
}

} // namespace driftless
