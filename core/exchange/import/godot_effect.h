#pragma once

#include "core/exchange/import/conversion.h"
#include "core/exchange/import/foreign_file.h"

namespace driftless {

bool isGodotScene(const ForeignFile& file);
bool hasGodotParticleNodes(const ForeignFile& file);
void convertGodotScene(const ForeignFile& file, Conversion& conversion);

} // namespace driftless
