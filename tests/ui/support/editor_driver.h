#pragma once

#include "ui/shell/editor.h"
#include "ui/shell/notices.h"

#include <QMessageBox>
#include <QTemporaryDir>
#include <QTimer>

#include <deque>

namespace driftless {

/// How long a test waits for something that is bound to happen, in ms.
constexpr int editorPatience = 60'000;

/// An empty folder for a test's files, with a profile of its own in it for the editor's settings and data.
class Sandbox {
public:
    Sandbox();

    QString profile() const { return folder_.filePath("profile"); }
    /// Makes the folders on the way there.
    std::filesystem::path path(const QString& name) const;
    /// A small effect of one emitter.
    std::filesystem::path writeEffect(const QString& name, const std::string& texture = {}) const;
    std::filesystem::path writeImage(const QString& name) const;
    std::filesystem::path write(const QString& name, const QByteArray& bytes) const;

private:
    QTemporaryDir folder_;
};

QByteArray bytesOfFile(const std::filesystem::path& file);

/// The real window, shown, and ways to work it as a user does. A dialog for which no answer was prepared
/// fails the test.
class EditorDriver : public Editor {
public:
    EditorDriver();

    const Effect& effect() const { return document.effect(); }
    QString notice(Topic topic) const { return window.panels().notices->textOf(topic); }
    QAction& action(const char* name) const;

    /// To the widget that has the focus.
    void press(const QKeySequence& keys);
    /// Into the inspector's field at a path such as "emitters[0].motion.drag". It does not press Enter.
    void type(const std::string& fieldPath, const QString& text);
    void enter(const std::string& fieldPath, const QString& text);
    void clickInNotice(const QString& label);

    // Answers to the next dialogs, in order.
    void willClick(QMessageBox::StandardButton button);
    void willChooseFile(const std::filesystem::path& file);
    void willType(const QString& text);
    /// `work` must leave the dialog closed.
    void willWork(std::function<void(QDialog&)> work) { answers_.push_back(std::move(work)); }
    bool hasAnsweredAll() const { return answers_.empty(); }

private:
    void answerDialog();
    void focusWindow();

    std::deque<std::function<void(QDialog&)>> answers_;
    QTimer dialogPoll_;
};

} // namespace driftless
