// QProcess starts a program with a clone() that shares the parent's memory. ThreadSanitizer's version of it
// takes that for a fork, marks what is shared as the child's, and so stops checking the parent. This one
// takes its place in the test programs, and goes straight to the C library.

#include <cstdarg>
#include <dlfcn.h>
#include <sched.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved
extern "C" [[gnu::visibility("default")]] int clone(int (*body)(void*), void* stack, int flags,
                                                    void* argument, ...) noexcept {
    std::va_list more;
    va_start(more, argument);
    int* const processHandle = va_arg(more, int*);
    va_end(more);
    const auto plainClone = reinterpret_cast<decltype(&clone)>(dlsym(RTLD_DEFAULT, "__clone"));
    return plainClone(body, stack, flags, argument, processHandle, nullptr, nullptr);
}
