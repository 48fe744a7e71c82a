#pragma once

#include "ui/forms/form_item.h"
#include "ui/widgets/editor_row.h"

namespace driftless {

class RowTracks;

/// A row that edits one value of the document. Its editor's object name is the value's path.
class FieldRow : public EditorRow, public FormItem {
    Q_OBJECT

public:
    FieldRow(FormContext& form, const Field& field, int indent, QWidget* parent);

    QWidget& widget() override { return *this; }
    void present(const ConstNode& owner, const std::string& ownerPath, const FieldSearch& search) override;
    void startOver() override;
    void dropErrors() override { setError({}); }

private:
    void showWarning();
    void apply(const Value& value);

    FormContext& form_;
    RowTracks* tracks_;
    std::string path_;
};

} // namespace driftless
