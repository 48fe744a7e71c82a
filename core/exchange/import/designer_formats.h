#pragma once

#include "core/exchange/import/conversion.h"
#include "core/exchange/import/foreign_file.h"

// The engines that play Particle Designer's effects.

namespace driftless {

bool isCocosEffect(const ForeignFile& file);
void convertCocosEffect(const ForeignFile& file, Conversion& conversion);

bool isSolar2dEffect(const ForeignFile& file);
void convertSolar2dEffect(const ForeignFile& file, Conversion& conversion);

bool isEgretEffect(const ForeignFile& file);
void convertEgretEffect(const ForeignFile& file, Conversion& conversion);

bool isStarlingEffect(const ForeignFile& file);
void convertStarlingEffect(const ForeignFile& file, Conversion& conversion);

} // namespace driftless
