#include "fastest.h"

#include "logbook.h"
#include "tuning.h"
#include "whole-flight.h"

static int count_ticks(const LwReplay *replay, int otherwise)
{
    return replay ? lw_replay_count_ticks(replay) : otherwise;
}

/* Takes `found`, which may be NULL. Returns whether it is the new `best`. */
static bool keep_faster(LwReplay **best, LwReplay *found)
{
    bool faster = count_ticks(found, G_MAXINT) < count_ticks(*best, G_MAXINT);
    lw_replay_free(faster ? *best : found);
    *best = faster ? found : *best;
    return faster;
}

/* A flight that the wind hardly touches is a win both with and without it. */
static void borrow(LwReplay **best, const LwReplay *other, const LwWorld *world, LwConditions conditions)
{
    if (!other)
        return;
    LwRun run;
    lw_replay_fly(other, world, conditions, &run, NULL, NULL);
    if (run.outcome == LW_WON && run.damage == 0 && run.ticks == lw_replay_count_ticks(other))
        keep_faster(best, lw_replay_copy(other));
}

/* Each round has a wider beam and other luck. */
static bool fly(LwFieldCache *fields, LwWholeFlightSpec spec, int round, LwReplay **best)
{
    spec.beam = (LwBeamSpec){(float)round, LW_MOST_RETRIES,
                             count_ticks(*best, lw_longest_flight(&fields->space.spec->wind)),
                             .seed = (guint32)round};
    return keep_faster(best, lw_search_whole_flight(fields, &spec).replay);
}

/* Each rescue but the first sets off from the port, so in still air only the first has to be chosen. */
static LwOrder choose_still_order(LwFieldCache *fields, bool with_optional, int *head_starts)
{
    LwOrder order = lw_order_as_listed(fields->space.spec, with_optional);
    for (int place = 0; place < order.count && order.count > 1; place++) {
        LwOrder moved = order;
        int capsule = order.capsules[place];
        head_starts[capsule] = lw_field_cache_get_head_start(fields, capsule);
        if (head_starts[capsule] > head_starts[order.capsules[0]] &&
            lw_order_move(&moved, fields->space.spec, place, 0))
            order = moved;
    }
    return order;
}

/* Each round does what it would at any effort, and only a faster flight replaces another. */
LwFastest lw_find_fastest(const LwWorld *world, bool with_optional, int effort, const LwWork *work)
{
    g_auto(LwFieldCache) fields = lw_field_cache_new(world, LW_FULL_GAME, work);
    int head_starts[LW_MAX_CAPSULES] = {0}, round = 1;
    LwWholeFlightSpec still = {choose_still_order(&fields, with_optional, head_starts), LW_WITH_GUNS,
                               .may_wait = true};
    LwFastest fastest = {0};
    while (!fly(&fields, still, round, &fastest.still_air))
        if (++round > effort)
            return fastest;

    fastest.timetable = lw_timetable_new(world, fastest.still_air, head_starts);
    const GArray *orders = fastest.orders = lw_timetable_rank_orders(fastest.timetable, still.order);
    LwWholeFlightSpec windy = still;
    windy.conditions = LW_FULL_GAME;
    windy.timetable = fastest.timetable;
    borrow(&fastest.par, fastest.still_air, world, LW_FULL_GAME);
    guint next = 0;
    for (int first = round; round <= effort; round++) {
        if (round > first)
            fly(&fields, still, round, &fastest.still_air);
        if (round > first && fields.space.spec->wind.blows)
            fly(&fields, windy, round, &fastest.par);
        for (int tries = 0; tries < LW_ORDERS_PER_EFFORT && next < orders->len; tries++) {
            LwWholeFlightSpec other = windy;
            other.order = g_array_index(orders, LwOrder, next++);
            if (other.order.ticks < count_ticks(fastest.par, G_MAXINT) - LW_WORTH_ORDER &&
                fly(&fields, other, 1, &fastest.par))
                windy = other;
        }
        borrow(&fastest.par, fastest.still_air, world, LW_FULL_GAME);
        borrow(&fastest.still_air, fastest.par, world, LW_WITH_GUNS);
    }
    return fastest;
}

void lw_fastest_clear(LwFastest *fastest)
{
    g_clear_pointer(&fastest->still_air, lw_replay_free);
    g_clear_pointer(&fastest->par, lw_replay_free);
    g_clear_pointer(&fastest->orders, g_array_unref);
    g_clear_pointer(&fastest->timetable, lw_timetable_free);
}
