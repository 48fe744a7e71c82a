#pragma once

#include "core/effect/problem.h"
#include "ui/document/selection.h"

#include <QObject>

#include <functional>

class QAction;
class QMenu;
class QWidget;

namespace driftless {

class Document;
class OutlineView;

/// The commands that add items and act on the selected ones, for menus, buttons and keys alike.
class OutlineActions : public QObject {
    Q_OBJECT

public:
    OutlineActions(Document& document, OutlineView& view);

    QMenu& addMenu() const { return *addMenu_; }
    QAction& duplicate() const { return *duplicate_; }
    QAction& group() const { return *group_; }
    QAction& remove() const { return *remove_; }
    /// Appends the commands for the selected items.
    void addItemActionsTo(QMenu& menu) const;
    /// Some panels have their own things to copy and delete, so those keys work only where they are offered.
    void offerEditKeysIn(QWidget& widget) const;

    /// Adds all of another effect, whose image paths are absolute, to the open one, as a group.
    void addEffect(const Effect& other);

signals:
    void refused(const driftless::Problems& errors);
    void nothingToPaste();

private:
    void fillAddMenu();
    void makeClipboardActions();
    void makeItemActions();
    void makeGroupActions();
    void makeSwitchActions();
    void refresh();

    void edit(const QString& description, const std::function<Selections(Effect&)>& change);
    void addItem(const QString& description, const std::function<Selection(Effect&)>& add);
    void insert(const QString& description, Effect source, const Selections& items);
    void moveSelection(int rows);
    void removeSelection();

    Document& document_;
    OutlineView& view_;
    QMenu* addMenu_;
    QAction* cut_ = nullptr;
    QAction* copy_ = nullptr;
    QAction* paste_ = nullptr;
    QAction* duplicate_ = nullptr;
    QAction* rename_ = nullptr;
    QAction* remove_ = nullptr;
    QAction* moveUp_ = nullptr;
    QAction* moveDown_ = nullptr;
    QAction* group_ = nullptr;
    QAction* ungroup_ = nullptr;
    QAction* mirrorX_ = nullptr;
    QAction* mirrorY_ = nullptr;
    QAction* enable_ = nullptr;
    QAction* hide_ = nullptr;
    QAction* solo_ = nullptr;
};

} // namespace driftless
