#pragma once

#include "ui/widgets/value_editor.h"

namespace driftless {

class LineField;

/// A Text, or a TextList as words between commas.
class TextEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit TextEditor(const Field& field, QWidget* parent = nullptr);

protected:
    void showValue() override;

private:
    void enter(const QString& text);

    LineField* line_;
};

} // namespace driftless
