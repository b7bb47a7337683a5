#include "waiting.h"

#include "logbook.h"
#include "manoeuvre.h"

/* In cable lengths: how far past the trouble a manoeuvre has to get for that to be behind it. */
static const float WELL_PAST = 0.7f, JUST_PAST = 0.5f;

enum { MEMORY_STEP = 10, MEMORIES = 256, SHELTER_TRIES = 3, LEAD_TICKS = 12 };
enum { OBVIOUS_BUDGET = 20000, BUDGET_PER_EFFORT = 250000, BUDGET_PER_TICK = 12 };

/* In ticks: how long before the trouble to act, and for how long. */
static const int lead_times[] = {10, 25, 40, 60, 90, 130, 180, 250, 350, 500, 700, 1000, 1500, 2200};
static const int durations[] = {10, 20, 35, 55, 80, 120, 170, 240, 330, 450, 600, 800, 1100};

typedef struct {
    const LwWorld *world;
    const LwWorldSpec *spec;
    GCancellable *cancellable;
    LwFlier flier;
    LwFlier *memories; /* a ring: how things stood every MEMORY_STEP ticks */
    LwLogbook log;
    int longest;   /* of a flight, in ticks */
    gint64 budget; /* ticks left to fly in thought */
    float to_pass; /* the progress at which the trouble is behind it */
} Pilot;

typedef struct {
    int from, until; /* in ticks run */
    LwCompass toward;
} Gust;

static bool in_trouble(const Pilot *pilot, const LwFlier *flier)
{
    return flier->run.damage > 0 || (flier->helm.status != LW_HELM_FLYING && flier->run.outcome != LW_WON) ||
           flier->run.ticks >= pilot->longest;
}

static void fly_tick(Pilot *pilot)
{
    LwFlier *flier = &pilot->flier;
    if (flier->run.ticks % MEMORY_STEP == 0)
        pilot->memories[flier->run.ticks / MEMORY_STEP % MEMORIES] = *flier;
    lw_logbook_step(&pilot->log, &flier->run, pilot->world, lw_flier_steer(flier, pilot->world));
}

/* How things last stood at or before `tick`, or NULL if that is forgotten or was in mid-manoeuvre. */
static const LwFlier *recall(const Pilot *pilot, int tick)
{
    int index = CLAMP(tick, 0, pilot->flier.run.ticks - 1) / MEMORY_STEP;
    const LwFlier *memory = &pilot->memories[index % MEMORIES];
    bool begun = memory->manoeuvre.kind != LW_MANOEUVRE_NONE && memory->manoeuvre.from < memory->run.ticks;
    return memory->run.ticks == index * MEMORY_STEP && !begun ? memory : NULL;
}

static void turn_back(Pilot *pilot, const LwFlier *memory, LwManoeuvre manoeuvre)
{
    pilot->flier = *memory;
    pilot->flier.manoeuvre = manoeuvre;
    lw_logbook_rewind(&pilot->log, memory->run.ticks);
}

/* Flies the manoeuvre in thought, and adopts it if it gets past the trouble. */
static bool try_manoeuvre(Pilot *pilot, LwManoeuvre manoeuvre)
{
    const LwFlier *memory = recall(pilot, manoeuvre.from);
    if (!memory || pilot->budget <= 0 || manoeuvre.until <= manoeuvre.from)
        return false;
    LwFlier trial = *memory;
    trial.manoeuvre = manoeuvre;
    while (!in_trouble(pilot, &trial) && trial.run.outcome == LW_RUNNING &&
           (trial.manoeuvre.kind != LW_MANOEUVRE_NONE || lw_helm_get_progress(&trial.helm) < pilot->to_pass))
        lw_run_step(&trial.run, pilot->world, lw_flier_steer(&trial, pilot->world), NULL);
    pilot->budget -= trial.run.ticks - memory->run.ticks + 1;
    if (in_trouble(pilot, &trial))
        return false;
    turn_back(pilot, memory, manoeuvre);
    return true;
}

/* The gust that is blowing, or else the last one. Returns false if there has been none. */
static bool find_last_gust(const Pilot *pilot, Gust *gust)
{
    const LwWind *wind = &pilot->spec->wind;
    const LwRun *run = &pilot->flier.run;
    if (!wind->blows || !(run->conditions & LW_WITH_WIND))
        return false;
    int tick = run->ticks - 1, cycle = lw_wind_cycle_ticks(wind);
    LwWindState state = lw_wind_at(wind, run->wind_start + tick);
    *gust =
        (Gust){tick - state.tick_in_cycle + lw_ticks(wind->calm) + lw_ticks(wind->warning), 0, state.toward};
    if (gust->from > tick) {
        gust->from -= cycle;
        gust->toward = wind->reverses ? lw_compass_opposite(state.toward) : state.toward;
    }
    gust->until = gust->from + lw_ticks(wind->gust);
    return gust->until > 0;
}

