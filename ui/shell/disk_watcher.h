#pragma once

#include "ui/playback/file_change_watcher.h"

#include <filesystem>
#include <optional>

namespace driftless {

/// Tells when something else changes, replaces or removes a file. It goes by content, so a mere touch is
/// none.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    explicit DiskWatcher(QObject* parent = nullptr);

    /// Takes what the file holds now as known. An empty path watches nothing.
    void watch(const std::filesystem::path& file);
    /// Whether the file is there and holds something other than what is known.
    bool holdsUnknownContent() const;

signals:
    void changed();
    void removed();

private:
    /// None if the file cannot be read.
    using Fingerprint = std::optional<std::size_t>;

    Fingerprint fingerprint() const;
    void check();

    std::filesystem::path file_;
    Fingerprint known_;
    Fingerprint lastSeen_;
    FileChangeWatcher watcher_;
    QTimer presenceCheck_;
};

} // namespace driftless
