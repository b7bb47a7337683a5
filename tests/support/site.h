/* The ground that generated levels are built on, before they are turned.
 *
 * Barriers run from north to south, with the port on the west bank and the capsules on the east. The wind
 * blows south. A barrier is stacked from the north in slabs that span its whole thickness, so that the gaps
 * between slabs are the only ways through. */
#pragma once

#include "levels.h"

typedef struct {
    LwLevel *level;
    LwMission *mission;
    GRand *rand;
    float west, east; /* the faces of the barrier being stacked */
    float y;          /* how far south it has got */
    GArray *crossing; /* of LwVec: the witness's way from the west bank to the east */
    GArray *barriers; /* of LwRect */
    int clutter;      /* how many blocks to try to scatter on the banks */
    bool open_sky, own_zones;
} LwSite;

/* Enough for a capsule to fall in line behind the ship before a gap. */
#define LW_SITE_RUN_UP 7.0f

/* A multiple of 0.05, as a designer would type. */
float lw_site_pick(LwSite *site, float low, float high);
/* Rounds to thousandths. */
LwObject *lw_site_put(LwMission *mission, LwKind kind, LwRect rect);

void lw_site_begin_barrier(LwSite *site, float thickness);
void lw_site_stack(LwSite *site, LwKind kind, float depth);
/* Leaves a gap, and returns the y of its middle. */
float lw_site_skip(LwSite *site, float depth);
/* A gap between low bridges too deep for a shadow or the cable to reach over. Returns the y of its middle. */
float lw_site_stack_channel(LwSite *site, float width);
/* Sends the witness through the current barrier: straight along `y`, or by way of `points`. */
void lw_site_cross_at(LwSite *site, float y);
void lw_site_cross_by(LwSite *site, const LwVec *points, int count);
void lw_site_end_barrier(LwSite *site);
/* Sizes the arena, and adds the zones, the port, the ship, the capsules, the witness and the clutter. */
void lw_site_finish(LwSite *site);

/* Builds a whole still-air level, with no barrier. */
void lw_site_build_maze(LwSite *site);
