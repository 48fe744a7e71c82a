#include "ui/widgets/editor_row.h"

#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/widgets/editor_factory.h"
#include "ui/widgets/field_look.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/value_clipboard.h"
#include "ui/widgets/value_text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHelpEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <QToolTip>

namespace driftless {
namespace {

constexpr int rowPadding = 2;

} // namespace

void paintChangeMark(QPainter& painter, QPointF center) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::instance().colors().accent);
    painter.drawEllipse(center, 2, 2);
}

void scrollIntoView(QWidget& widget) {
    for (QWidget* level = &widget; level != nullptr; level = level->parentWidget()) {
        // Each level that has grown tells the next in an event of its own.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        if (auto* area = qobject_cast<QScrollArea*>(level)) {
            for (const int y : {widget.height(), 0})
                area->ensureVisible(0, widget.mapTo(area->widget(), QPoint(0, y)).y(), 0, fieldGap);
            return;
        }
    }
}

EditorRow::EditorRow(const Field& field, int indent, QWidget* parent)
    : QWidget(parent), editor_(makeEditor(field, this)), column_(new QVBoxLayout(this)),
      line_(new QHBoxLayout), indent_(indent), label_(translated(field.label)) {
    setMouseTracking(true);
    column_->setContentsMargins(0, rowPadding, formRightMargin, rowPadding);
    column_->setSpacing(fieldGap);
    column_->addLayout(line_);
    line_->setContentsMargins(labelColumnOf(0), 0, 0, 0);
    line_->addWidget(editor_, 1);
    editor_->setCursor(Qt::ArrowCursor);
    editor_->focusProxy()->setAccessibleDescription(translated(field.help));
    connect(editor_, &ValueEditor::edited, this, &EditorRow::submit);
    connect(editor_, &ValueEditor::rejected, this, &EditorRow::setError);
    connect(editor_, &ValueEditor::detailsOpened, this, [this](QWidget* details) {
        if (column_->indexOf(details) < 0)
            addBelow(details);
        scrollIntoView(*this);
    });
}

void EditorRow::present(const Value& value, const std::optional<Value>& standard,
                        const EditorContext& context) {
    presented_ = value;
    standard_ = standard;
    const bool marked = standard && value != *standard;
    if (std::exchange(marked_, marked) != marked)
        update();
    editor_->present(value, context);
    emit presented();
}

void EditorRow::presentAgain(const Value& value) {
    present(value, standard_, editor_->context());
}

void EditorRow::setLabel(const QString& label) {
    label_ = label;
    editor_->focusProxy()->setAccessibleName(label);
    update();
}

void EditorRow::submit(const Value& value) {
    const QString objection = guard_ ? guard_(value) : QString();
    if (objection.isEmpty()) {
        emit edited(value);
        return;
    }
    editor_->present(presented_, editor_->context());
    setError(objection);
}

void EditorRow::setError(const QString& error) {
    if (std::exchange(error_, error) != error)
        showNote();
}

void EditorRow::setWarning(const QString& warning) {
    if (std::exchange(warning_, warning) != warning)
        showNote();
}

void EditorRow::showNote() {
    if (note_ == nullptr) {
        note_ = new QLabel(this);
        note_->setTextFormat(Qt::PlainText);
        note_->setWordWrap(true);
        note_->setMinimumWidth(1);
        note_->setContentsMargins(labelInset(indent_), 0, 0, 2);
        column_->insertWidget(1, note_);
    }
    setStyleProperty(*note_, "role", error_.isEmpty() ? "warning" : "error");
    note_->setText(note());
    note_->setVisible(!note().isEmpty());
}

void EditorRow::addBeside(QWidget* widget) {
    line_->addWidget(widget, 1);
}

void EditorRow::addBelow(QWidget* widget) {
    widget->setContentsMargins(labelInset(indent_), 0, 0, fieldGap);
    widget->setCursor(Qt::ArrowCursor);
    column_->addWidget(widget);
}

QRect EditorRow::labelRect() const {
    return {labelInset(indent_), 0, labelColumnOf(width()) - labelInset(indent_) - 4,
            fieldHeight + 2 * rowPadding};
}

