#include "tow-trial.h"

#include "shared-start.h"

/* Fills `route`, which borrows the tow's path. */
static LwBlindFlier hook_up(const LwWorld *world, const LwTow *tow, LwConditions conditions, LwRoute *route)
{
    route->stages[0] = (LwStage){.path = tow->path, .capsule = tow->capsule, .towing = true};
    route->stage_count = 1;
    route->boost = true;
    LwRun run;
    lw_run_start(&run, world, 0, conditions);
    run.ship.at = tow->path->points[0].at;
    run.towed = tow->capsule;
    return lw_blind_flier_new(world, &run, route, LW_FLY_UNTIL_HURT);
}

/* Returns whether it is clean. */
static bool finish(const LwWorld *world, LwBlindFlier *flier)
{
    LwRun *run = &flier->run;
    const LwBody *capsule = &run->capsules[flier->helm.route->stages[0].capsule];
    while (lw_blind_flier_goes_on(flier))
        lw_run_step(run, world, lw_blind_flier_steer(flier), NULL);
    return run->damage == 0 && capsule->rescued && flier->helm.status != LW_HELM_STUCK;
}

int lw_try_tow_in_still_air(const LwWorld *world, const LwTow *tow)
{
    LwRoute route;
    LwBlindFlier flier = hook_up(world, tow, LW_BARE, &route);
    return finish(world, &flier) ? flier.run.ticks : 0;
}

LwTowTrial lw_try_tow_in_wind(const LwWorld *world, LwTow *tow, int most_failures, const LwWork *work)
{
    int count = lw_count_start_times(&lw_world_get_spec(world)->wind), failed = 0;
    LwTowTrial trial = {tow, g_new0(bool, count), .failures = count};
    LwRoute route;
    g_autoptr(LwSharedStart) shared_start =
        lw_shared_start_new(world, hook_up(world, tow, LW_WITH_CONSTANT_FIRE, &route));
    float least_progress = INFINITY;
    for (int start = 0; start < count && failed < most_failures && !lw_work_is_cancelled(work); start++) {
        LwBlindFlier flier = lw_shared_start_branch(shared_start, start, NULL);
        trial.ticks -= flier.run.ticks;
        trial.clean[start] = finish(world, &flier);
        trial.ticks += flier.run.ticks;
        trial.failures -= trial.clean[start];
        failed += !trial.clean[start];
        if (!trial.clean[start] && lw_helm_get_progress(&flier.helm) < least_progress) {
            least_progress = lw_helm_get_progress(&flier.helm);
            trial.trouble = flier.run.capsules[tow->capsule].at;
        }
    }
    return trial;
}

void lw_tow_trial_clear(LwTowTrial *trial)
{
    g_clear_pointer(&trial->tow, lw_tow_unref);
    g_free(trial->clean);
    *trial = (LwTowTrial){0};
}
