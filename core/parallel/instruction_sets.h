#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace driftless {

/// The vector instruction sets that both this build and this CPU have, widest first.
std::vector<std::string> availableInstructionSets();

/// The one that the vector kernels run on.
std::string activeInstructionSet();

/// Makes every kernel in the process use one of the available sets, or the widest again if `name` is empty.
/// For tests and benchmarks; no kernel may be running.
bool useInstructionSet(std::string_view name);

} // namespace driftless
