#include "ui/forms/form_group.h"

#include "core/exchange/image/image_file.h"
#include "ui/forms/form_edits.h"
#include "ui/forms/form_settings.h"
#include "ui/forms/group_header.h"
#include "ui/forms/picture_edits.h"
#include "ui/forms/shared_fields.h"
#include "ui/forms/struct_form.h"
#include "ui/style/wording.h"
#include "ui/widgets/editor_row.h"
#include "ui/widgets/image_files.h"
#include "ui/widgets/value_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QRegularExpression>

namespace driftless {

FormGroup::FormGroup(FormContext& form, const Field& field, int depth, QWidget* parent,
                     std::optional<std::size_t> item)
    : QWidget(parent), form_(form), field_(field), depth_(depth), item_(item), column_(new QVBoxLayout(this)),
      header_(new GroupHeader(depth == 0 ? std::nullopt : std::optional(depth - 1), this)) {
    column_->setContentsMargins(0, depth == 0 ? 2 : 0, 0, 0);
    column_->setSpacing(0);
    column_->addWidget(header_);
    header_->setToolTip(plainToolTip(translated(field.help)));
    connect(header_, &GroupHeader::clicked, this, &FormGroup::clickHeader);
    if (field.kind != FieldKind::Object)
        addControl();
}

void FormGroup::addControl() {
    const QString label = translated(field_.label);
    if (field_.kind == FieldKind::Optional) {
        control_ = switch_ = new Switch(header_);
        switch_->setAccessibleName(tr("Use %1").arg(label));
        connect(switch_, &Switch::clicked, this, [this](bool on) { on ? add() : remove(); });
    } else {
        auto* button = item_ ? new IconButton("delete", tr("Remove from %1").arg(label), header_)
                             : new IconButton("add", tr("Add to %1").arg(label), header_);
        button->setFlat(true);
        connect(button, &IconButton::clicked, this, item_ ? &FormGroup::remove : &FormGroup::add);
        control_ = button;
    }
    if (isList() && field_.key == "otherPictures")
        offerImageFiles();
    header_->addControl(control_);
}

void FormGroup::offerImageFiles() {
    auto* button = new IconButton("open", tr("Add images"), header_);
    button->setFlat(true);
    header_->addControl(button);
    const FilesReceiver receive = [this](const auto& files) { addImageFiles(files); };
    acceptManyDroppedImages(*this, receive);
    connect(button, &IconButton::clicked, this,
            [this, receive] { browseForImages(*this, form_.document.folder(), receive); });
}

void FormGroup::addImageFiles(const std::vector<std::filesystem::path>& files) {
    for (const std::filesystem::path& file : files)
        if (const Result<ImageSize> size = measureImage(file); !size)
            return showError(tr("%1: %2").arg(pathText(file.filename()), translated(size.error())));
    form_.wantedPath = fieldPath_;
    edit(tr("Add to %1").arg(translated(field_.label)), [&](Effect& effect) {
        for (const std::string& path : sharedPathsOf(form_.document, fieldPath_))
            addPictureFiles(effect.emitters[Selection::containing(path).index].look, files,
                            form_.document.folder());
    });
    form_.wantedPath.clear();
}

void FormGroup::setPath(const std::string& ownerPath) {
    std::string fieldPath = pathOf(ownerPath, field_);
    if (fieldPath == fieldPath_)
        return;
    fieldPath_ = std::move(fieldPath);
    path_ = item_ ? pathOf(ownerPath, field_, *item_) : fieldPath_;
    header_->setObjectName(toQString(path_));
    if (control_ != nullptr)
        control_->setObjectName(toQString(path_) + (switch_ != nullptr ? ":switch"
                                                    : item_            ? ":remove"
                                                                       : ":add"));
    if (!item_ && settingsKey_.isEmpty()) {
        static const QRegularExpression indices(QStringLiteral("\\[\\d+\\]"));
        settingsKey_ = toQString(path_).remove(indices);
        chosenOpen_ = FormSettings::isOpen(settingsKey_);
    }
}

bool FormGroup::opensByItself(const ConstNode& owner) const {
    if (item_)
        return owner.count(field_) <= 3;
    return depth_ == 0 || field_.kind != FieldKind::Object || differsFromDefault(owner, field_);
}

QString FormGroup::summaryIn(const ConstNode& owner) const {
    if (isList())
        return QString::number(owner.count(field_));
    const ConstNode node = owner.child(field_, item_.value_or(0));
    QStringList parts;
    for (const Field& inner : field_.table)
        if (!inner.isNested() && inner.kind != FieldKind::Bool && node.matters(inner) &&
            parts.size() < (item_ ? 2 : 1))
            parts << (inner.role == FieldRole::ImagePath
                          ? toQString(std::get<std::string>(node.get(inner))).section(u'/', -1)
                          : valueText(inner, node.get(inner), form_.editor));
    parts.removeAll(QString());
    return parts.join(" · ");
}

void FormGroup::present(const ConstNode& owner, const std::string& ownerPath, const FieldSearch& search) {
    setPath(ownerPath);
    empty_ = owner.count(field_) == 0;
    if (form_.wants(path_))
        open_ = true;
    if (!open_)
        open_ = chosenOpen_.value_or(opensByItself(owner));
    if (std::exchange(search_, search) != search)
        foldedInSearch_ = false;
    const bool open = !empty_ && (search.isActive() ? !foldedInSearch_ : *open_);
    header_->setState({item_ ? tr("#%1").arg(*item_ + 1) : translated(field_.label),
                       !item_ && isMixedField(form_.document, fieldPath_) ? tr("Mixed")
                       : open || empty_                                   ? QString()
                                                                          : summaryIn(owner),
                       open, empty_, !item_ && differsFromDefault(owner, field_)});
    if (switch_ != nullptr)
        switch_->setChecked(!empty_);
    if (isList())
        return presentItems(owner, ownerPath, search, open ? owner.count(field_) : 0);
    if (open && body_ == nullptr)
        column_->addWidget(body_ = new StructForm(form_, depth_ + 1, this));
    if (open)
        body_->present(owner.child(field_, item_.value_or(0)), path_, search.inside(field_));
    if (body_ != nullptr)
        body_->setVisible(open);
}

void FormGroup::presentItems(const ConstNode& owner, const std::string& ownerPath, const FieldSearch& search,
                             std::size_t count) {
    while (items_.size() < count)
        column_->addWidget(
            items_.emplace_back(new FormGroup(form_, field_, depth_ + 1, this, items_.size())));
    for (std::size_t index = 0; index < items_.size(); ++index) {
        if (index < count)
            items_[index]->present(owner, ownerPath, search);
        items_[index]->setVisible(index < count);
    }
}

void FormGroup::startOver() {
    open_.reset();
    if (item_)
        chosenOpen_.reset();
    if (body_ != nullptr)
        body_->startOver();
    for (FormGroup* item : items_)
        item->startOver();
    dropErrors();
}

void FormGroup::dropErrors() {
    if (error_ != nullptr)
        error_->hide();
    if (body_ != nullptr)
        body_->dropErrors();
    for (FormGroup* item : items_)
        item->dropErrors();
}

void FormGroup::clickHeader() {
    if (empty_)
        return;
    if (search_.isActive()) {
        foldedInSearch_ = !foldedInSearch_;
        return form_.refresh();
    }
    open_ = chosenOpen_ = !open_.value_or(false);
    if (!item_)
        FormSettings::setOpen(settingsKey_, *open_);
    form_.refresh();
}

void FormGroup::add() {
    const std::optional<Located<ConstNode>> list = fieldAt(form_.document.effect(), fieldPath_);
    const std::size_t count = list ? list->owner.count(field_) : 0;
    form_.wantedPath = isList() ? fieldPath_ + '[' + std::to_string(count) + ']' : fieldPath_;
    edit((isList() ? tr("Add to %1") : tr("Switch On %1")).arg(translated(field_.label)),
         [this](Effect& effect) {
             for (const std::string& path : sharedPathsOf(form_.document, fieldPath_))
                 if (isList() || !nodeAt(effect, path))
                     addBlock(effect, path, form_.document.folder());
         });
    form_.wantedPath.clear();
    scrollIntoView(isList() && count < items_.size() ? *items_[count] : *this);
}

void FormGroup::remove() {
    edit((item_ ? tr("Remove from %1") : tr("Switch Off %1")).arg(translated(field_.label)),
         [this](Effect& effect) {
             for (const std::string& path : sharedPathsOf(form_.document, fieldPath_))
                 removeBlock(effect, path, item_.value_or(0), form_.document.folder());
         });
}

void FormGroup::edit(const QString& description, const Document::Change& change) {
    const Problems errors = form_.document.edit(description, change);
    if (!errors.empty())
        showError(explanationOf(errors, fieldPath_, form_.document.effect()));
}

void FormGroup::showError(const QString& error) {
    if (error_ == nullptr) {
        error_ = new QLabel(this);
        error_->setProperty("role", "error");
        error_->setTextFormat(Qt::PlainText);
        error_->setWordWrap(true);
        error_->setContentsMargins(labelInset(depth_), 2, formRightMargin, 4);
        column_->insertWidget(1, error_);
    }
    error_->setText(error);
    error_->show();
    form_.refresh();
}

} // namespace driftless
