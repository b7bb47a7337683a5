/* A line for the ship, from rest to rest, with the speed that it can be flown at. */
#pragma once

#include "tow-model.h"

/* The end of a straight piece. Point 0 is the path's start. */
typedef struct {
    LwVec at, heading; /* the heading is the piece's, of unit length */
    float distance;    /* from the path's start */
    float speed;       /* over the ground here, at most, with boost */
    float power;       /* the most speed to ask for on the piece: low where a wall may be brushed */
} LwPathPoint;

/* Immutable and reference counted. It has at least two points. */
typedef struct {
    int count;
    LwPathPoint points[];
} LwPath;

/* `waypoints` are LwVec. */
LwPath *lw_path_new(const LwSpace *space, const GArray *waypoints, bool towing);
LwPath *lw_path_ref(LwPath *path);
void lw_path_unref(LwPath *path);
const LwPathPoint *lw_path_get_end(const LwPath *path);
/* The change of velocity that the ship can make at a corner without leaving its line. */
float lw_path_kink_speed(const LwRules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPath, lw_path_unref)
