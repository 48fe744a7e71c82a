#pragma once

#include "ui/document/recovery.h"
#include "ui/threads/worker.h"

#include <QObject>
#include <QTimer>

namespace driftless {

class Document;

/// Keeps a copy of the document aside while it is modified, about a second behind the edits. The writing is
/// done off the GUI thread. The copy outlives the editor unless it was saved or given up.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(const Document& document, const std::filesystem::path& root, QObject* parent = nullptr);
    ~Autosave() override;

    /// Goes on in the slot that the document was just restored from, so that the work is never only in
    /// memory.
    void continueIn(std::unique_ptr<RecoverySlot> slot);
    /// The user has given up the unsaved changes.
    void discard();

signals:
    /// Once, until a write works again.
    void failed(const driftless::Problem& problem);

private:
    void schedule();
    void write();
    void report(const Result<void>& result);

    const Document& document_;
    std::shared_ptr<RecoverySlot> slot_; ///< used on the worker's thread only
    QTimer delay_;
    Worker worker_;
    bool failing_ = false;
};

} // namespace driftless
