#include "blind.h"

#include "helm.h"
#include "logbook.h"
#include "tracks.h"

#include <glib/gi18n.h>

enum { TRACK_STEP = 6 };

LwTowTrial lw_blind_try_tow(const LwWorld *world, const LwTow *tow, int wind_start, LwConditions conditions,
                            GArray *track)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    LwRun run;
    lw_run_start(&run, world, wind_start, conditions);
    run.ship.at = tow->path->points[0].at;
    run.towed = tow->capsule;
    const LwBody *capsule = &run.capsules[tow->capsule];

    LwRoute route;
    route.stages[0] = (LwStage){.path = tow->path, .capsule = tow->capsule, .towing = true};
    route.stage_count = 1;
    route.boost = true;
    LwHelm helm;
    lw_helm_start(&helm, &route, spec, run.ship.at);
    int longest = lw_longest_flight(&spec->wind);
    while (helm.status == LW_HELM_FLYING && run.damage == 0 && run.outcome == LW_RUNNING &&
           run.ticks < longest) {
        if (track && run.ticks % TRACK_STEP == 0)
            g_array_append_val(track, capsule->at);
        LwShipView ship = lw_ship_view(&run);
        lw_run_step(&run, world, lw_helm_steer(&helm, &ship), NULL);
    }
    if (track)
        g_array_append_val(track, capsule->at);
    return (LwTowTrial){run.damage == 0 && capsule->rescued, run.ticks, run.ship.at, capsule->at};
}

void lw_blind_fly(const LwWorld *world, const LwRoute *route, int wind_start, LwConditions conditions,
                  LwFlight *flight)
{
    LwRun run;
    lw_run_start(&run, world, wind_start, conditions);
    LwHelm helm;
    lw_helm_start(&helm, route, lw_world_get_spec(world), run.ship.at);
    LwLogbook log = {0};
    int longest = lw_longest_flight(&lw_world_get_spec(world)->wind);
    while (helm.status == LW_HELM_FLYING && run.outcome == LW_RUNNING && run.ticks < longest) {
        LwShipView ship = lw_ship_view(&run);
        lw_logbook_step(&log, &run, world, lw_helm_steer(&helm, &ship));
    }
    lw_logbook_close(&log, &run, flight);
}

void lw_blind_repeat(const LwWorld *world, const LwReplay *replay, int wind_start, int idle_ticks,
                     LwConditions conditions, LwFlight *flight)
{
    LwRun run;
    lw_run_start(&run, world, wind_start, conditions);
    LwLogbook log = {0};
    for (int i = -1; i < (int)replay->rows->len; i++) {
        LwReplayRow row =
            i < 0 ? (LwReplayRow){.ticks = idle_ticks} : g_array_index(replay->rows, LwReplayRow, i);
        for (int tick = 0; tick < row.ticks && run.outcome == LW_RUNNING; tick++)
            lw_logbook_step(&log, &run, world, row.input);
    }
    lw_logbook_close(&log, &run, flight);
}

typedef struct {
    const LwWorld *world;
    const LwRoute *route;
    const LwReplay *replay; /* if there is no route */
    LwSortie *sortie;
} Flying;

static void fly_one(int index, void *data)
{
    const Flying *flying = data;
    LwFlight *flight = &flying->sortie->flights[index];
    if (flying->route)
        lw_blind_fly(flying->world, flying->route, index * LW_START_STEP, LW_WITH_WIND, flight);
    else
        lw_blind_repeat(flying->world, flying->replay, index * LW_START_STEP, 0, LW_WITH_WIND, flight);
}

static LwSortie *fly_sortie(Flying flying, const LwWork *work)
{
    g_autoptr(LwSortie) sortie = lw_sortie_new(lw_count_start_times(&lw_world_get_spec(flying.world)->wind));
    flying.sortie = sortie;
    if (!lw_work_for_each(work, _("Flying without waiting"), sortie->count, fly_one, &flying))
        return NULL;
    lw_sortie_count_clean(sortie);
    if (flying.route)
        lw_sortie_track_route(sortie, flying.world, flying.route);
    else
        lw_sortie_track_replay(sortie, flying.world, flying.replay, LW_BARE);
    return g_steal_pointer(&sortie);
}

LwSortie *lw_blind_sortie(const LwWorld *world, const LwRoute *route, const LwWork *work)
{
    return fly_sortie((Flying){.world = world, .route = route}, work);
}

LwSortie *lw_blind_repeat_sortie(const LwWorld *world, const LwReplay *replay, const LwWork *work)
{
    return fly_sortie((Flying){.world = world, .replay = replay}, work);
}
