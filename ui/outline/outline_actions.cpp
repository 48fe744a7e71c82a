#include "ui/outline/outline_actions.h"

#include "ui/document/document.h"
#include "ui/document/image_paths.h"
#include "ui/document/new_items.h"
#include "ui/gravity/generate_dialog.h"
#include "ui/outline/item_clipboard.h"
#include "ui/outline/item_copies.h"
#include "ui/outline/item_edits.h"
#include "ui/outline/outline_model.h"
#include "ui/outline/outline_view.h"
#include "ui/style/actions.h"

#include <QMenu>

namespace driftless {

OutlineActions::OutlineActions(Document& document, OutlineView& view)
    : QObject(&view), document_(document), view_(view), addMenu_(new QMenu(tr("&Add"), &view)) {
    fillAddMenu();
    makeClipboardActions();
    makeItemActions();
    makeSwitchActions();
    connect(&document, &Document::changed, this, &OutlineActions::refresh);
    connect(&document, &Document::selectionChanged, this, &OutlineActions::refresh);
    connect(&document, &Document::visibilityChanged, this, &OutlineActions::refresh);
    connect(&view.outlineModel(), &OutlineModel::refused, this, &OutlineActions::refused);
    refresh();
}

void OutlineActions::addItemActionsTo(QMenu& menu) const {
    menu.addActions({cut_, copy_, paste_, duplicate_, rename_, remove_});
    menu.addSeparator();
    menu.addActions({moveUp_, moveDown_});
    menu.addSeparator();
    menu.addActions({enable_, hide_, solo_});
}

void OutlineActions::addEffect(const Effect& other) {
    insert(tr("Add Preset"), other, {});
}

void OutlineActions::fillAddMenu() {
    const auto offer = [this](const ActionLook& look, auto add, auto... choice) {
        addMenu_->addAction(makeAction(*this, look, [=, this] {
            edit(tr("Add %1").arg(look.text), [&](Effect& effect) { return add(effect, choice...); });
        }));
    };
    offer({"addEmitter", tr("Emitter"), "emitter", Qt::CTRL | Qt::SHIFT | Qt::Key_A}, addEmitter,
          EmitterRecipe::Fountain);
    offer({"addBurst", tr("Burst Emitter"), "emitter"}, addEmitter, EmitterRecipe::Burst);
    offer({"addSmoke", tr("Smoke Emitter"), "emitter"}, addEmitter, EmitterRecipe::Smoke);
    addMenu_->addSeparator();
    offer({"addPlane", tr("Plane Collider"), "collider"}, addCollider, ColliderType::Plane);
    offer({"addSegment", tr("Segment Collider"), "collider"}, addCollider, ColliderType::Segment);
    offer({"addCircle", tr("Circle Collider"), "collider"}, addCollider, ColliderType::Circle);
    offer({"addBox", tr("Box Collider"), "collider"}, addCollider, ColliderType::Box);
    addMenu_->addSeparator();
    offer({"addWindZone", tr("Wind Zone"), "field"}, addField, ForceFieldType::WindZone);
    offer({"addAttractor", tr("Attractor"), "field"}, addField, ForceFieldType::Attractor);
    offer({"addVortex", tr("Vortex"), "field"}, addField, ForceFieldType::Vortex);
    offer({"addNoise", tr("Noise Field"), "field"}, addField, ForceFieldType::Noise);
    addMenu_->addSeparator();
    offer({"addBody", tr("Gravity Body"), "body"}, addBody);
    offer({"addBodyEmitter", tr("Emitter of Bodies"), "gravity"}, addEmitter, EmitterRecipe::Bodies);
    addMenu_->addAction(makeAction(*this, {"generateBodies", tr("Generate Bodies…"), "bodies"},
                                   [this] { GenerateDialog(document_, view_.window()).exec(); }));
}

void OutlineActions::makeClipboardActions() {
    copy_ = makeAction(*this, {"copy", tr("&Copy"), "copy", QKeySequence::Copy},
                       [this] { copySelectionToClipboard(document_); });
    cut_ = makeAction(*this, {"cut", tr("Cu&t"), "cut", QKeySequence::Cut}, [this] {
        copySelectionToClipboard(document_);
        removeSelection();
    });
    paste_ = makeAction(*this, {"paste", tr("&Paste"), "paste", QKeySequence::Paste}, [this] {
        if (std::optional<CopiedItem> copied = itemOnClipboard())
            insert(tr("Paste"), std::move(copied->effect), copied->item);
        else
            emit nothingToPaste();
    });
}

void OutlineActions::makeItemActions() {
    duplicate_ =
        makeAction(*this, {"duplicate", tr("&Duplicate"), "duplicate", Qt::CTRL | Qt::Key_D}, [this] {
            edit(tr("Duplicate"),
                 [this](Effect& effect) { return duplicateItem(effect, document_.selection()); });
        });
    rename_ = makeAction(*this, {"rename", tr("Re&name"), "rename", Qt::Key_F2},
                         [this] { view_.renameSelection(); });
    remove_ = makeAction(*this, {"delete", tr("De&lete"), "delete", QKeySequence::Delete},
                         [this] { removeSelection(); });
    moveUp_ = makeAction(*this, {"moveUp", tr("Move Up"), "move-up", Qt::ALT | Qt::Key_Up},
                         [this] { moveSelection(-1); });
    moveDown_ = makeAction(*this, {"moveDown", tr("Move Down"), "move-down", Qt::ALT | Qt::Key_Down},
                           [this] { moveSelection(1); });

    // Other panels have their own things to copy and delete, so these keys work only in the outline.
    for (QAction* action : {cut_, copy_, paste_, remove_}) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        view_.addAction(action);
    }
}

