/* Looks for the blind pilot that is clean from the most start times. */
#pragma once

#include "mission/model/mission.h"
#include "pilot/flight.h"
#include "pilot/rescue-plan.h"
#include "pilot/tow-trial.h"
#include "tally.h"

typedef struct {
    const LwWorld *world;
    const GPtrArray *pins; /* of LwPin */
    const LwPlan *plan;    /* the quick one; it may lack tows */
    LwFlightExtent extent;
    int effort; /* more never finds a worse pilot */
    const LwWork *work;
} LwHuntSpec;

typedef struct {
    LwFlightSet *flight_set;        /* the best blind pilot's; NULL if none is clean in still air */
    LwRoute *route;                 /* its route with no pauses; NULL if it has none */
    const LwPin *pin;               /* the pinned replay that it is, if it is one */
    uint32_t safe_capsules;         /* a bit for each that it tows clean whenever it sets off */
    uint32_t troubled;              /* a bit for each that the quick tow loses to the wind */
    LwVec trouble[LW_MAX_CAPSULES]; /* and where */
    LwHuntTally tally;

    int rounds;                       /* so far */
    LwTowTrial best[LW_MAX_CAPSULES]; /* in the plan's order; each with no tow until one is found */
} LwHunt;

/* Goes on until `hunt`, which begins as all zeroes, has had that many rounds, has a pilot that is always
 * clean, or has spent its budget. */
void lw_hunt(const LwHuntSpec *spec, int rounds, LwHunt *hunt);
void lw_hunt_clear(LwHunt *hunt);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwHunt, lw_hunt_clear)
