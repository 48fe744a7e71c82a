#ifdef _WIN32

#include "core/format/files.h"
#include "core/format/system_files.h"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <memory>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace driftless {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::seconds patienceWithOpenFiles(2);
constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

using Handle = std::unique_ptr<void, decltype(&::CloseHandle)>;

Handle openHandle(const fs::path& file, DWORD access, DWORD sharing, DWORD creation, DWORD flags = 0) {
    HANDLE handle = ::CreateFileW(file.c_str(), access, sharing, nullptr, creation, flags, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, &::CloseHandle};
}

/// In the terms of errno, which the rest of the program tells apart.
std::error_code errorOf(DWORD code) {
    if (code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION)
        return std::make_error_code(std::errc::device_or_resource_busy);
    const std::error_condition cause = std::system_category().default_error_condition(static_cast<int>(code));
    return {cause.category() == std::generic_category() ? cause.value() : EIO, std::generic_category()};
}

/// Repeats a change to `file` while it is refused. Windows says "access denied" of an open file too.
template <typename Change>
std::error_code whileOpenElsewhere(const fs::path& file, Change change) {
    const auto deadline = std::chrono::steady_clock::now() + patienceWithOpenFiles;
    while (!change()) {
        const DWORD code = ::GetLastError();
        if (code != ERROR_SHARING_VIOLATION && code != ERROR_ACCESS_DENIED)
            return errorOf(code);
        if (std::chrono::steady_clock::now() >= deadline) {
            const bool isHeld =
                !openHandle(file, DELETE, 0, OPEN_EXISTING) && ::GetLastError() == ERROR_SHARING_VIOLATION;
            return errorOf(isHeld ? ERROR_SHARING_VIOLATION : code);
        }
        ::Sleep(10);
    }
    return {};
}

/// From a function of Windows that fills a buffer, and tells the size that it needs. Empty if that fails.
template <typename Fill>
std::wstring textFrom(Fill fill) {
    std::wstring text(fill(nullptr, 0), L'\0');
    const DWORD length = fill(text.data(), static_cast<DWORD>(text.size()));
    text.resize(length < text.size() ? length : 0);
    return text;
}

bool isDevice(const fs::path& absolute) {
    return absolute.native().starts_with(LR"(\\.\)");
}

/// Follows links and junctions, and spells each name as it is stored. Empty if there is no such file.
fs::path finalPathOf(const fs::path& file) {
    const Handle handle = openHandle(file, 0, shareAll, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (!handle)
        return {};
    const std::wstring path = textFrom(
        [&](wchar_t* text, DWORD size) { return ::GetFinalPathNameByHandleW(handle.get(), text, size, 0); });
    constexpr std::wstring_view onNetwork = LR"(\\?\UNC\)";
    constexpr std::wstring_view onDrive = LR"(\\?\)";
    if (path.starts_with(onNetwork))
        return LR"(\\)" + path.substr(onNetwork.size());
    return path.substr(path.starts_with(onDrive) ? onDrive.size() : 0);
}

} // namespace

std::FILE* openStream(const fs::path& file, FileAccess access) {
    const bool reads = access == FileAccess::Read;
    const DWORD forWriting = access == FileAccess::CreateNew ? CREATE_NEW : CREATE_ALWAYS;
    // The C library would not share the right to delete, and so could not read a file that is being moved.
    Handle handle =
        openHandle(file, reads ? GENERIC_READ : GENERIC_WRITE, shareAll, reads ? OPEN_EXISTING : forWriting);
    if (!handle) {
        errno = errorOf(::GetLastError()).value();
        return nullptr;
    }
    const int descriptor =
        ::_open_osfhandle(reinterpret_cast<std::intptr_t>(handle.release()), reads ? _O_RDONLY : _O_WRONLY);
    return ::_fdopen(descriptor, reads ? "rb" : "wb");
}

std::error_code syncToDisk(const fs::path& path) {
    // A folder does not open so. moveOver writes its change through.
    const Handle handle = openHandle(path, GENERIC_WRITE, shareAll, OPEN_EXISTING);
    return handle && !::FlushFileBuffers(handle.get()) ? errorOf(::GetLastError()) : std::error_code();
}

bool mayWrite(const fs::path& file) {
    constexpr int writeAccess = 2;
    return ::_waccess(file.c_str(), writeAccess) == 0;
}

fs::file_status statusOf(const fs::path& file, std::error_code& error) {
    if (!isDevice(absolutePathOf(file)))
        return fs::status(file, error);
    error.clear();
    return fs::file_status(fs::file_type::character);
}

std::error_code moveOver(const fs::path& from, const fs::path& to) {
    return whileOpenElsewhere(to, [&] {
        return ::MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
    });
}

std::error_code removeFile(const fs::path& file) {
    return whileOpenElsewhere(file, [&] {
        return ::GetFileAttributesW(file.c_str()) == INVALID_FILE_ATTRIBUTES || ::DeleteFileW(file.c_str());
    });
}

std::error_code duplicateFile(const fs::path& file, const fs::path& copy) {
    // A link would be held open along with the file.
    return whileOpenElsewhere(file, [&] { return ::CopyFileW(file.c_str(), copy.c_str(), TRUE); });
}

bool isSameName(const fs::path& one, const fs::path& other) {
    return ::CompareStringOrdinal(fs::path(one).make_preferred().c_str(), -1,
                                  fs::path(other).make_preferred().c_str(), -1, TRUE) == CSTR_EQUAL;
}

fs::path absolutePathOf(const fs::path& file) {
    return textFrom(
        [&](wchar_t* text, DWORD size) { return ::GetFullPathNameW(file.c_str(), size, text, nullptr); });
}

fs::path realPathOf(const fs::path& file) {
    fs::path whole = absolutePathOf(file);
    if (isDevice(whole))
        return whole;
    for (fs::path existing = whole; existing.has_relative_path(); existing = existing.parent_path())
        if (fs::path real = finalPathOf(existing); !real.empty())
            return existing == whole ? real : real / whole.lexically_relative(existing);
    return whole;
}

std::string slashedTextOf(const fs::path& path) {
    std::string text = utf8Of(path);
    std::ranges::replace(text, '\\', '/');
    return text;
}

} // namespace driftless

#endif
