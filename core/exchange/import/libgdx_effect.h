#pragma once

#include "core/exchange/import/conversion.h"

namespace driftless {

void convertGdxEffect(std::string_view text, Conversion& conversion);

} // namespace driftless
