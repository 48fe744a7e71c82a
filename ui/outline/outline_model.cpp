#include "ui/outline/outline_model.h"

#include "core/effect/groups.h"
#include "core/effect/node.h"
#include "ui/document/document.h"
#include "ui/document/item_tree.h"
#include "ui/outline/item_edits.h"
#include "ui/style/icons.h"
#include "ui/style/wording.h"

#include <QFont>
#include <QLocale>

namespace driftless {
namespace {

// An index knows its parent by a number: 0 for none, 1 for gravity, and from 2 on for the groups.
quintptr numberOfParent(Selection parent) {
    return parent.kind == ItemKind::Group ? 2 + parent.index : parent.kind == ItemKind::Gravity ? 1 : 0;
}

Selection parentOfNumber(quintptr number) {
    return number >= 2 ? Selection{ItemKind::Group, number - 2}
                       : Selection{number == 1 ? ItemKind::Gravity : ItemKind::Effect};
}

QIcon iconOfKind(ItemKind kind) {
    switch (kind) {
    case ItemKind::Emitter:
        return themedIcon("emitter", &ThemeColors::accent);
    case ItemKind::Collider:
        return themedIcon("collider", &ThemeColors::success);
    case ItemKind::Field:
        return themedIcon("field", &ThemeColors::mutedText);
    case ItemKind::Gravity:
        return themedIcon("gravity", &ThemeColors::warning);
    case ItemKind::Body:
        return themedIcon("body", &ThemeColors::warning);
    case ItemKind::Group:
        return themedIcon("group");
    case ItemKind::Path:
        return themedIcon("path", &ThemeColors::mutedText);
    case ItemKind::Effect:
        break;
    }
    return themedIcon("effect");
}

QString typeLabelOf(const Effect& effect, Selection item) {
    const auto type = fieldAt(effect, item.path() + ".type");
    if (!type)
        return {};
    return translated(type->field->choices[std::get<ChoiceIndex>(type->owner.get(*type->field)).index].label);
}

} // namespace

OutlineModel::OutlineModel(Document& document, QObject* parent)
    : QAbstractItemModel(parent), document_(document) {
    connect(&document, &Document::changed, this, &OutlineModel::followDocument);
    connect(&document, &Document::visibilityChanged, this, &OutlineModel::refreshRows);
    followDocument();
}

Selection OutlineModel::itemAt(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    const auto row = static_cast<std::size_t>(index.row());
    const Selection parent = parentOfNumber(index.internalId());
    return parent.kind == ItemKind::Gravity ? Selection{ItemKind::Body, row} : rowsIn_.at(parent)[row];
}

QModelIndex OutlineModel::indexOf(Selection item, int column) const {
    if (item.kind == ItemKind::Body)
        return item.index < bodyCount_
                   ? createIndex(static_cast<int>(item.index), column, numberOfParent({ItemKind::Gravity}))
                   : QModelIndex();
    const auto found = placeOf_.find(item);
    return found == placeOf_.end()
               ? QModelIndex()
               : createIndex(found->second.second, column, numberOfParent(found->second.first));
}

void OutlineModel::setSkipped(std::vector<std::int64_t> skipped) {
    const bool sameMarks = std::ranges::equal(
        skipped, skipped_, [](std::int64_t now, std::int64_t before) { return (now > 0) == (before > 0); });
    skipped_ = std::move(skipped);
    if (!sameMarks)
        refreshRows();
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, numberOfParent(itemAt(parent)))
                                         : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& index) const {
    return index.internalId() == 0 ? QModelIndex() : indexOf(parentOfNumber(index.internalId()));
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    const Selection item = itemAt(parent);
    if (parent.isValid() && (parent.column() != NameColumn || item.kind == ItemKind::Effect))
        return 0;
    if (item.kind == ItemKind::Gravity)
        return static_cast<int>(bodyCount_);
    const auto rows = rowsIn_.find(item);
    return rows == rowsIn_.end() ? 0 : static_cast<int>(rows->second.size());
}

int OutlineModel::columnCount(const QModelIndex&) const {
    return ColumnCount;
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    const ItemKind kind = itemAt(index).kind;
    const bool named = index.column() == NameColumn && kind != ItemKind::Gravity && kind != ItemKind::Body;
    return (Qt::ItemIsEnabled | Qt::ItemIsSelectable)
        .setFlag(Qt::ItemIsEditable, named)
        .setFlag(Qt::ItemIsUserCheckable, named && kind != ItemKind::Effect && kind != ItemKind::Path)
        .setFlag(Qt::ItemNeverHasChildren, kind != ItemKind::Gravity && kind != ItemKind::Group);
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    // Between an edit and the reset that follows it, a view may still ask for a row that is gone.
    const Selection item = itemAt(index);
    if (!index.isValid() || item.index >= itemCount(document_.effect(), item.kind))
        return {};
    if (index.column() == NameColumn)
        return nameData(item, role);
    return canBeHidden(item) ? markData(item, index.column(), role) : QVariant();
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const Selection item = itemAt(index);
    Problems errors;
    if (role == Qt::EditRole) {
        const std::string name = toStdString(value.toString().trimmed());
        errors = document_.edit(tr("Rename"), [&](Effect& effect) { renameItem(effect, item, name); });
    } else if (role == Qt::CheckStateRole) {
        const bool enabled = value.toInt() == Qt::Checked;
        errors = document_.edit(enabled ? tr("Enable") : tr("Disable"),
                                [&](Effect& effect) { setItemEnabled(effect, item, enabled); });
    }
    if (!errors.empty())
        emit refused(errors);
    return errors.empty();
}

