#include "wind-cost.h"

#include "passing.h"
#include "pilot/measure.h"
#include "plan/space.h"

#include <math.h>

/* Even the best player should notice the loss. */
static const float USUAL_LEAST_COST = 1;
/* Each check flies a par. An estimate that was wrong is usually wrong for its neighbours too. */
enum { MOST_CHECKS = 4, DOUBTED_NEIGHBOURS = 2 };

static const LwFlight *get_clean_flight(const LwValidation *validation, LwPilotKind pilot, int start)
{
    const LwFlightSet *flight_set = validation->flight_sets[pilot];
    return flight_set && start < flight_set->count && lw_flight_is_clean(&flight_set->flights[start])
               ? &flight_set->flights[start]
               : NULL;
}

bool lw_validation_has_wind_cost(const LwValidation *validation)
{
    return validation->par_seconds > 0 && validation->still_seconds > 0;
}

float lw_least_wind_cost(const LwExpect *expect)
{
    LwBounds bounds = expect->verdict_figures[LW_VERDICT_FIGURE_WIND_COST];
    return bounds.has_min ? MIN(bounds.min, USUAL_LEAST_COST) : USUAL_LEAST_COST;
}

/* From whole ticks, since the game's clock is a rounding off and a cost of just one second must pass. */
static float cost_of(const LwFlight *flight, const LwFlight *still)
{
    return (float)(flight->end.ticks - still->end.ticks) / LW_TICKS_PER_SECOND;
}

LwStartCost lw_get_start_cost(const LwValidation *validation, int start)
{
    const LwWind *wind = &lw_world_get_spec(validation->world)->wind;
    const LwFlight *flight = get_clean_flight(validation, LW_PILOT_WAITING, start),
                   *still = get_clean_flight(validation, LW_PILOT_STILL_AIR, 0);
    int offset = (lw_ticks(wind->offset) + start * LW_START_STEP) % lw_wind_period_ticks(wind);
    float cost = flight && still ? cost_of(flight, still) : 0;
    /* Only the flight from the real start is as fast as it can be made. */
    if (start > 0 && validation->expected_delays)
        cost = MIN(cost, (float)validation->expected_delays[start] / LW_TICKS_PER_SECOND);
    /* Hundredths are finer than ticks, so this stands for the same tick. */
    return (LwStartCost){.offset = roundf(100 * (float)offset / LW_TICKS_PER_SECOND) / 100,
                         .has_cost = flight && still,
                         .rush_is_clean = get_clean_flight(validation, LW_PILOT_RUSHING, start) != NULL,
                         .cost = cost};
}

bool lw_start_is_lucky(LwStartCost start, const LwExpect *expect)
{
    return start.rush_is_clean || (start.has_cost && start.cost < lw_least_wind_cost(expect));
}

void lw_measure_wind_cost(const LwMission *mission, LwValidation *validation)
{
    if (!mission->wind.blows) {
        validation->still_seconds = validation->par_seconds;
    } else if (validation->verdict != LW_VERDICT_UNWINNABLE) {
        LwStartCost real = lw_get_start_cost(validation, 0);
        validation->wind_cost_seconds = real.cost;
        validation->lucky_start =
            lw_verdict_forces_waiting(validation->verdict) && lw_start_is_lucky(real, &mission->expect);
    }
}

/* Working a capsule round a tight corner gets nowhere for a while too. Where there are no guns to wait for,
 * the flight in still air shows how long that takes. */
GArray *lw_validation_find_waits(const LwValidation *validation, const LwFlight *flight)
{
    const LwWorldSpec *spec = lw_world_get_spec(validation->world);
    GArray *waits = lw_flight_find_waits(flight, validation->world);
    const LwFlight *still =
        get_clean_flight(validation, spec->wind.blows ? LW_PILOT_STILL_AIR : LW_PILOT_WAITING, 0);
    g_autoptr(GArray) turns =
        still && !lw_has_guns(spec) ? lw_flight_find_waits(still, validation->world) : NULL;
    for (guint i = 0; turns && i < turns->len; i++) {
        LwWait turn = g_array_index(turns, LwWait, i);
        for (guint j = waits->len; j > 0; j--) {
            LwWait wait = g_array_index(waits, LwWait, j - 1);
            if (wait.capsule == turn.capsule && wait.ticks < turn.ticks + LW_TICKS_PER_SECOND &&
                lw_distance(wait.at, turn.at) < 2 * spec->rules.cable_length)
                g_array_remove_index(waits, j - 1);
        }
    }
    return waits;
}

static bool would_pass(LwStartCost start, float still_seconds, const LwExpect *expect)
{
    const LwBounds *bounds = expect->verdict_figures;
    return (expect->lucky_start || !lw_start_is_lucky(start, expect)) &&
           (!start.has_cost || (lw_bounds_admit(bounds[LW_VERDICT_FIGURE_WIND_COST], start.cost) &&
                                lw_bounds_admit(bounds[LW_VERDICT_FIGURE_PAR], still_seconds + start.cost)));
}

/* The middle of the longest run of them, round the clock, which a small edit will not make lucky again. The
 * real start is never one. Returns 0 if there is none. */
static int find_safest_start(const bool *hopeful, int count)
{
    int longest = 0, middle = 0;
    for (int i = 1, run = 0; i < count; i++) {
        run = hopeful[i] ? run + 1 : 0;
        if (run > longest) {
            longest = run;
            middle = i - run / 2;
        }
    }
    return middle;
}

LwStartCost lw_fly_offset(const LwMission *mission, float offset, const LwValidateOptions *options)
{
    g_autoptr(LwMission) shifted =
        lw_mission_dup_adjusted(mission, (LwAdjustment){.kind = LW_ADJUST_OFFSET, .value = offset});
    LwValidateOptions brief = {.effort = options->effort,
                               .figures_only = true,
                               .work = {options->work.jobs, options->work.cancellable, NULL, NULL}};
    g_autoptr(LwValidation) flown = shifted ? lw_time_real_start(shifted, &brief) : NULL;
    return flown ? lw_get_start_cost(flown, 0) : (LwStartCost){.offset = offset};
}

bool lw_find_mending_offset(const LwMission *mission, const LwValidation *validation,
                            const LwValidateOptions *options, LwStartCost *mended)
{
    int count = lw_count_start_times(&mission->wind);
    g_autofree bool *hopeful = g_new0(bool, count);
    for (int i = 1; i < count; i++)
        hopeful[i] =
            would_pass(lw_get_start_cost(validation, i), validation->still_seconds, &mission->expect);
    for (int checks = 0; checks < MOST_CHECKS; checks++) {
        int start = find_safest_start(hopeful, count);
        if (start == 0)
            break;
        *mended = lw_fly_offset(mission, lw_get_start_cost(validation, start).offset, options);
        if (mended->has_cost && would_pass(*mended, validation->still_seconds, &mission->expect))
            return true;
        for (int i = MAX(0, start - DOUBTED_NEIGHBOURS); i <= MIN(count - 1, start + DOUBTED_NEIGHBOURS); i++)
            hopeful[i] = false;
    }
    return false;
}
