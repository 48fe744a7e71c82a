#include "ui/help/manual_window.h"

#include "ui/help/manual.h"
#include "ui/help/manual_view.h"
#include "ui/style/actions.h"
#include "ui/style/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QSplitter>
#include <QToolButton>
#include <QTreeWidget>

namespace driftless {
namespace {

constexpr int addressRole = Qt::UserRole;

} // namespace

ManualWindow& ManualWindow::open(QWidget& owner, const QString& address) {
    auto* window = owner.findChild<ManualWindow*>(QString(), Qt::FindDirectChildrenOnly);
    if (!window)
        window = new ManualWindow(owner);
    window->setWindowState(window->windowState() & ~Qt::WindowMinimized);
    window->show();
    window->raise();
    window->activateWindow();
    window->search_->clear();
    window->view_->open(address);
    window->view_->setFocus();
    return *window;
}

ManualWindow::ManualWindow(QWidget& owner)
    : QWidget(&owner, Qt::Window), view_(new ManualView), search_(new QLineEdit), contents_(new QTreeWidget),
      results_(new QListWidget) {
    setWindowTitle(tr("Manual"));
    auto* halves = new QSplitter;
    halves->addWidget(makeSideBar());
    halves->addWidget(view_);
    halves->setStretchFactor(1, 1);
    halves->setCollapsible(1, false);
    halves->setSizes({250, 870});
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(halves);
    resize(QSize(1120, 760).boundedTo(screen()->availableSize() * 0.9));

    addAction(makeAction(*this, {"searchManual", tr("Search"), nullptr, QKeySequence::Find}, [this] {
        search_->setFocus();
        search_->selectAll();
    }));
    addAction(makeAction(*this, {"closeManual", tr("Close"), nullptr, Qt::Key_Escape}, [this] { close(); }));

    fillContents();
    const auto openEntry = [this](const QTreeWidgetItem* entry) {
        if (entry)
            view_->open(entry->data(0, addressRole).toString());
    };
    connect(contents_, &QTreeWidget::currentItemChanged, this, openEntry);
    connect(contents_, &QTreeWidget::itemClicked, this, openEntry);
    connect(results_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* result) {
        if (result && result->flags() != Qt::NoItemFlags)
            view_->open(result->data(addressRole).toString(), search_->text().split(' ', Qt::SkipEmptyParts));
    });
    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        results_->setCurrentRow((results_->currentRow() + 1) % std::max(1, results_->count()));
    });
    connect(view_, &ManualView::moved, this, &ManualWindow::followView);
}

QWidget* ManualWindow::makeSideBar() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    const auto addStep = [&](const ActionLook& look, int steps) {
        QAction* action =
            makeAction(*this, look, [this, steps] { steps < 0 ? view_->backward() : view_->forward(); });
        connect(view_, &ManualView::moved, action,
                [this, action, steps] { action->setEnabled(view_->canGo(steps)); });
        addAction(action);
        row->addWidget(makeToolButton(*action));
    };
    addStep({"back", tr("Back"), "back", Qt::ALT | Qt::Key_Left}, -1);
    addStep({"forward", tr("Forward"), "forward", Qt::ALT | Qt::Key_Right}, 1);
    search_->setPlaceholderText(tr("Search the manual"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    search_->addAction(themedIcon("search", &ThemeColors::mutedText), QLineEdit::LeadingPosition);
    row->addWidget(search_);

    contents_->setAccessibleName(tr("Contents"));
    contents_->setHeaderHidden(true);
    contents_->setIndentation(14);
    results_->setAccessibleName(tr("Search results"));
    results_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    results_->hide();

    auto* bar = new QWidget;
    bar->setObjectName("manualSideBar");
    auto* column = new QVBoxLayout(bar);
    column->setContentsMargins(8, 8, 4, 8);
    column->addLayout(row);
    column->addWidget(contents_);
    column->addWidget(results_);
    // Only a reader of another language needs to be told.
    const char* const note = QT_TR_NOOP("The manual is in English only.");
    if (tr(note) != note) {
        auto* label = new QLabel(tr(note));
        label->setProperty("role", "muted");
        column->addWidget(label);
    }
    return bar;
}

void ManualWindow::fillContents() {
    QTreeWidgetItem* page = nullptr;
    for (const ManualSection& section : manualSections()) {
        if (section.level > 2)
            continue;
        const bool isTitle = section.level == 1 || !page;
        auto* entry = isTitle ? new QTreeWidgetItem(contents_) : new QTreeWidgetItem(page);
        entry->setText(0, section.heading);
        entry->setData(0, addressRole, section.address);
        page = isTitle ? entry : page;
    }
}

void ManualWindow::followView() {
    const QString address = view_->address();
    QTreeWidgetItem* shown = nullptr;
    for (QTreeWidgetItemIterator entry(contents_); *entry; ++entry) {
        const QString own = (*entry)->data(0, addressRole).toString();
        if (own == address || (!shown && own.section('#', 0, 0) == address.section('#', 0, 0)))
            shown = *entry;
    }
    const QSignalBlocker quiet(contents_);
    contents_->setCurrentItem(shown);
    if (shown && !shown->parent())
        shown->setExpanded(true);
}

void ManualWindow::search() {
    const bool searches = !search_->text().trimmed().isEmpty();
    contents_->setVisible(!searches);
    results_->setVisible(searches);
    const QSignalBlocker quiet(results_);
    results_->clear();
    for (const ManualSection& section : searchManual(search_->text())) {
        auto* result = new QListWidgetItem(
            section.level == 1 ? section.heading : section.heading + "  ·  " + section.pageTitle, results_);
        result->setToolTip(result->text());
        result->setData(addressRole, section.address);
    }
    if (results_->count() == 0)
        (new QListWidgetItem(tr("Nothing was found."), results_))->setFlags(Qt::NoItemFlags);
}

} // namespace driftless
