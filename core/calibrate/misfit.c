#include "misfit.h"

#include "sim/geometry.h"

/* What a wrong health or flag adds at each sighting: as much as a position that is seven tolerances off. */
#define STATE_MISFIT 4.0
/* Where the game has ended and our run has not, it is flown on for up to this many ticks to see how late it
 * is. */
enum { LONGEST_OVERRUN = 120 };

typedef struct {
    const LwTracedFlight *flight;
    LwWorld *world;
    LwRun run;
    guint row;
    int tick, ticks_into_row;
} Playback;

static void start(Playback *playback, const LwTracedFlight *flight, const LwValues *values)
{
    LwWorldSpec spec = *flight->spec;
    lw_values_apply(values, flight->fitted, &spec.rules, &spec.wind);
    *playback = (Playback){.flight = flight, .world = lw_world_new(&spec)};
    if (!playback->world)
        g_error("out of memory");
    lw_run_start(&playback->run, playback->world, flight->replay->wind_start, LW_FULL_GAME);
}

/* A run that is over stands still, as a game does that goes on logging after its end. */
static void fly_to(Playback *playback, int tick, LwTickWatcher watch, void *data)
{
    for (; playback->tick < tick && playback->run.outcome == LW_RUNNING &&
           playback->row < playback->flight->replay->rows->len;
         playback->tick++) {
        LwReplayRow row = g_array_index(playback->flight->replay->rows, LwReplayRow, playback->row);
        if (watch) {
            LwRun before = playback->run;
            lw_run_step(&playback->run, playback->world, row.input, NULL);
            watch(playback->world, &before, row.input, &playback->run, data);
        } else {
            lw_run_step(&playback->run, playback->world, row.input, NULL);
        }
        if (++playback->ticks_into_row == row.ticks) {
            playback->row++;
            playback->ticks_into_row = 0;
        }
    }
}

static bool ends_otherwise(const LwTracedFlight *flight, int sighting, const LwRun *run)
{
    const LwTrace *trace = flight->trace;
    return trace->has_outcome && sighting + 1 == (int)trace->sightings->len && trace->outcome != run->outcome;
}

/* How often a capsule has gone on or off the hook, on each side. */
typedef struct {
    int ours, theirs;
} HookChanges;

/* Counts are compared, not flags, so that the misfit grows with how early or late each change comes. */
static int count_wrong_states(const LwRun *run, const LwBody *body, const LwSighting *seen,
                              HookChanges *changes)
{
    const int *states = seen->states;
    int wrong = 0;
    if (states[LW_STATE_HEALTH] != LW_NOT_LOGGED)
        wrong += MIN(abs(states[LW_STATE_HEALTH] - body->health), 1000);
    if (states[LW_STATE_RESCUED] != LW_NOT_LOGGED)
        wrong += states[LW_STATE_RESCUED] != body->rescued;
    if (states[LW_STATE_HOOKED] != LW_NOT_LOGGED) {
        HookChanges *count = &changes[seen->body];
        count->ours += count->ours % 2 != (run->towed == seen->body);
        count->theirs += count->theirs % 2 != states[LW_STATE_HOOKED];
        wrong += abs(count->ours - count->theirs);
    }
    return wrong;
}

LwVec lw_get_counted_error(LwVec error, int window)
{
    if (window != LW_NEVER_RESET)
        return error;
    LwVec forgiven = lw_rect_nearest(lw_rect_around((LwVec){0, 0}, LW_FORGIVEN_SHARE), error);
    return lw_scale(lw_sub(error, forgiven), 1 / (1 - LW_FORGIVEN_SHARE));
}

