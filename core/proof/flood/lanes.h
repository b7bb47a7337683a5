/* The ground before a gate, cut into slabs across the capsule's way, and each slab into lanes: the ranges of
 * depth in which the capsule fits. Slab n is centred n spacings before the gate, and is two spacings thick.
 */
#pragma once

#include "proof/geometry/spans.h"
#include "steps.h"

typedef struct LwLane LwLane;

/* The labels of one vertex. On any flight that reaches the gate, each step starts no deeper than its label,
 * as interpolated between two nodes. So a node's own label may lie outside the lane. */
typedef struct {
    float deepest[LW_STARTS];
    float swing; /* the same, for the start of a long swing */
} LwVertex;

/* That many, with no label yet. Free with g_free(). */
LwVertex *lw_vertices_new(int count);

/* The two passes of a flood. The second follows the first, with the ticks counted in. */
typedef enum { LW_PASS_REACH, LW_PASS_TIME, LW_PASS_COUNT } LwPass;

/* Depth grows downwind, so `high` is the deepest. */
typedef struct {
    float low, high;
} LwDepths;

/* The depths at which the ship fits at the end of the cable, and those of them at which it may not drift.
 * Each is inside out if there are none. */
typedef struct {
    LwDepths any, undrifted;
} LwTautDepths;

struct LwLane {
    int slab;
    LwDepths depths;
    float floor;  /* no tick that passes here begins or ends deeper */
    float refuge; /* at this depth or less a capsule may have just left shelter; infinite if at none */
    /* The rest is filled in by lw_lanes_open(). */
    GPtrArray *ahead, *behind;         /* of LwLane: those that overlap it in the slabs to either side */
    LwTautDepths *taut;                /* per angle */
    LwVertex *vertices[LW_PASS_COUNT]; /* per angle */
    bool *stale;                       /* per angle: whether a label that it rests on has risen */
    bool is_stale;
};

typedef struct LwLanes LwLanes;

LwLanes *lw_lanes_new(const LwWorldSpec *spec, const LwTowLimits *limits, LwFrame frame, int angles);
void lw_lanes_free(LwLanes *lanes);

/* Of LwLane, in order of depth. */
const GPtrArray *lw_lanes_get_slab(LwLanes *lanes, int slab);
/* How many slabs have been asked for. */
int lw_lanes_count_slabs(const LwLanes *lanes);
void lw_lanes_open(LwLanes *lanes, LwLane *lane);
/* As lw_ground_get_effort(). */
gint64 lw_lanes_get_effort(const LwLanes *lanes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwLanes, lw_lanes_free)
