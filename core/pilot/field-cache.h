/* The cost fields that beam searches follow in one world, each made when it is first needed. For one thread.
 */
#pragma once

#include "plan/cost-field.h"

/* The shortest way to the dock, or one that keeps off walls and leaves a capsule room to swing in a gust. */
typedef enum { LW_WAY_DIRECT, LW_WAY_WARY, LW_WAY_COUNT } LwWay;

typedef struct {
    LwSpace space;
    const LwWork *work;
    float guns;                           /* as an LwPenalties' */
    LwCostField *out[LW_MAX_CAPSULES][2]; /* from near the port, and from afar */
    LwCostField *home[LW_MAX_CAPSULES][LW_WAY_COUNT];
} LwFieldCache;

/* `conditions` tell whether to keep away from guns. `world` and `work` must outlive it. */
LwFieldCache lw_field_cache_new(const LwWorld *world, LwConditions conditions, const LwWork *work);
void lw_field_cache_clear(LwFieldCache *fields);

/* For the ship to the capsule, and for the capsule to the dock. Each is NULL if there is no way. */
const LwCostField *lw_field_cache_get_out(LwFieldCache *fields, int capsule, LwVec from);
const LwCostField *lw_field_cache_get_home(LwFieldCache *fields, int capsule, LwWay way);
/* The same, new, with the places in `avoid` made costly. */
LwCostField *lw_field_cache_map_out(const LwFieldCache *fields, int capsule, LwVec from, GArray *avoid);
LwCostField *lw_field_cache_map_home(const LwFieldCache *fields, int capsule, LwWay way, GArray *avoid);

/* The ticks that fetching this capsule takes less from the ship's start than from the port. */
int lw_field_cache_get_head_start(LwFieldCache *fields, int capsule);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwFieldCache, lw_field_cache_clear)
