#include "core/parallel/instruction_sets.h"

#include "core/parallel/dispatch.h"

#include <hwy/targets.h>

#include <algorithm>

namespace driftless {
namespace {

constexpr std::array widestFirst{InstructionSet::Avx512, InstructionSet::Avx2, InstructionSet::Sse4,
                                 InstructionSet::Baseline};

std::int64_t targetOf(InstructionSet set) {
    constexpr std::array<std::int64_t, 4> targets{HWY_STATIC_TARGET, HWY_SSE4, HWY_AVX2, HWY_AVX3};
    return targets[static_cast<std::size_t>(set)];
}

bool isUsable(InstructionSet set) {
#if HWY_TARGETS != HWY_STATIC_TARGET
    // A game may play an effect from a static constructor, before the compiler's own has asked the CPU.
    __builtin_cpu_init();
    const bool sse4 = __builtin_cpu_supports("sse4.2");
    const bool avx2 = sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                      __builtin_cpu_supports("fma");
    const bool avx512 = avx2 && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                        __builtin_cpu_supports("avx512bw");
    const std::array cpuHas{true, sse4, avx2, avx512};
    // Highway gives wider targets lower bits.
    if ((targetOf(set) & HWY_TARGETS & (HWY_STATIC_TARGET - 1)) != 0)
        return cpuHas[static_cast<std::size_t>(set)];
#endif
    return set == InstructionSet::Baseline;
}

} // namespace

std::atomic<InstructionSet>& chosenInstructionSet() {
    static std::atomic<InstructionSet> chosen =
        *std::find_if(widestFirst.begin(), widestFirst.end(), isUsable);
    return chosen;
}

std::vector<std::string> availableInstructionSets() {
    std::vector<std::string> names;
    for (const InstructionSet set : widestFirst)
        if (isUsable(set))
            names.emplace_back(hwy::TargetName(targetOf(set)));
    return names;
}

std::string activeInstructionSet() {
    return hwy::TargetName(targetOf(chosenInstructionSet()));
}

bool useInstructionSet(std::string_view name) {
    for (const InstructionSet set : widestFirst) {
        if (isUsable(set) && (name.empty() || name == hwy::TargetName(targetOf(set)))) {
            chosenInstructionSet() = set;
            return true;
        }
    }
    return false;
}

} // namespace driftless
