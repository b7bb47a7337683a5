#include "guess.h"

#include "plan/tow-model.h"
#include "tuning.h"

LwGuesser lw_guesser_new(const LwRescue *rescue)
{
    const LwWorldSpec *spec = rescue->space.spec;
    const LwRules *rules = &spec->rules;
    float cruise = lw_top_speed(rules, false), tow = lw_top_speed(rules, true);
    float step = LW_STEP_SHARE * lw_max(rules->cable_length / tow, tow / rules->acceleration);
    int ticks = lw_ticks(lw_clamp(step, LW_FEWEST_STEP_TICKS * LW_DT, LW_MOST_STEP_TICKS * LW_DT));
    LwGuesser guesser = {
        *rescue, rules, cruise, tow, lw_min(rules->dock_speed, tow), ticks, .step = (float)ticks * LW_DT};
    guesser.towing = lw_cost_field_get_slope(rescue->home, spec->capsules[rescue->capsule].at).cost / tow +
                     rules->dock_time;
    if (!rescue->is_last)
        guesser.onward = (lw_cost_field_get_slope(rescue->onward, lw_cost_field_get_end(rescue->home)).cost +
                          rules->cable_length) /
                             cruise +
                         cruise / (2 * rules->acceleration);
    return guesser;
}

/* The time that is lost to reaching `top` along `heading`, against having that velocity already. */
static float turning_loss(const LwRules *rules, LwVec velocity, LwVec heading, float top)
{
    LwVec gap = lw_sub(lw_scale(heading, top), velocity);
    float change = lw_length(gap);
    return change * (lw_dot(gap, heading) + LW_GUESS_SIDEWAYS_WEIGHT * change) /
           (2 * rules->acceleration * top);
}

/* The further time that is lost to being down to `end` after `distance`, on a straight line. */
static float braking_loss(const LwRules *rules, float distance, float speed, float top, float end)
{
    float a = rules->acceleration, peak_squared = a * distance + (speed * speed + end * end) / 2;
    if (peak_squared >= top * top)
        return (top - end) * (top - end) / (2 * a * top);
    float seconds;
    if (peak_squared < speed * speed && speed > end)
        seconds = (speed - end) / a;
    else if (peak_squared < end * end)
        seconds = (sqrtf(speed * speed + 2 * a * distance) - speed) / a;
    else
        seconds = (2 * sqrtf(peak_squared) - speed - end) / a;
    return seconds - distance / top - (top - speed) * (top - speed) / (2 * a * top);
}

/* Every wall runs east or south, so the ship has to be able to stop along each of the two. */
static float crash_depth(const LwGuesser *guesser, const LwRun *run)
{
    LwVec v = run->velocity, braking = {v.x * fabsf(v.x), v.y * fabsf(v.y)};
    LwVec stop =
        lw_along(run->ship.at, braking, LW_GUESS_BRAKING_MARGIN / (2 * guesser->rules->acceleration));
    return lw_space_depth(&guesser->rescue.space, stop, guesser->rules->ship_radius);
}

static LwGuess guess_cruise(const LwGuesser *guesser, const LwCostField *field, const LwRun *run)
{
    const LwRules *rules = guesser->rules;
    LwSlope slope = lw_cost_field_get_slope(field, run->ship.at);
    float stopping = lw_dot(run->velocity, run->velocity) / (2 * rules->acceleration);
    LwVec ahead = lw_along(run->ship.at, slope.way, lw_min(slope.cost / 2, LW_GUESS_LOOK_AHEAD * stopping));
    LwGuess guess = {.way = slope.cost / guesser->cruise,
                     .heading = lw_unit(lw_add(slope.way, lw_cost_field_get_slope(field, ahead).way))};
    guess.seconds = guess.way + turning_loss(rules, run->velocity, guess.heading, guesser->cruise) +
                    LW_GUESS_SHIP_CRASH_WEIGHT * crash_depth(guesser, run) / guesser->cruise;
    return guess;
}

static LwGuess guess_fetching(const LwGuesser *guesser, const LwRun *run)
{
    LwGuess guess = guess_cruise(guesser, guesser->rescue.out, run);
    float in_range = lw_min(guess.way, guesser->rules->hook_range / guesser->cruise);
    guess.way += guesser->towing - in_range;
    guess.seconds = lw_max(guess.seconds - in_range, run->reconnect) + guesser->towing +
                    LW_GUESS_HOOKING_STEPS * guesser->step;
    return guess;
}

