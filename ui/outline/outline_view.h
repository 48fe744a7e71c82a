#pragma once

#include <QTreeView>

#include <optional>

namespace driftless {

class Document;
class OutlineModel;

/// The outline's rows. Its current row is the document's selection, and dragging a row moves the item as the
/// mouse goes, in one undo step.
class OutlineView : public QTreeView {
    Q_OBJECT

public:
    explicit OutlineView(Document& document, QWidget* parent = nullptr);

    OutlineModel& outlineModel() const { return *model_; }
    void renameSelection();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void showSelection();
    bool toggleSwitchUnder(const QMouseEvent& event);

    Document& document_;
    OutlineModel* model_;
    std::optional<QPoint> dragStart_;
    bool showsBodies_ = false;
};

} // namespace driftless
