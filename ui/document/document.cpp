#include "ui/document/document.h"

#include "core/effect/validate.h"
#include "core/format/effect_file.h"
#include "core/format/system_files.h"
#include "ui/document/effect_bytes.h"
#include "ui/document/item_tree.h"

#include <QScopedValueRollback>
#include <QUndoStack>

namespace driftless {
namespace {

constexpr std::size_t undoBudget = std::size_t{256} << 20; // bytes

} // namespace

/// The one undo command. It emits nothing, so that no slot runs while the stack is half-way through a move.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& description, Revision after)
        : document_(document), before_(document.current_), after_(std::move(after)),
          gesture_(document.gesture_), bytes_(bytesAddedBy(*after_.effect, *before_.effect)) {
        // The text is for menus, where a lone ampersand would mark a shortcut.
        setText(description.simplified().replace('&', "&&"));
    }

    void undo() override { document_.current_ = before_.movedTo(document_.folder()); }
    void redo() override { document_.current_ = after_.movedTo(document_.folder()); }

    int id() const override { return gesture_ == 0 ? -1 : gesture_; }

    bool mergeWith(const QUndoCommand* other) override {
        after_ = static_cast<const Step*>(other)->after_;
        bytes_ = bytesAddedBy(*after_.effect, *before_.effect);
        setObsolete(*after_.effect == *before_.effect);
        return true;
    }

    /// Forgets the oldest steps once they take too much memory. For right after an edit, with nothing to
    /// redo.
    static void keepInBudget(Document& document) {
        QUndoStack& stack = *document.undoStack_;
        const auto stepAt = [&](int index) { return static_cast<const Step*>(stack.command(index)); };
        const auto firstWithin = [&](std::size_t budget) {
            int first = stack.count() - 1;
            for (std::size_t bytes = 0; first > 0 && (bytes += stepAt(first)->bytes_) <= budget;)
                --first;
            return first;
        };
        if (firstWithin(undoBudget) <= 0)
            return;

        // A QUndoStack cannot drop its oldest commands, so it is filled anew, with room to spare.
        const int first = firstWithin(undoBudget / 4 * 3);
        const int clean = stack.cleanIndex() - first;
        std::vector<Step*> kept;
        for (int index = first; index < stack.count(); ++index)
            kept.push_back(new Step(*stepAt(index)));
        kept.back()->gesture_ = document.gesture_; // only the last may still grow
        const QScopedValueRollback resetting(document.resetting_, true);
        const QScopedValueRollback current(document.current_);
        stack.clear();
        stack.resetClean();
        for (Step* step : kept) {
            if (stack.index() == clean)
                stack.setClean();
            stack.push(step);
        }
    }

private:
    Step(const Step& other)
        : QUndoCommand(other.text()), document_(other.document_), before_(other.before_),
          after_(other.after_), gesture_(0), bytes_(other.bytes_) {}

    Document& document_;
    Revision before_;
    Revision after_;
    int gesture_;
    std::size_t bytes_;
};

Document::Document(QObject* parent)
    : QObject(parent), current_{std::make_shared<const Effect>()}, announced_(current_),
      undoStack_(new QUndoStack(this)) {
    connect(undoStack_, &QUndoStack::indexChanged, this, [this] {
        if (!resetting_)
            announce();
    });
    connect(undoStack_, &QUndoStack::cleanChanged, this, [this] {
        if (!resetting_)
            emit fileStateChanged();
    });
}

Problems Document::edit(const QString& description, const Change& change, std::optional<Selection> select) {
    return editAndSelect(description, [&](Effect& effect) {
        change(effect);
        return select ? Selections{*select} : Selections{};
    });
}

Problems Document::editAndSelect(const QString& description, const SelectingChange& change) {
    Effect edited = effect();
    const Selections items = change(edited);
    if (edited == effect()) {
        selectAll(items.empty() ? selected() : items);
        return {};
    }

    Problems errors = validate(edited);
    std::erase_if(errors, [](const Problem& problem) { return problem.severity != Severity::Error; });
    if (!errors.empty())
        return errors;

    Revision next = current_.followedBy(std::move(edited));
    if (!items.empty())
        next.select(items);
    undoStack_->push(new Step(*this, description, std::move(next)));
    // A drag that came back to its start leaves no step, and so needs no room.
    if (!undoStack_->isClean())
        Step::keepInBudget(*this);
    return {};
}

