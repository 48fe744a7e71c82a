#include "ui/preview/edit_gesture.h"

#include "ui/style/wording.h"

namespace driftless {

EditGesture::EditGesture(Document& document, QString description)
    : document_(&document), description_(std::move(description)), before_(document.sharedEffect()),
      latest_(before_) {
    document_->beginGesture();
}

EditGesture::~EditGesture() {
    if (document_)
        document_->endGesture();
}

QString EditGesture::apply(const Document::Change& change, std::optional<Selection> select) {
    if (isCutShort())
        return {};
    applying_ = true;
    const Problems problems = document_->edit(description_, change, select);
    applying_ = false;
    latest_ = document_->sharedEffect();
    return hasErrors(problems) ? translated(problems.front()) : QString();
}

void EditGesture::revert() {
    apply([this](Effect& effect) { effect = *before_; });
}

} // namespace driftless
