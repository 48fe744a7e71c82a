// In the programs, a narrow path is UTF-8 on Windows too. Their manifest sees to that for Microsoft's
// library, and GCC's takes it so from release 13 on. Release 12 writes UTF-8 but reads Latin-1, so
// cmake/windows.cmake has the linker put this function in the place of that conversion.
#ifdef DRIFTLESS_NARROW_TO_WIDE

#include <codecvt>

std::codecvt_base::result wideFromUtf8(const void* self, std::mbstate_t& state, const char* from,
                                       const char* fromEnd, const char*& fromNext, wchar_t* to,
                                       wchar_t* toEnd, wchar_t*& toNext) asm(DRIFTLESS_NARROW_TO_WIDE);

std::codecvt_base::result wideFromUtf8(const void* /*self*/, std::mbstate_t& state, const char* from,
                                       const char* fromEnd, const char*& fromNext, wchar_t* to,
                                       wchar_t* toEnd, wchar_t*& toNext) {
    return std::codecvt_utf8_utf16<wchar_t>().in(state, from, fromEnd, fromNext, to, toEnd, toNext);
}

#endif