static bool capsule_is_exposed(const Pilot *pilot, const LwFlier *memory, const Gust *gust)
{
    const LwRun *run = &memory->run;
    return run->towed != LW_NO_CAPSULE &&
           lw_world_is_exposed(pilot->world, run->capsules[run->towed].at, gust->toward);
}

/* Shelter further back than a gust is long costs more time than letting go does. */
static bool wait_in_shelter(Pilot *pilot, const Gust *gust)
{
    int now = pilot->flier.run.ticks, earliest = MAX(0, now - (gust->until - gust->from) - MEMORY_STEP * 6);
    int stopping = lw_ticks(lw_top_speed(&pilot->spec->rules, true) / (2 * pilot->spec->rules.acceleration));
    for (int tick = now - MEMORY_STEP, tries = 0; tick >= earliest && tries < SHELTER_TRIES;
         tick -= MEMORY_STEP) {
        const LwFlier *here = recall(pilot, tick), *stopped = recall(pilot, tick + stopping + MEMORY_STEP);
        if (!here || !stopped || capsule_is_exposed(pilot, here, gust) ||
            capsule_is_exposed(pilot, stopped, gust))
            continue;
        /* The first moments of setting off are still in shelter. */
        int lead = tries++ == 0 ? LEAD_TICKS : 0;
        if (try_manoeuvre(pilot, (LwManoeuvre){LW_MANOEUVRE_HOLD, here->run.ticks, gust->until - lead, 0}))
            return true;
    }
    return false;
}

static bool let_go_for_gust(Pilot *pilot, const Gust *gust)
{
    int now = pilot->flier.run.ticks, first = MAX(gust->from, 0);
    for (guint i = 0; i < G_N_ELEMENTS(lead_times); i++) {
        int from = MAX(MIN(now, gust->until) - lead_times[i], first);
        /* A hurt that comes this soon was on its way from the gust's first tick. */
        if (from - first < 2 * MEMORY_STEP)
            from = first;
        if (try_manoeuvre(pilot, (LwManoeuvre){LW_MANOEUVRE_LET_GO, from, gust->until, 0}))
            return true;
        if (from == first)
            break;
    }
    for (guint i = 0; i < G_N_ELEMENTS(lead_times) / 2; i++)
        if (try_manoeuvre(pilot,
                          (LwManoeuvre){LW_MANOEUVRE_LET_GO, MAX(first - lead_times[i], 0), gust->until, 0}))
            return true;
    return false;
}

static bool try_timing(Pilot *pilot, int lead_time, int duration, bool dodge)
{
    int from = MAX(0, pilot->flier.run.ticks - lead_time);
    const LwFlier *memory = recall(pilot, from);
    LwManoeuvre manoeuvre = {LW_MANOEUVRE_HOLD, from, from + duration, 0};
    if (!memory)
        return false;
    if (try_manoeuvre(pilot, manoeuvre))
        return true;
    const LwRules *rules = &pilot->spec->rules;
    manoeuvre.kind = LW_MANOEUVRE_LET_GO;
    if (memory->run.towed != LW_NO_CAPSULE && duration > lw_ticks(rules->reconnect_time) &&
        try_manoeuvre(pilot, manoeuvre))
        return true;
    manoeuvre.kind = LW_MANOEUVRE_SIDESTEP;
    static const float sides[] = {1.3f, -1.3f, 2.6f, -2.6f};
    for (guint i = 0;
         dodge && duration < 4 * lead_time && 2 * duration > lead_time && i < G_N_ELEMENTS(sides); i++) {
        manoeuvre.side = sides[i] * (rules->capsule_radius + rules->shell_radius);
        if (try_manoeuvre(pilot, manoeuvre))
            return true;
    }
    return false;
}

/* Tries the short and the late first. */
static bool search_timings(Pilot *pilot)
{
    bool dodge = pilot->spec->turret_count > 0;
    int leads = G_N_ELEMENTS(lead_times), lengths = G_N_ELEMENTS(durations);
    for (int rank = 0; rank < leads / 2 + lengths; rank++)
        for (int lead = 0; lead < leads && pilot->budget > 0; lead++) {
            int length = rank - lead / 2;
            bool before_start = lead > 0 && lead_times[lead - 1] >= pilot->flier.run.ticks;
            if (length >= 0 && length < lengths && !before_start &&
                try_timing(pilot, lead_times[lead], durations[length], dodge))
                return true;
        }
    return false;
}

