#include "ui/preview/preview_panel.h"

#include "ui/preview/overdraw_legend.h"
#include "ui/preview/playback_notice.h"
#include "ui/preview/preview_actions.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace driftless {
namespace {

QFrame* floatingStrip(QBoxLayout::Direction direction, QWidget* parent) {
    auto* strip = new QFrame(parent);
    strip->setObjectName("previewStrip");
    auto* layout = new QBoxLayout(direction, strip);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(1);
    return strip;
}

void addStripButton(QFrame* strip, QAction* action) {
    auto* button = new QToolButton(strip);
    button->setDefaultAction(action);
    button->setIconSize({16, 16});
    button->setFocusPolicy(Qt::TabFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    strip->layout()->addWidget(button);
}

} // namespace

PreviewPanel::PreviewPanel(Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent), view_(new PreviewView(document, playback, this)),
      actions_(new PreviewActions(document, *view_)), toolStrip_(makeToolStrip()),
      viewStrip_(makeViewStrip()), notice_(new PlaybackNotice(playback, view_->backdropSource(), this)),
      legend_(new OverdrawLegend(playback, this)) {
    connect(actions_->overdraw, &QAction::toggled, legend_, &QWidget::setVisible);
    setFocusProxy(view_);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QFrame* PreviewPanel::makeToolStrip() {
    QFrame* strip = floatingStrip(QBoxLayout::TopToBottom, this);
    for (QAction* tool : std::as_const(actions_->tools))
        addStripButton(strip, tool);
    return strip;
}

QFrame* PreviewPanel::makeViewStrip() {
    QFrame* strip = floatingStrip(QBoxLayout::LeftToRight, this);
    for (QAction* action : {actions_->handles, actions_->grid, actions_->snap, actions_->overdraw,
                            actions_->background->menuAction(), actions_->tracking->menuAction(),
                            actions_->fit, actions_->actualSize})
        addStripButton(strip, action);
    return strip;
}

QList<QAction*> PreviewPanel::viewActions() const {
    return {actions_->fit,
            actions_->actualSize,
            actions_->zoomIn,
            actions_->zoomOut,
            actions_->grid,
            actions_->handles,
            actions_->snap,
            actions_->overdraw,
            actions_->background->menuAction(),
            actions_->tracking->menuAction()};
}

bool PreviewPanel::isSettled() const {
    return view_->isSettled();
}

void PreviewPanel::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int margin = 8;
    view_->setGeometry(rect());
    toolStrip_->adjustSize();
    toolStrip_->move(margin, margin);
    viewStrip_->adjustSize();
    viewStrip_->move(width() - viewStrip_->width() - margin, margin);
    legend_->move(width() - legend_->width() - margin, viewStrip_->geometry().bottom() + margin);
    notice_->place();
}

} // namespace driftless
