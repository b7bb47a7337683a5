#include "blind.h"

#include "tracks.h"
#include "trunk.h"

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
    const LwTrunk *trunk;
    const LwReplay *replay; /* if there is no trunk */
    LwSortie *sortie;
} Flying;

static void fly_one(int start, void *data)
{
    const Flying *flying = data;
    LwFlight *flight = &flying->sortie->flights[start];
    LwLogbook log = {0};
    if (flying->trunk) {
        LwBlindFlier flier = lw_trunk_branch(flying->trunk, start, &log);
        finish(flying->world, &flier, &log, flight);
        return;
    }
    LwRun run;
    lw_run_start(&run, flying->world, start * LW_START_STEP, LW_WITH_WIND);
    lw_logbook_repeat(&log, &run, flying->world, flying->replay);
    lw_logbook_close(&log, &run, flight);
}

static LwSortie *fly_sortie(Flying flying, const LwWork *work)
{
    g_autoptr(LwSortie) sortie = lw_sortie_new(lw_count_start_times(&lw_world_get_spec(flying.world)->wind));
    flying.sortie = sortie;
    if (!lw_work_for_each(work, _("Flying without waiting"), sortie->count, fly_one, &flying))
        return NULL;
    lw_sortie_count_clean(sortie);
    return g_steal_pointer(&sortie);
}

LwSortie *lw_blind_sortie(const LwWorld *world, const LwRoute *route, LwFlightExtent extent,
                          const LwWork *work)
{
    g_autoptr(LwTrunk) trunk = lw_trunk_new(world, set_off(world, route, 0, LW_BARE, extent), 0);
    LwSortie *sortie = fly_sortie((Flying){.world = world, .trunk = trunk}, work);
    if (sortie)
        lw_sortie_track_route(sortie, world, route);
    return sortie;
}

LwSortie *lw_blind_repeat_sortie(const LwWorld *world, const LwReplay *replay, const LwWork *work)
{
    LwSortie *sortie = fly_sortie((Flying){.world = world, .replay = replay}, work);
    if (sortie)
        lw_sortie_track_replay(sortie, world, replay, LW_BARE);
    return sortie;
}
