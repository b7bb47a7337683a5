/* Finds a line for the ship along which a capsule follows it into the dock unhurt. */
#pragma once

#include "guide.h"
#include "rig.h"

enum { LW_TOW_LEVELS = 6 };

/* It starts coarse and roomy. Where that gets no further it tries finer and tighter levels, for that place.
 */
typedef struct {
    int capsule;
    int first_level, levels; /* it uses those from `first_level` that are below `levels` */
    int effort;
} LwTowSearch;

typedef struct {
    int positions;  /* moved on from */
    LwVec furthest; /* that the capsule got */
    LwRig tightest; /* that it had to use */
} LwTowSearchLog;

/* Returns LwWaypoints, the first of which is where to hook; or NULL. `guide` leads to the dock. */
GArray *lw_search_tow(const LwRig *rig, const LwGuide *guide, const LwTowSearch *spec, const LwWork *work,
                      LwTowSearchLog *log);

/* How far from a capsule to hook it, with some range to spare. */
float lw_hooking_distance(const LwRules *rules);
