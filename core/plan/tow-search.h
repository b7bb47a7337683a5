/* Finds a line for the ship along which a capsule follows it into the dock unhurt. */
#pragma once

#include "cost-field.h"
#include "tow-model.h"

enum { LW_TOW_LEVELS = 6 };

typedef struct {
    int positions;       /* moved on from */
    LwVec furthest;      /* that the capsule got */
    LwTowModel tightest; /* that it had to use */
} LwTowSearchLog;

/* Returns the line, of LwVec, from where to hook; or NULL. `cost_field` leads to the dock. It starts coarse
 * and roomy. Where that gets no further it tries finer and tighter levels for that place, up to
 * `level_count`. */
GArray *lw_search_tow(const LwTowModel *model, const LwCostField *cost_field, int capsule, int level_count,
                      const LwWork *work, LwTowSearchLog *log);

/* How far from a capsule to hook it, with some range to spare. */
float lw_hooking_distance(const LwRules *rules);
