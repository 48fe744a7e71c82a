#include "ui/playback/file_change_watcher.h"

#include <QFileInfo>

namespace driftless {

FileChangeWatcher::FileChangeWatcher() {
    quiet_.setSingleShot(true);
    quiet_.setInterval(150);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &quiet_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        // A busy folder must not put the check off for good.
        if (!quiet_.isActive())
            quiet_.start();
    });
    connect(&quiet_, &QTimer::timeout, this, [this] {
        const QList<Stamp> before = std::exchange(stamps_, rewatch());
        if (before != stamps_)
            emit changed();
    });
}

void FileChangeWatcher::watch(const QStringList& files) {
    if (files == files_)
        return;
    files_ = files;
    stamps_ = rewatch();
}

QList<FileChangeWatcher::Stamp> FileChangeWatcher::rewatch() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    QList<Stamp> stamps;
    for (const QString& file : std::as_const(files_)) {
        const QFileInfo info(file);
        for (const QString& path : {file, info.absolutePath()}) {
            if (QFileInfo::exists(path))
                watcher_.addPath(path);
        }
        stamps.append({info.lastModified(), info.size()});
    }
    return stamps;
}

} // namespace driftless
