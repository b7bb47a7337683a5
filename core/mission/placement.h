/* Where a body fits. */
#pragma once

#include "mission.h"

/* The radius of a ship or a capsule; 0 for other kinds. */
float lw_mission_body_radius(const LwMission *mission, LwKind kind);

/* Moves a circle that is in a wall or off the arena to the nearest place where it is free, and leaves one
 * that is free alone. Returns false, and leaves it, if there is no such place. */
bool lw_mission_put_out(const LwMission *mission, LwVec *centre, float radius);
