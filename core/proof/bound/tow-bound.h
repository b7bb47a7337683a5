/* The prover's bound on what one tick of the rules can do, rounding included; docs/proof.md derives it.
 * Depths are measured downwind from the furthest upwind that the ship can be. */
#pragma once

#include "proof/checker/certificate.h"

/* It allows for a whole sweep step, however slow the ship: a snagged cable can stretch without limit, and
 * then snap either body back in whole steps. */
LwBodyFit lw_body_fit(const LwWorldSpec *spec, double radius);
/* The dock's or the hook's radius, with rounding in the player's favour. */
double lw_generous_range(const LwWorldSpec *spec, double range);

/* One tick in a gust, with an exposed and unhurt capsule on the hook. */
typedef struct {
    double cable;
    double push;      /* the least that the gust moves the capsule */
    double ship_step; /* the most that the ship moves by its engine */
    double opening;   /* the most that the wind alone moves the capsule downwind of the ship */
    double closing;   /* the most that the ship can gain on the capsule downwind */
    double stride;    /* the most that the capsule advances across the wind */
    int slack_ticks;  /* the cable stays slack for so many ticks after hooking */
} LwTickBound;

typedef struct {
    LwTickBound clear_cable, blocked_cable;
    LwBodyFit capsule, ship, cable;
    double noise; /* more than the rounding of one sweep */
    double reach; /* the ship is never further than this from a capsule that it tows unhurt */
} LwTowBound;

/* Returns false if there is no wind, or the rules are outside what the lemmas cover. */
bool lw_tow_bound_init(LwTowBound *bound, const LwWorldSpec *spec);

/* The least depth of a capsule whose measure is `rung`. */
double lw_least_depth(const LwTickBound *tick, LwMeasure measure, double rung);
/* The least that the measure grows in a tick, as long as it is below `rung`. */
double lw_least_growth(const LwTickBound *tick, LwMeasure measure, double rung);
/* The least swing when the cable can next be taut, if the capsule was let go at `rung` and hooked again. */
double lw_least_swing_after_hooking(const LwTickBound *tick, double rung);
/* The furthest that a capsule gets into a strip, given the ticks that it lasts with the cable clear and
 * blocked. */
double lw_most_advance(const LwTowBound *bound, int clear_ticks, int blocked_ticks);