/* Where no one manoeuvre serves, a different arrival may let one. */
static bool start_afresh(Pilot *pilot, GRand *chance)
{
    for (guint try = 0; try < G_N_ELEMENTS(lead_times); try++) {
        int from = MAX(0, pilot->flier.run.ticks - g_rand_int_range(chance, 60, 900));
        const LwFlier *memory = recall(pilot, from);
        if (memory) {
            pilot->budget -= pilot->flier.run.ticks - from;
            turn_back(pilot, memory,
                      (LwManoeuvre){LW_MANOEUVRE_HOLD, from, from + g_rand_int_range(chance, 5, 500), 0});
            return true;
        }
    }
    return false;
}

static bool hit_by_gun(const LwRun *run)
{
    for (int i = 0; i < LW_MAX_CAPSULES; i++)
        if (run->capsules[i].cause >= LW_CAUSE_SHELL)
            return true;
    return run->ship.cause >= LW_CAUSE_SHELL;
}

static bool think_again(Pilot *pilot)
{
    pilot->to_pass = lw_helm_get_progress(&pilot->flier.helm) + pilot->spec->rules.cable_length * WELL_PAST;
    Gust gust;
    bool blown = !hit_by_gun(&pilot->flier.run) && find_last_gust(pilot, &gust);
    if (blown && (wait_in_shelter(pilot, &gust) || let_go_for_gust(pilot, &gust)))
        return true;
    /* With short calms, any step forward is worth having. */
    pilot->to_pass = lw_helm_get_progress(&pilot->flier.helm) + 1e-3f;
    if (blown && let_go_for_gust(pilot, &gust))
        return true;
    pilot->to_pass += pilot->spec->rules.cable_length * JUST_PAST;
    return search_timings(pilot);
}

static float route_length(const LwRoute *route)
{
    float length = 0;
    for (int i = 0; i < route->stage_count; i++)
        length += lw_path_get_end(route->stages[i].path)->distance;
    return length;
}

static void fly_cleanly(Pilot *pilot)
{
    LwFlier *flier = &pilot->flier;
    bool can_vary =
        (pilot->spec->wind.blows && flier->run.conditions & LW_WITH_WIND) || lw_has_guns(pilot->spec);
    g_autoptr(GRand) chance = NULL;
    while (flier->run.outcome != LW_WON || flier->run.damage > 0) {
        if (!in_trouble(pilot, flier)) {
            fly_tick(pilot);
            continue;
        }
        if (!can_vary || flier->helm.status == LW_HELM_FINISHED ||
            g_cancellable_is_cancelled(pilot->cancellable))
            return;
        if (think_again(pilot))
            continue;
        if (!chance)
            chance = g_rand_new_with_seed((guint32)flier->run.wind_start);
        if (pilot->budget <= 0 || !start_afresh(pilot, chance))
            return;
    }
}

gint64 lw_waiting_fly(const LwWorld *world, const LwRoute *route, int wind_start, LwConditions conditions,
                      int effort, GCancellable *cancellable, LwFlight *flight)
{
    g_autofree LwFlier *memories = g_new(LwFlier, MEMORIES);
    Pilot pilot = {
        .world = world, .spec = lw_world_get_spec(world), .cancellable = cancellable, .memories = memories};
    pilot.longest = lw_longest_flight(&pilot.spec->wind);
    double ticks = lw_min(route_length(route) / lw_top_speed(&pilot.spec->rules, true) * LW_TICKS_PER_SECOND,
                          (float)pilot.longest);
    gint64 budget = pilot.budget =
        OBVIOUS_BUDGET + (gint64)(2 * ticks + effort * (BUDGET_PER_EFFORT + BUDGET_PER_TICK * ticks));
    LwFlier *flier = &pilot.flier;
    lw_flier_start(flier, world, route, wind_start, conditions);
    fly_cleanly(&pilot);
    while (flier->run.outcome == LW_RUNNING && flier->helm.status == LW_HELM_FLYING &&
           flier->run.ticks < pilot.longest)
        fly_tick(&pilot);
    lw_logbook_close(&pilot.log, &flier->run, flight);
    return flier->run.ticks + budget - pilot.budget;
}
