#include "crossing.h"

#include "logbook.h"
#include "measure.h"
#include "tracks.h"
#include "tuning.h"
#include "whole-flight.h"

/* As shares: of a capsule's radius, the least clearance that is worth telling from none; and of a clearance
 * that is too much, one that is as good as the most. */
static const float FINEST_MARGIN = 1.0f / 32, CLOSE_ENOUGH = 0.7f;

LwWorld *lw_endless_gust_new(const LwWorld *world, LwCompass toward)
{
    LwWorldSpec spec = *lw_world_get_spec(world);
    spec.wind = (LwWind){.blows = true, .toward = toward, .speed = spec.wind.speed, .gust = spec.wind.gust};
    LwWorld *endless = lw_world_new(&spec);
    if (!endless)
        g_error("out of memory");
    return endless;
}

/* Later rounds are more stubborn at hard places, by retries or with the optimiser, and have other luck. They
 * begin with the capsule that was stuck last, so as to fail soon if they must. */
static LwWholeFlight fly(LwFieldCache *fields, int round, int first_capsule, float margin,
                         LwOptimiser *optimiser)
{
    const LwWorldSpec *spec = fields->space.spec;
    LwWholeFlightSpec flight = {lw_order_as_listed(spec, false),
                                LW_UNARMED,
                                optimiser ? LW_WAY_DIRECT : LW_WAY_WARY,
                                .margin = margin,
                                .beam = {1, optimiser ? 0 : MIN(round - 1, LW_MOST_RETRIES),
                                         lw_longest_flight(&spec->wind), .seed = (guint32)round},
                                .optimiser = optimiser};
    for (int place = 0; place < flight.order.count; place++) {
        LwOrder moved = flight.order;
        if (moved.capsules[place] == first_capsule && lw_order_move(&moved, spec, place, 0))
            flight.order = moved;
    }
    return lw_search_whole_flight(fields, &flight);
}

LwCrossing *lw_find_crossing(const LwWorld *world, LwCompass toward, int rounds, const LwWork *work)
{
    g_autoptr(LwCrossing) crossing = g_new0(LwCrossing, 1);
    crossing->toward = toward;
    crossing->ways_past = g_array_new(false, false, sizeof(LwWayPast));
    crossing->world = lw_endless_gust_new(world, toward);
    lw_crossing_search_on(crossing, rounds, work);
    return lw_work_is_cancelled(work) ? NULL : g_steal_pointer(&crossing);
}

void lw_crossing_search_on(LwCrossing *crossing, int rounds, const LwWork *work)
{
    g_auto(LwFieldCache) fields = lw_field_cache_new(crossing->world, LW_UNARMED, work);
    while (crossing->rounds < rounds && !crossing->flight_set && !lw_work_is_cancelled(work)) {
        int round = ++crossing->rounds;
        LwOptimiser optimiser = {crossing->ways_past, LW_OPTIMISER_TICKS, (uint32_t)round};
        LwWholeFlight flight = fly(&fields, round, crossing->stuck_capsule, 0,
                                   round % LW_CROSSING_ROUNDS_PER_EFFORT == 0 ? &optimiser : NULL);
        g_autoptr(LwReplay) replay = flight.replay;
        if (replay) {
            crossing->flight_set = lw_flight_set_new_replayed(crossing->world, replay, LW_UNARMED);
            crossing->fastest_ticks = crossing->flight_set->flights->end.ticks;
        } else if (flight.stuck_capsule != crossing->stuck_capsule ||
                   crossing->rounds < LW_CROSSING_ROUNDS_PER_EFFORT) {
            /* The direct way of a later round says less of where a crossing is nearest to possible. */
            crossing->stuck_capsule = flight.stuck_capsule;
            crossing->stuck_at = flight.stuck_at;
        }
    }
}

void lw_crossing_widen(LwCrossing *crossing, const LwWork *work)
{
    g_auto(LwFieldCache) fields = lw_field_cache_new(crossing->world, LW_UNARMED, work);
    float kept = lw_flight_measure_clearance(crossing->flight_set->flights, crossing->world).gap;
    float radius = lw_world_get_spec(crossing->world)->rules.capsule_radius, too_wide = radius;
    for (int halving = 0; halving < LW_CLEARANCE_SEARCHES && kept < too_wide * CLOSE_ENOUGH; halving++) {
        /* The first asks for all that counts, which ends it in an open street. The others go halfway by
         * ratio, since a hundredth differs as much from a tenth as that does from a whole. */
        float margin =
            halving == 0 ? too_wide * CLOSE_ENOUGH : sqrtf(lw_max(kept, radius * FINEST_MARGIN) * too_wide);
        LwOptimiser optimiser = {crossing->ways_past, .budget = 2 * LW_OPTIMISER_KNOWN_TICKS};
        g_autoptr(LwReplay) replay =
            fly(&fields, 1, 0, margin, crossing->ways_past->len ? &optimiser : NULL).replay;
        if (!replay) {
            too_wide = margin;
            continue;
        }
        lw_flight_set_unref(crossing->flight_set);
        crossing->flight_set = lw_flight_set_new_replayed(crossing->world, replay, LW_UNARMED);
        crossing->fastest_ticks = MIN(crossing->fastest_ticks, crossing->flight_set->flights->end.ticks);
        kept = lw_flight_measure_clearance(crossing->flight_set->flights, crossing->world).gap;
    }
}

void lw_crossing_free(LwCrossing *crossing)
{
    if (!crossing)
        return;
    g_clear_pointer(&crossing->flight_set, lw_flight_set_unref);
    g_array_unref(crossing->ways_past);
    lw_world_free(crossing->world);
    g_free(crossing);
}
