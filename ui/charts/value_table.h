#pragma once

#include "ui/style/theme.h"

#include <QTableView>

#include <functional>
#include <optional>

namespace driftless {

struct TableCell {
    QString text;
    /// What is exported in place of the rounded text.
    std::optional<double> value;
    QColor ThemeColors::*color = &ThemeColors::text;

    static TableCell number(double value, int digits = 4);
    static TableCell count(std::int64_t value);
};

/// A compact table of plain text to read, copy and export. A cell is only worked out when it shows.
class ValueTable : public QTableView {
    Q_OBJECT

public:
    using Cells = std::function<TableCell(int row, int column)>;

    explicit ValueTable(const QString& name, QWidget* parent = nullptr);

    /// The first `textColumns` are aligned left, and the rest, which hold numbers, right.
    void setColumns(const QStringList& titles, int textColumns = 1);
    /// Keeps the scroll position and the selection. `cells` must own what it reads.
    void setRows(int count, Cells cells);
    void setRows(const QList<QList<TableCell>>& rows);

    QString textAt(int row, int column) const;
    std::string csv() const;
    QSize minimumSizeHint() const override { return {120, 60}; }

private:
    class Model;

    void resizeEvent(QResizeEvent* event) override;
    /// Gives each column what its text needs, and shares out the rest of the width.
    void fitColumns();

    Model* model_;
    QList<int> needs_; ///< pixels for each column; they only grow, so that changing numbers hold still
};

} // namespace driftless