void OutlineModel::followDocument() {
    const Effect& effect = document_.effect();
    std::map<Selection, Selections> rows{{Selection{}, Selections{Selection{}}}};
    for (const TreeRow& row : treeRows(effect))
        rows[parentOf(effect, row.item)].push_back(row.item);
    if (effect.gravity)
        rows[{}].push_back({ItemKind::Gravity});

    if (rows == rowsIn_ && bodyCount_ == itemCount(effect, ItemKind::Body))
        return refreshRows();
    beginResetModel();
    rowsIn_ = std::move(rows);
    placeOf_.clear();
    for (const auto& [parent, items] : rowsIn_)
        for (std::size_t row = 0; row < items.size(); ++row)
            placeOf_[items[row]] = {parent, static_cast<int>(row)};
    bodyCount_ = itemCount(effect, ItemKind::Body);
    endResetModel();
}

void OutlineModel::refreshRows() {
    for (const auto& [parent, items] : rowsIn_)
        emit dataChanged(indexOf(items.front()), indexOf(items.back(), ColumnCount - 1));
}

QVariant OutlineModel::nameData(Selection item, int role) const {
    const Effect& effect = document_.effect();
    switch (role) {
    case Qt::DisplayRole:
        return labelOf(item);
    case Qt::ToolTipRole:
        return plainToolTip(labelOf(item));
    case Qt::EditRole: {
        const std::string* name = itemName(effect, item);
        return name ? toQString(*name) : QString();
    }
    case Qt::DecorationRole:
        return iconOfKind(item.kind);
    case Qt::CheckStateRole: {
        const std::optional<bool> enabled = isItemEnabled(effect, item);
        return enabled ? QVariant(*enabled ? Qt::Checked : Qt::Unchecked) : QVariant();
    }
    case Qt::ForegroundRole:
        return isDimmed(item) ? QVariant(Theme::instance().colors().disabledText) : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setWeight(item.kind == ItemKind::Effect ? QFont::DemiBold : QFont::Normal);
        return font;
    }
    default:
        return {};
    }
}

QVariant OutlineModel::markData(Selection item, int column, int role) const {
    QIcon icon;
    QString words;
    if (column == SoloColumn) {
        const bool soloed = document_.isSoloed(item);
        icon = themedIcon("solo", soloed ? &ThemeColors::warning : &ThemeColors::disabledText);
        words = soloed ? tr("End the solo") : tr("Solo: show only this in the preview");
    } else if (column == HideColumn) {
        const bool hidden = document_.isHidden(item);
        icon = themedIcon(hidden ? "hidden" : "shown", hidden ? &ThemeColors::text : &ThemeColors::mutedText);
        words = hidden ? tr("Show in the preview") : tr("Hide in the preview. Exports still include it.");
    } else if (item.kind == ItemKind::Emitter && item.index < skipped_.size() && skipped_[item.index] > 0) {
        icon = themedIcon("warning", &ThemeColors::warning);
        words = tr("The pool was full, so requests were skipped: %L1. Raise the capacity or lower the rate.")
                    .arg(skipped_[item.index]);
    } else {
        return {};
    }
    if (role == Qt::DecorationRole)
        return icon;
    return role == Qt::ToolTipRole || role == Qt::AccessibleTextRole ? QVariant(words) : QVariant();
}

QString OutlineModel::labelOf(Selection item) const {
    const Effect& effect = document_.effect();
    if (const std::string* name = itemName(effect, item); name && !name->empty())
        return toQString(*name).simplified();
    switch (item.kind) {
    case ItemKind::Effect:
        return tr("Effect");
    case ItemKind::Gravity:
        return bodyCount_ == 0 ? tr("Gravity") : tr("Gravity (%L1)").arg(bodyCount_);
    case ItemKind::Body:
        return tr("Body %1").arg(item.index);
    default:
        return typeLabelOf(effect, item);
    }
}

bool OutlineModel::isDimmed(Selection item) const {
    const Effect& effect = document_.effect();
    const std::string* group = groupOf(effect, item);
    return !isItemEnabled(effect, item).value_or(true) ||
           (group != nullptr && !standingOf(effect, *group).enabled) ||
           (canBeHidden(item) && !document_.isShown(item));
}

} // namespace driftless
