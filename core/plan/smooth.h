/* Makes a searched line quick to fly, keeping only changes that the model finds harmless. */
#pragma once

#include "tow-model.h"

/* Each takes a line, of LwVec, and returns a new one with the same ends. `capsule` is where the tow begins.
 */
GArray *lw_straighten(const LwTowModel *model, const GArray *waypoints, LwVec capsule);
GArray *lw_round_corners(const LwTowModel *model, const GArray *waypoints, LwVec capsule);
