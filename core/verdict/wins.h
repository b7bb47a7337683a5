/* Gets the waiting pilot a clean win from each start time, on another route where the first will not do. */
#pragma once

#include "hunt/hunt.h"

typedef struct {
    const LwWorld *world;
    const GPtrArray *pins; /* of LwPin */
    const LwPlan *plan;    /* it may lack tows */
    const LwRoute *route;  /* the plan, joined */
    const LwHunt *hunt;    /* it may have no pilot */
    const LwReplay *par;   /* the beam search's clean win from the real start, or NULL */
    int effort;
    bool figures_only;
    const LwWork *work;
} LwWinSearch;

/* Where it finds no clean win, the flight is its best attempt. With `figures_only`, a flight set that would
 * be clean throughout may hold only the flight from the real start. Returns NULL if cancelled. */
LwFlightSet *lw_find_wins(const LwWinSearch *search);
/* One flight, from the real start, that takes the capsules in another order than `wins` does. NULL if there
 * is none. */
LwFlightSet *lw_fly_reordered(const LwWinSearch *search, const LwFlightSet *wins);
