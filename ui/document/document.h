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
    using SelectingChange = std::function<Selections(Effect&)>;

    explicit Document(QObject* parent = nullptr);

    const Effect& effect() const { return *current_.effect; }
    /// The same value, for other threads to keep.
    std::shared_ptr<const Effect> sharedEffect() const { return current_.effect; }

    /// Applies `change` to a copy, as one undo step. If the result is not valid, nothing changes and the
    /// errors are returned. An edit that changes nothing is no step.
    Problems edit(const QString& description, const Change& change, std::optional<Selection> select = {});
    /// The same, for a change that returns what to select.
    Problems editAndSelect(const QString& description, const SelectingChange& change);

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

    /// The current one of the selected items. Always an item that the effect has.
    Selection selection() const { return current_.selected.back(); }
    /// Never empty, and the current item is the last. The effect itself is only ever selected alone.
    const Selections& selected() const { return current_.selected; }
    bool isSelected(Selection item) const;
    void select(Selection selection);
    void selectAll(const Selections& items);
    void toggleSelected(Selection item);
    /// Selects the `rows` from the current item to `to`. The current item stays, for the next range.
    void selectRange(Selection to, const Selections& rows);

    /// Hide and solo are for looking: they are not saved, and are no edit. A group passes them on to its
    /// members. While anything is soloed, only that is shown.
    bool isShown(Selection item) const;
    bool isHidden(Selection item) const { return hidden_.contains(item.idIn(effect())); }
    bool isSoloed(Selection item) const { return soloed_.contains(item.idIn(effect())); }
    void setHidden(Selection item, bool hidden) { mark(hidden_, item, hidden); }
    void setSoloed(Selection item, bool soloed) { mark(soloed_, item, soloed); }
    bool isShown(std::size_t emitter) const { return isShown({ItemKind::Emitter, emitter}); }
    bool isHidden(std::size_t emitter) const { return isHidden({ItemKind::Emitter, emitter}); }
    bool isSoloed(std::size_t emitter) const { return isSoloed({ItemKind::Emitter, emitter}); }
    void setHidden(std::size_t emitter, bool hidden) { setHidden({ItemKind::Emitter, emitter}, hidden); }
    void setSoloed(std::size_t emitter, bool soloed) { setSoloed({ItemKind::Emitter, emitter}, soloed); }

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
    void mark(std::set<ItemId>& marks, Selection item, bool marked);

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
