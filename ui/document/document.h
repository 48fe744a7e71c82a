#pragma once

#include "core/effect/effect.h"
#include "core/effect/problem.h"
#include "ui/document/revision.h"
#include "ui/document/selection.h"

#include <QObject>

#include <filesystem>
#include <functional>
#include <set>

class QUndoStack;

namespace driftless {

/// Owns the open effect, which is always valid. Widgets never change it: they call `edit` and redraw on
/// `changed`.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Effect&)>;

    explicit Document(QObject* parent = nullptr);

    const Effect& effect() const { return *current_.effect; }
    /// The same value, for other threads to keep.
    std::shared_ptr<const Effect> sharedEffect() const { return current_.effect; }

    /// Applies `change` to a copy, as one undo step. If the result is not valid, nothing changes and the
    /// errors are returned. An edit that changes nothing is no step.
    Problems edit(const QString& description, const Change& change, std::optional<Selection> select = {});

    /// Edits between these two merge into one undo step. A new gesture ends the one before it.
    void beginGesture();
    void endGesture();

    /// Starts over with another effect and no undo history. An empty `file` makes it untitled.
    void reset(Effect effect, const std::filesystem::path& file = {}, bool modified = false);

    /// Writes the effect to `file`, which becomes its own. After a failure the document is as it was.
    Result<void> saveAs(const std::filesystem::path& file);
    std::filesystem::path folderOnceSavedAs(const std::filesystem::path& file) const;
    /// Whether the file holds this very effect; for when the file changes under the document.
    void setModified(bool modified);

    const std::filesystem::path& file() const { return file_; }
    /// What image paths are relative to. An untitled effect holds absolute ones.
    const std::filesystem::path& folder() const { return folder_; }
    bool isModified() const;
    QUndoStack* undoStack() const { return undoStack_; }

    /// Always an item that the effect has.
    Selection selection() const { return current_.selection; }
    void select(Selection selection);

    /// Hide and solo are for looking: they are not saved, and are no edit. While any emitter is soloed, only
    /// the soloed ones are shown.
    bool isShown(std::size_t emitter) const;
    bool isHidden(std::size_t emitter) const;
    bool isSoloed(std::size_t emitter) const;
    void setHidden(std::size_t emitter, bool hidden);
    void setSoloed(std::size_t emitter, bool soloed);

signals:
    void changed();
    /// Another effect was opened. `changed` follows.
    void replaced();
    /// Follows `changed` when an edit does both.
    void selectionChanged();
    void visibilityChanged();
    /// The file or the modified mark changed.
    void fileStateChanged();

private:
    class Step;

    void announce();
    bool isMarked(const std::set<ItemId>& marks, std::size_t emitter) const;
    void mark(std::set<ItemId>& marks, std::size_t emitter, bool marked);

    Revision current_;
    Revision announced_; ///< what the signals have told of so far
    std::filesystem::path file_;
    std::filesystem::path folder_;
    QUndoStack* undoStack_;
    std::set<ItemId> hidden_;
    std::set<ItemId> soloed_;
    int gesture_ = 0; ///< the number of the one in progress, or 0
    int gestureCount_ = 0;
    bool resetting_ = false;
};

} // namespace driftless