void OutlineActions::makeSwitchActions() {
    enable_ = makeAction(*this, {"enable", tr("&Enabled")}, [this] {
        OutlineModel& model = view_.outlineModel();
        model.setData(model.indexOf(document_.selection()),
                      enable_->isChecked() ? Qt::Checked : Qt::Unchecked, Qt::CheckStateRole);
        refresh();
    });
    hide_ = makeAction(*this, {"hide", tr("&Hide in Preview"), nullptr, Qt::CTRL | Qt::Key_H},
                       [this] { document_.setHidden(document_.selection().index, hide_->isChecked()); });
    solo_ = makeAction(*this, {"solo", tr("&Solo in Preview"), nullptr, Qt::CTRL | Qt::SHIFT | Qt::Key_H},
                       [this] { document_.setSoloed(document_.selection().index, solo_->isChecked()); });
    for (QAction* action : {enable_, hide_, solo_})
        action->setCheckable(true);
}

void OutlineActions::refresh() {
    const Effect& effect = document_.effect();
    const Selection item = document_.selection();
    const bool isEmitter = item.kind == ItemKind::Emitter;
    const std::optional<bool> enabled = isItemEnabled(effect, item);
    cut_->setEnabled(item.kind != ItemKind::Effect);
    remove_->setEnabled(item.kind != ItemKind::Effect);
    duplicate_->setEnabled(isListed(item));
    rename_->setEnabled(itemName(effect, item) != nullptr);
    moveUp_->setEnabled(item.index > 0);
    moveDown_->setEnabled(item.index + 1 < itemCount(effect, item.kind));
    enable_->setEnabled(enabled.has_value());
    enable_->setChecked(enabled.value_or(true));
    hide_->setEnabled(isEmitter);
    hide_->setChecked(isEmitter && document_.isHidden(item.index));
    solo_->setEnabled(isEmitter);
    solo_->setChecked(isEmitter && document_.isSoloed(item.index));
}

void OutlineActions::edit(const QString& description, const SelectingChange& change) {
    Effect edited = document_.effect();
    const Selection selection = change(edited);
    const Problems errors = document_.edit(
        description, [&](Effect& effect) { effect = std::move(edited); }, selection);
    if (!errors.empty())
        emit refused(errors);
}

void OutlineActions::insert(const QString& description, Effect source, Selection item) {
    rebaseImagePaths(source, {}, document_.folder());
    edit(description, [&](Effect& effect) { return insertCopy(effect, source, item); });
}

void OutlineActions::moveSelection(int rows) {
    const Selection item = document_.selection();
    edit(tr("Reorder"), [&](Effect& effect) {
        const Selection moved{item.kind, item.index + rows};
        moveItem(effect, item, moved.index);
        return moved;
    });
}

void OutlineActions::removeSelection() {
    edit(tr("Delete"), [item = document_.selection()](Effect& effect) {
        removeItem(effect, item);
        return item;
    });
}

} // namespace driftless
