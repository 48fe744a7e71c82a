#pragma once

#include <filesystem>

namespace driftless {

/// The root of the checkout.
std::filesystem::path sourceDirectory();

/// The build folder, which has the programs in bin/.
std::filesystem::path buildDirectory();

} // namespace driftless
