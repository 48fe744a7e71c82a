#pragma once

#include "core/exchange/import/conversion.h"
#include "core/format/json_document.h"

namespace driftless {

void convertPixiEffect(JsonValue root, Conversion& conversion);

} // namespace driftless
