/* Where a body fits. */
#pragma once

#include "mission.h"

static inline bool lw_rect_covers(LwRect outer, LwRect inner)
{
    return outer.x0 <= inner.x0 && outer.y0 <= inner.y0 && outer.x1 >= inner.x1 && outer.y1 >= inner.y1;
}

/* The radius of a ship or a capsule; 0 for other kinds. */
float lw_mission_body_radius(const LwMission *mission, LwKind kind);

/* Moves a circle that is in a wall or off the arena to the nearest place where it is free, and leaves one
 * that is free alone. Returns false, and leaves it, if there is no such place. */
bool lw_mission_put_out(const LwMission *mission, LwVec *centre, float radius);
/* The same, but it looks no further than about `reach`. */
bool lw_mission_find_room(const LwMission *mission, LwVec *centre, float radius, float reach);

/* The two halves of the rules' test for being free, without compiling a world. */
bool lw_mission_is_in_arena(const LwMission *mission, LwVec centre, float radius);
/* The first wall that the circle touches, or NULL. */
const LwObject *lw_mission_find_wall_at(const LwMission *mission, LwVec centre, float radius);
