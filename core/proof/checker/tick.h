/* The checker's own bound on one tick of the rules. The prover has another, worked out another way, and
 * neither calls the other, so that one slip in the mathematics cannot pass both. */
#pragma once

#include "certificate.h"
#include "proof/flood/tow-limits.h"

/* An unhurt capsule on the hook, in a gust toward growing y. */
typedef struct {
    double cable, hook_range;
    double push, drift; /* of the capsule and of the ship, as exact arithmetic would have them */
    double engine;      /* the most that the ship moves by its engine */
    double rounding;    /* the most that one sweep ends away from where it should */
    double shake;       /* all the roundings that can part ship and capsule in a tick */
} LwTick;

LwBodyFit lw_tick_get_fit(const LwWorldSpec *spec, double radius);
/* The furthest from its centre that the rules can count a place as within `range`. */
double lw_tick_get_range(const LwWorldSpec *spec, double range);

/* For a cable that is clear, or else blocked. Returns false if the rules are outside what it covers. */
bool lw_tick_init(LwTick *tick, const LwWorldSpec *spec, bool blocked);

double lw_tick_least_push(const LwTick *tick);
/* The most that the ship moves relative to the capsule, and the most that the capsule moves across the wind.
 */
double lw_tick_longest_move(const LwTick *tick);
double lw_tick_longest_stride(const LwTick *tick);
/* For how many ticks after hooking the cable is still slack. */
int lw_tick_count_slack(const LwTick *tick);
double lw_tick_least_depth(const LwTick *tick, LwMeasure measure, double rung);
/* Whether a measure of at least `from` is at least `to` one tick later. */
bool lw_tick_raises(const LwTick *tick, LwMeasure measure, double from, double to);

/* Returns false if a tick is too long for a flood. */
bool lw_tick_get_limits(const LwTick *tick, const LwWorldSpec *spec, LwTowLimits *limits);
