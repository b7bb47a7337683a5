/* The cheapest way to a goal for a round body that needs no cable, from all over the map.
 *
 * It is found on a lattice whose points are moved off the walls and into the middle of narrow gaps, so that
 * the lattice neither closes a gap that the body fits through nor opens one that it does not. Only the part
 * between the goal and the start is ever looked at. */
#pragma once

#include "tolls.h"
#include "work.h"

typedef struct {
    LwVec start, goal;
    float goal_radius, body_radius;
    float spread;     /* how much dearer than the best a way may be and still be mapped */
    float swing_toll; /* for places where a gust would swing a towed capsule into a wall */
    float fast_room;  /* a step that leaves less is flown at a crawl, and costs more; 0 if none does */
    const LwTolls *tolls;
} LwGuideSpec;

typedef struct LwGuide LwGuide;

typedef struct {
    float cost;  /* to the goal, in lengths of toll-free way */
    LwVec ahead; /* about a cable's length further on */
    int cell;
} LwGuidance;

/* Returns NULL if there is no way, or if cancelled. */
LwGuide *lw_guide_new(const LwSpace *space, const LwGuideSpec *spec, const LwWork *work);
void lw_guide_free(LwGuide *guide);

/* Returns false off the part that is mapped. */
bool lw_guide_look_up(const LwGuide *guide, LwVec point, LwGuidance *guidance);
/* The next narrow gap on the way from there, with its axis pointing through it. */
bool lw_guide_get_throat(const LwGuide *guide, const LwGuidance *guidance, LwThroat *throat);
/* The way from the start to the goal, as LwVec. The body fits on every segment. */
GArray *lw_guide_trace(const LwGuide *guide);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwGuide, lw_guide_free)
