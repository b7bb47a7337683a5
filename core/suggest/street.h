/* A quick estimate of whether a gust shuts a street. The ship hugs the upwind wall at full speed, which keeps
 * the capsule about as far upwind as it can be; where the capsule still hangs into the downwind wall, the
 * street is shut. It only chooses which edits are put to the proof, and shows nothing by itself. */
#pragma once

#include "sim/leeward-sim.h"
#include "tuning.h"

#include <glib.h>

/* Coordinates in which the capsule goes toward growing x, and the gust blows toward growing y. So the upwind
 * wall is a ceiling, and the downwind one a floor. */
typedef struct {
    LwCompass toward;
    float ahead; /* 1 if the capsule goes east or south, else -1 */
} LwStreetFrame;

LwRect lw_street_frame_enter(LwStreetFrame frame, LwRect on_map);
LwRect lw_street_frame_leave(LwStreetFrame frame, LwRect in_frame);

typedef struct {
    float ceiling, floor;
    bool has_ceiling, has_floor; /* where it has none, that value is only far off */
    float hang;                  /* the capsule's downwind side as it passes; -INFINITY if it does not */
} LwSection;

typedef struct {
    LwStreetFrame frame;
    LwVec along, downwind; /* the frame's axes, on the map */
    float middle;          /* the x of section SECTIONS_EACH_WAY */
    int first, last;       /* the sections that a capsule can get to from there */
    LwSection sections[2 * SECTIONS_EACH_WAY + 1];
} LwStreet;

/* What blows in the estimate. */
typedef struct {
    const LwWorld *world;
    float speed;
    bool everywhere; /* in spite of the world's zones and shadows */
} LwBreeze;

/* Follows the street both ways from `at`, and tows a capsule along it. `walls` are LwRects. Those and `at`
 * are in the frame. */
void lw_street_survey(LwStreet *street, LwStreetFrame frame, const GArray *walls, LwVec at, LwBreeze breeze);

float lw_street_get_x(const LwStreet *street, int section);
/* The nearest, whether or not a capsule can get to it. */
int lw_street_get_section(const LwStreet *street, float x);
