#include "crossing.h"

#include "blind.h"
#include "rescue-plan.h"
#include "tracks.h"

LwWorld *lw_endless_gust_new(const LwWorld *world, LwCompass toward)
{
    LwWorldSpec spec = *lw_world_get_spec(world);
    spec.wind = (LwWind){.blows = true, .toward = toward, .speed = spec.wind.speed, .gust = spec.wind.gust};
    LwWorld *endless = lw_world_new(&spec);
    if (!endless)
        g_error("out of memory");
    return endless;
}

LwCrossing *lw_find_crossing(const LwWorld *world, LwCompass toward, int effort, const LwWork *work)
{
    g_autoptr(LwCrossing) crossing = g_new0(LwCrossing, 1);
    crossing->toward = toward;
    crossing->world = lw_endless_gust_new(world, toward);
    g_auto(LwPlan) plan;
    lw_plan_init(&plan, crossing->world, &(LwPenalties){0}, effort, work);
    for (int i = 0; i < plan.count; i++) {
        LwTowRequest request = {plan.capsules[i], LW_TOW_WIND_PROOF, .levels = 2, .effort = effort};
        LwTowLog log;
        lw_plan_set_tow(&plan, i, lw_plan_tow(crossing->world, &request, work, &log));
        crossing->stuck_capsule = plan.capsules[i];
        crossing->stuck_at = log.furthest;
        if (!plan.tows[i])
            return lw_work_is_cancelled(work) ? NULL : g_steal_pointer(&crossing);
    }
    g_autoptr(LwRoute) route = lw_plan_join(&plan, crossing->world, &(LwPenalties){0}, work);
    g_autoptr(LwFlightSet) flown = lw_flight_set_new(1);
    lw_blind_fly(crossing->world, route, 0, LW_UNARMED, flown->flights);
    lw_flight_set_count_clean(flown);
    if (lw_flight_set_is_clean(flown)) {
        lw_flight_set_track_replay(flown, crossing->world, flown->flights->replay, LW_UNARMED);
        crossing->flight_set = g_steal_pointer(&flown);
    } else {
        crossing->stuck_at = lw_flight_get_trouble(flown->flights);
    }
    return lw_work_is_cancelled(work) ? NULL : g_steal_pointer(&crossing);
}

void lw_crossing_free(LwCrossing *crossing)
{
    if (!crossing)
        return;
    g_clear_pointer(&crossing->flight_set, lw_flight_set_unref);
    lw_world_free(crossing->world);
    g_free(crossing);
}
