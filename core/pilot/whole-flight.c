#include "whole-flight.h"

#include "tuning.h"

typedef struct {
    LwFieldCache *fields;
    LwRun run;
    GArray *avoid;               /* of LwVec: where it got stuck, and had another way to go */
    gint64 budget, second_tries; /* in ticks: for all its searches, and of that for second tries */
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
    LwBeamResult first = lw_beam_search(&rescue, &flying->run, &spec->beam, &flying->budget, fields->work),
                 last = first;
    for (int detour = 0; detour < detours && last.stuck; detour++) {
        g_array_append_val(avoid, last.furthest);
        LwCostField **other = last.hooked ? &other_home : &other_out;
        g_clear_pointer(other, lw_cost_field_free);
        *other = last.hooked ? lw_field_cache_map_home(fields, capsule, spec->way, avoid)
                             : lw_field_cache_map_out(fields, capsule, ship, avoid);
        if (!goes_round(flying, *other, known))
            break;
        *(last.hooked ? &rescue.home : &rescue.out) = *other;
        last = lw_beam_search(&rescue, &flying->run, &spec->beam, &flying->budget, fields->work);
    }
    if (last.inputs)
        return last;
    g_array_set_size(avoid, known);
    return first;
}

static void try_to_beat(Flying *flying, LwWholeFlightSpec spec, int place, LwBeamResult *best)
{
    spec.beam.deadline = best->inputs ? best->end.ticks - 1 : spec.beam.deadline;
    LwBeamResult other = fly_rescue(flying, &spec, place, 0);
    if (!other.inputs)
        return;
    lw_replay_free(best->inputs);
    *best = other;
}

static LwBeamResult fly_best_way(Flying *flying, LwWholeFlightSpec spec, int place)
{
    int in_still_air = flying->run.ticks;
    for (int other = place; spec.timetable && other < spec.order.count; other++) {
        int ticks = lw_timetable_get_still_ticks(spec.timetable, spec.order.capsules[other], other == 0);
        in_still_air += other == place ? ticks : 0;
        spec.beam.deadline -= other > place ? ticks : 0;
    }
    gint64 budget = flying->budget;
    LwBeamResult best = fly_rescue(flying, &spec, place, LW_MOST_DETOURS);
    bool delayed = (best.inputs ? best.end.ticks : spec.beam.deadline) >= in_still_air + LW_WORTH_ANOTHER_TRY;

    /* How fast a hard place is passed is partly luck, and less so in a wider beam. */
    gint64 cost = LW_SECOND_TRY_WIDTH * (budget - flying->budget);
    if (best.inputs && best.tries > 0 && spec.may_wait && delayed && cost <= flying->second_tries) {
        LwWholeFlightSpec wider = spec;
        wider.beam.width *= LW_SECOND_TRY_WIDTH;
        try_to_beat(flying, wider, place, &best);
        flying->second_tries -= cost;
    }
    /* Where the direct way has to wait for a gust, the wary one may get through it. That is soon found out,
     * by a search that does not wait. */
    if (spec.timetable && delayed) {
        spec.way = LW_WAY_WARY;
        spec.may_wait = best.stuck;
        spec.beam.retries = best.stuck ? spec.beam.retries : 0;
        try_to_beat(flying, spec, place, &best);
    }
    return best;
}

LwWholeFlight lw_search_whole_flight(LwFieldCache *fields, const LwWholeFlightSpec *spec)
{
    g_autoptr(GArray) avoid = g_array_new(false, false, sizeof(LwVec));
    Flying flying = {fields, .avoid = avoid,
                     .budget = (gint64)(LW_WHOLE_FLIGHT_TICKS * (double)spec->beam.width),
                     .second_tries = LW_SECOND_TRY_TICKS};
    lw_run_start(&flying.run, fields->space.world, 0, spec->conditions);
    g_autoptr(LwReplay) replay = lw_replay_new(0);
    for (int place = 0; place < spec->order.count; place++) {
        LwBeamResult flown = fly_best_way(&flying, *spec, place);
        if (!flown.inputs)
            return (LwWholeFlight){NULL, spec->order.capsules[place], flown.furthest};
        g_array_append_vals(replay->rows, flown.inputs->rows->data, flown.inputs->rows->len);
        lw_replay_free(flown.inputs);
        flying.run = flown.end;
    }
    return (LwWholeFlight){.replay = g_steal_pointer(&replay)};
}