void Document::beginGesture() {
    gesture_ = ++gestureCount_;
}

void Document::endGesture() {
    gesture_ = 0;
}

void Document::reset(Effect effect, const std::filesystem::path& file, bool modified) {
    file_ = absolutePathOf(file);
    folder_ = imageFolderOf(effect, file_);
    const Selection first{effect.emitters.empty() ? ItemKind::Gravity : ItemKind::Emitter};
    current_ = Revision{std::make_shared<const Effect>(), folder(), {first}}.followedBy(std::move(effect));
    announced_ = current_;
    hidden_.clear();
    soloed_.clear();
    endGesture();
    {
        // Clearing marks the stack as clean for a moment, which Autosave must not take at its word.
        const QScopedValueRollback resetting(resetting_, true);
        undoStack_->clear();
        setModified(modified);
    }

    emit replaced();
    emit changed();
    emit selectionChanged();
    emit visibilityChanged();
    emit fileStateChanged();
}

Result<void> Document::saveAs(const std::filesystem::path& file) {
    const std::filesystem::path target = absolutePathOf(file);
    Revision moved = current_.movedTo(folderOnceSavedAs(target));
    if (Result<void> saved = saveEffect(*moved.effect, target); !saved)
        return saved;

    file_ = target;
    folder_ = moved.folder;
    current_ = std::move(moved);
    undoStack_->setClean();
    announce();
    emit fileStateChanged();
    return {};
}

std::filesystem::path Document::folderOnceSavedAs(const std::filesystem::path& file) const {
    const std::filesystem::path target = absolutePathOf(file);
    return target == file_ ? folder_ : linkTarget(target).parent_path();
}

void Document::setModified(bool modified) {
    if (modified)
        undoStack_->resetClean();
    else
        undoStack_->setClean();
}

bool Document::isModified() const {
    return !undoStack_->isClean();
}

bool Document::isSelected(Selection item) const {
    return std::ranges::find(selected(), item) != selected().end();
}

void Document::select(Selection selection) {
    selectAll({selection});
}

void Document::selectAll(const Selections& items) {
    current_.select(items);
    announce();
}

void Document::toggleSelected(Selection item) {
    Selections items = selected();
    if (std::erase(items, item) == 0)
        items.push_back(item);
    selectAll(items);
}

void Document::selectRange(Selection to, const Selections& rows) {
    const auto current = std::ranges::find(rows, selection());
    const auto other = std::ranges::find(rows, to);
    if (current == rows.end() || other == rows.end())
        return select(to);
    Selections items(std::min(current, other), std::max(current, other) + 1);
    items.push_back(*current);
    selectAll(items);
}

bool Document::isShown(Selection item) const {
    const auto reaches = [&](const std::set<ItemId>& marks) {
        return std::ranges::any_of(marks, [&](ItemId id) {
            const std::optional<Selection> marked = Selection::ofItem(effect(), id);
            return marked && (*marked == item || liesWithin(effect(), item, *marked));
        });
    };
    bool anySoloed = false;
    for (const ItemId id : soloed_)
        if (const std::optional<Selection> soloed = Selection::ofItem(effect(), id)) {
            if (*soloed == item || liesWithin(effect(), *soloed, item))
                return true;
            anySoloed = true;
        }
    // What is hidden inside a soloed group stays hidden.
    return anySoloed ? reaches(soloed_) && !isHidden(item) : !reaches(hidden_);
}

void Document::announce() {
    const Revision before = std::exchange(announced_, current_);
    const bool reselected = before.selected != current_.selected;
    const auto samePlace = [](const auto& a, const auto& b) {
        return a.identity.id == b.identity.id && a.group == b.group;
    };
    const bool rearranged = !std::ranges::equal(before.effect->emitters, effect().emitters, samePlace) ||
                            !std::ranges::equal(before.effect->groups, effect().groups, samePlace);
    if (before.effect != current_.effect)
        emit changed();
    if (reselected)
        emit selectionChanged();
    if (rearranged)
        emit visibilityChanged();
}

void Document::mark(std::set<ItemId>& marks, Selection item, bool marked) {
    const ItemId id = item.idIn(effect());
    const bool shows = item.kind == ItemKind::Emitter || item.kind == ItemKind::Group;
    if (!shows || id == ItemId::None || marks.contains(id) == marked)
        return;
    if (marked)
        marks.insert(id);
    else
        marks.erase(id);
    emit visibilityChanged();
}

} // namespace driftless
