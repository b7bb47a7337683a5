/* A flight along a route that can break off for a while: to wait, to let go, or to dodge. */
#pragma once

#include "helm.h"

typedef enum {
    LW_MANOEUVRE_NONE,
    LW_MANOEUVRE_HOLD,
    LW_MANOEUVRE_LET_GO,
    LW_MANOEUVRE_SIDESTEP
} LwManoeuvreKind;

typedef struct {
    LwManoeuvreKind kind;
    int from, until; /* in ticks run */
    float side;      /* how far a sidestep goes, to the right */
} LwManoeuvre;

typedef enum { LW_HOOK_AS_PLANNED, LW_HOOK_BRAKING, LW_HOOK_STANDING_BY, LW_HOOK_RETURNING } LwHookState;

/* A value: copy it to branch. */
typedef struct {
    LwRun run;
    LwHelm helm;
    LwManoeuvre manoeuvre;

    /* While the capsule has been let go. */
    LwHookState hook;
    int capsule, point, deadline;
    LwVec released_at, hook_from;
} LwFlier;

void lw_flier_start(LwFlier *flier, const LwWorld *world, const LwRoute *route, int wind_start,
                    LwConditions conditions);
/* The input for the coming tick, which the caller then runs. */
LwInput lw_flier_steer(LwFlier *flier, const LwWorld *world);
