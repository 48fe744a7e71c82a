#include "ui/forms/struct_form.h"

#include "ui/document/document.h"
#include "ui/forms/field_row.h"
#include "ui/forms/flipbook_view.h"
#include "ui/forms/form_group.h"
#include "ui/forms/group_header.h"
#include "ui/forms/shared_fields.h"

#include <QBoxLayout>

namespace driftless {

StructForm::StructForm(FormContext& form, int depth, QWidget* parent)
    : QWidget(parent), form_(form), depth_(depth), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(0, depth == 1 ? 4 : 0, 0, depth == 0 ? 0 : 4);
    column_->setSpacing(0);
}

bool StructForm::finds(const ConstNode& node, const FieldSearch& search) const {
    return std::ranges::any_of(node.fields(), [&](const Field& field) {
        return !omitted_.contains(field.key) && search.finds(node, field);
    });
}

void StructForm::present(const ConstNode& node, const std::string& path, const FieldSearch& search) {
    const Table& fields = node.fields();
    const bool showsAll = more_ != nullptr && more_->isChecked();
    entries_.resize(fields.size());
    int tucked = 0;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Field& field = fields[index];
        Entry& entry = entries_[index];
        bool shown = !omitted_.contains(field.key) && !isEditedElsewhere(field) &&
                     (search.isActive() ? search.finds(node, field) : node.matters(field));
        shown = shown && isSharedField(form_.document, pathOf(path, field)) &&
                !isNeedlessGridField(form_.document.effect(), pathOf(path, field));
        if (shown && field.advanced && !search.isActive()) {
            entry.stays = entry.stays || differsFromDefault(node, field) || form_.wants(pathOf(path, field));
            tucked += entry.stays ? 0 : 1;
            shown = entry.stays || showsAll;
        }
        if (shown && entry.item == nullptr)
            build(field, index);
        if (shown)
            entry.item->present(node, path, search);
        if (entry.item != nullptr)
            entry.item->widget().setVisible(shown);
    }
    showMoreButton(fields, tucked);
    if (more_ != nullptr)
        more_->setObjectName(QString::fromStdString(path + ":more"));
}

void StructForm::place(QWidget& widget, std::size_t rank) {
    const auto before = std::ranges::lower_bound(placed_, rank);
    column_->insertWidget(static_cast<int>(before - placed_.begin()), &widget);
    placed_.insert(before, rank);
}

void StructForm::build(const Field& field, std::size_t index) {
    FormItem*& item = entries_[index].item;
    if (field.isNested())
        item = new FormGroup(form_, field, depth_, this);
    else
        item = new FieldRow(form_, field, indent(), this);
    place(item->widget(), 2 * index);
}

void StructForm::showMoreButton(const Table& fields, int tucked) {
    if (more_ == nullptr && tucked == 0)
        return;
    if (more_ == nullptr) {
        more_ = new MoreButton(indent(), this);
        const auto lastRow = std::find_if(fields.rbegin(), fields.rend(), [](const Field& field) {
            return !field.isNested() || field.advanced;
        });
        place(*more_, 2 * static_cast<std::size_t>(fields.rend() - lastRow) - 1);
        connect(more_, &MoreButton::clicked, this, [this] { form_.refresh(); });
    }
    more_->setText(more_->isChecked() ? tr("Show less") : tr("Show %1 more").arg(tucked));
    more_->setVisible(tucked > 0);
}

void StructForm::startOver() {
    for (Entry& entry : entries_) {
        entry.stays = false;
        if (entry.item != nullptr)
            entry.item->startOver();
    }
}

void StructForm::dropErrors() {
    for (const Entry& entry : entries_)
        if (entry.item != nullptr)
            entry.item->dropErrors();
}

} // namespace driftless
