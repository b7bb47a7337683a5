/* Finds a line for the ship along which a capsule follows it into the dock unhurt. */
#pragma once

#include "guide.h"
#include "rig.h"

typedef struct {
    int capsule;
    float fineness; /* 1 steps a third of the cable at a time, 2 a sixth */
    int budget;     /* positions to move on from */
} LwTowSearch;

typedef struct {
    int positions;  /* moved on from */
    LwVec furthest; /* that the capsule got */
} LwTowSearchLog;

/* Returns LwWaypoints, the first of which is where to hook; or NULL. `guide` leads to the dock. */
GArray *lw_search_tow(const LwRig *rig, const LwGuide *guide, const LwTowSearch *search, const LwWork *work,
                      LwTowSearchLog *log);

/* How far from a capsule to hook it, with some range to spare. */
float lw_hooking_distance(const LwRules *rules);
