#include "ui/outline/outline_view.h"

#include "ui/document/document.h"
#include "ui/outline/item_edits.h"
#include "ui/outline/outline_model.h"

#include <QApplication>
#include <QHeaderView>
#include <QMouseEvent>
#include <QStyledItemDelegate>

namespace driftless {
namespace {

class OutlineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 10};
    }

    /// The model refreshes all rows at any change, which must not wipe out what is being typed.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (!editor->isVisible())
            QStyledItemDelegate::setEditorData(editor, index);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->state.setFlag(QStyle::State_HasFocus, false);
    }
};

} // namespace

OutlineView::OutlineView(Document& document, QWidget* parent)
    : QTreeView(parent), document_(document), model_(new OutlineModel(document, this)) {
    setAccessibleName(tr("Outline"));
    setModel(model_);
    setItemDelegate(new OutlineDelegate(this));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setIconSize({16, 16});
    setEditTriggers(DoubleClicked);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setDefaultSectionSize(22);
    header()->setSectionResizeMode(OutlineModel::NameColumn, QHeaderView::Stretch);

    connect(&document, &Document::selectionChanged, this, &OutlineView::showSelection);
    connect(&document, &Document::replaced, this, [this] { showsBodies_ = false; });
    connect(this, &QTreeView::expanded, this, [this] { showsBodies_ = true; });
    connect(this, &QTreeView::collapsed, this, [this] { showsBodies_ = false; });
    connect(model_, &OutlineModel::modelReset, this, [this] {
        setExpanded(model_->indexOf({ItemKind::Gravity}), showsBodies_);
        showSelection();
    });
    showSelection();
}

void OutlineView::renameSelection() {
    edit(model_->indexOf(document_.selection()));
}

void OutlineView::mousePressEvent(QMouseEvent* event) {
    if (toggleSwitchUnder(*event))
        return;
    QTreeView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton && model_->itemAt(indexAt(event->pos())) == document_.selection()) {
        dragStart_ = event->pos();
        document_.beginGesture();
    }
}

void OutlineView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!toggleSwitchUnder(*event))
        QTreeView::mouseDoubleClickEvent(event);
}

void OutlineView::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton))
        return QTreeView::mouseMoveEvent(event);
    if (!dragStart_)
        return;
    const Selection dragged = document_.selection();
    const Selection target = model_->itemAt(indexAt({viewport()->width() / 2, event->pos().y()}));
    const bool moving = viewport()->testAttribute(Qt::WA_SetCursor) ||
                        (event->pos() - *dragStart_).manhattanLength() >= QApplication::startDragDistance();
    if (!moving || !isListed(dragged))
        return;
    viewport()->setCursor(Qt::ClosedHandCursor);
    if (target.kind == dragged.kind && target != dragged)
        document_.edit(
            tr("Reorder"), [&](Effect& effect) { moveItem(effect, dragged, target.index); }, target);
}

void OutlineView::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(dragStart_, std::nullopt))
        document_.endGesture();
    viewport()->unsetCursor();
    QTreeView::mouseReleaseEvent(event);
}

void OutlineView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    if (current.isValid())
        document_.select(model_->itemAt(current));
}

void OutlineView::showSelection() {
    if (const QModelIndex index = model_->indexOf(document_.selection()); index.isValid()) {
        selectionModel()->setCurrentIndex(index,
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        scrollTo(index);
    }
}

bool OutlineView::toggleSwitchUnder(const QMouseEvent& event) {
    const QModelIndex index = indexAt(event.pos());
    const Selection item = model_->itemAt(index);
    if (event.button() != Qt::LeftButton || item.kind != ItemKind::Emitter)
        return false;
    if (index.column() == OutlineModel::SoloColumn)
        document_.setSoloed(item.index, !document_.isSoloed(item.index));
    else if (index.column() == OutlineModel::HideColumn)
        document_.setHidden(item.index, !document_.isHidden(item.index));
    else
        return false;
    return true;
}

} // namespace driftless
