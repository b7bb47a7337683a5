#include "trunk.h"

typedef struct {
    int wind_start;
    int calm_until; /* no gust blows before this tick of the flight */
    int fork;       /* where it branches off, or ON_TRUNK */
} Start;

enum { ON_TRUNK = -1 };

struct LwTrunk {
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
    LwBlindFlier flier = {
        .run = *run, .extent = extent, .longest = lw_longest_flight(&spec->wind), .last_point = G_MAXINT};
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
static int fork_off(LwTrunk *trunk, const LwBlindFlier *flier)
{
    const LwWind *wind = &lw_world_get_spec(trunk->world)->wind;
    bool usual = gust_would_reach(trunk->world, &flier->run, wind->toward);
    bool reversed = gust_would_reach(trunk->world, &flier->run, lw_compass_opposite(wind->toward));
    int tick = flier->run.ticks, forked = 0;
    for (int i = 0; (usual || reversed) && i < trunk->count; i++) {
        Start *start = &trunk->starts[i];
        if (start->fork != ON_TRUNK || tick < start->calm_until)
            continue;
        LwWindState state = lw_wind_at(wind, start->wind_start + tick);
        if (state.phase != LW_PHASE_GUST) {
            start->calm_until = tick + state.ticks_left;
        } else if (state.toward == wind->toward ? usual : reversed) {
            start->fork = (int)trunk->forks->len;
            forked++;
        }
    }
    if (forked > 0)
        g_array_append_vals(trunk->forks, flier, 1);
    return forked;
}

LwTrunk *lw_trunk_new(const LwWorld *world, LwBlindFlier flier, int delay)
{
    int count = lw_count_start_times(&lw_world_get_spec(world)->wind);
    LwTrunk *trunk = g_malloc(sizeof *trunk + count * sizeof(Start));
    *trunk =
        (LwTrunk){.world = world, .forks = g_array_new(false, false, sizeof(LwBlindFlier)), .count = count};
    for (int i = 0; i < count; i++)
        trunk->starts[i] = (Start){.wind_start = i * LW_START_STEP + delay, .fork = ON_TRUNK};
    for (int left = count; left > 0 && lw_blind_flier_goes_on(&flier);) {
        left -= fork_off(trunk, &flier);
        lw_logbook_step(&trunk->log, &flier.run, world, lw_blind_flier_steer(&flier));
    }
    g_array_append_val(trunk->forks, flier);
    return trunk;
}

void lw_trunk_free(LwTrunk *trunk)
{
    lw_logbook_clear(&trunk->log);
    g_array_unref(trunk->forks);
    g_free(trunk);
}

int lw_trunk_get_end(const LwTrunk *trunk)
{
    return g_array_index(trunk->forks, LwBlindFlier, trunk->forks->len - 1).run.ticks;
}

LwBlindFlier lw_trunk_branch(const LwTrunk *trunk, int start, LwLogbook *log)
{
    int fork = trunk->starts[start].fork;
    LwBlindFlier flier =
        g_array_index(trunk->forks, LwBlindFlier, fork == ON_TRUNK ? (int)trunk->forks->len - 1 : fork);
    flier.run.conditions = LW_WITH_WIND;
    lw_run_set_wind_start(&flier.run, trunk->world, trunk->starts[start].wind_start);
    if (log)
        lw_logbook_copy(log, &trunk->log, flier.run.ticks);
    return flier;
}
