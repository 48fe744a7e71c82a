#pragma once

#include "ui/playback/file_change_watcher.h"
#include "ui/preview/backdrop.h"
#include "ui/threads/worker.h"

namespace driftless {

class Document;

/// The document's background as a Backdrop without a grid. Its image is read off the GUI thread, and again
/// when its file changes.
class BackdropSource : public QObject {
    Q_OBJECT

public:
    explicit BackdropSource(Document& document);

    Backdrop backdrop() const;
    bool isLoading() const { return loading_; }
    /// Why the image could not be read; usually empty.
    const QString& warning() const { return warning_; }

signals:
    void changed();

private:
    void takeFile();
    void load();

    Document& document_;
    QString file_;
    QImage image_;
    QString warning_;
    bool loading_ = false;
    FileChangeWatcher watcher_;
    Worker worker_;
};

} // namespace driftless
