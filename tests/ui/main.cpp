#include "tests/support/test_registry.h"
#include "tests/ui/support/child_editor.h"
#include "ui/shell/preferences.h"
#include "ui/threads/background_threads.h"

#include <QApplication>
#include <QTemporaryDir>

namespace {

int runTestsOrChild(int argc, char** argv) {
    if (const std::optional<int> status = driftless::actAsChildEditor(QApplication::arguments()))
        return *status;

    const QTemporaryDir profile;
    driftless::preferences::keepIn(profile.path());
    return driftless::runRegisteredTests(argc, argv);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    return driftless::finishBackgroundThreads(runTestsOrChild(argc, argv), std::chrono::seconds(2));
}
