/* Finds a line for the ship along which a capsule follows it into the dock unhurt. */
#pragma once

#include "cost-field.h"
#include "tow-model.h"

enum { LW_TOW_LEVELS = 6 };

/* It starts coarse and roomy. Where that gets no further it tries finer and tighter levels, for that place.
 */
typedef struct {
    int capsule;
    int first_level, levels; /* it uses those from `first_level` that are below `levels` */
} LwTowSearch;

typedef struct {
    int positions;       /* moved on from */
    LwVec furthest;      /* that the capsule got */
    LwTowModel tightest; /* that it had to use */
} LwTowSearchLog;

/* Returns LwWaypoints, the first of which is where to hook; or NULL. `cost_field` leads to the dock. */
GArray *lw_search_tow(const LwTowModel *model, const LwCostField *cost_field, const LwTowSearch *spec,
                      const LwWork *work, LwTowSearchLog *log);

/* How far from a capsule to hook it, with some range to spare. */
float lw_hooking_distance(const LwRules *rules);