double lw_measure_misfit(const LwTracedFlight *flight, const LwValues *values, int window, double bound,
                         LwVec *errors)
{
    Playback playback;
    start(&playback, flight, values);
    const LwRules *rules = &lw_world_get_spec(playback.world)->rules;
    HookChanges changes[LW_MAX_CAPSULES] = {0};
    double misfit = 0;
    int reset_at = 0;
    for (int i = 0; i < flight->count && misfit <= bound; i++) {
        const LwSighting *seen = &g_array_index(flight->trace->sightings, LwSighting, i);
        fly_to(&playback, seen->tick, NULL, NULL);
        LwBody *body = (LwBody *)lw_run_get_body(&playback.run, seen->body);
        LwVec error = lw_scale(lw_sub(body->at, seen->at), 1 / flight->tolerance);
        if (errors)
            errors[i] = error;
        misfit += STATE_MISFIT * count_wrong_states(&playback.run, body, seen, changes);
        if (seen->tick - reset_at >= window)
            reset_at = seen->tick;
        error = lw_get_counted_error(error, window);
        if (error.x == 0 && error.y == 0)
            continue;
        misfit += logf(1 + lw_dot(error, error));
        /* A capsule in its clamp is where the mission puts it, which is better known than its rounding. */
        bool ship = seen->body == LW_BODY_SHIP;
        bool astray = fmaxf(fabsf(error.x), fabsf(error.y)) > 1;
        if (seen->tick == reset_at && (ship || playback.run.towed == seen->body || astray) &&
            lw_world_is_free(playback.world, seen->at, ship ? rules->ship_radius : rules->capsule_radius))
            body->at = seen->at;
    }
    if (misfit <= bound && ends_otherwise(flight, flight->count - 1, &playback.run)) {
        int last = playback.tick;
        fly_to(&playback, last + LONGEST_OVERRUN, NULL, NULL);
        misfit += STATE_MISFIT *
                  (1 + (playback.run.outcome == LW_RUNNING ? LONGEST_OVERRUN : playback.tick - last));
    }
    lw_world_free(playback.world);
    return misfit;
}

/* A hook that differs on the same tick is why the ship does. */
static void prefer_wrong_state(const LwTracedFlight *flight, int sighting, const LwRun *run,
                               LwTraceComparison *found)
{
    const LwSighting *seen = (const LwSighting *)flight->trace->sightings->data;
    for (int i = sighting + 1; i < flight->count && seen[i].tick == found->tick; i++)
        if (lw_compare_body_states(found, run, &seen[i])) {
            found->ours = run->capsules[seen[i].body].at;
            return;
        }
}

static bool differs(const LwTracedFlight *flight, int sighting, const LwRun *run,
                    LwTraceComparison *difference)
{
    const LwSighting *seen = &g_array_index(flight->trace->sightings, LwSighting, sighting);
    LwVec ours = lw_run_get_body(run, seen->body)->at, error = lw_sub(ours, seen->at);
    LwTraceComparison found = {.tick = seen->tick, .body = seen->body, .ours = ours, .theirs = seen->at};
    if (!lw_compare_body_states(&found, run, seen)) {
        if (fmaxf(fabsf(error.x), fabsf(error.y)) > flight->tolerance) {
            found.outcome = LW_TRACE_DIFFERS;
            found.distance = lw_length(error);
            prefer_wrong_state(flight, sighting, run, &found);
        } else if (ends_otherwise(flight, sighting, run)) {
            found.outcome = LW_TRACE_OUTCOME_DIFFERS;
            found.our_state = (int)run->outcome;
            found.their_state = (int)flight->trace->outcome;
        } else {
            return false;
        }
    }
    found.run_ticks = run->ticks;
    *difference = found;
    return true;
}

LwAgreement lw_measure_agreement(const LwTracedFlight *flight, const LwValues *values, LwTickWatcher watch,
                                 void *data)
{
    Playback playback;
    start(&playback, flight, values);
    LwAgreement agreement = {0};
    for (; agreement.explained < flight->count; agreement.explained++) {
        fly_to(&playback, g_array_index(flight->trace->sightings, LwSighting, agreement.explained).tick,
               watch, data);
        if (differs(flight, agreement.explained, &playback.run, &agreement.difference))
            break;
    }
    lw_world_free(playback.world);
    return agreement;
}
