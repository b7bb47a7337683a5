#include "tow-bound.h"

#include <float.h>

enum { MOST_SLACK_TICKS = 32 };

/* The relative error of a handful of binary32 operations. */
static const double FEW_ROUNDINGS = 8 * FLT_EPSILON;

static double coordinate_rounding(const LwWorldSpec *spec)
{
    return FLT_EPSILON * MAX(spec->size.x, spec->size.y);
}

LwBodyFit lw_body_fit(const LwWorldSpec *spec, double radius)
{
    LwBodyFit clearance = {.slop = coordinate_rounding(spec) + FEW_ROUNDINGS * radius};
    clearance.step = spec->rules.sweep_step * (1 + FEW_ROUNDINGS) + clearance.slop;
    clearance.solid = MAX(0, radius - clearance.slop);
    clearance.hop = sqrt(MAX(0, clearance.solid * clearance.solid - clearance.step * clearance.step / 4));
    return clearance;
}

double lw_generous_range(const LwWorldSpec *spec, double range)
{
    return range * (1 + FEW_ROUNDINGS) + coordinate_rounding(spec);
}

/* Steering keeps the velocity within the top speed, but for rounding, which each tick's turn toward the stick
 * wears away again. */
static double top_speed(const LwRules *rules)
{
    double top = (double)rules->tow_speed * MAX(1, fabsf(rules->boost_factor));
    return top * (1 + FEW_ROUNDINGS * (1 + 2 * top / (rules->acceleration * LW_DT)));
}

/* The largest value of cos(a) * (step + wind * sin(a)). */
static double longest_stride(double step, double wind)
{
    double sine = 2 * wind / (step + sqrt(step * step + 8 * wind * wind));
    return sqrt(1 - sine * sine) * (step + wind * sine);
}

/* How far a sweep can end from where exact arithmetic would put it. Each of its parts rounds both
 * coordinates, as does the place that a pull aims at, and all of those lie inside the arena. */
static double sweep_noise(const LwWorldSpec *spec, double longest_move)
{
    float largest = MAX(spec->size.x, spec->size.y);
    double half_spacing = ((double)largest - nextafterf(largest, 0)) / 2;
    double roundings = ceil(longest_move / spec->rules.sweep_step) + 1;
    return roundings * G_SQRT2 * half_spacing + FEW_ROUNDINGS * (spec->rules.cable_length + longest_move);
}

static LwTickBound bound_tick(const LwWorldSpec *spec, double engine_step, double noise)
{
    const LwRules *rules = &spec->rules;
    double push = (double)spec->wind.speed * LW_DT, drift = push * rules->ship_drift;
    /* The last pull, the ship's move and the push are each a sweep. A cable with no give also draws the ship
     * back by the pull's noise, in a sweep of its own. */
    int noises = rules->cable_stretch > 2 * noise ? 3 : 5;
    LwTickBound tick = {.cable = rules->cable_length,
                        .push = push - 2 * noise,
                        .ship_step = engine_step + noises * noise,
                        .opening = push + MAX(0, -drift)};
    double wind = MAX(tick.opening, drift);
    tick.closing = MAX(0, tick.ship_step + MAX(0, drift) - push);
    tick.stride = longest_stride(tick.ship_step, wind) + noise;
    double slack = (tick.cable - rules->hook_range - 2 * noise) / (tick.ship_step + wind);
    tick.slack_ticks = (int)CLAMP(slack, 0, MOST_SLACK_TICKS);
    return tick;
}

bool lw_tow_bound_init(LwTowBound *bound, const LwWorldSpec *spec)
{
    const LwRules *rules = &spec->rules;
    /* With no docking time, a capsule is rescued wherever it is hooked. */
    if (!(spec->wind.blows && spec->wind.speed > 0 && rules->dock_time > 0 && rules->acceleration > 0 &&
          rules->tow_speed > 0 && rules->sweep_step > 0 && rules->cable_length > 0 &&
          rules->capsule_health > 0 && rules->hook_range <= rules->cable_length))
        return false;

    double engine = top_speed(rules) * LW_DT, drag = fabsf(rules->cable_drag);
    double push = (double)spec->wind.speed * LW_DT;
    /* No sweep of an unhurt tow is longer. The second push leaves room for the noise. */
    double noise = sweep_noise(spec, engine * MAX(1, drag) + push * (2 + fabsf(rules->ship_drift)));
    if (!(8 * noise < push))
        return false;

    *bound = (LwTowBound){.clear_cable = bound_tick(spec, engine * MAX(1, drag), noise),
                          .blocked_cable = bound_tick(spec, engine * drag, noise),
                          .capsule = lw_body_fit(spec, rules->capsule_radius),
                          .ship = lw_body_fit(spec, rules->ship_radius),
                          .cable = lw_body_fit(spec, rules->cable_radius),
                          .noise = noise,
                          .reach = rules->cable_length + 3 * noise};
    return bound->capsule.hop > 0;
}

double lw_least_depth(const LwTickBound *tick, LwMeasure measure, double rung)
{
    return measure == LW_MEASURE_SWING && rung > 0 ? tick->cable * tanh(rung / tick->cable) : rung;
}

/* The most that the swing loses in a tick that starts with the capsule at most `lag` downwind of the ship. */
static double swing_loss(const LwTickBound *tick, double lag)
{
    double cable = tick->cable, step = tick->ship_step, ahead = sqrt(cable * cable - lag * lag);
    if (!(ahead > 0))
        return INFINITY;
    double slack = lag * lag / (ahead * ahead) * tick->closing;

    /* The ship flies straight across the wind; `veering` is the most that it gains by any other course. */
    double new_ahead = ahead + step, new_lag = lag + tick->opening;
    double straight = tick->opening - cable * (asinh(new_lag / new_ahead) - asinh(lag / ahead));
    double per_ahead = cable * new_lag / (new_ahead * hypot(new_ahead, new_lag));
    double per_upwind = 1 - cable / hypot(new_ahead, new_lag + step);
    double veering = step * (hypot(per_ahead, per_upwind) - per_ahead);
    return MAX(slack, straight + veering);
}

double lw_least_growth(const LwTickBound *tick, LwMeasure measure, double rung)
{
    double lag = lw_least_depth(tick, measure, MAX(0, rung));
    if (measure == LW_MEASURE_SWING)
        return tick->push - swing_loss(tick, lag);
    double sine = MIN(1, lag / tick->cable);
    return tick->push - sine * (tick->ship_step + tick->opening * sine);
}

double lw_least_swing_after_hooking(const LwTickBound *tick, double rung)
{
    return lw_least_depth(tick, LW_MEASURE_SWING, rung) + tick->slack_ticks * tick->push;
}

double lw_most_advance(const LwTowBound *bound, int clear_ticks, int blocked_ticks)
{
    /* The tick that brings the capsule in counts too. */
    return (clear_ticks + 1) * bound->clear_cable.stride + blocked_ticks * bound->blocked_cable.stride +
           2 * bound->noise;
}
