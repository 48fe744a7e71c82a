#pragma once

#include "core/exchange/import/conversion.h"
#include "core/exchange/import/foreign_file.h"

namespace driftless {

bool isPixiEffect(const ForeignFile& file);
void convertPixiEffect(const ForeignFile& file, Conversion& conversion);

} // namespace driftless
