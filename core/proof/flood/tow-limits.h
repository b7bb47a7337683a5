/* What a tow can do in one tick of a gust that blows toward growing y, rounding included. The prover and the
 * checker each work these out in their own way, and a gate must hold by both.
 *
 * The cable's angle is that of the line from the capsule to the ship, from growing x toward growing y. */
#pragma once

#include "proof/geometry/spans.h"

/* How fast the capsule moves and the cable's angle grows, for each tick. */
typedef struct {
    double x, y, turn;
} LwTowRate;

typedef struct LwTowLimits LwTowLimits;

struct LwTowLimits {
    double cable;
    double push;   /* the least that the gust moves an exposed capsule */
    double wander; /* the most that rounding moves it across the wind */
    /* The ship moves, relative to a capsule that only drifts, by at most `engine` from some point that is
     * from `least_parting` to `most_parting` upwind. */
    double engine, least_parting, most_parting;
    double drifting_parting; /* in place of the most, for a ship that the gust carries freely */
    double stride;           /* the most that the ship moves, or a capsule that is out of the gust */
    LwBodyRadii radii;       /* less than the real ones, for the places between those that the rules test */
    /* Appends rates, of LwTowRate, whose convex hull holds every rate of a taut cable whose angle passes
     * between `from` and `to` in that tick. They leave out `wander`. */
    void (*list_taut_rates)(const LwTowLimits *limits, double from, double to, GArray *rates);
};
