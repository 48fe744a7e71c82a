#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace driftless {

/// Tells when any of some files is written, replaced, removed or created, once the writing has died down.
class FileChangeWatcher : public QObject {
    Q_OBJECT

public:
    FileChangeWatcher();

    void watch(const QStringList& files);

signals:
    void changed();

private:
    using Stamp = std::pair<QDateTime, qint64>;

    /// Watches the files and their folders anew, since a file that is replaced loses its watch.
    QList<Stamp> rewatch();

    QStringList files_;
    QList<Stamp> stamps_;
    QFileSystemWatcher watcher_;
    QTimer quiet_;
};

} // namespace driftless
