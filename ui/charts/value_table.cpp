#include "ui/charts/value_table.h"

#include "core/analysis/csv_writer.h"
#include "core/format/files.h"
#include "ui/charts/chart_ticks.h"
#include "ui/charts/export_prompt.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLocale>

namespace driftless {

TableCell TableCell::number(double value, int digits) {
    return {numberLabel(value, digits), value, value == 0 ? &ThemeColors::mutedText : &ThemeColors::text};
}

TableCell TableCell::count(std::int64_t value) {
    TableCell cell = number(static_cast<double>(value));
    cell.text = QLocale().toString(static_cast<qlonglong>(value));
    return cell;
}

class ValueTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setColumns(const QStringList& titles, int textColumns) {
        beginResetModel();
        titles_ = titles;
        textColumns_ = textColumns;
        rows_ = 0;
        endResetModel();
    }

    void setRows(int count, Cells cells) {
        if (count < rows_) {
            beginRemoveRows({}, count, rows_ - 1);
            rows_ = count;
            endRemoveRows();
        }
        cells_ = std::move(cells);
        if (count > rows_) {
            beginInsertRows({}, rows_, count - 1);
            rows_ = count;
            endInsertRows();
        }
        if (count > 0)
            emit dataChanged(index(0, 0), index(count - 1, columnCount({}) - 1));
    }

    const QStringList& titles() const { return titles_; }
    TableCell cell(int row, int column) const { return row < rows_ ? cells_(row, column) : TableCell{}; }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex&) const override { return static_cast<int>(titles_.size()); }

    QVariant data(const QModelIndex& at, int role) const override {
        if (role == Qt::DisplayRole)
            return cell(at.row(), at.column()).text;
        if (role == Qt::ForegroundRole)
            return Theme::instance().colors().*cell(at.row(), at.column()).color;
        return role == Qt::TextAlignmentRole ? alignmentOf(at.column()) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
            return titles_.value(section);
        return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
    }

private:
    QVariant alignmentOf(int column) const {
        return (Qt::AlignVCenter | (column < textColumns_ ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    }

    QStringList titles_;
    int textColumns_ = 1;
    int rows_ = 0;
    Cells cells_;
};

ValueTable::ValueTable(const QString& name, QWidget* parent) : QTableView(parent), model_(new Model(this)) {
    setAccessibleName(name);
    setModel(model_);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setStyleSheet("QTableView::item { padding: 0 3px; }");
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 1);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Copy Table"), this,
              [this] { QApplication::clipboard()->setText(QString::fromStdString(csv())); });
    addAction(tr("Export CSV…"), this, [this] {
        promptExport(*this, "csv",
                     [this](const std::filesystem::path& file) { return writeFileAtomically(file, csv()); });
    });
}

void ValueTable::setColumns(const QStringList& titles, int textColumns) {
    if (titles == model_->titles())
        return;
    needs_ = QList<int>(titles.size(), 0);
    model_->setColumns(titles, textColumns);
}

void ValueTable::setRows(int count, Cells cells) {
    model_->setRows(count, std::move(cells));
    fitColumns();
}

void ValueTable::setRows(const QList<QList<TableCell>>& rows) {
    setRows(static_cast<int>(rows.size()), [rows](int row, int column) { return rows[row].value(column); });
}

QString ValueTable::textAt(int row, int column) const {
    return model_->index(row, column).data().toString();
}

std::string ValueTable::csv() const {
    CsvWriter writer;
    for (const QString& title : model_->titles())
        writer.text(title.toStdString());
    writer.endRow();
    for (int row = 0; row < model_->rowCount({}); ++row) {
        for (int column = 0; column < model_->columnCount({}); ++column) {
            const TableCell cell = model_->cell(row, column);
            if (cell.value)
                writer.number(*cell.value);
            else
                writer.text(cell.text.toStdString());
        }
        writer.endRow();
    }
    return writer.take();
}

void ValueTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void ValueTable::fitColumns() {
    constexpr int padding = 15;
    constexpr int widestNeed = 220;
    constexpr int mostSpare = 70;
    constexpr int rowsMeasured = 8;
    const int rows = model_->rowCount({});
    const int columns = model_->columnCount({});
    int needed = 0;
    for (int column = 0; column < columns; ++column) {
        int widest = fontMetrics().horizontalAdvance(model_->titles()[column]);
        for (int row = rows - 1; row >= 0; row -= std::max(1, rows / rowsMeasured))
            widest = std::max(widest, fontMetrics().horizontalAdvance(model_->cell(row, column).text));
        needs_[column] = std::clamp(widest + padding, needs_[column], widestNeed);
        needed += needs_[column];
    }
    const int spare = std::clamp((viewport()->width() - needed) / std::max(1, columns), 0, mostSpare);
    for (int column = 0; column < columns; ++column)
        setColumnWidth(column, needs_[column] + spare);
}

} // namespace driftless
