#include "ui/inspector/inspector.h"

#include "core/effect/node.h"
#include "ui/document/document.h"
#include "ui/forms/node_form.h"
#include "ui/gravity/gravity_form.h"
#include "ui/inspector/section_bar.h"
#include "ui/playback/playback.h"
#include "ui/style/icons.h"
#include "ui/widgets/editor_row.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QStackedLayout>

namespace driftless {
namespace {

/// Shown with a collider, where one looks first for how particles bounce.
QLabel* makeColliderHint(const Document& document, QWidget* parent) {
    auto* hint =
        new QLabel(Inspector::tr("How particles bounce is set in each emitter, under Collision."), parent);
    hint->setProperty("role", "muted");
    hint->setWordWrap(true);
    hint->setContentsMargins(labelInset(0), 0, formRightMargin, 8);
    const auto follow = [hint, &document] {
        hint->setVisible(document.selection().kind == ItemKind::Collider);
    };
    QObject::connect(&document, &Document::selectionChanged, hint, follow);
    follow();
    return hint;
}

} // namespace

Inspector::Inspector(Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent), document_(document), playback_(playback), search_(new QLineEdit(this)),
      several_(new QLabel(this)), stack_(new QStackedLayout) {
    setMinimumWidth(300);
    search_->setObjectName("inspectorSearch");
    search_->setAccessibleName(tr("Search properties"));
    search_->setClearButtonEnabled(true);
    search_->addAction(themedIcon("search", &ThemeColors::mutedText), QLineEdit::LeadingPosition);
    search_->installEventFilter(this);

    auto* column = new QVBoxLayout(this);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(formRightMargin, 8, formRightMargin, 6);
    top->addWidget(search_);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(top);
    several_->setProperty("role", "muted");
    several_->setWordWrap(true);
    several_->setContentsMargins(labelInset(0), 0, formRightMargin, 6);
    column->addWidget(several_);
    column->addWidget(makeColliderHint(document, this));
    column->addLayout(stack_, 1);

    connect(search_, &QLineEdit::textChanged, this, &Inspector::showSelection);
    connect(&document, &Document::replaced, search_, &QLineEdit::clear);
    connect(&document, &Document::selectionChanged, this, &Inspector::showSelection);
    connect(&document, &Document::changed, this, &Inspector::showSelection);
    connect(&playback, &Playback::frameChanged, this, [this, missing = std::size_t{0}]() mutable {
        // An image file has come or gone.
        if (const std::size_t now = playback_.frame().textureWarnings.size();
            std::exchange(missing, now) != now)
            currentPage().form->refresh();
    });
    showSelection();
}

QSize Inspector::sizeHint() const {
    return {330, 600};
}

NodeForm* Inspector::makeForm(Selection selection) {
    if (selection.kind == ItemKind::Gravity)
        return makeGravityForm(document_, playback_, this);
    FormOptions options;
    // The outline has the lists, and the export dialog its settings.
    if (selection.kind == ItemKind::Effect)
        options.omittedKeys = {"groups", "paths", "emitters", "colliders", "fields", "gravity", "export"};
    return new NodeForm(document_, selection.path(), this, options);
}

Inspector::Page& Inspector::currentPage() {
    Page& page = pages_[document_.selection().kind];
    if (page.area == nullptr) {
        page = {new QScrollArea(this), makeForm(document_.selection())};
        page.area->setFrameShape(QFrame::NoFrame);
        page.area->setFocusPolicy(Qt::ClickFocus);
        page.area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        page.area->setWidgetResizable(true);
        page.form->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        page.area->setWidget(page.form);
        auto* sheet = new QWidget(this);
        auto* column = new QVBoxLayout(sheet);
        column->setContentsMargins(0, 0, 0, 0);
        column->setSpacing(0);
        column->addWidget(page.sections = new SectionBar(*page.area, *page.form, sheet));
        column->addWidget(page.area, 1);
        stack_->addWidget(sheet);
    }
    return page;
}

void Inspector::showSelection() {
    // In the order of ItemKind.
    const QStringList prompts{tr("Search the effect"), tr("Search this emitter"), tr("Search this collider"),
                              tr("Search this field"), tr("Search gravity"),      tr("Search this body"),
                              tr("Search this group"), tr("Search this path")};
    search_->setPlaceholderText(prompts[static_cast<int>(document_.selection().kind)]);
    several_->setText(
        tr("%L1 items are selected. A change goes to all of them.").arg(document_.selected().size()));
    several_->setVisible(document_.selected().size() > 1);

    Page& page = currentPage();
    const std::string path = document_.selection().path();
    const Selections before = std::exchange(page.shown, document_.selected());
    // Sections differ in height from item to item, so the place is kept by section.
    const std::optional<SectionBar::Place> place =
        before != page.shown && !before.empty() ? std::optional(page.sections->place()) : std::nullopt;
    page.form->setPath(path);
    page.form->setSearch(search_->text());
    if (place && before.back() == page.shown.back())
        page.form->refresh();
    page.sections->present(*nodeAt(document_.effect(), path), path);
    stack_->setCurrentWidget(page.area->parentWidget());
    if (place)
        page.sections->goTo(*place);
}

QWidget* Inspector::reveal(const std::string& fieldPath) {
    search_->clear();
    const Page& page = currentPage();
    QWidget* editor = page.form->reveal(fieldPath);
    if (editor != nullptr)
        scrollIntoView(*editor);
    return editor;
}

void Inspector::focusSearch() {
    search_->setFocus(Qt::ShortcutFocusReason);
    search_->selectAll();
}

bool Inspector::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::ShortcutOverride)
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    if (key->key() != Qt::Key_Escape)
        return false;
    search_->clear();
    return true;
}

} // namespace driftless
