#include "ui/widgets/points_editor.h"

#include "ui/style/wording.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/field_look.h"
#include "ui/widgets/number_text.h"

#include <QAbstractTableModel>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTableView>

namespace driftless {

class PointsEditor::Model : public QAbstractTableModel {
public:
    explicit Model(PointsEditor& editor) : QAbstractTableModel(&editor), editor_(editor) {}

    const std::vector<PathKey>& keys() const { return keys_; }

    void show(std::vector<PathKey> keys, const ShownUnit& unit) {
        const bool resizes = keys.size() != keys_.size();
        if (resizes)
            beginResetModel();
        keys_ = std::move(keys);
        unit_ = unit;
        if (resizes) {
            endResetModel();
        } else if (!keys_.empty()) {
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        }
        emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(keys_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return editor_.timed() ? 3 : 2; }
    Qt::ItemFlags flags(const QModelIndex& cell) const override {
        return QAbstractTableModel::flags(cell) | Qt::ItemIsEditable;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role == Qt::TextAlignmentRole)
            return QVariant::fromValue(Qt::AlignLeft | Qt::AlignVCenter);
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
            return {};
        if (partOf(section) == Part::Time)
            return PointsEditor::tr("Time (s)");
        return (partOf(section) == Part::X ? PointsEditor::tr("x (%1)") : PointsEditor::tr("y (%1)"))
            .arg(unit_.symbol);
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::EditRole)
            return {};
        PathKey key = keys_[cell.row()];
        const double scale = scaleOf(cell);
        const double shown = numberIn(key, cell) * scale;
        return role == Qt::DisplayRole ? formatNumber(shown, 6)
                                       : formatNumber(scale == 1 ? shown : roundedToDigits(shown, 15));
    }

    bool setData(const QModelIndex& cell, const QVariant& text, int /*role*/) override {
        if (text == data(cell, Qt::EditRole))
            return false;
        const std::optional<double> number = parseNumber(text.toString());
        if (!number) {
            emit editor_.rejected(PointsEditor::tr("Type a number, such as 0.5 or 1e-3."));
            return false;
        }
        std::vector<PathKey> keys = keys_;
        numberIn(keys[cell.row()], cell) = *number / scaleOf(cell);
        editor_.proposeKeys(keys);
        return true;
    }

private:
    enum class Part { Time, X, Y };

    Part partOf(int column) const { return static_cast<Part>(editor_.timed() ? column : column + 1); }
    double scaleOf(const QModelIndex& cell) const {
        return partOf(cell.column()) == Part::Time ? 1 : unit_.scale;
    }
    double& numberIn(PathKey& key, const QModelIndex& cell) const {
        const Part part = partOf(cell.column());
        return part == Part::Time ? key.time : part == Part::X ? key.position.x : key.position.y;
    }

    PointsEditor& editor_;
    std::vector<PathKey> keys_;
    ShownUnit unit_;
};

PointsEditor::PointsEditor(const Field& field, QWidget* parent)
    : ValueEditor(field, parent), model_(new Model(*this)), table_(new QTableView(this)),
      remove_(new IconButton("delete", tr("Remove the selected row"), this)) {
    setFocusProxy(table_);
    table_->setModel(model_);
    table_->setAccessibleName(translated(field.label));
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                            QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    table_->setTabKeyNavigation(false);
    table_->installEventFilter(this);
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setFixedHeight(fieldHeight);
    table_->verticalHeader()->setMinimumSectionSize(fieldHeight);
    table_->verticalHeader()->setDefaultSectionSize(fieldHeight);
    table_->verticalHeader()->hide();
    auto* add = new IconButton("add", tr("Add a row after the selected one"), this);
    addLine()->addWidget(table_, 1, Qt::AlignTop);
    QBoxLayout* buttons = addColumn();
    buttons->addWidget(add);
    buttons->addWidget(remove_);
    buttons->addStretch();
    connect(add, &IconButton::clicked, this, &PointsEditor::addAfterCurrent);
    connect(remove_, &IconButton::clicked, this, &PointsEditor::removeCurrent);
}

void PointsEditor::showValue() {
    auto keys = heldOr<std::vector<PathKey>>();
    for (const Vec2 point : heldOr<std::vector<Vec2>>())
        keys.push_back({0, point});
    remove_->setEnabled(!keys.empty());
    table_->setFixedHeight(fieldHeight * (1 + std::clamp(static_cast<int>(keys.size()), 1, 8)) + 4);
    model_->show(std::move(keys), shownUnit(field().unit, context()));
}

bool PointsEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (key == nullptr || !claimsKey(*key))
        return false;
    if (event->type() == QEvent::ShortcutOverride)
        event->accept();
    else if (event->type() == QEvent::KeyPress && key->key() == Qt::Key_Delete)
        remove_->click();
    else
        return false;
    return true;
}

void PointsEditor::proposeKeys(const std::vector<PathKey>& keys) {
    if (timed())
        return propose(keys);
    std::vector<Vec2> points(keys.size());
    std::ranges::transform(keys, points.begin(), &PathKey::position);
    propose(points);
}

void PointsEditor::addAfterCurrent() {
    std::vector<PathKey> keys = model_->keys();
    const QModelIndex current = table_->currentIndex();
    const std::size_t place = current.isValid() ? current.row() + 1 : keys.size();
    PathKey added;
    if (place > 0 && place < keys.size()) {
        added = {mix(keys[place - 1].time, keys[place].time, 0.5),
                 mix(keys[place - 1].position, keys[place].position, 0.5)};
    } else if (place > 0) {
        const PathKey last = keys.back();
        added = {std::max(last.time, std::min(last.time + 1, context().duration)),
                 timed() ? last.position + Vec2{1, 0} : mix(last.position, keys.front().position, 0.5)};
    }
    keys.insert(keys.begin() + static_cast<std::ptrdiff_t>(place), added);
    proposeKeys(keys);
    table_->setCurrentIndex(model_->index(static_cast<int>(place), 0));
}

void PointsEditor::removeCurrent() {
    std::vector<PathKey> keys = model_->keys();
    const int row =
        table_->currentIndex().isValid() ? table_->currentIndex().row() : model_->rowCount({}) - 1;
    keys.erase(keys.begin() + row);
    proposeKeys(keys);
    table_->setCurrentIndex(model_->index(std::min(row, model_->rowCount({}) - 1), 0));
}

} // namespace driftless
