/* A tow along a line in an endless gust, through walls that give way. How deep it goes into them tells a line
 * that nearly serves from a hopeless one, which the real rules do not. */
#pragma once

#include "beam.h"

enum { LW_MOST_WAYPOINTS = 64 };

typedef struct {
    int count;
    LwVec points[LW_MOST_WAYPOINTS];
} LwLine;

/* The point that the ship flies at, which runs along the line a little ahead of it. */
typedef struct {
    int leg; /* from the waypoint of this index to the next */
    float along;
} LwAim;

typedef struct {
    LwVec ship, velocity, capsule;
    LwAim aim;
    int ticks;
    float harm;    /* grows with how deep, and for how long, the tow has been within the buffer of a wall */
    float deepest; /* that it has been within that buffer */
} LwSoftTow;

typedef struct {
    LwLine line;
    LwSoftTow before[LW_MOST_WAYPOINTS]; /* as it stood when each waypoint but the first began to matter */
    LwSoftTow end;
} LwSoftFlight;

typedef struct {
    const LwGuesser *guesser;
    float buffer; /* round each wall, so that there is still harm to lessen when the tow only just touches */
    float goal;   /* the capsule is through once its cost in the field home is down to this */
} LwSoftSpec;

/* Flies on from `before[changed]`, and gives up once the harm is `most`. Returns the ticks that it flew. */
int lw_soft_tow_fly(const LwSoftSpec *spec, LwSoftFlight *flight, int changed, float most);
/* Flies the same in the real rules as far as the goal, and appends to `moments`. Returns whether it got
 * through unhurt. */
bool lw_soft_tow_try(const LwSoftSpec *spec, const LwSoftFlight *flight, LwRun *run, GArray *moments);
