/* Chooses a rescue order and routes from the map alone. */
#pragma once

#include "route.h"
#include "tow.h"

/* The capsules that have to be rescued, and the tow for each, in that order. */
typedef struct {
    int count;
    int capsules[LW_MAX_CAPSULES];
    LwTow *tows[LW_MAX_CAPSULES];    /* NULL where none was found */
    LwVec furthest[LW_MAX_CAPSULES]; /* then how far the capsule could be brought */
} LwPlan;

/* Quick tows, in a good order. */
void lw_plan_init(LwPlan *plan, const LwWorld *world, const LwPenalties *penalties, const LwWork *work);
void lw_plan_copy(LwPlan *to, const LwPlan *from);
void lw_plan_clear(LwPlan *plan);
/* Takes `tow`, in place of the one at `place`. */
void lw_plan_set_tow(LwPlan *plan, int place, LwTow *tow);
bool lw_plan_is_complete(const LwPlan *plan);
/* The same tows, with the first one last. */
void lw_plan_rotate(LwPlan *plan);
/* Joins the tows that the plan has with the ship's own ways. Where the ship has none, it stops. */
LwRoute *lw_plan_join(const LwPlan *plan, const LwWorld *world, const LwPenalties *penalties,
                      const LwWork *work);

/* All of the above in one. NULL unless it found the whole way. */
LwRoute *lw_plan_route(const LwWorld *world, const LwPenalties *penalties, const LwWork *work);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwPlan, lw_plan_clear)
