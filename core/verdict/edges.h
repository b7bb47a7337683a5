/* The sides of walls, and moving one to make a passage narrower or wider. */
#pragma once

#include "mission/model/mission.h"

typedef struct {
    LwKind kind; /* a building or a low bridge */
    int index;
    LwCompass side;
} LwEdge;

/* The free way through a point, from west to east or from north to south. */
typedef struct {
    LwVec from, to;
    float width;
    LwEdge edges[2];
    int edge_count; /* less than 2 where the arena's own edge bounds it */
} LwPassage;

/* Measured toward `axis` and the opposite way. Returns false if the point is in a wall or off the arena. */
bool lw_measure_passage(const LwMission *mission, LwVec point, LwCompass axis, LwPassage *passage);
/* The narrowest that a capsule fits, within about `reach` of `point`. Returns false if there is none. */
bool lw_find_narrowest_passage(const LwMission *mission, LwVec point, float reach, LwPassage *passage);

/* The edge as a rectangle with no thickness. */
LwRect lw_edge_get_line(const LwMission *mission, LwEdge edge);
/* A positive `distance` makes the wall larger. Returns false, and changes nothing, if that would leave a
 * sliver of it, or put it over the ship, a capsule or the middle of the port. */
bool lw_move_edge(LwMission *mission, LwEdge edge, float distance);
