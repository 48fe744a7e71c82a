#pragma once

#include "ui/document/selection.h"

#include <QTreeView>

#include <optional>
#include <set>

class QRubberBand;

namespace driftless {

class Document;
class OutlineModel;

/// The outline's rows. Clicks and keys change the document's selection, and the rows only ever show that.
/// Dragging rows reorders and regroups their items, and dragging from empty space draws a rubber band.
class OutlineView : public QTreeView {
    Q_OBJECT

public:
    explicit OutlineView(Document& document, QWidget* parent = nullptr);

    OutlineModel& outlineModel() const { return *model_; }
    void renameSelection();
    void selectAll() override;

protected:
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index,
                                                         const QEvent* event) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    struct Press {
        QPoint start;                  ///< among all rows, not only those in view
        std::optional<Selection> item; ///< none for a rubber band
        Selections kept;               ///< what the band adds to
        bool moved = false;
    };
    struct Drop {
        Selection parent;
        std::optional<Selection> before;
        QRect mark; ///< a group's row, or a line between two rows
    };

    void showSelection();
    void restoreFolds();
    void choose(Selection item, Qt::KeyboardModifiers modifiers);
    bool toggleSwitchUnder(const QMouseEvent& event);
    /// Those that no fold hides, from the top.
    Selections unfoldedRows() const;
    QPoint scrolledBy() const;
    void stretchBand(QPoint to);
    Drop dropAt(QPoint point) const;
    void dropSelection(const Drop& drop);
    void endPress();

    Document& document_;
    OutlineModel* model_;
    QRubberBand* band_;
    std::optional<Press> press_;
    std::optional<Drop> drop_;
    std::optional<Selection> pressedItem_;
    Qt::KeyboardModifiers keyModifiers_;
    bool followsCursor_ = true; ///< whether a move of the cursor selects its row
    bool choosing_ = false;     ///< the cursor stays at the moving end of a range
    bool showsBodies_ = false;
    std::set<ItemId> folded_;
};

} // namespace driftless
