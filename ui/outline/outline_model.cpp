#include "ui/outline/outline_model.h"

#include "core/effect/node.h"
#include "ui/document/document.h"
#include "ui/outline/item_edits.h"
#include "ui/style/icons.h"
#include "ui/style/wording.h"

#include <QFont>
#include <QLocale>

namespace driftless {
namespace {

constexpr quintptr bodyRowId = 1;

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
    case ItemKind::Effect:
    case ItemKind::Group:
    case ItemKind::Path:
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
    return index.internalId() == bodyRowId ? Selection{ItemKind::Body, row} : topRows_[row];
}

QModelIndex OutlineModel::indexOf(Selection item, int column) const {
    if (item.kind == ItemKind::Body)
        return index(static_cast<int>(item.index), column, indexOf({ItemKind::Gravity}));
    return index(static_cast<int>(std::ranges::find(topRows_, item) - topRows_.begin()), column);
}

void OutlineModel::setSkipped(std::vector<std::int64_t> skipped) {
    const bool sameMarks = std::ranges::equal(
        skipped, skipped_, [](std::int64_t now, std::int64_t before) { return (now > 0) == (before > 0); });
    skipped_ = std::move(skipped);
    if (!sameMarks)
        refreshRows();
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, parent.isValid() ? bodyRowId : 0)
                                         : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& index) const {
    return index.internalId() == bodyRowId ? createIndex(rowCount() - 1, NameColumn) : QModelIndex();
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return static_cast<int>(topRows_.size());
    const bool holdsBodies = parent.column() == NameColumn && itemAt(parent).kind == ItemKind::Gravity;
    return holdsBodies ? static_cast<int>(bodyCount_) : 0;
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
        .setFlag(Qt::ItemIsUserCheckable, named && kind != ItemKind::Effect)
        .setFlag(Qt::ItemNeverHasChildren, kind != ItemKind::Gravity);
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    // Between an edit and the reset that follows it, a view may still ask for a row that is gone.
    const Selection item = itemAt(index);
    if (!index.isValid() || item.index >= itemCount(document_.effect(), item.kind))
        return {};
    if (index.column() == NameColumn)
        return nameData(item, role);
    return item.kind == ItemKind::Emitter ? emitterData(item.index, index.column(), role) : QVariant();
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
    std::vector<Selection> rows;
    for (const ItemKind kind :
         {ItemKind::Effect, ItemKind::Emitter, ItemKind::Collider, ItemKind::Field, ItemKind::Gravity})
        for (std::size_t index = 0; index < itemCount(effect, kind); ++index)
            rows.push_back({kind, index});

    if (rows == topRows_ && bodyCount_ == itemCount(effect, ItemKind::Body))
        return refreshRows();
    beginResetModel();
    topRows_ = std::move(rows);
    bodyCount_ = itemCount(effect, ItemKind::Body);
    endResetModel();
}

void OutlineModel::refreshRows() {
    emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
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

QVariant OutlineModel::emitterData(std::size_t emitter, int column, int role) const {
    QIcon icon;
    QString words;
    if (column == SoloColumn) {
        const bool soloed = document_.isSoloed(emitter);
        icon = themedIcon("solo", soloed ? &ThemeColors::warning : &ThemeColors::disabledText);
        words = soloed ? tr("End the solo") : tr("Solo: show only this in the preview");
    } else if (column == HideColumn) {
        const bool hidden = document_.isHidden(emitter);
        icon = themedIcon(hidden ? "hidden" : "shown", hidden ? &ThemeColors::text : &ThemeColors::mutedText);
        words = hidden ? tr("Show in the preview") : tr("Hide in the preview. Exports still include it.");
    } else if (emitter < skipped_.size() && skipped_[emitter] > 0) {
        icon = themedIcon("warning", &ThemeColors::warning);
        words = tr("The pool was full, so requests were skipped: %L1. Raise the capacity or lower the rate.")
                    .arg(skipped_[emitter]);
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
    return !isItemEnabled(document_.effect(), item).value_or(true) ||
           (item.kind == ItemKind::Emitter && !document_.isShown(item.index));
}

} // namespace driftless
