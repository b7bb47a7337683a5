#include "whole-flight.h"

#include "tuning.h"

typedef struct {
    LwFieldCache *fields;
    LwRun run;
    GArray *avoid;                       /* of LwVec: where it got stuck, and had another way to go */
    gint64 budget, budget_before_rescue; /* in ticks, for all its searches */
} Flying;

/* Whether the field keeps out of the places in `avoid`, from the one at `first` on. */
static bool goes_round(const Flying *flying, const LwCostField *field, guint first)
{
    if (!field)
        return false;
    g_autoptr(GArray) trace = lw_cost_field_trace(field);
    for (guint i = first; i < flying->avoid->len; i++)
        if (lw_is_near_any(trace, g_array_index(flying->avoid, LwVec, i),
                           flying->fields->space.spec->rules.cable_length))
            return false;
    return true;
}

/* The beam flies on from each place that the optimiser has got it past. */
static LwBeamResult search(Flying *flying, const LwRescue *rescue, const LwWholeFlightSpec *spec)
{
    const LwWork *work = flying->fields->work;
    g_autoptr(GArray) so_far = g_array_new(false, false, sizeof(LwMoment));
    LwBeamSpec beam = spec->beam;
    beam.attempt = spec->optimiser ? so_far : NULL;
    LwRun run = flying->run;
    LwBeamResult result;
    do
        result = lw_beam_search(rescue, &run, &beam, &flying->budget, work);
    while (result.stuck && spec->optimiser &&
           lw_optimise_past(spec->optimiser, rescue, &flying->run, so_far, &run, work));
    if (result.moments)
        g_array_prepend_vals(result.moments, so_far->data, so_far->len);
    return result;
}

/* Where the search gets stuck, its field is mapped again with that place made costly, for as long as that
 * gives another way. If none serves, the first failure is the one to tell of. */
static LwBeamResult fly_rescue(Flying *flying, const LwWholeFlightSpec *spec, int place, int detours)
{
    LwFieldCache *fields = flying->fields;
    GArray *avoid = flying->avoid;
    int capsule = spec->order.capsules[place];
    LwVec ship = flying->run.ship.at;
    g_autoptr(LwCostField) other_out = NULL;
    g_autoptr(LwCostField) other_home =
        avoid->len ? lw_field_cache_map_home(fields, capsule, spec->way, avoid) : NULL;
    LwRescue rescue = {fields->space,  capsule,      place + 1 == spec->order.count,
                       spec->may_wait, spec->margin, .out = lw_field_cache_get_out(fields, capsule, ship)};
    rescue.home = other_home ? other_home : lw_field_cache_get_home(fields, capsule, spec->way);
    if (rescue.home && !rescue.is_last)
        rescue.onward = lw_field_cache_get_out(fields, spec->order.capsules[place + 1],
                                               lw_cost_field_get_end(rescue.home));
    if (!rescue.out || !rescue.home || !(rescue.is_last || rescue.onward))
        return (LwBeamResult){.furthest = fields->space.spec->capsules[capsule].at};

    guint known = avoid->len;
    LwBeamResult first = search(flying, &rescue, spec), last = first;
    for (int detour = 0; detour < detours && last.stuck; detour++) {
        g_array_append_val(avoid, last.furthest);
        LwCostField **other = last.hooked ? &other_home : &other_out;
        g_clear_pointer(other, lw_cost_field_free);
        *other = last.hooked ? lw_field_cache_map_home(fields, capsule, spec->way, avoid)
                             : lw_field_cache_map_out(fields, capsule, ship, avoid);
        if (!goes_round(flying, *other, known))
            break;
        *(last.hooked ? &rescue.home : &rescue.out) = *other;
        last = search(flying, &rescue, spec);
    }
    if (last.moments)
        return last;
    g_array_set_size(avoid, known);
    return first;
}

/* Returns the ticks that it saved. */
static int try_to_beat(Flying *flying, LwWholeFlightSpec spec, int place, LwBeamResult *best)
{
    spec.beam.deadline = best->moments ? best->end.ticks - 1 : spec.beam.deadline;
    LwBeamResult other = fly_rescue(flying, &spec, place, 0);
    if (!other.moments)
        return 0;
    g_clear_pointer(&best->moments, g_array_unref);
    *best = other;
    return spec.beam.deadline + 1 - other.end.ticks;
}

/* Whether the searches for one rescue have taken less than `share` of its part of the budget for second
 * tries.
 */
