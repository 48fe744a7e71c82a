#pragma once

#include "ui/shell/disk_watcher.h"

namespace driftless {

class Document;
class Notices;
struct Effect;

/// Answers changes that others make to the document's file: it reloads, unless the user has changes of their
/// own, and then it asks. A reload is an undo step.
class DiskFollower : public QObject {
    Q_OBJECT

public:
    DiskFollower(Document& document, Notices& notices);

    /// The document was just opened or saved.
    void startOver();
    /// Whether a save would replace something that the user has neither loaded nor turned down.
    bool wouldOverwrite() const { return watcher_.holdsUnknownContent(); }

private:
    void followChange();
    void followRemoval();
    void reload();
    QString fileName() const;

    Document& document_;
    Notices& notices_;
    DiskWatcher watcher_;
    /// What was last read from the file or written to it; null if the document never matched it.
    std::shared_ptr<const Effect> lastInStep_;
};

} // namespace driftless
