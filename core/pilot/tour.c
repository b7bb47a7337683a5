#include "tour.h"

#include "tuning.h"

typedef struct {
    LwGuides *guides;
    LwRun run;
    GArray *avoid; /* of LwVec: where it got stuck, and had another way to go */
    gint64 budget;
} Touring;

/* Whether the guide keeps out of the places in `avoid`, from the one at `first` on. */
static bool goes_round(const Touring *touring, const LwCostField *guide, guint first)
{
    if (!guide)
        return false;
    g_autoptr(GArray) trace = lw_cost_field_trace(guide);
    for (guint i = first; i < touring->avoid->len; i++)
        if (lw_is_near_any(trace, g_array_index(touring->avoid, LwVec, i),
                           touring->guides->space.spec->rules.cable_length))
            return false;
    return true;
}

/* Where the search gets stuck, its guide is mapped again with that place made costly, for as long as that
 * gives another way. If none serves, the first failure is the one to tell of. */
static LwBeamResult fly_rescue(Touring *touring, const LwTourSpec *spec, int place, int detours)
{
    LwGuides *guides = touring->guides;
    GArray *avoid = touring->avoid;
    int capsule = spec->order.capsules[place];
    LwVec ship = touring->run.ship.at;
    g_autoptr(LwCostField) other_out = NULL;
    g_autoptr(LwCostField) other_home =
        avoid->len ? lw_guides_map_home(guides, capsule, spec->way, avoid) : NULL;
    LwRescue rescue = {guides->space,  capsule,      place + 1 == spec->order.count,
                       spec->may_wait, spec->margin, .out = lw_guides_get_out(guides, capsule, ship)};
    rescue.home = other_home ? other_home : lw_guides_get_home(guides, capsule, spec->way);
    if (rescue.home && !rescue.is_last)
        rescue.onward =
            lw_guides_get_out(guides, spec->order.capsules[place + 1], lw_cost_field_get_end(rescue.home));
    if (!rescue.out || !rescue.home || !(rescue.is_last || rescue.onward))
        return (LwBeamResult){.furthest = guides->space.spec->capsules[capsule].at};

    guint known = avoid->len;
    LwBeamResult first = lw_beam_search(&rescue, &touring->run, &spec->beam, &touring->budget, guides->work),
                 last = first;
    for (int detour = 0; detour < detours && last.stuck; detour++) {
        g_array_append_val(avoid, last.furthest);
        LwCostField **other = last.hooked ? &other_home : &other_out;
        g_clear_pointer(other, lw_cost_field_free);
        *other = last.hooked ? lw_guides_map_home(guides, capsule, spec->way, avoid)
                             : lw_guides_map_out(guides, capsule, ship, avoid);
        if (!goes_round(touring, *other, known))
            break;
        *(last.hooked ? &rescue.home : &rescue.out) = *other;
        last = lw_beam_search(&rescue, &touring->run, &spec->beam, &touring->budget, guides->work);
    }
    if (last.inputs)
        return last;
    g_array_set_size(avoid, known);
    return first;
}

/* Where the direct way has to wait for a gust, the wary one may get through it. That is soon found out, by a
 * search that does not wait. */
static LwBeamResult fly_best_way(Touring *touring, LwTourSpec spec, int place)
{
    for (int later = place + 1; spec.timetable && later < spec.order.count; later++)
        spec.beam.deadline -= lw_timetable_get_still_ticks(spec.timetable, spec.order.capsules[later], false);
    LwBeamResult best = fly_rescue(touring, &spec, place, LW_MOST_DETOURS);
    if (!spec.timetable)
        return best;
    int in_still_air = touring->run.ticks +
                       lw_timetable_get_still_ticks(spec.timetable, spec.order.capsules[place], place == 0);
    if ((best.inputs ? best.end.ticks : spec.beam.deadline) < in_still_air + LW_WORTH_WARY_WAY)
        return best;
    spec.way = LW_WAY_WARY;
    if (!best.stuck) {
        spec.may_wait = false;
        spec.beam.retries = 0;
        spec.beam.deadline = best.inputs ? best.end.ticks - 1 : spec.beam.deadline;
    }
    LwBeamResult wary = fly_rescue(touring, &spec, place, 0);
    if (!wary.inputs)
        return best;
    lw_replay_free(best.inputs);
    return wary;
}

LwTour lw_fly_tour(LwGuides *guides, const LwTourSpec *spec)
{
    g_autoptr(GArray) avoid = g_array_new(false, false, sizeof(LwVec));
    Touring touring = {guides, .avoid = avoid, .budget = (gint64)(LW_TOUR_TICKS * (double)spec->beam.width)};
    lw_run_start(&touring.run, guides->space.world, 0, spec->conditions);
    g_autoptr(LwReplay) replay = lw_replay_new(0);
    for (int place = 0; place < spec->order.count; place++) {
        LwBeamResult flown = fly_best_way(&touring, *spec, place);
        if (!flown.inputs)
            return (LwTour){NULL, spec->order.capsules[place], flown.furthest};
        g_array_append_vals(replay->rows, flown.inputs->rows->data, flown.inputs->rows->len);
        lw_replay_free(flown.inputs);
        touring.run = flown.end;
    }
    return (LwTour){.replay = g_steal_pointer(&replay)};
}
