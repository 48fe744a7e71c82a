#pragma once

#include <QProcess>

#include <filesystem>
#include <optional>

namespace driftless {

enum class ChildRole {
    KeepEditing,           ///< renames the effect "edit 1", "edit 2" and so on, until it is killed
    KeepSaving,            ///< the same, saving after each edit
    SaveWithoutPrivileges, ///< one edit and one save, not as root; prints the modified mark and the notice
    Race,                  ///< writes one string from a job and from a slot, with nothing to order them
    CloseWhileStuck        ///< ends with the status 7, while a job that never ends still runs
};

/// The editor in a process of its own, so that a test can kill it. It ends with this object at the latest.
class ChildEditor : public QProcess {
public:
    ChildEditor(ChildRole role, const QString& profile, const std::filesystem::path& file);
    ~ChildEditor() override;

    /// False if it had ended by itself, as after a sanitizer's report.
    bool killNow();
};

/// If `arguments` are those that ChildEditor starts the test program with, plays the role and gives the exit
/// status.
std::optional<int> actAsChildEditor(const QStringList& arguments);

} // namespace driftless
