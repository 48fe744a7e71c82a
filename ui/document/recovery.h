#pragma once

#include "core/effect/effect.h"
#include "core/effect/problem.h"

#include <QDateTime>
#include <QLockFile>

#include <filesystem>

namespace driftless {

struct UnsavedWork {
    Effect effect;
    std::filesystem::path file; ///< where it belongs; empty if it is untitled
    QDateTime written;
};

/// One editor's place for unsaved work: a folder, and a lock that is held for as long as the slot lives.
/// The lock of an editor that died is free to take, which is how its work is found.
class RecoverySlot {
public:
    /// An unused slot under `root`. It touches the disk only when it is written.
    static std::unique_ptr<RecoverySlot> create(const std::filesystem::path& root);
    /// Takes over the slots with work in them that no running editor holds, newest first.
    static std::vector<std::unique_ptr<RecoverySlot>> claimAbandoned(const std::filesystem::path& root);

    explicit RecoverySlot(std::filesystem::path folder);

    Result<void> write(const Effect& effect, const std::filesystem::path& file);
    Result<UnsavedWork> read() const;
    void clear();

private:
    std::filesystem::path workFile() const { return folder_ / "effect.json"; }
    QDateTime written() const;

    std::filesystem::path folder_;
    QLockFile lock_;
};

} // namespace driftless
