#pragma once

#include "ui/document/document.h"
#include "ui/forms/form_item.h"

class QLabel;

namespace driftless {

class GroupHeader;
class StructForm;
class Switch;

/// A nested field, which folds: a struct, a struct with a switch, a list, or one item of a list. The header's
/// object name is the path, and that of its switch or button is the path with ":switch", ":add" or ":remove".
class FormGroup : public QWidget, public FormItem {
    Q_OBJECT

public:
    FormGroup(FormContext& form, const Field& field, int depth, QWidget* parent,
              std::optional<std::size_t> item = {});

    QWidget& widget() override { return *this; }
    void present(const ConstNode& owner, const std::string& ownerPath, const FieldSearch& search) override;
    void startOver() override;
    void dropErrors() override;

private:
    bool isList() const { return field_.kind == FieldKind::List && !item_; }
    void addControl();
    void setPath(const std::string& ownerPath);
    bool opensByItself(const ConstNode& owner) const;
    QString summaryIn(const ConstNode& owner) const;
    void presentItems(const ConstNode& owner, const std::string& ownerPath, const FieldSearch& search,
                      std::size_t count);
    void clickHeader();
    void add();
    void offerImageFiles();
    void addImageFiles(const std::vector<std::filesystem::path>& files);
    void remove();
    void edit(const QString& description, const Document::Change& change);
    void showError(const QString& error);

    FormContext& form_;
    const Field& field_;
    int depth_;
    std::optional<std::size_t> item_;
    std::string fieldPath_;
    std::string path_; ///< with the index, for an item of a list
    QString settingsKey_;
    std::optional<bool> chosenOpen_; ///< by the user
    std::optional<bool> open_;       ///< for the item that is shown
    FieldSearch search_;
    bool foldedInSearch_ = false; ///< a search unfolds everything, and leaves `open_` as it was
    bool empty_ = false;

    QBoxLayout* column_;
    GroupHeader* header_;
    QWidget* control_ = nullptr;
    Switch* switch_ = nullptr;
    QLabel* error_ = nullptr;
    StructForm* body_ = nullptr;
    std::vector<FormGroup*> items_; ///< spare ones are hidden
};

} // namespace driftless
