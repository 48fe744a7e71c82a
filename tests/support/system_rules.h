#pragma once

#include <QFile>
#include <QFileInfo>
#include <QTest>

#include <thread>

#include <sys/stat.h>

#define SKIP_ON_WINDOWS(reason)                                                                              \
    if (driftless::onWindows)                                                                                \
    QSKIP(reason)

namespace driftless {

#ifdef Q_OS_WIN
constexpr bool onWindows = true;
#else
constexpr bool onWindows = false;
#endif

constexpr const char* noLinks = "Making a link needs a privilege";

/// Gives the name, in the folder of `path`, of something that a reader could wait on for ever.
inline QString makeEndlessFile([[maybe_unused]] const QString& path) {
#ifdef Q_OS_WIN
    return "CON";
#else
    return mkfifo(qPrintable(path), 0600) == 0 ? QFileInfo(path).fileName() : QString();
#endif
}

/// As a virus scanner does, which holds a file for a moment.
inline std::jthread closeSoon(QFile& file) {
    return std::jthread([&file] {
        std::this_thread::sleep_for(std::chrono::milliseconds(500));
        file.close();
    });
}

} // namespace driftless
