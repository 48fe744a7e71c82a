#ifndef _WIN32

#include "core/format/files.h"
#include "core/format/system_files.h"

#include <cerrno>

#include <fcntl.h>
#include <unistd.h>

namespace driftless {

std::FILE* openStream(const std::filesystem::path& file, FileAccess access) {
    const char* forWriting = access == FileAccess::CreateNew ? "wbx" : "wb";
    return std::fopen(file.c_str(), access == FileAccess::Read ? "rb" : forWriting);
}

std::error_code syncToDisk(const std::filesystem::path& path) {
    std::error_code error;
    if (const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
        // Some file systems cannot sync at all, which is no failure of this write.
        if (::fsync(descriptor) != 0 && errno != EINVAL && errno != ENOTSUP)
            error = lastError();
        ::close(descriptor);
    }
    return error;
}

bool mayWrite(const std::filesystem::path& file) {
    return ::access(file.c_str(), W_OK) == 0;
}

std::filesystem::file_status statusOf(const std::filesystem::path& file, std::error_code& error) {
    return std::filesystem::status(file, error);
}

std::error_code moveOver(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    return error;
}

std::error_code removeFile(const std::filesystem::path& file) {
    std::error_code error;
    std::filesystem::remove(file, error);
    return error;
}

std::error_code duplicateFile(const std::filesystem::path& file, const std::filesystem::path& copy) {
    std::error_code error;
    std::filesystem::create_hard_link(file, copy, error);
    // Some file systems have no links.
    if (error)
        std::filesystem::copy_file(file, copy, error);
    return error;
}

bool isSameName(const std::filesystem::path& one, const std::filesystem::path& other) {
    return one == other;
}

std::filesystem::path absolutePathOf(const std::filesystem::path& file) {
    std::error_code ignored;
    return file.empty() ? file : std::filesystem::absolute(file, ignored);
}

std::filesystem::path realPathOf(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::path whole = absolutePathOf(file);
    const std::filesystem::path real = std::filesystem::weakly_canonical(whole, error);
    return error ? whole.lexically_normal() : real;
}

std::string slashedTextOf(const std::filesystem::path& path) {
    return path.generic_string();
}

} // namespace driftless

#endif
