#pragma once

#include "core/effect/field.h"

// The tables that are nested in a table of another file.

namespace driftless {

Table emitterTable();
Table emissionTable();
Table birthCurvesTable();
Table shapeTable();
Table motionTable();
Table collisionTable();
Table lookTable();
Table materialTable();
Table pictureTable();
Table colliderTable();
Table forceFieldTable();
Table gravityTable();
Table groupTable();
Table curvedPathTable();
Table rideTable();
Table variantTable();
Table recoloringTable(ReadTime read);
Table trackTable();
Table parameterTable();
Table backgroundTable();
Table exportSettingsTable();

std::vector<Choice> spriteChoices();

} // namespace driftless