QRect EditorRow::markRect() const {
    return {labelInset(indent_) - 13, 0, 12, labelRect().height()};
}

QString EditorRow::helpText() const {
    const Field& field = editor_->field();
    const QString unit = shownUnit(field.unit, editor_->context()).symbol;
    const QString standard = standard_ ? valueText(field, *standard_, editor_->context()) : QString();
    QStringList lines{unit.isEmpty() ? translated(field.label)
                                     : tr("%1 (%2)").arg(translated(field.label), unit),
                      translated(field.help)};
    if (!standard.isEmpty())
        lines << tr("Default: %1").arg(standard);
    return lines.join(u'\n');
}

bool EditorRow::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (marked_ && markRect().contains(help->pos()))
        QToolTip::showText(help->globalPos(), tr("Differs from the default. Click to reset."), this,
                           markRect());
    else if (help->y() <= labelRect().bottom())
        QToolTip::showText(help->globalPos(), plainToolTip(helpText()), this);
    return true;
}

void EditorRow::resizeEvent(QResizeEvent* /*event*/) {
    line_->setContentsMargins(labelColumnOf(width()), 0, 0, 0);
}

void EditorRow::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColors& colors = Theme::instance().colors();
    const QString& label = label_;
    const QRect box = labelRect();
    QPainter painter(this);
    if (marked_)
        paintChangeMark(painter, QRectF(markRect()).center());
    painter.setPen(marked_ ? colors.text : colors.mutedText);

    const auto draw = [&](const QString& text, int shift) {
        painter.drawText(box.translated(0, shift), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
    };
    const qsizetype gap = label.lastIndexOf(u' ');
    if (fontMetrics().horizontalAdvance(label) <= box.width() || gap < 0)
        return draw(label, 0);
    painter.setFont(smallerFont(font(), 1));
    if (painter.fontMetrics().horizontalAdvance(label) <= box.width())
        return draw(label, 0);
    draw(label.left(gap), -6);
    draw(label.mid(gap + 1), 6);
}

void EditorRow::mousePressEvent(QMouseEvent* event) {
    const bool left = event->button() == Qt::LeftButton;
    NumberField* target = editor_->scrubTarget();
    if (left && marked_ && markRect().contains(event->pos())) {
        submit(Value(*standard_));
    } else if (left && target != nullptr && labelRect().contains(event->pos())) {
        scrubX_ = event->globalPosition().x();
    } else {
        event->ignore();
    }
}

void EditorRow::mouseMoveEvent(QMouseEvent* event) {
    NumberField* target = editor_->scrubTarget();
    const double x = event->globalPosition().x();
    if (scrubX_ && target != nullptr) {
        if (target->isScrubbing() || std::abs(x - *scrubX_) >= 4) {
            target->beginScrub();
            target->scrubBy(x - *std::exchange(scrubX_, x), event->modifiers());
        }
    } else if (marked_ && markRect().contains(event->pos())) {
        setCursor(Qt::PointingHandCursor);
    } else {
        setCursor(target != nullptr && labelRect().contains(event->pos()) ? Qt::SizeHorCursor
                                                                          : Qt::ArrowCursor);
    }
}

void EditorRow::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (NumberField* target = editor_->scrubTarget();
        std::exchange(scrubX_, std::nullopt) && target != nullptr)
        target->endScrub();
}

void EditorRow::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Reset to Default"), this, [this] { submit(Value(*standard_)); })->setEnabled(marked_);
    if (const FieldKind kind = editor_->field().kind; isCopyable(kind)) {
        const std::optional<Value> pasted = pastedValue(kind);
        menu->addSeparator();
        menu->addAction(tr("Copy"), this, [this] { copyValue(editor_->value()); })
            ->setEnabled(!std::holds_alternative<std::monostate>(editor_->value()));
        menu->addAction(tr("Paste"), this, [this, pasted] { submit(*pasted); })
            ->setEnabled(pasted.has_value());
    }
    emit menuOpening(menu);
    menu->popup(event->globalPos());
}

} // namespace driftless
