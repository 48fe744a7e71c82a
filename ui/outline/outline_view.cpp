#include "ui/outline/outline_view.h"

#include "ui/document/document.h"
#include "ui/document/item_grouping.h"
#include "ui/document/item_placing.h"
#include "ui/document/item_tree.h"
#include "ui/outline/item_edits.h"
#include "ui/outline/outline_model.h"
#include "ui/style/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QRubberBand>
#include <QScopedValueRollback>
#include <QScrollBar>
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
        // An unfolded row would draw its icons as if they were checked.
        option->state.setFlag(QStyle::State_Open, false);
    }
};

} // namespace

OutlineView::OutlineView(Document& document, QWidget* parent)
    : QTreeView(parent), document_(document), model_(new OutlineModel(document, this)),
      band_(new QRubberBand(QRubberBand::Rectangle, viewport())) {
    setAccessibleName(tr("Outline"));
    setModel(model_);
    setItemDelegate(new OutlineDelegate(this));
    setSelectionMode(ExtendedSelection);
    setExpandsOnDoubleClick(false);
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
    // What is being dragged may be gone after a change.
    connect(&document, &Document::changed, this, &OutlineView::endPress);
    const auto noteFold = [this](const QModelIndex& index) {
        const Selection item = model_->itemAt(index);
        if (item.kind == ItemKind::Gravity)
            showsBodies_ = isExpanded(index);
        else if (isExpanded(index))
            folded_.erase(item.idIn(document_.effect()));
        else
            folded_.insert(item.idIn(document_.effect()));
    };
    connect(this, &QTreeView::expanded, this, noteFold);
    connect(this, &QTreeView::collapsed, this, noteFold);
    // It is not sent for a press on a check box or a fold's arrow.
    connect(this, &QTreeView::pressed, this,
            [this](const QModelIndex& index) { pressedItem_ = model_->itemAt(index); });
    connect(model_, &OutlineModel::modelReset, this, &OutlineView::restoreFolds);
    restoreFolds();
}

void OutlineView::renameSelection() {
    edit(model_->indexOf(document_.selection()));
}

void OutlineView::selectAll() {
    Selections items = everyItemOf(document_.effect());
    std::erase_if(items, [this](Selection it) { return it.kind == ItemKind::Body && !showsBodies_; });
    items.push_back(document_.selection());
    document_.selectAll(items);
}

QItemSelectionModel::SelectionFlags OutlineView::selectionCommand(const QModelIndex& /*index*/,
                                                                  const QEvent* /*event*/) const {
    return QItemSelectionModel::NoUpdate;
}

void OutlineView::mousePressEvent(QMouseEvent* event) {
    if (toggleSwitchUnder(*event))
        return;
    const bool onRow = indexAt(event->pos()).isValid();
    const QPoint start = event->pos() + scrolledBy();
    pressedItem_.reset();
    {
        const QScopedValueRollback quiet(followsCursor_, false);
        QTreeView::mousePressEvent(event);
    }
    const bool extends = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    const bool left = event->button() == Qt::LeftButton;
    if (pressedItem_ && left && extends) {
        choose(*pressedItem_, event->modifiers());
    } else if (pressedItem_) {
        // A press on one of several keeps them all, for a drag or a menu.
        if (!document_.isSelected(*pressedItem_))
            choose(*pressedItem_, {});
        if (left)
            press_ = {start, pressedItem_};
    } else if (left && !onRow) {
        press_ = {start, std::nullopt, extends ? document_.selected() : Selections()};
    }
}

void OutlineView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier))
        mousePressEvent(event);
    else if (!toggleSwitchUnder(*event))
        QTreeView::mouseDoubleClickEvent(event);
}

void OutlineView::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton))
        return QTreeView::mouseMoveEvent(event);
    if (!press_)
        return;
    press_->moved |=
        (event->pos() + scrolledBy() - press_->start).manhattanLength() >= QApplication::startDragDistance();
    if (!press_->moved)
        return;
    if (const int y = event->pos().y(); y < 0 || y > viewport()->height())
        verticalScrollBar()->triggerAction(y < 0 ? QScrollBar::SliderSingleStepSub
                                                 : QScrollBar::SliderSingleStepAdd);
    if (!press_->item) {
        stretchBand(event->pos());
    } else if (isListed(*press_->item)) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        drop_ = dropAt(event->pos());
        viewport()->update();
    }
}

void OutlineView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drop> drop = drop_ ? std::optional(dropAt(event->pos())) : std::nullopt;
    const std::optional<Selection> clicked = press_ && !press_->moved ? press_->item : std::nullopt;
    endPress();
    if (drop)
        return dropSelection(*drop);
    if (clicked)
        choose(*clicked, {});
    QTreeView::mouseReleaseEvent(event);
}

void OutlineView::keyPressEvent(QKeyEvent* event) {
    if (press_ && event->key() == Qt::Key_Escape)
        return endPress();
    const QScopedValueRollback held(keyModifiers_, event->modifiers() & Qt::ShiftModifier);
    QTreeView::keyPressEvent(event);
}

void OutlineView::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (!drop_)
        return;
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::instance().colors().accent, 2));
    painter.drawRoundedRect(QRectF(drop_->mark).adjusted(1, 0, -1, 0), 3, 3);
}

