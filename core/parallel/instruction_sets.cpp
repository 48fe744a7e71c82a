#include "core/parallel/instruction_sets.h"

#include <hwy/targets.h>

namespace driftless {

std::vector<std::string> availableInstructionSets() {
    std::vector<std::string> names;
    for (const auto target : hwy::SupportedAndGeneratedTargets())
        names.emplace_back(hwy::TargetName(target));
    return names;
}

std::string activeInstructionSet() {
    return availableInstructionSets().front();
}

bool useInstructionSet(std::string_view name) {
    hwy::SetSupportedTargetsForTest(0);
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        if (name == hwy::TargetName(target)) {
            hwy::SetSupportedTargetsForTest(target);
            return true;
        }
    }
    return name.empty();
}

} // namespace driftless
