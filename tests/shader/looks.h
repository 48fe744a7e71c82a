#pragma once

#include <string>
#include <vector>

namespace driftless {

/// The members of an emitter for `ShownEffect::fewParticles`.
struct NamedLook {
    std::string name;
    std::string members;
};

/// Every way to draw without a material.
std::vector<NamedLook> plainLooks();
/// Every part of a material, on sprites and on each kind of strip.
std::vector<NamedLook> materialLooks();

} // namespace driftless
