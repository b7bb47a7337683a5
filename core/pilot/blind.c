#include "blind.h"

#include "shared-start.h"
#include "tracks.h"

#include <glib/gi18n.h>

static LwBlindFlier set_off(const LwWorld *world, const LwRoute *route, int wind_start,
                            LwConditions conditions, LwFlightExtent extent)
{
    LwRun run;
    lw_run_start(&run, world, wind_start, conditions);
    return lw_blind_flier_new(world, &run, route, extent);
}

static void finish(const LwWorld *world, LwBlindFlier *flier, LwLogbook *log, LwFlight *flight)
{
    while (lw_blind_flier_goes_on(flier))
        lw_logbook_step(log, &flier->run, world, lw_blind_flier_steer(flier));
    lw_logbook_close(log, &flier->run, flight);
}

void lw_blind_fly(const LwWorld *world, const LwRoute *route, int wind_start, LwConditions conditions,
                  LwFlight *flight)
{
    LwBlindFlier flier = set_off(world, route, wind_start, conditions, LW_FLY_TO_THE_END);
    finish(world, &flier, &(LwLogbook){0}, flight);
}

typedef struct {
    const LwWorld *world;
    const LwSharedStart *shared_start;
    const LwReplay *replay; /* if there is no shared start */
    LwFlightSet *flight_set;
} Flying;

static void fly_one(int start, void *data)
{
    const Flying *flying = data;
    LwFlight *flight = &flying->flight_set->flights[start];
    LwLogbook log = {0};
    if (flying->shared_start) {
        LwBlindFlier flier = lw_shared_start_branch(flying->shared_start, start, &log);
        finish(flying->world, &flier, &log, flight);
        return;
    }
    LwRun run;
    lw_run_start(&run, flying->world, start * LW_START_STEP, LW_UNARMED);
    lw_logbook_repeat(&log, &run, flying->world, flying->replay);
    lw_logbook_close(&log, &run, flight);
}

static LwFlightSet *fly_flight_set(Flying flying, const LwWork *work)
{
    g_autoptr(LwFlightSet) flight_set =
        lw_flight_set_new(lw_count_start_times(&lw_world_get_spec(flying.world)->wind));
    flying.flight_set = flight_set;
    if (!lw_work_for_each(work, _("Flying without waiting"), flight_set->count, fly_one, &flying))
        return NULL;
    lw_flight_set_count_clean(flight_set);
    return g_steal_pointer(&flight_set);
}

LwFlightSet *lw_fly_blind(const LwWorld *world, const LwRoute *route, LwFlightExtent extent,
                          const LwWork *work)
{
    g_autoptr(LwSharedStart) shared_start =
        lw_shared_start_new(world, set_off(world, route, 0, LW_WITH_CONSTANT_FIRE, extent));
    LwFlightSet *flight_set = fly_flight_set((Flying){.world = world, .shared_start = shared_start}, work);
    if (flight_set)
        lw_flight_set_track_route(flight_set, world, route);
    return flight_set;
}

LwFlightSet *lw_fly_replay_blind(const LwWorld *world, const LwReplay *replay, const LwWork *work)
{
    LwFlightSet *flight_set = fly_flight_set((Flying){.world = world, .replay = replay}, work);
    if (flight_set)
        lw_flight_set_track_replay(flight_set, world, replay, LW_BARE);
    return flight_set;
}
