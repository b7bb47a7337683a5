/* Checks that fences part a body from where it must go. */
#pragma once

#include "certificate.h"

/* The ground as one body finds it. */
typedef struct {
    const LwWorldSpec *spec;
    LwBodyFit clearance;
    double stride; /* the most that an unhurt capsule moves in a tick; 0 if blockades do not stop this body */
    bool swap;     /* takes the wind's axis to y */
} LwFenceGround;

/* One side of a fence, from the post of that index to the next, with the wind's axis as y. */
LwBox lw_fence_get_side(const LwFenceGround *ground, const LwFence *fence, guint side);
/* Whether the body can cross the fence only on the sides that name a gate, each of which runs along y and
 * meets no other side. */
bool lw_fence_holds(const LwFenceGround *ground, const LwFence *fence);
/* Whether a body that sets off from `start` first crosses that side toward growing x. */
bool lw_fence_is_crossed_forward(const LwFenceGround *ground, const LwFence *fence, guint side,
                                 LwPoint start);
/* Whether `start` is outside the disc, and each place on its rim is blocked or beyond one of the `fences`. */
bool lw_fences_cut_off(const LwFenceGround *ground, const GPtrArray *fences, LwPoint start, LwPoint centre,
                       double radius);
