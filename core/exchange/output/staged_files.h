#pragma once

#include "core/effect/problem.h"

#include <filesystem>
#include <optional>

namespace driftless {

/// Writes several files as one: until `commit` succeeds no old file changes, and nothing new stays behind.
class StagedFiles {
public:
    StagedFiles();
    StagedFiles(const StagedFiles&) = delete;
    StagedFiles& operator=(const StagedFiles&) = delete;
    ~StagedFiles();

    /// Whether `file` could be written, so that a long job can be refused before it starts.
    static Result<void> probe(const std::filesystem::path& file);

    /// Makes the folder and those above it. If that fails, so does `add`, with the cause.
    void makeFolder(const std::filesystem::path& folder);
    /// Writes the bytes under a hidden name beside `file`, or beside what it links to.
    Result<void> add(const std::filesystem::path& file, std::string_view bytes);
    /// The hidden name, if `file` has been added.
    std::optional<std::filesystem::path> stagedAs(const std::filesystem::path& file) const;
    /// Gives all files their names, and returns those.
    Result<std::vector<std::filesystem::path>> commit();

private:
    struct Entry {
        std::filesystem::path named;
        std::filesystem::path target; ///< with links resolved
        std::filesystem::path staged;
        std::filesystem::path backup; ///< of the old file, while committing
    };

    static std::error_code putInPlace(Entry& entry);
    static void takeBack(const Entry& entry);

    std::string token_; ///< keeps two exports to one folder apart
    std::vector<Entry> entries_;
    std::vector<std::filesystem::path> madeFolders_; ///< each before the one that holds it
};

/// Whether replacing the file would lose anything: it is a regular one, and not empty.
bool holdsData(const std::filesystem::path& file);

} // namespace driftless
