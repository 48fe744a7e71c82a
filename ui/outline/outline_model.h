#pragma once

#include "core/effect/problem.h"
#include "ui/document/selection.h"

#include <QAbstractItemModel>

#include <map>
#include <vector>

namespace driftless {

class Document;

/// A row for the effect, the tree of its items, and a row for gravity, whose children are the listed bodies.
/// It keeps nothing for a body, so 100,000 of them cost no more than one.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// The last three are for emitters, and the last two also for groups.
    enum Column { NameColumn, SkippedColumn, SoloColumn, HideColumn, ColumnCount };

    explicit OutlineModel(Document& document, QObject* parent = nullptr);

    Selection itemAt(const QModelIndex& index) const;
    QModelIndex indexOf(Selection item, int column = NameColumn) const;

    /// How many requests each emitter has had to skip.
    void setSkipped(std::vector<std::int64_t> skipped);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void refused(const driftless::Problems& errors);

private:
    void followDocument();
    void refreshRows();
    QVariant nameData(Selection item, int role) const;
    QVariant markData(Selection item, int column, int role) const;
    QString labelOf(Selection item) const;
    bool isDimmed(Selection item) const;

    Document& document_;
    std::map<Selection, Selections> rowsIn_; ///< of each group; the effect stands for the top level
    std::map<Selection, std::pair<Selection, int>> placeOf_; ///< the parent and the row
    std::size_t bodyCount_ = 0;
    std::vector<std::int64_t> skipped_;
};

} // namespace driftless
