/* A trace shows where bodies are, not what moved them. So the step is read from what differs, and from which
 * of the steps that were at work just then began its work last. */
#include "departure.h"

#include "sim/geometry.h"

/* An error may take this many ticks to grow past the tolerance. */
enum { LAG_TICKS = 12, LONG_AGO = G_MININT / 2 };

typedef struct {
    int began, last; /* ticks */
} Activity;

typedef struct {
    Activity activities[LW_STEP_COUNT];
    LwInput input;
    LwRun run;
    LwWorldSpec spec;
    LwVec hooked_at; /* where the towed capsule was taken from */
    int capsule_wall_tick;
} History;

static void note(History *history, LwTickStep step, int tick, bool at_work, bool afresh)
{
    Activity *activity = &history->activities[step];
    if (at_work && (afresh || activity->last < tick - 1))
        activity->began = tick;
    if (at_work)
        activity->last = tick;
}

static bool is_by_wall(const LwWorld *world, LwVec at, float radius)
{
    return !lw_world_is_free(world, at, radius + lw_world_get_spec(world)->rules.sweep_step);
}

static void watch_tick(const LwWorld *world, const LwRun *before, LwInput input, const LwRun *after,
                       void *data)
{
    History *history = data;
    const LwWorldSpec *spec = lw_world_get_spec(world);
    const LwRules *rules = &spec->rules;
    int tick = after->ticks;
    bool towing = after->towed != LW_NO_CAPSULE, gust = lw_run_get_wind(before, world).phase == LW_PHASE_GUST;
    LwVec capsule = towing ? after->capsules[after->towed].at : after->ship.at;
    bool steered =
        input.x != history->input.x || input.y != history->input.y || input.boost != history->input.boost;
    bool taut =
        towing && lw_distance(capsule, after->ship.at) >= rules->cable_length - LW_DEFAULT_TRACE_TOLERANCE;
    bool rescue = after->rescued_count > before->rescued_count;

    note(history, LW_STEP_HOOK, tick, input.hook, true);
    /* Only a change of the stick starts it, as the hook and the cable change the velocity too. */
    if (steered)
        history->activities[LW_STEP_STEERING].began = tick;
    if (steered || lw_distance(before->velocity, after->velocity) > 0)
        history->activities[LW_STEP_STEERING].last = tick;
    note(history, LW_STEP_DRIFT, tick, gust,
         lw_run_is_sheltered(before, world, LW_BODY_SHIP) != lw_run_is_sheltered(after, world, LW_BODY_SHIP));
    note(history, LW_STEP_WALLS, tick, is_by_wall(world, after->ship.at, rules->ship_radius), false);
    note(history, LW_STEP_PUSH, tick, gust && towing, false);
    note(history, LW_STEP_CABLE, tick, taut || after->cable_blocked,
         after->cable_blocked != before->cable_blocked);
    note(history, LW_STEP_DOCKING, tick,
         rescue || (towing && lw_distance(capsule, spec->port) <= rules->dock_radius), rescue);
    if (towing && is_by_wall(world, capsule, rules->capsule_radius))
        history->capsule_wall_tick = tick;
    if (towing && before->towed != after->towed)
        history->hooked_at = before->capsules[after->towed].at;
    history->input = input;
    history->run = *after;
    history->spec = *spec;
}

/* Generously, as the game may ask where the ship is and not the capsule. */
static bool is_near_port(const History *history, LwVec at)
{
    return lw_distance(at, history->spec.port) <=
           history->spec.rules.dock_radius + 2 * history->spec.rules.cable_length;
}

