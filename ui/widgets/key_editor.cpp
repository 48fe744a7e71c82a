#include "ui/widgets/key_editor.h"

#include "ui/style/wording.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/number_text.h"
#include "ui/widgets/value_clipboard.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace driftless {

class KeyEditor::Canvas : public QWidget {
public:
    explicit Canvas(KeyEditor& editor) : QWidget(&editor), editor_(editor) {
        setFocusPolicy(Qt::StrongFocus);
        setContextMenuPolicy(Qt::PreventContextMenu);
        setMouseTracking(true);
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride && claimsKey(*static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        return QWidget::event(event);
    }
    void keyPressEvent(QKeyEvent* event) override { event->setAccepted(editor_.handleKey(*event)); }
    void mousePressEvent(QMouseEvent* event) override { editor_.press(*event); }
    void mouseMoveEvent(QMouseEvent* event) override { editor_.drag(*event); }
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { editor_.release(); }
    void hideEvent(QHideEvent* /*event*/) override { editor_.release(); }
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        editor_.paintCanvas(painter);
    }

private:
    KeyEditor& editor_;
};

KeyEditor::KeyEditor(const Field& field, int canvasHeight, QWidget* parent)
    : ValueEditor(field, parent), canvas_(new Canvas(*this)), time_(makeNumberField({0, 1}, 0.01)),
      remove_(new IconButton("delete", tr("Delete the key (Delete)"), this)) {
    addColumn()->addWidget(canvas_);
    setFocusProxy(canvas_);
    canvas_->setFixedHeight(canvasHeight);
    canvas_->setAccessibleName(tr("Keys of %1").arg(translated(field.label)));
    canvas_->setToolTip(tr("Drag a key to move it; hold Ctrl to snap.\nClick elsewhere to add one, "
                           "right-click one to delete it.\n"
                           "Left and Right choose a key, and with Shift move it."));
    tools_ = addLine();
    tools_->addWidget(time_, 1);
    time_->setPrefix(tr("At"));
    time_->setUnit("%", 100);
    time_->setAccessibleName(tr("Time of the key"));
    connect(time_, &NumberField::valueEdited, this, [this](double t) { moveSelected(t, std::nullopt); });
    connect(remove_, &IconButton::clicked, this, &KeyEditor::removeKey);
}

void KeyEditor::finishTools(const QString& libraryName) {
    auto* library = new IconButton("value-library", libraryName, this);
    tools_->addWidget(remove_);
    tools_->addWidget(library);
    connect(library, &IconButton::clicked, this, [this, library] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillLibrary(*menu);
        menu->addSeparator();
        menu->addAction(tr("Copy"), this, [this] { copyValue(value()); });
        menu->addAction(tr("Paste"), this, &KeyEditor::paste)
            ->setEnabled(pastedValue(field().kind).has_value());
        menu->popup(
            library->mapToGlobal(QPoint(library->width() - menu->sizeHint().width(), library->height())));
    });
}

void KeyEditor::startOver() {
    release();
    selected_ = 0;
    ValueEditor::startOver();
}

void KeyEditor::showKeys() {
    time_->setValue(timeOfKey(selected()));
    remove_->setEnabled(keyCount() > 2);
    canvas_->update();
}

QRectF KeyEditor::plot() const {
    return QRectF(canvas_->rect()).adjusted(10, 10, -10, -10);
}

std::optional<std::size_t> KeyEditor::keyAt(QPointF place) const {
    const auto distance = [&](std::size_t index) { return QLineF(place, placeOfKey(index)).length(); };
    // Of keys that lie on each other, the selected one is on top.
    std::size_t nearest = selected();
    for (std::size_t index = 0; index < keyCount(); ++index)
        if (distance(index) < distance(nearest))
            nearest = index;
    return distance(nearest) <= 10 ? std::optional(nearest) : std::nullopt;
}

double KeyEditor::timeAt(double x) const {
    return std::clamp(std::round((x - plot().left()) / plot().width() * 200) / 200, 0.0, 1.0);
}

void KeyEditor::press(const QMouseEvent& event) {
    const QPointF place = event.position();
    const std::optional<std::size_t> hit = keyAt(place);
    if (isDragging())
        return;
    if (hit) {
        selected_ = *hit;
        showValue();
    }
    if (hit && event.button() == Qt::RightButton)
        removeKey();
    if (event.button() != Qt::LeftButton || (!hit && !hasRoomForKey()))
        return;
    emit gestureStarted();
    grip_ = hit ? placeOfKey(*hit) - place : QPointF();
    pressedAt_ = place;
    if (!hit)
        insertKey(timeAt(place.x()), place.y());
}

void KeyEditor::drag(const QMouseEvent& event) {
    if (!grip_)
        return canvas_->setCursor(keyAt(event.position()) ? Qt::PointingHandCursor : Qt::CrossCursor);
    if (pressedAt_ && (event.position() - *pressedAt_).manhattanLength() < 3)
        return;
    pressedAt_.reset();
    const QPointF place = event.position() + *grip_;
    snaps_ = event.modifiers().testFlag(Qt::ControlModifier);
    const double t = timeAt(place.x());
    moveSelected(snaps_ ? std::round(t * 20) / 20 : t, place.y());
}

void KeyEditor::release() {
    if (!std::exchange(grip_, std::nullopt))
        return;
    snaps_ = false;
    showValue();
    emit gestureFinished();
}

bool KeyEditor::handleKey(const QKeyEvent& key) {
    const double t = timeOfKey(selected());
    if (key.matches(QKeySequence::Copy)) {
        copyValue(value());
    } else if (key.matches(QKeySequence::Paste)) {
        paste();
    } else if (key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace) {
        removeKey();
    } else if (key.key() == Qt::Key_Insert || key.key() == Qt::Key_Plus) {
        const double neighbor = selected() + 1 < keyCount() ? timeOfKey(selected() + 1)
                                : selected() > 0            ? timeOfKey(selected() - 1)
                                                            : 1 - std::round(t);
        if (hasRoomForKey())
            insertKey(roundedToDigits(mix(t, neighbor, 0.5), 12), std::nullopt);
    } else if (key.key() == Qt::Key_Left || key.key() == Qt::Key_Right) {
        const bool right = key.key() == Qt::Key_Right;
        if (key.modifiers().testFlag(Qt::ShiftModifier))
            moveSelected(std::clamp(std::round(t * 100 + (right ? 1 : -1)) / 100, 0.0, 1.0), std::nullopt);
        else
            selected_ = right ? selected() + 1 : std::max<std::size_t>(selected(), 1) - 1;
        showValue();
    } else {
        return takeKey(key);
    }
    return true;
}

bool KeyEditor::hasRoomForKey() {
    if (std::cmp_less(keyCount(), field().maxItems))
        return true;
    emit rejected(tr("There can be at most %1 keys.").arg(field().maxItems));
    return false;
}

void KeyEditor::removeKey() {
    if (keyCount() > 2)
        eraseSelected();
}

void KeyEditor::paste() {
    if (const std::optional<Value> pasted = pastedValue(field().kind))
        propose(*pasted);
    else
        emit rejected(field().kind == FieldKind::Curve ? tr("The clipboard holds no curve.")
                                                       : tr("The clipboard holds no gradient."));
}

} // namespace driftless
