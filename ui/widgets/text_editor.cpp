#include "ui/widgets/text_editor.h"

#include "ui/style/wording.h"
#include "ui/widgets/field_look.h"
#include "ui/widgets/line_field.h"
#include "ui/widgets/value_text.h"

#include <QBoxLayout>

namespace driftless {

TextEditor::TextEditor(const Field& field, QWidget* parent)
    : ValueEditor(field, parent), line_(new LineField(this)) {
    addLine()->addWidget(line_);
    setFocusProxy(line_);
    line_->setAccessibleName(translated(field.label));
    line_->setFixedHeight(fieldHeight);
    if (field.kind == FieldKind::TextList)
        line_->setPlaceholderText(tr("Words between commas"));
    connect(line_, &LineField::textEntered, this, &TextEditor::enter);
    connect(line_, &LineField::reverted, this, [this] { emit rejected({}); });
}

void TextEditor::showValue() {
    line_->setShownText(valueText(field(), value(), context()));
}

void TextEditor::enter(const QString& text) {
    if (field().kind == FieldKind::Text)
        return propose(toStdString(text.trimmed()));
    std::vector<std::string> words;
    for (const QString& part : text.split(u',')) {
        const std::string word = toStdString(part.trimmed());
        if (!word.empty() && std::ranges::count(words, word) == 0)
            words.push_back(word);
    }
    propose(words);
    line_->revert();
}

} // namespace driftless
