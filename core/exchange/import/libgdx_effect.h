#pragma once

#include "core/exchange/import/conversion.h"
#include "core/exchange/import/foreign_file.h"

namespace driftless {

bool isGdxEffect(const ForeignFile& file);
void convertGdxEffect(const ForeignFile& file, Conversion& conversion);

} // namespace driftless
