#include "tests/ui/support/child_editor.h"

#include "tests/ui/support/editor_driver.h"
#include "ui/shell/preferences.h"
#include "ui/style/wording.h"
#include "ui/threads/worker.h"

#include <QApplication>

#include <atomic>
#include <csignal>
#include <future>
#include <iostream>
#include <thread>
#ifndef Q_OS_WIN
#include <unistd.h>
#endif

namespace driftless {
namespace {

constexpr const char* childFlag = "--child-editor";

#ifdef Q_OS_WIN
constexpr int killedCode = 0xf291; // of QProcess::kill

bool dropPrivileges() {
    return true;
}
#else
constexpr int killedCode = SIGKILL;

bool dropPrivileges() {
    constexpr uid_t nobody = 65534;
    return geteuid() != 0 || (setgid(nobody) == 0 && setuid(nobody) == 0);
}
#endif

int race() {
    // Starting a program must not blind the sanitizer.
    QProcess other;
    other.start("true");
    other.waitForFinished();

    std::string shared(100, ' ');
    std::atomic<bool> written = false;
    Worker worker;
    worker.run([&](Worker::Link&) {
        shared.assign(100, 'a');
        written.store(true, std::memory_order_relaxed);
    });
    QTimer::singleShot(0, [&] {
        while (!written.load(std::memory_order_relaxed))
            std::this_thread::yield();
        shared.assign(100, 'b');
        QApplication::exit(0);
    });
    return QApplication::exec();
}

int closeWhileStuck() {
    const auto began = std::make_shared<std::promise<void>>();
    Worker worker;
    worker.run([began](Worker::Link&) {
        began->set_value();
        std::this_thread::sleep_for(std::chrono::hours(1));
    });
    began->get_future().wait();
    return 7;
}

int playRole(ChildRole role, Editor& editor) {
    if (role == ChildRole::Race)
        return race();
    if (role == ChildRole::CloseWhileStuck)
        return closeWhileStuck();
    int edits = 0;
    const auto editOnce = [&] {
        editor.document.edit("Rename",
                             [&](Effect& effect) { effect.name = "edit " + std::to_string(++edits); });
        if (role != ChildRole::KeepEditing)
            editor.window.files().save();
    };
    if (role == ChildRole::SaveWithoutPrivileges) {
        if (!dropPrivileges())
            return 1;
        editOnce();
        std::cout << (editor.document.isModified() ? "modified\n" : "saved\n")
                  << toStdString(editor.window.panels().notices->textOf(Topic::Saving));
        return 0;
    }
    QTimer pace;
    QObject::connect(&pace, &QTimer::timeout, editOnce);
    pace.start(role == ChildRole::KeepSaving ? 0 : 100);
    // If the test itself dies, this must not run on.
    QTimer::singleShot(5 * editorPatience, [] { QApplication::exit(1); });
    return QApplication::exec();
}

} // namespace

ChildEditor::ChildEditor(ChildRole role, const QString& profile, const std::filesystem::path& file) {
    start(QApplication::applicationFilePath(),
          {childFlag, QString::number(static_cast<int>(role)), profile, pathText(file)});
}

ChildEditor::~ChildEditor() {
    killNow();
}

bool ChildEditor::killNow() {
    kill();
    return waitForFinished(editorPatience) && exitStatus() == CrashExit && exitCode() == killedCode;
}

std::optional<int> actAsChildEditor(const QStringList& arguments) {
    if (arguments.value(1) != childFlag)
        return {};
    preferences::keepIn(arguments.value(3));
    Editor editor;
    if (!editor.window.files().open(toPath(arguments.value(4))))
        return 1;
    return playRole(static_cast<ChildRole>(arguments.value(2).toInt()), editor);
}

} // namespace driftless
