#include "ui/forms/node_form.h"

#include "core/effect/groups.h"
#include "core/effect/validate.h"
#include "ui/document/document.h"
#include "ui/forms/form_settings.h"
#include "ui/forms/struct_form.h"
#include "ui/style/wording.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QTimer>

namespace driftless {
namespace {

void collectTabStops(QWidget& widget, QWidgetList& stops);

void collectTabStops(const QLayout& layout, QWidgetList& stops) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->layout() != nullptr)
            collectTabStops(*item->layout(), stops);
        else if (item->widget() != nullptr && !item->widget()->isHidden())
            collectTabStops(*item->widget(), stops);
    }
}

void collectTabStops(QWidget& widget, QWidgetList& stops) {
    if ((widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr)
        stops << &widget;
    if (widget.layout() != nullptr)
        collectTabStops(*widget.layout(), stops);
}

/// Whether the group is the one at `path`, or lies in it.
bool liesInGroupAt(const Effect& effect, const Group& group, const std::string& path) {
    const Group* outer = findNamed(effect.groups, group.group);
    return path == "groups[" + std::to_string(&group - effect.groups.data()) + ']' ||
           (outer != nullptr && liesInGroupAt(effect, *outer, path));
}

EditorContext editorContextOf(const Document& document, const std::string& path) {
    const Effect& effect = document.effect();
    EditorContext context{.duration = effect.duration, .folder = document.folder()};
    if (FormSettings::instance().showsPixels())
        context.pixelsPerMeter = effect.pixelsPerMeter;
    for (const Emitter& emitter : effect.emitters)
        context.emitterNames << toQString(emitter.name);
    for (const Group& group : effect.groups)
        if (!path.starts_with("groups[") || !liesInGroupAt(effect, group, path))
            context.groupNames << toQString(group.name);
    for (const CurvedPath& curve : effect.paths)
        context.pathNames << toQString(curve.name);
    for (const Parameter& parameter : effect.parameters)
        context.parameterNames << toQString(parameter.name);
    return context;
}

} // namespace

NodeForm::NodeForm(Document& document, std::string path, QWidget* parent, FormOptions options)
    : QWidget(parent),
      context_(new FormContext{
          .document = document, .decorate = std::move(options.decorate), .refresh = [this] { refresh(); }}),
      path_(std::move(path)), root_(new StructForm(*context_, 0, this)),
      nothingFound_(new QLabel(tr("No property of this item matches."), this)),
      warningTimer_(new QTimer(this)) {
    root_->omit(std::move(options.omittedKeys));
    nothingFound_->setProperty("role", "muted");
    nothingFound_->setContentsMargins(14, 12, 8, 12);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(root_);
    column->addWidget(nothingFound_);
    column->addStretch();

    // Warnings wait for a pause, so that they neither slow a drag nor move the rows during one.
    warningTimer_->setSingleShot(true);
    warningTimer_->setInterval(250);
    connect(warningTimer_, &QTimer::timeout, this, &NodeForm::findWarnings);
    connect(&document, &Document::changed, this, &NodeForm::followDocument);
    connect(&document, &Document::replaced, this, [this] {
        context_->warnings.clear();
        root_->startOver();
    });
    connect(&FormSettings::instance(), &FormSettings::showsPixelsChanged, this, &NodeForm::refresh);
    followDocument();
}

NodeForm::~NodeForm() {
    // Its rows use the context to the last.
    delete root_;
}

void NodeForm::setPath(const std::string& path) {
    if (path == path_)
        return;
    root_->startOver();
    path_ = path;
    refresh();
}

void NodeForm::setSearch(const QString& text) {
    if (std::exchange(search_, text) != text)
        refresh();
}

QWidget* NodeForm::reveal(const std::string& fieldPath) {
    context_->wantedPath = fieldPath;
    refresh();
    context_->wantedPath.clear();
    auto* found = findChild<QWidget*>(toQString(fieldPath));
    return found != nullptr && found->isVisibleTo(this) ? found : nullptr;
}

void NodeForm::refresh() {
    const std::optional<ConstNode> node = nodeAt(context_->document.effect(), path_);
    root_->setVisible(node.has_value());
    nothingFound_->hide();
    if (!node)
        return;
    if (std::exchange(item_, node->item()) != node->item())
        root_->startOver();
    context_->editor = editorContextOf(context_->document, path_);
    // A group whose help matches shows all its rows, so that is read only if nothing else matches.
    FieldSearch search(search_, false);
    if (search.isActive() && !root_->finds(*node, search)) {
        search = FieldSearch(search_, true);
        nothingFound_->setVisible(!root_->finds(*node, search));
    }
    root_->present(*node, path_, search);
}

void NodeForm::followDocument() {
    root_->dropErrors();
    refresh();
    warningTimer_->start();
}

void NodeForm::findWarnings() {
    if (!isVisible())
        return;
    context_->warnings = validate(context_->document.effect());
    refresh();
}

bool NodeForm::focusNextPrevChild(bool next) {
    // Rows are built as they are needed, so the order of their making is not the order on the screen.
    QWidgetList stops;
    collectTabStops(*root_, stops);
    for (qsizetype index = 1; index < stops.size(); ++index)
        setTabOrder(stops[index - 1], stops[index]);
    return QWidget::focusNextPrevChild(next);
}

bool NodeForm::event(QEvent* event) {
    // The user may be back from mending an image file.
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        warningTimer_->start();
    return QWidget::event(event);
}

} // namespace driftless
