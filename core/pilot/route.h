/* A whole flight, fixed before it is flown: out to each capsule, back with it, and home. */
#pragma once

#include "plan/path.h"

/* A path of the route. One that does not tow and has a capsule ends where that capsule is hooked. */
typedef struct {
    LwPath *path;
    int capsule; /* or LW_NO_CAPSULE, for the way home */
    bool towing;
    int pause; /* ticks to stand still first */
} LwStage;

typedef struct {
    LwStage stages[2 * LW_MAX_CAPSULES + 1];
    int stage_count;
    bool boost;
} LwRoute;

LwRoute *lw_route_new(void);
LwRoute *lw_route_copy(const LwRoute *route);
void lw_route_free(LwRoute *route);
/* Takes a reference to `path`. */
void lw_route_append(LwRoute *route, LwPath *path, int capsule, bool towing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwRoute, lw_route_free)
