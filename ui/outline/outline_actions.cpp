#include "ui/outline/outline_actions.h"

#include "ui/document/document.h"
#include "ui/document/image_paths.h"
#include "ui/document/item_grouping.h"
#include "ui/document/item_placing.h"
#include "ui/document/item_tree.h"
#include "ui/document/new_items.h"
#include "ui/document/new_paths.h"
#include "ui/gravity/generate_dialog.h"
#include "ui/outline/item_clipboard.h"
#include "ui/outline/item_copies.h"
#include "ui/outline/item_edits.h"
#include "ui/outline/outline_model.h"
#include "ui/outline/outline_view.h"
#include "ui/shapes/mask_dialog.h"
#include "ui/style/actions.h"
#include "ui/style/wording.h"

#include <QMenu>

namespace driftless {

OutlineActions::OutlineActions(Document& document, OutlineView& view)
    : QObject(&view), document_(document), view_(view), addMenu_(new QMenu(tr("&Add"), &view)) {
    fillAddMenu();
    makeClipboardActions();
    makeItemActions();
    makeGroupActions();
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
    menu.addActions({group_, ungroup_, mirrorX_, mirrorY_});
    menu.addSeparator();
    menu.addActions({moveUp_, moveDown_});
    menu.addSeparator();
    menu.addActions({enable_, hide_, solo_});
}

void OutlineActions::addEffect(const Effect& other) {
    insert(tr("Add Preset"), other, {Selection{}});
}

void OutlineActions::fillAddMenu() {
    const auto offer = [this](const ActionLook& look, auto add, auto... choice) {
        addMenu_->addAction(makeAction(*this, look, [=, this] {
            addItem(tr("Add %1").arg(look.text), [&](Effect& effect) { return add(effect, choice...); });
        }));
    };
    offer({"addEmitter", tr("Emitter"), "emitter", Qt::CTRL | Qt::SHIFT | Qt::Key_A}, addEmitter,
          EmitterRecipe::Fountain);
    offer({"addBurst", tr("Burst Emitter"), "emitter"}, addEmitter, EmitterRecipe::Burst);
    offer({"addSmoke", tr("Smoke Emitter"), "emitter"}, addEmitter, EmitterRecipe::Smoke);
    offer({"addSprite", tr("Single Sprite"), "emitter"}, addEmitter, EmitterRecipe::Sprite);
    offer({"addRing", tr("Expanding Ring"), "emitter"}, addEmitter, EmitterRecipe::Ring);
    offer({"addRibbon", tr("Ribbon"), "emitter"}, addEmitter, EmitterRecipe::Ribbon);
    addMenu_->addAction(makeAction(*this, {"addMask", tr("Text or Image…"), "text"},
                                   [this] { MaskDialog(document_, {}, view_.window()).exec(); }));
    offer({"addCirclePath", tr("Circle Path"), "path"}, [this](Effect& effect) {
        return addRiddenPath(effect, {.type = CurvedPathType::Circle}, document_.selection());
    });
    addMenu_->addSeparator();
    offer({"addPlane", tr("Plane Collider"), "collider"}, addCollider, ColliderType::Plane);
    offer({"addSegment", tr("Segment Collider"), "collider"}, addCollider, ColliderType::Segment);
    offer({"addCircle", tr("Circle Collider"), "collider"}, addCollider, ColliderType::Circle);
    offer({"addBox", tr("Box Collider"), "collider"}, addCollider, ColliderType::Box);
    offer({"addPolygon", tr("Polygon Collider"), "collider"}, addCollider, ColliderType::Polygon);
    offer({"addPolyline", tr("Polyline Collider"), "collider"}, addCollider, ColliderType::Polyline);
    addMenu_->addSeparator();
    offer({"addWindZone", tr("Wind Zone"), "field"}, addField, ForceFieldType::WindZone);
    offer({"addAttractor", tr("Attractor"), "field"}, addField, ForceFieldType::Attractor);
    offer({"addVortex", tr("Vortex"), "field"}, addField, ForceFieldType::Vortex);
    offer({"addNoise", tr("Noise Field"), "field"}, addField, ForceFieldType::Noise);
    addMenu_->addSeparator();
    offer({"addGroup", tr("Empty Group"), "group"}, addGroup, toStdString(tr("Group")));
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
        if (std::optional<CopiedItems> copied = itemsOnClipboard())
            insert(tr("Paste"), std::move(copied->effect), copied->items);
        else
            emit nothingToPaste();
    });
}

void OutlineActions::makeItemActions() {
    duplicate_ =
        makeAction(*this, {"duplicate", tr("&Duplicate"), "duplicate", Qt::CTRL | Qt::Key_D}, [this] {
            edit(tr("Duplicate"),
                 [this](Effect& effect) { return duplicateItems(effect, document_.selected()); });
        });
    rename_ = makeAction(*this, {"rename", tr("Re&name"), "rename", Qt::Key_F2},
                         [this] { view_.renameSelection(); });
    remove_ = makeAction(*this, {"delete", tr("De&lete"), "delete", QKeySequence::Delete},
                         [this] { removeSelection(); });
    moveUp_ = makeAction(*this, {"moveUp", tr("Move Up"), "move-up", Qt::ALT | Qt::Key_Up},
                         [this] { moveSelection(-1); });
    moveDown_ = makeAction(*this, {"moveDown", tr("Move Down"), "move-down", Qt::ALT | Qt::Key_Down},
                           [this] { moveSelection(1); });

    offerEditKeysIn(view_);
}