static LwTickStep blame_ship(const History *history, const LwTraceComparison *difference, int since,
                             float tolerance)
{
    static const LwTickStep steps[] = {LW_STEP_STEERING, LW_STEP_HOOK,  LW_STEP_DRIFT,
                                       LW_STEP_WALLS,    LW_STEP_CABLE, LW_STEP_DOCKING};
    LwVec error = lw_sub(difference->theirs, difference->ours);
    bool across_wind = fabsf(lw_cross(error, lw_compass_vector(history->spec.wind.toward))) > tolerance;
    LwTickStep blamed = LW_STEP_STEERING;
    int latest = LONG_AGO;
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        Activity activity = history->activities[steps[i]];
        if (activity.last >= since && activity.began > latest &&
            !(steps[i] == LW_STEP_DRIFT && across_wind)) {
            blamed = steps[i];
            latest = activity.began;
        }
    }
    return blamed;
}

static LwTickStep blame_capsule(const History *history, const LwTraceComparison *difference, int since,
                                float tolerance)
{
    const LwRun *run = &history->run;
    const LwBody *capsule = &run->capsules[difference->body];
    if (run->towed != difference->body)
        return capsule->rescued ? LW_STEP_DOCKING : capsule->health == 0 ? LW_STEP_DAMAGE : LW_STEP_HOOK;
    float ours = lw_distance(difference->ours, run->ship.at),
          theirs = lw_distance(difference->theirs, run->ship.at);
    float cable = history->spec.rules.cable_length;
    bool blown = history->activities[LW_STEP_PUSH].last >= since;
    bool left_behind = lw_distance(difference->theirs, history->hooked_at) <= 2 * tolerance;
    if (history->activities[LW_STEP_DOCKING].last >= since && theirs > ours)
        return LW_STEP_DOCKING;
    if (history->capsule_wall_tick >= since)
        return LW_STEP_WALLS;
    if (theirs > cable + tolerance)
        return left_behind && history->activities[LW_STEP_HOOK].last >= since ? LW_STEP_HOOK : LW_STEP_CABLE;
    return blown ? LW_STEP_PUSH : LW_STEP_CABLE;
}

static LwTickStep blame(const History *history, const LwTraceComparison *difference, int since,
                        float tolerance)
{
    if (difference->outcome == LW_TRACE_OUTCOME_DIFFERS)
        return difference->our_state == LW_LOST || difference->their_state == LW_LOST ? LW_STEP_DAMAGE
                                                                                      : LW_STEP_DOCKING;
    if (difference->outcome == LW_TRACE_STATE_DIFFERS && difference->state != LW_STATE_HOOKED)
        return difference->state == LW_STATE_HEALTH ? LW_STEP_DAMAGE : LW_STEP_DOCKING;
    if (difference->outcome == LW_TRACE_STATE_DIFFERS)
        return history->activities[LW_STEP_HOOK].last < since + LAG_TICKS &&
                       is_near_port(history, difference->ours)
                   ? LW_STEP_DOCKING
                   : LW_STEP_HOOK;
    if (history->run.outcome != LW_RUNNING && history->run.ticks < difference->tick)
        return history->run.outcome == LW_WON ? LW_STEP_DOCKING : LW_STEP_DAMAGE;
    return difference->body == LW_BODY_SHIP ? blame_ship(history, difference, since, tolerance)
                                            : blame_capsule(history, difference, since, tolerance);
}

LwDeparture lw_find_departure(const LwTracedFlight *flight, const LwValues *values)
{
    History history = {.spec = *flight->spec, .run.towed = LW_NO_CAPSULE, .capsule_wall_tick = LONG_AGO};
    for (LwTickStep step = 0; step < LW_STEP_COUNT; step++)
        history.activities[step] = (Activity){LONG_AGO, LONG_AGO};
    LwAgreement agreement = lw_measure_agreement(flight, values, watch_tick, &history);
    if (agreement.explained == flight->count)
        return (LwDeparture){.sighting = flight->count};

    int last_agreed = 0;
    for (int i = 0; i < agreement.explained; i++) {
        const LwSighting *seen = &g_array_index(flight->trace->sightings, LwSighting, i);
        if (seen->body == agreement.difference.body)
            last_agreed = seen->tick;
    }
    return (LwDeparture){
        true, agreement.explained, agreement.difference,
        blame(&history, &agreement.difference, last_agreed + 1 - LAG_TICKS, flight->tolerance)};
}
