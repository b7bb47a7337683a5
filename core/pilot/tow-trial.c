#include "tow-trial.h"

#include "trunk.h"

enum { TRACK_STEP = 6 };

struct LwTowTrials {
    const LwWorld *world;
    LwRoute route;
    LwTrunk *trunk;
};

/* Fills `route`, which borrows the tow's path. */
static LwBlindFlier hook_up(const LwWorld *world, const LwTow *tow, LwRoute *route)
{
    route->stages[0] = (LwStage){.path = tow->path, .capsule = tow->capsule, .towing = true};
    route->stage_count = 1;
    route->boost = true;
    LwRun run;
    lw_run_start(&run, world, 0, LW_BARE);
    run.ship.at = tow->path->points[0].at;
    run.towed = tow->capsule;
    return lw_blind_flier_new(world, &run, route, LW_FLY_UNTIL_HURT);
}

static LwTowTrial finish(const LwWorld *world, LwBlindFlier *flier, GArray *track)
{
    LwRun *run = &flier->run;
    const LwBody *capsule = &run->capsules[flier->helm.route->stages[0].capsule];
    while (lw_blind_flier_goes_on(flier)) {
        if (track && run->ticks % TRACK_STEP == 0)
            g_array_append_val(track, capsule->at);
        lw_run_step(run, world, lw_blind_flier_steer(flier), NULL);
    }
    if (track)
        g_array_append_val(track, capsule->at);
    return (LwTowTrial){run->damage == 0 && capsule->rescued, run->ticks, run->ship.at, capsule->at};
}

LwTowTrial lw_try_tow_in_still_air(const LwWorld *world, const LwTow *tow, GArray *track)
{
    LwRoute route;
    LwBlindFlier flier = hook_up(world, tow, &route);
    return finish(world, &flier, track);
}

LwTowTrials *lw_tow_trials_new(const LwWorld *world, const LwTow *tow, int delay)
{
    LwTowTrials *trials = g_new(LwTowTrials, 1);
    trials->world = world;
    trials->trunk = lw_trunk_new(world, hook_up(world, tow, &trials->route), delay);
    return trials;
}

void lw_tow_trials_free(LwTowTrials *trials)
{
    lw_trunk_free(trials->trunk);
    g_free(trials);
}

LwTowTrial lw_tow_trials_fly(const LwTowTrials *trials, int start)
{
    LwBlindFlier flier = lw_trunk_branch(trials->trunk, start, NULL);
    return finish(trials->world, &flier, NULL);
}
