#include "tests/support/test_registry.h"
#include "ui/shell/preferences.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QTemporaryDir profile;
    driftless::preferences::keepIn(profile.path());
    return driftless::runRegisteredTests(argc, argv);
}