void OutlineView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    if (current.isValid() && followsCursor_)
        choose(model_->itemAt(current), keyModifiers_);
}

void OutlineView::choose(Selection item, Qt::KeyboardModifiers modifiers) {
    const QScopedValueRollback choosing(choosing_, true);
    if (modifiers.testFlag(Qt::ShiftModifier))
        document_.selectRange(item, unfoldedRows());
    else if (modifiers.testFlag(Qt::ControlModifier))
        document_.toggleSelected(item);
    else
        document_.select(item);
}

void OutlineView::showSelection() {
    const QScopedValueRollback quiet(followsCursor_, false);
    if (const QModelIndex index = model_->indexOf(document_.selection()); index.isValid() && !choosing_) {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
        scrollTo(index);
    }
    Selections items = document_.selected();
    std::ranges::sort(items);
    // Neighbors are joined, since Qt takes time by the square of the number of ranges.
    QItemSelection rows;
    for (const Selection item : items) {
        const QModelIndex end = model_->indexOf(item, OutlineModel::ColumnCount - 1);
        if (!end.isValid())
            continue;
        if (!rows.isEmpty() && rows.back().bottomRight() == end.siblingAtRow(end.row() - 1))
            rows.back() = {rows.back().topLeft(), end};
        else
            rows.select(model_->indexOf(item), end);
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void OutlineView::restoreFolds() {
    const Effect& effect = document_.effect();
    setExpanded(model_->indexOf({ItemKind::Gravity}), showsBodies_);
    for (std::size_t index = 0; index < effect.groups.size(); ++index)
        if (!folded_.contains(effect.groups[index].identity.id))
            expand(model_->indexOf({ItemKind::Group, index}));
    showSelection();
}

bool OutlineView::toggleSwitchUnder(const QMouseEvent& event) {
    const QModelIndex index = indexAt(event.pos());
    const Selection item = model_->itemAt(index);
    if (event.button() != Qt::LeftButton || !canBeHidden(item))
        return false;
    if (index.column() == OutlineModel::SoloColumn)
        document_.setSoloed(item, !document_.isSoloed(item));
    else if (index.column() == OutlineModel::HideColumn)
        document_.setHidden(item, !document_.isHidden(item));
    else
        return false;
    return true;
}

Selections OutlineView::unfoldedRows() const {
    Selections rows;
    for (QModelIndex index = model_->index(0, 0); index.isValid(); index = indexBelow(index))
        rows.push_back(model_->itemAt(index));
    return rows;
}

QPoint OutlineView::scrolledBy() const {
    return {0, verticalOffset()};
}

void OutlineView::stretchBand(QPoint to) {
    const QRect box = QRect::span(press_->start - scrolledBy(), to);
    band_->setGeometry(box);
    band_->show();
    Selections items = press_->kept;
    for (const Selection item : unfoldedRows())
        if (const QRect row = visualRect(model_->indexOf(item));
            row.bottom() >= box.top() && row.top() <= box.bottom())
            items.push_back(item);
    const QScopedValueRollback choosing(choosing_, true);
    document_.selectAll(items);
}

OutlineView::Drop OutlineView::dropAt(QPoint point) const {
    const Effect& effect = document_.effect();
    const QModelIndex index = indexAt({viewport()->width() / 2, std::max(0, point.y())}).siblingAtColumn(0);
    const auto rowOf = [this](const QModelIndex& it) {
        QRect row = visualRect(it);
        row.setRight(viewport()->width() - 1);
        return row;
    };
    if (!index.isValid()) {
        const int bottom = rowOf(model_->indexOf(unfoldedRows().back())).bottom();
        return {{}, std::nullopt, {indentation(), bottom + 1, viewport()->width() - indentation(), 0}};
    }
    const Selection item = model_->itemAt(index);
    const QRect row = rowOf(index);
    const int third = 3 * (point.y() - row.top()) / row.height();
    if (item.kind == ItemKind::Group && third > 0)
        return {item, std::nullopt, row};
    // In the middle of a row, the dragged one takes its place.
    const bool downward = point.y() + scrolledBy().y() > press_->start.y();
    const bool below = item.kind == ItemKind::Effect || third > 1 || (third == 1 && downward);
    const QModelIndex next = below ? index.siblingAtRow(index.row() + 1) : index;
    return {parentOf(effect, item),
            next.isValid() ? std::optional(model_->itemAt(next)) : std::nullopt,
            {row.left(), below ? row.bottom() + 1 : row.top(), row.width(), 0}};
}

void OutlineView::dropSelection(const Drop& drop) {
    const Problems errors = document_.editAndSelect(tr("Reorder"), [&](Effect& effect) {
        const Selection item = document_.selection();
        if (item.kind != ItemKind::Body)
            return arrangeItems(effect, document_.selected(), drop.parent, drop.before);
        const std::size_t gap = !drop.before                     ? itemCount(effect, item.kind)
                                : drop.before->kind == item.kind ? drop.before->index
                                                                 : 0;
        const Selection moved{item.kind, gap > item.index ? gap - 1 : gap};
        moveItem(effect, item, moved.index);
        return Selections{moved};
    });
    if (!errors.empty())
        emit model_->refused(errors);
}

void OutlineView::endPress() {
    press_.reset();
    drop_.reset();
    band_->hide();
    viewport()->unsetCursor();
    viewport()->update();
}

} // namespace driftless
