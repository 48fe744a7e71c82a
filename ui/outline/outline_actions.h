#pragma once

#include "core/effect/problem.h"
#include "ui/document/selection.h"

#include <QObject>

#include <functional>

class QAction;
class QMenu;

namespace driftless {

class Document;
class OutlineView;

/// The commands that add items and act on the selected one, for menus, buttons and keys alike.
class OutlineActions : public QObject {
    Q_OBJECT

public:
    OutlineActions(Document& document, OutlineView& view);

    QMenu& addMenu() const { return *addMenu_; }
    QAction& duplicate() const { return *duplicate_; }
    QAction& remove() const { return *remove_; }
    /// Appends the commands for the selected item.
    void addItemActionsTo(QMenu& menu) const;

    /// Adds all of another effect, whose image paths are absolute, to the open one.
    void addEffect(const Effect& other);

signals:
    void refused(const driftless::Problems& errors);
    void nothingToPaste();

private:
    using SelectingChange = std::function<Selection(Effect&)>;

    void fillAddMenu();
    void makeClipboardActions();
    void makeItemActions();
    void makeSwitchActions();
    void refresh();

    void edit(const QString& description, const SelectingChange& change);
    void insert(const QString& description, Effect source, Selection item);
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
    QAction* enable_ = nullptr;
    QAction* hide_ = nullptr;
    QAction* solo_ = nullptr;
};

} // namespace driftless
