#pragma once

#include <cstdint>

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

namespace driftless {

/// While it lives, this thread rounds to nearest, keeps tiny numbers and traps nothing. A game's thread may
/// be set otherwise, by -ffast-math or by a library for audio or physics, and would then get other bits.
class StandardFloatMode {
public:
    StandardFloatMode() {
        if (hosts_ != standard)
            write(standard);
    }
    ~StandardFloatMode() {
        if (hosts_ != standard)
            write(hosts_);
    }
    StandardFloatMode(const StandardFloatMode&) = delete;
    StandardFloatMode& operator=(const StandardFloatMode&) = delete;

private:
#if defined(__x86_64__) || defined(_M_X64)
    static constexpr std::uint64_t standard = _MM_MASK_MASK;
    static std::uint64_t read() {
        return _mm_getcsr() & ~static_cast<unsigned>(_MM_EXCEPT_MASK);
    }
    static void write(std::uint64_t mode) {
        _mm_setcsr(static_cast<unsigned>(mode));
    }
#elif defined(__aarch64__)
    static constexpr std::uint64_t standard = 0;
    static std::uint64_t read() {
        std::uint64_t mode = 0;
        asm volatile("mrs %0, fpcr" : "=r"(mode));
        return mode;
    }
    static void write(std::uint64_t mode) {
        asm volatile("msr fpcr, %0" : : "r"(mode) : "memory");
    }
#else
    // WebAssembly has no other mode.
    static constexpr std::uint64_t standard = 0;
    static std::uint64_t read() {
        return standard;
    }
    static void write(std::uint64_t) {}
#endif

    std::uint64_t hosts_ = read();
};

} // namespace driftless
