#pragma once

// Chooses among the builds of a vector kernel. Highway's own dispatch lives in a shared library, which every
// game would then have to ship; with this, its headers are enough.

#include <array>
#include <atomic>
#include <cstddef>

namespace driftless {

/// The baseline is what the compiler may assume: NEON on ARM64, SIMD128 in WebAssembly, plain code on x86.
enum class InstructionSet { Baseline, Sse4, Avx2, Avx512 };

/// At first the widest that both this build and this CPU have.
std::atomic<InstructionSet>& chosenInstructionSet();

template <typename Kernel>
Kernel chosenKernel(const std::array<Kernel, 4>& builds) {
    return builds[static_cast<std::size_t>(chosenInstructionSet().load(std::memory_order_relaxed))];
}

} // namespace driftless

/// The function `name` of the chosen instruction set.
#define DRIFTLESS_DISPATCH(name)                                                                             \
    driftless::chosenKernel<decltype(&HWY_STATIC_DISPATCH(name))>(                                           \
        {&HWY_STATIC_DISPATCH(name), HWY_CHOOSE_SSE4(name), HWY_CHOOSE_AVX2(name), HWY_CHOOSE_AVX3(name)})
