#include "tests/support/test_registry.h"

#include <QFileInfo>
#include <QTest>

#include <map>

namespace driftless {
namespace {

std::map<QString, TestFactory>& testsByFile() {
    static std::map<QString, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* sourceFile, TestFactory factory) {
    if (!testsByFile().emplace(QFileInfo(sourceFile).baseName(), factory).second)
        qFatal("Two test files of one program have the name of %s", sourceFile);
    return true;
}

int runRegisteredTests(int argc, char** argv) {
    if (argc < 2) {
        int failures = 0;
        for (const auto& [name, factory] : testsByFile())
            failures += QTest::qExec(factory().get(), 1, argv);
        return failures == 0 ? 0 : 1;
    }
    const auto found = testsByFile().find(argv[1]);
    if (found == testsByFile().end()) {
        qCritical("There is no test file named %s", argv[1]);
        return 2;
    }
    return QTest::qExec(found->second().get(), argc - 1, argv + 1);
}

} // namespace driftless