static LwGuess guess_towing(const LwGuesser *guesser, const LwRun *run, LwWindState wind)
{
    const LwRules *rules = guesser->rules;
    const LwSpace *space = &guesser->rescue.space;
    LwVec capsule = run->capsules[guesser->rescue.capsule].at, lead = lw_sub(run->ship.at, capsule),
          along = lw_unit(lead);
    float cable = rules->cable_length, top = guesser->tow;
    LwSlope slope = lw_cost_field_get_slope(guesser->rescue.home, capsule);
    float to_dock = lw_max(0, lw_distance(capsule, space->spec->port) - rules->dock_radius);
    if (slope.cost < cable / 2)
        slope = (LwSlope){to_dock, lw_unit(lw_sub(space->spec->port, capsule))};

    /* In a gust the cable has to lean upwind for the capsule to keep its way, and the capsule sinks across
     * it. */
    LwVec pull = slope.way, course = along;
    if (wind.phase == LW_PHASE_GUST) {
        LwVec gust = lw_scale(lw_compass_vector(wind.toward), space->spec->wind.speed / top);
        if (lw_world_is_exposed(space->world, capsule, wind.toward))
            pull = lw_unit(lw_sub(slope.way, gust));
        if (lw_world_is_exposed(space->world, lw_along(capsule, along, LW_GUESS_NEAR * cable), wind.toward))
            course = lw_along(along, lw_perpendicular(along), LW_GUESS_SINKING * lw_cross(along, gust));
    }
    LwGuess guess = {
        .way = slope.cost / top + rules->dock_time,
        .heading = lw_unit(lw_along(lw_sub(lw_scale(pull, cable), lead), slope.way, LW_GUESS_AIM * cable))};
    /* How the cable stands matters less and less over the last quarter of its length. */
    float left =
        slope.cost + LW_GUESS_LEAD_WEIGHT * (cable - lw_dot(lead, pull)) * lw_min(1, 4 * slope.cost / cable);
    float speed = lw_dot(run->velocity, guess.heading),
          radius = rules->capsule_radius + guesser->rescue.margin;
    float reach = lw_min(cable, slope.cost + cable / 3);
    float depth =
        LW_GUESS_TOWING_CRASH_WEIGHT * crash_depth(guesser, run) +
        LW_GUESS_NEAR_WEIGHT *
            lw_space_depth(space, lw_along(capsule, course, LW_GUESS_NEAR * reach), radius) +
        LW_GUESS_FAR_WEIGHT * lw_space_depth(space, lw_along(capsule, course, LW_GUESS_FAR * reach), radius);
    guess.seconds = (left + depth) / top + rules->dock_time +
                    turning_loss(rules, run->velocity, guess.heading, top) +
                    braking_loss(rules, lw_max(0, left), speed, top, guesser->dock);
    guess.docks = to_dock < (speed * speed - guesser->dock * guesser->dock) / (2 * rules->acceleration) +
                                1.5f * top * guesser->step;
    return guess;
}

/* The ship stands just ahead of the capsule, from where it can take it up again at a run. */
static LwGuess guess_standing_by(const LwGuesser *guesser, const LwRun *run)
{
    const LwRules *rules = guesser->rules;
    LwVec capsule = run->capsules[guesser->rescue.capsule].at;
    LwSlope slope = lw_cost_field_get_slope(guesser->rescue.home, capsule);
    LwVec stop = lw_along(run->ship.at, run->velocity, lw_length(run->velocity) / (2 * rules->acceleration));
    LwVec gap = lw_sub(lw_along(capsule, slope.way, rules->hook_range / 3), stop);
    LwGuess guess = {.way = slope.cost / guesser->tow + rules->dock_time, .heading = lw_unit(gap)};
    guess.seconds = guess.way + (rules->cable_length + lw_length(gap) / 2) / guesser->tow +
                    LW_GUESS_REHOOKING_STEPS * guesser->step;
    return guess;
}

/* Once the capsule is in the dock, what counts is how well the ship is placed for what comes next. */
static LwGuess guess_onward(const LwGuesser *guesser, const LwRun *run)
{
    const LwRules *rules = guesser->rules;
    if (!guesser->rescue.is_last) {
        LwGuess cruise = guess_cruise(guesser, guesser->rescue.onward, run);
        return (LwGuess){.seconds = cruise.seconds - guesser->onward, .heading = cruise.heading};
    }
    LwVec home = lw_sub(guesser->rescue.space.spec->port, run->ship.at);
    float outside = lw_max(0, lw_length(home) - rules->dock_radius);
    LwGuess guess = {.heading = lw_unit(home), .docks = true};
    guess.seconds = outside / guesser->dock +
                    lw_max(0, lw_length(run->velocity) - guesser->dock) / rules->acceleration +
                    (outside > 0 ? turning_loss(rules, run->velocity, guess.heading, guesser->dock) : 0);
    return guess;
}

static LwRescuePhase phase_of(const LwRescue *rescue, const LwRun *run)
{
    const LwBody *capsule = &run->capsules[rescue->capsule];
    if (capsule->rescued)
        return LW_RETURNING;
    if (run->towed != LW_NO_CAPSULE)
        return run->docked > 0 ? LW_DOCKING : LW_TOWING;
    LwVec lay = rescue->space.spec->capsules[rescue->capsule].at;
    return capsule->at.x == lay.x && capsule->at.y == lay.y ? LW_FETCHING : LW_STANDING_BY;
}

LwGuess lw_guess(const LwGuesser *guesser, const LwRun *run, LwWindState wind)
{
    LwRescuePhase phase = phase_of(&guesser->rescue, run);
    LwGuess guess = phase == LW_FETCHING      ? guess_fetching(guesser, run)
                    : phase == LW_TOWING      ? guess_towing(guesser, run, wind)
                    : phase == LW_STANDING_BY ? guess_standing_by(guesser, run)
                                              : guess_onward(guesser, run);
    if (phase == LW_DOCKING) {
        guess.way = guesser->rules->dock_time - run->docked;
        guess.seconds += guess.way;
    }
    guess.phase = phase;
    return guess;
}

bool lw_is_plain_ahead(const LwGuesser *guesser, const LwRun *run, LwRescuePhase phase)
{
    if (phase != LW_FETCHING && phase != LW_TOWING)
        return false;
    const LwCostField *field = phase == LW_FETCHING ? guesser->rescue.out : guesser->rescue.home;
    float seconds = LW_GUESS_PLAIN_STEPS * guesser->step,
          speed = LW_GUESS_PLAIN_SHARE * (phase == LW_FETCHING ? guesser->cruise : guesser->tow);
    LwSlope here = lw_cost_field_get_slope(field, run->ship.at),
            there = lw_cost_field_get_slope(field, lw_along(run->ship.at, run->velocity, seconds));
    return here.cost - there.cost > speed * seconds && lw_dot(there.way, run->velocity) > speed &&
           there.cost > (phase == LW_FETCHING ? guesser->rules->hook_range : 0);
}