static bool may_try_again(const Flying *flying, const LwWholeFlightSpec *spec, float share)
{
    return (float)(flying->budget_before_rescue - flying->budget) <
               share * spec->beam.width * LW_SECOND_TRY_TICKS / (float)spec->order.count &&
           !lw_work_is_cancelled(flying->fields->work);
}

/* Looks for a way through a gust that `best` has waited for, until it ends before tick `on_time`: by the wary
 * way, and by the direct one in a wider beam. These searches do not wait, and so soon fail where there is
 * none. Returns the way of the best flight. */
static LwWay press_on(Flying *flying, LwWholeFlightSpec spec, int place, int on_time, LwBeamResult *best)
{
    LwWholeFlightSpec pressing = spec;
    pressing.may_wait = best->stuck;
    pressing.beam.retries = best->stuck ? spec.beam.retries : 0;
    pressing.way = LW_WAY_WARY;
    int waited = best->end.ticks;
    LwWay way = try_to_beat(flying, pressing, place, best) ? LW_WAY_WARY : LW_WAY_DIRECT;
    pressing.way = LW_WAY_DIRECT;
    pressing.beam.width *= LW_SECOND_TRY_WIDTH;
    /* Half of the budget is left for polishing. */
    while (best->end.ticks >= on_time && may_try_again(flying, &spec, 0.5f)) {
        way = try_to_beat(flying, pressing, place, best) ? LW_WAY_DIRECT : way;
        if (best->end.ticks > waited - LW_WORTH_ANOTHER_TRY)
            break;
        pressing.beam.width *= LW_PRESS_ON_GROWTH;
        pressing.beam.seed++;
    }
    return way;
}

static void polish(Flying *flying, LwWholeFlightSpec spec, int place, LwBeamResult *best)
{
    spec.beam.retries = 0;
    /* A guide may hold on to a poor way through a hard place, such as one that backs off to line up. In the
     * wind, pressing on has been that second try. */
    if (!spec.timetable && best->was_hard && may_try_again(flying, &spec, 0.25f)) {
        LwWholeFlightSpec wider = spec;
        wider.beam.width *= LW_SECOND_TRY_WIDTH;
        try_to_beat(flying, wider, place, best);
    }
    for (int pass = 0; pass < LW_MOST_POLISHES && may_try_again(flying, &spec, 1); pass++) {
        spec.beam.guide = best->moments;
        spec.beam.seed = spec.beam.seed * 31 + 1;
        if (try_to_beat(flying, spec, place, best) < LW_WORTH_POLISHING)
            break;
    }
}

static LwBeamResult fly_best_way(Flying *flying, LwWholeFlightSpec spec, int place)
{
    int on_time = flying->run.ticks + LW_WORTH_ANOTHER_TRY, deadline = spec.beam.deadline;
    for (int other = place; spec.timetable && other < spec.order.count; other++) {
        int ticks = lw_timetable_get_still_ticks(spec.timetable, spec.order.capsules[other], other == 0);
        on_time += other == place ? ticks : 0;
        deadline -= other > place ? ticks : 0;
    }
    spec.beam.deadline = deadline + LW_POLISH_SLACK;
    flying->budget_before_rescue = flying->budget;
    LwBeamResult best = fly_rescue(flying, &spec, place, LW_MOST_DETOURS);
    if (spec.timetable && (best.moments ? best.end.ticks : deadline) >= on_time)
        spec.way = press_on(flying, spec, place, on_time, &best);
    if (best.moments && spec.may_wait)
        polish(flying, spec, place, &best);
    if (best.end.ticks > deadline)
        g_clear_pointer(&best.moments, g_array_unref);
    return best;
}

LwWholeFlight lw_search_whole_flight(LwFieldCache *fields, const LwWholeFlightSpec *spec)
{
    g_autoptr(GArray) avoid = g_array_new(false, false, sizeof(LwVec));
    Flying flying = {fields, .avoid = avoid,
                     .budget = (gint64)(LW_WHOLE_FLIGHT_TICKS * (double)spec->beam.width)};
    lw_run_start(&flying.run, fields->space.world, 0, spec->conditions);
    g_autoptr(LwReplay) replay = lw_replay_new(0);
    for (int place = 0; place < spec->order.count; place++) {
        LwBeamResult flown = fly_best_way(&flying, *spec, place);
        if (!flown.moments)
            return (LwWholeFlight){NULL, spec->order.capsules[place], flown.furthest};
        for (guint i = 0; i < flown.moments->len; i++)
            lw_replay_append(replay, g_array_index(flown.moments, LwMoment, i).input, 1);
        g_array_unref(flown.moments);
        flying.run = flown.end;
    }
    return (LwWholeFlight){.replay = g_steal_pointer(&replay)};
}
