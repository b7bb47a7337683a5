#include "shared-start.h"

typedef struct {
    int wind_start;
    int calm_until; /* no gust blows before this tick of the flight */
    int fork;       /* where it branches off, or STILL_SHARED */
} Start;

enum { STILL_SHARED = -1 };

struct LwSharedStart {
    const LwWorld *world;
    LwLogbook log;
    GArray *forks; /* of LwBlindFlier */
    int count;
    Start starts[];
};

LwBlindFlier lw_blind_flier_new(const LwWorld *world, const LwRun *run, const LwRoute *route,
                                LwFlightExtent extent)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    LwBlindFlier flier = {.run = *run, .extent = extent, .longest = lw_longest_flight(&spec->wind)};
    lw_helm_start(&flier.helm, route, spec, run->ship.at);
    return flier;
}

/* A capsule that is hooked on this tick is blown on it too. */
static bool gust_would_reach(const LwWorld *world, const LwRun *run, LwCompass toward)
{
    if (lw_world_is_exposed(world, run->ship.at, toward))
        return true;
    if (run->towed != LW_NO_CAPSULE)
        return lw_world_is_exposed(world, run->capsules[run->towed].at, toward);
    const LwWorldSpec *spec = lw_world_get_spec(world);
    for (int i = 0; i < spec->capsule_count; i++)
        if (lw_distance(run->capsules[i].at, run->ship.at) <= spec->rules.hook_range &&
            lw_world_is_exposed(world, run->capsules[i].at, toward))
            return true;
    return false;
}

/* Branches off the start times whose gust comes on this tick, and returns how many they are. */
static int fork_off(LwSharedStart *shared_start, const LwBlindFlier *flier)
{
    const LwWind *wind = &lw_world_get_spec(shared_start->world)->wind;
    bool usual = gust_would_reach(shared_start->world, &flier->run, wind->toward);
    bool reversed = gust_would_reach(shared_start->world, &flier->run, lw_compass_opposite(wind->toward));
    int tick = flier->run.ticks, forked = 0;
    for (int i = 0; (usual || reversed) && i < shared_start->count; i++) {
        Start *start = &shared_start->starts[i];
        if (start->fork != STILL_SHARED || tick < start->calm_until)
            continue;
        LwWindState state = lw_wind_at(wind, start->wind_start + tick);
        if (state.phase != LW_PHASE_GUST) {
            start->calm_until = tick + state.ticks_left;
        } else if (state.toward == wind->toward ? usual : reversed) {
            start->fork = (int)shared_start->forks->len;
            forked++;
        }
    }
    if (forked > 0)
        g_array_append_vals(shared_start->forks, flier, 1);
    return forked;
}

LwSharedStart *lw_shared_start_new(const LwWorld *world, LwBlindFlier flier)
{
    int count = lw_count_start_times(&lw_world_get_spec(world)->wind);
    LwSharedStart *shared_start = g_malloc(sizeof *shared_start + count * sizeof(Start));
    *shared_start = (LwSharedStart){
        .world = world, .forks = g_array_new(false, false, sizeof(LwBlindFlier)), .count = count};
    for (int i = 0; i < count; i++)
        shared_start->starts[i] = (Start){.wind_start = i * LW_START_STEP, .fork = STILL_SHARED};
    for (int left = count; left > 0 && lw_blind_flier_goes_on(&flier);) {
        left -= fork_off(shared_start, &flier);
        lw_logbook_step(&shared_start->log, &flier.run, world, lw_blind_flier_steer(&flier));
    }
    g_array_append_val(shared_start->forks, flier);
    return shared_start;
}

void lw_shared_start_free(LwSharedStart *shared_start)
{
    lw_logbook_clear(&shared_start->log);
    g_array_unref(shared_start->forks);
    g_free(shared_start);
}

LwBlindFlier lw_shared_start_branch(const LwSharedStart *shared_start, int start, LwLogbook *log)
{
    int fork = shared_start->starts[start].fork;
    LwBlindFlier flier = g_array_index(shared_start->forks, LwBlindFlier,
                                       fork == STILL_SHARED ? (int)shared_start->forks->len - 1 : fork);
    flier.run.conditions = LW_UNARMED;
    lw_run_set_wind_start(&flier.run, shared_start->world, shared_start->starts[start].wind_start);
    if (log)
        lw_logbook_copy(log, &shared_start->log, flier.run.ticks);
    return flier;
}
