#include "tests/ui/support/form_driver.h"

#include "ui/style/wording.h"
#include "ui/widgets/editor_row.h"
#include "ui/widgets/preview_editor.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QScrollArea>
#include <QTest>
#include <QUndoStack>

namespace driftless::forms {
namespace {

/// Scrolls to the widget, and gives a place in it as its window sees it.
QPoint placeInWindow(QWidget* widget, QPointF place) {
    settle();
    for (QWidget* above = widget->parentWidget(); above != nullptr; above = above->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(above))
            area->ensureWidgetVisible(widget, 0, 0);
    return widget->mapTo(widget->window(), place).toPoint();
}

QWindow* windowOf(const QWidget* widget) {
    return widget->window()->windowHandle();
}

} // namespace

void showAndActivate(QWidget& window) {
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window, 30'000));
}

void settle() {
    for (int level = 0; level < 12; ++level)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

void click(QWidget* widget, std::optional<QPointF> place, Qt::MouseButton button) {
    QVERIFY(widget != nullptr && widget->isVisible());
    settle();
    QTest::mouseClick(windowOf(widget), button, {},
                      placeInWindow(widget, place.value_or(widget->rect().center())));
}

void drag(QWidget* widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers) {
    constexpr int moves = 4;
    const QPoint start = placeInWindow(widget, from);
    const auto after = [&](int move) { return start + ((to - from) * move / moves).toPoint(); };
    QTest::mousePress(windowOf(widget), Qt::LeftButton, modifiers, start);
    for (int move = 1; move <= moves; ++move)
        QTest::mouseEvent(QTest::MouseMove, windowOf(widget), Qt::NoButton, modifiers, after(move));
    QTest::mouseRelease(windowOf(widget), Qt::LeftButton, modifiers, after(moves));
}

void press(QWidget* widget, Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QVERIFY(widget != nullptr && widget->isVisible());
    if (!widget->isActiveWindow() || QApplication::focusWindow() != windowOf(widget))
        showAndActivate(*widget->window());
    widget->setFocus(Qt::TabFocusReason);
    QTest::keyClick(windowOf(widget), key, modifiers);
}

void type(QWidget* widget, const QString& text, Qt::Key finish) {
    press(widget, Qt::Key_A, Qt::ControlModifier);
    QVERIFY(QApplication::focusWidget() != nullptr);
    QTest::keyClick(windowOf(widget), Qt::Key_Backspace);
    QTest::keyClicks(QApplication::focusWidget(), text);
    QTest::keyClick(windowOf(widget), finish);
}

bool turnWheel(QWidget* widget) {
    const QPointF center = widget->rect().center();
    QWheelEvent wheel(center, widget->mapToGlobal(center), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &wheel);
    return wheel.isAccepted();
}

void dropFile(QWidget* widget, const QString& file) {
    dropFiles(widget, {file});
}

void dropFiles(QWidget* widget, const QStringList& files) {
    QList<QUrl> urls;
    for (const QString& file : files)
        urls << QUrl::fromLocalFile(file);
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(widget, &enter);
    QVERIFY(enter.isAccepted());
    QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(widget, &drop);
}

QWidget* partOf(const QWidget* parent, const QString& name) {
    for (QWidget* part : parent->findChildren<QWidget*>())
        if (part->accessibleName() == name && part->isVisible())
            return part;
    return nullptr;
}

QWidget* openDetails(QWidget* editor) {
    if (auto* swatch = qobject_cast<QAbstractButton*>(editor->focusProxy()); !swatch->isChecked())
        click(swatch);
    settle();
    return qobject_cast<PreviewEditor*>(editor)->details();
}

QString noteOf(const QWidget* editor) {
    return qobject_cast<EditorRow*>(editor->parentWidget())->note();
}

QMenu* openMenu() {
    return qobject_cast<QMenu*>(QApplication::activePopupWidget());
}

QMenu* openContextMenu(QWidget* widget) {
    QContextMenuEvent event(QContextMenuEvent::Mouse, {5, 5}, widget->mapToGlobal(QPoint(5, 5)));
    QApplication::sendEvent(widget, &event);
    return openMenu();
}

void chooseFromMenu(const QString& text) {
    QMenu* menu = openMenu();
    QVERIFY(menu != nullptr);
    for (QAction* action : menu->actions())
        if (action->text() == text)
            return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
    click(partOf(menu, text));
}

QString writeImage(const QString& file, QSize size) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.fillRect(0, 0, size.width() / 2, size.height(), Qt::white);
    painter.fillRect(size.width() / 2, 0, size.width() / 4, size.height(), QColor(255, 255, 255, 100));
    painter.end();
    return image.save(file) ? file : QString();
}

Effect sampleEffect() {
    Effect effect;
    for (const char* name : {"Fire", "Smoke", "Sparks"}) {
        Emitter& emitter = effect.emitters.emplace_back();
        emitter.name = name;
        emitter.emission.rate = 10;
    }
    effect.colliders.emplace_back();
    effect.fields.emplace_back();
    effect.gravity.emplace().bodies.edit().emplace_back();
    return effect;
}

InspectorRig::InspectorRig(Effect effect) {
    document.reset(std::move(effect));
    document.select({ItemKind::Emitter, 0});
    inspector.resize(330, 640);
    showAndActivate(inspector);
}

int InspectorRig::steps() const {
    return document.undoStack()->index();
}

std::string InspectorRig::fullPath(const std::string& path) const {
    const std::string item = document.selection().path();
    return item.empty() ? path : item + '.' + path;
}

QWidget* InspectorRig::editor(const std::string& path) {
    return inspector.reveal(fullPath(path));
}

QWidget* InspectorRig::control(const std::string& path, const QString& role) {
    editor(path);
    return inspector.findChild<QWidget*>(toQString(fullPath(path)) + u':' + role);
}

bool InspectorRig::shows(const std::string& path) const {
    const auto* widget = inspector.findChild<QWidget*>(toQString(fullPath(path)));
    return widget != nullptr && widget->isVisible();
}

} // namespace driftless::forms
