#include "tow-trial.h"

#include "shared-start.h"

enum { TRACK_STEP = 6 };

struct LwTowTrials {
    const LwWorld *world;
    LwRoute route;
    LwBlindFlier entry;          /* to the stretch */
    LwSharedStart *shared_start; /* from there; NULL before the first trial */
    int delay;
    gint64 ticks;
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
    bool through =
        (capsule->rescued && flier->helm.status != LW_HELM_STUCK) || flier->helm.point > flier->last_point;
    return (LwTowTrial){run->damage == 0 && through, run->ticks, lw_helm_get_progress(&flier->helm),
                        .capsule = capsule->at};
}

LwTowTrial lw_try_tow_in_still_air(const LwWorld *world, const LwTow *tow, GArray *track)
{
    LwRoute route;
    LwBlindFlier flier = hook_up(world, tow, &route);
    return finish(world, &flier, track);
}

static int last_point_within(const LwPath *path, float distance)
{
    int point = 0;
    while (point + 1 < path->count && path->points[point + 1].distance <= distance)
        point++;
    return point;
}

LwTowTrials *lw_tow_trials_new(const LwWorld *world, const LwTow *tow, LwStretch stretch)
{
    LwTowTrials *trials = g_new0(LwTowTrials, 1);
    trials->world = world;
    trials->entry = hook_up(world, tow, &trials->route);
    trials->entry.last_point = last_point_within(tow->path, stretch.from);
    trials->ticks = finish(world, &trials->entry, NULL).ticks;
    trials->entry.last_point = last_point_within(tow->path, stretch.to);
    return trials;
}

void lw_tow_trials_free(LwTowTrials *trials)
{
    g_clear_pointer(&trials->shared_start, lw_shared_start_free);
    g_free(trials);
}

LwTowTrial lw_tow_trials_fly(LwTowTrials *trials, int start, int delay)
{
    if (!trials->shared_start || delay != trials->delay) {
        g_clear_pointer(&trials->shared_start, lw_shared_start_free);
        trials->shared_start = lw_shared_start_new(trials->world, trials->entry, delay);
        trials->delay = delay;
        trials->ticks += lw_shared_start_get_end(trials->shared_start) - trials->entry.run.ticks;
    }
    LwBlindFlier flier = lw_shared_start_branch(trials->shared_start, start, NULL);
    trials->ticks -= flier.run.ticks;
    LwTowTrial trial = finish(trials->world, &flier, NULL);
    trials->ticks += trial.ticks;
    trial.start = start;
    trial.delay = delay;
    return trial;
}

gint64 lw_tow_trials_count_ticks(const LwTowTrials *trials)
{
    return trials->ticks;
}
