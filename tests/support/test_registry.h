#pragma once

#include <QObject>

#include <memory>

namespace driftless {

using TestFactory = std::unique_ptr<QObject> (*)();

/// Files a test class under the stem of its source file's name.
bool registerTest(const char* sourceFile, TestFactory factory);

/// Runs the file named by the first argument, with Qt Test's options after it, or all files if there is none.
int runRegisteredTests(int argc, char** argv);

} // namespace driftless

#define DRIFTLESS_TEST(Class)                                                                                \
    const bool registered##Class = driftless::registerTest(                                                  \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
