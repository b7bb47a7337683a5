/* Makes a searched line quick to fly, keeping only changes that the rig finds harmless. */
#pragma once

#include "rig.h"

/* Each takes LwWaypoints and returns new ones with the same ends. `capsule` is where the tow begins. */
GArray *lw_straighten(const LwRig *rig, const GArray *waypoints, LwVec capsule);
GArray *lw_round_corners(const LwRig *rig, const GArray *waypoints, LwVec capsule);
