#include "core/exchange/output/terminal.h"

#ifdef _WIN32
#include <cerrno>
#include <string>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace driftless {

#ifdef _WIN32

namespace {

/// Null if the stream goes elsewhere.
HANDLE consoleBehind(std::FILE* stream) {
    const DWORD which = stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE;
    // A program with a window starts without a console, even if it was started from one.
    if (::GetStdHandle(which) == nullptr)
        ::AttachConsole(ATTACH_PARENT_PROCESS);
    HANDLE handle = ::GetStdHandle(which);
    DWORD mode = 0;
    return ::GetConsoleMode(handle, &mode) ? handle : nullptr;
}

} // namespace

bool isTerminal(std::FILE* stream) {
    return consoleBehind(stream) != nullptr;
}

bool writeText(std::FILE* stream, std::string_view text) {
    HANDLE console = consoleBehind(stream);
    if (console == nullptr) {
        ::_setmode(::_fileno(stream), _O_BINARY);
        // Windows buffers even stderr, unless it is a console.
        return std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
               (stream != stderr || std::fflush(stream) == 0);
    }
    const auto size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    const int length = ::MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
    errno = EIO;
    DWORD written = 0;
    return ::WriteConsoleW(console, wide.data(), length, &written, nullptr);
}

#else

bool isTerminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) != 0;
}

bool writeText(std::FILE* stream, std::string_view text) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
}

#endif

} // namespace driftless