void OutlineActions::offerEditKeysIn(QWidget& widget) const {
    for (QAction* action : {cut_, copy_, paste_, remove_}) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        widget.addAction(action);
    }
}

void OutlineActions::makeGroupActions() {
    group_ = makeAction(*this, {"group", tr("&Group"), "group", Qt::CTRL | Qt::Key_G}, [this] {
        edit(tr("Group"), [this](Effect& effect) {
            return Selections{groupItems(effect, document_.selected(), toStdString(tr("Group")))};
        });
    });
    ungroup_ =
        makeAction(*this, {"ungroup", tr("Ungr&oup"), nullptr, Qt::CTRL | Qt::SHIFT | Qt::Key_G}, [this] {
            edit(tr("Ungroup"),
                 [this](Effect& effect) { return ungroupItems(effect, document_.selected()); });
        });
    const auto makeMirror = [this](const ActionLook& look, bool leftToRight) {
        return makeAction(*this, look, [this, leftToRight] {
            edit(tr("Mirror"), [&](Effect& effect) {
                for (const Selection item : outermost(effect, document_.selected()))
                    if (item.kind == ItemKind::Group)
                        mirrorGroup(effect, item.index, leftToRight);
                return document_.selected();
            });
        });
    };
    mirrorX_ = makeMirror({"mirrorX", tr("Mirror Group Left to Right"), "mirror"}, true);
    mirrorY_ = makeMirror({"mirrorY", tr("Mirror Group Top to Bottom")}, false);
}

void OutlineActions::makeSwitchActions() {
    enable_ = makeAction(*this, {"enable", tr("&Enabled")}, [this] {
        const bool enabled = enable_->isChecked();
        edit(enabled ? OutlineModel::tr("Enable") : OutlineModel::tr("Disable"), [&](Effect& effect) {
            for (const Selection item : document_.selected())
                setItemEnabled(effect, item, enabled);
            return document_.selected();
        });
        refresh();
    });
    hide_ = makeAction(*this, {"hide", tr("&Hide in Preview"), nullptr, Qt::CTRL | Qt::Key_H}, [this] {
        const bool hidden = hide_->isChecked();
        for (const Selection item : document_.selected())
            document_.setHidden(item, hidden);
    });
    solo_ = makeAction(*this, {"solo", tr("&Solo in Preview"), nullptr, Qt::CTRL | Qt::SHIFT | Qt::Key_H},
                       [this] {
                           const bool soloed = solo_->isChecked();
                           for (const Selection item : document_.selected())
                               document_.setSoloed(item, soloed);
                       });
    for (QAction* action : {enable_, hide_, solo_})
        action->setCheckable(true);
}

void OutlineActions::refresh() {
    const Effect& effect = document_.effect();
    const Selection item = document_.selection();
    const Selections& items = document_.selected();
    const std::optional<bool> enabled = isItemEnabled(effect, item);
    cut_->setEnabled(item.kind != ItemKind::Effect);
    remove_->setEnabled(item.kind != ItemKind::Effect);
    duplicate_->setEnabled(std::ranges::all_of(items, isListed));
    rename_->setEnabled(itemName(effect, item) != nullptr);
    group_->setEnabled(
        std::ranges::any_of(items, [&](Selection it) { return groupOf(effect, it) != nullptr; }));
    for (QAction* action : {ungroup_, mirrorX_, mirrorY_})
        action->setEnabled(std::ranges::count(items, ItemKind::Group, &Selection::kind) > 0);
    moveUp_->setEnabled(items.size() > 1 || canStep(effect, item, -1));
    moveDown_->setEnabled(items.size() > 1 || canStep(effect, item, 1));
    enable_->setEnabled(enabled.has_value());
    enable_->setChecked(enabled.value_or(true));
    hide_->setEnabled(canBeHidden(item));
    hide_->setChecked(document_.isHidden(item));
    solo_->setEnabled(canBeHidden(item));
    solo_->setChecked(document_.isSoloed(item));
}

void OutlineActions::edit(const QString& description, const std::function<Selections(Effect&)>& change) {
    if (const Problems errors = document_.editAndSelect(description, change); !errors.empty())
        emit refused(errors);
}

void OutlineActions::addItem(const QString& description, const std::function<Selection(Effect&)>& add) {
    edit(description, [&, parent = document_.selection()](Effect& effect) {
        const Selection item = add(effect);
        if (parent.kind != ItemKind::Group || groupOf(effect, item) == nullptr)
            return Selections{item};
        // What is added to a group starts at the group's origin, not at the effect's.
        nameGroupOf(effect, item, effect.groups[parent.index].name);
        return arrangeItems(effect, {item}, parent, std::nullopt);
    });
}

void OutlineActions::insert(const QString& description, Effect source, const Selections& items) {
    rebaseImagePaths(source, {}, document_.folder());
    edit(description, [&](Effect& effect) { return insertCopies(effect, source, items); });
}

void OutlineActions::moveSelection(int rows) {
    edit(tr("Reorder"), [&, item = document_.selection()](Effect& effect) {
        if (item.kind != ItemKind::Body) {
            stepItems(effect, outermost(effect, document_.selected()), rows);
            return Selections{};
        }
        const Selection moved{item.kind, item.index + (canStep(effect, item, rows) ? rows : 0)};
        moveItem(effect, item, moved.index);
        return Selections{moved};
    });
}

void OutlineActions::removeSelection() {
    edit(tr("Delete"), [this](Effect& effect) {
        const Selections items = outermost(effect, document_.selected());
        removeItems(effect, items);
        return Selections{std::ranges::min(items)};
    });
}

} // namespace driftless
