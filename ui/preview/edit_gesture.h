#pragma once

#include "ui/document/document.h"

#include <QPointer>

namespace driftless {

/// The edits of one drag, which make one undo step. It ends with this object, or is cut short if anything
/// else changes the document meanwhile, since what the drag holds may then be gone.
class EditGesture {
public:
    EditGesture(Document& document, QString description);
    EditGesture(const EditGesture&) = delete;
    EditGesture& operator=(const EditGesture&) = delete;
    ~EditGesture();

    /// Returns why the change was refused; usually nothing.
    QString apply(const Document::Change& change, std::optional<Selection> select = {});
    /// Puts the effect back as it was before the drag.
    void revert();
    bool isCutShort() const { return !applying_ && document_->sharedEffect() != latest_; }

private:
    QPointer<Document> document_; ///< a window may close in the middle of a drag
    QString description_;
    std::shared_ptr<const Effect> before_;
    std::shared_ptr<const Effect> latest_;
    bool applying_ = false;
};

} // namespace driftless
