#include "tests/ui/support/editor_driver.h"

#include "core/format/effect_file.h"
#include "ui/document/new_items.h"
#include "ui/inspector/inspector.h"
#include "ui/shell/preferences.h"
#include "ui/style/wording.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

namespace driftless {

Sandbox::Sandbox() {
    preferences::keepIn(profile());
}

std::filesystem::path Sandbox::path(const QString& name) const {
    std::filesystem::path file = toPath(folder_.filePath(name));
    std::filesystem::create_directories(file.parent_path());
    return file;
}

std::filesystem::path Sandbox::writeEffect(const QString& name, const std::string& texture) const {
    Effect effect = starterEffect();
    effect.emitters[0].seed = 1;
    effect.emitters[0].look.texture = texture;
    return write(name, QByteArray::fromStdString(driftless::writeEffect(effect)));
}

std::filesystem::path Sandbox::writeImage(const QString& name) const {
    QImage image(8, 8, QImage::Format_ARGB32);
    image.fill(Qt::green);
    image.save(pathText(path(name)));
    return path(name);
}

std::filesystem::path Sandbox::write(const QString& name, const QByteArray& bytes) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(name));
    return path(name);
}

QByteArray bytesOfFile(const std::filesystem::path& file) {
    QFile opened(file);
    return opened.open(QIODevice::ReadOnly) ? opened.readAll() : QByteArray();
}

EditorDriver::EditorDriver() {
    QObject::connect(&dialogPoll_, &QTimer::timeout, [this] { answerDialog(); });
    dialogPoll_.start(20);
    window.resize(1280, 720);
    window.panels().restoreLayout();
    window.show();
    focusWindow();
}

QAction& EditorDriver::action(const char* name) const {
    auto* found = window.findChild<QAction*>(name);
    if (!found)
        qFatal("There is no action named %s", name);
    return *found;
}

void EditorDriver::press(const QKeySequence& keys) {
    focusWindow();
    QTest::keySequence(window.windowHandle(), keys);
}

void EditorDriver::type(const std::string& fieldPath, const QString& text) {
    focusWindow();
    QWidget* editor = window.panels().inspector->reveal(fieldPath);
    QVERIFY2(editor, fieldPath.c_str());
    editor->setFocus();
    press(QKeySequence::SelectAll);
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void EditorDriver::enter(const std::string& fieldPath, const QString& text) {
    type(fieldPath, text);
    press(Qt::Key_Return);
}

void EditorDriver::clickInNotice(const QString& label) {
    QCoreApplication::processEvents();
    for (QPushButton* button : window.panels().notices->findChildren<QPushButton*>())
        if (button->isVisible() && button->text() == label)
            return QTest::mouseClick(button, Qt::LeftButton);
    QFAIL(qPrintable("No notice offers " + label));
}

void EditorDriver::willClick(QMessageBox::StandardButton button) {
    answers_.emplace_back([button](QDialog& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        QVERIFY(box && box->button(button));
        QTest::mouseClick(box->button(button), Qt::LeftButton);
    });
}

void EditorDriver::willChooseFile(const std::filesystem::path& file) {
    answers_.emplace_back([file](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        QVERIFY(name);
        // A file that is selected in the list would win over the typed name.
        dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
        name->setText(pathText(file));
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void EditorDriver::willType(const QString& text) {
    answers_.emplace_back([text](QDialog& dialog) {
        QTest::keySequence(dialog.focusWidget(), QKeySequence::SelectAll);
        QTest::keyClicks(dialog.focusWidget(), text);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
    });
}

void EditorDriver::answerDialog() {
    const QPointer<QDialog> dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog)
        return;
    // With two editors open, each driver leaves the other's dialogs alone.
    const QWidget* owner = dialog;
    while (owner->parentWidget() != nullptr)
        owner = owner->parentWidget();
    if (owner != dialog && owner != &window)
        return;
    if (!answers_.empty()) {
        const auto answer = std::move(answers_.front());
        answers_.pop_front();
        answer(*dialog);
    }
    if (dialog && dialog->isVisible()) {
        dialog->reject();
        QFAIL(qPrintable(QString("A %1 was left unanswered").arg(dialog->metaObject()->className())));
    }
}

void EditorDriver::focusWindow() {
    window.activateWindow();
    QVERIFY(QTest::qWaitFor([this] { return QApplication::activeWindow() == &window; }, editorPatience));
}

} // namespace driftless
