#pragma once

#include "core/effect/problem.h"

#include <filesystem>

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

    /// Writes the bytes under a hidden name beside `file`, or beside what it links to.
    Result<void> add(const std::filesystem::path& file, std::string_view bytes);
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
};

} // namespace driftless
