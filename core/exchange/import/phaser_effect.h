#pragma once

#include "core/exchange/import/conversion.h"
#include "core/exchange/import/foreign_file.h"

// The config of a Phaser 3 emitter, saved as JSON.

namespace driftless {

bool isPhaserEffect(const ForeignFile& file);
void convertPhaserEffect(const ForeignFile& file, Conversion& conversion);

} // namespace driftless
