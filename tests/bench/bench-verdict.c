/* Ticks and whole verdicts against the plain rules, in one run. Each figure is the best of several. */
#include "balance/validate.h"
#include "mission/model/names.h"
#include "plain-rules.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/site.h"
#include "verdict/validation.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { TRIES = 7, REPEATS = 20, MORE_BUILDINGS = 2000, USUAL_STARTS = 96 };

static const char *const samples[] = {"crosswind", "open-sky",   "long-channel", "siege",       "thin-rails",
                                      "detour",    "tall-walls", "wide-second",  "expert-lane", "still-air"};

static double seconds_since(gint64 began)
{
    return (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
}

static void fly_plainly(const LwReplay *replay, const LwWorld *world, LwRun *run)
{
    lw_run_start(run, world, replay->wind_start, LW_FULL_GAME);
    for (guint i = 0; i < replay->rows->len; i++) {
        LwReplayRow row = g_array_index(replay->rows, LwReplayRow, i);
        while (row.ticks-- > 0 && run->outcome == LW_RUNNING)
            lw_plain_step(run, lw_world_get_spec(world), row.input);
    }
}

static double time_flight(const LwMission *mission, const LwReplay *replay, bool plainly)
{
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    double best = INFINITY;
    for (int try = 0; try < TRIES; try++) {
        gint64 began = g_get_monotonic_time();
        LwRun run;
        for (int i = 0; i < REPEATS; i++)
            if (plainly)
                fly_plainly(replay, world, &run);
            else
                lw_replay_fly(replay, world, LW_FULL_GAME, &run, NULL, NULL);
        best = MIN(best, seconds_since(began) / REPEATS);
        g_assert_cmpint(run.outcome, ==, LW_WON);
    }
    return best;
}

static double time_verdict(const LwMission *mission, int tries, LwVerdict *verdict)
{
    double best = INFINITY;
    for (int try = 0; try < tries; try++) {
        gint64 began = g_get_monotonic_time();
        g_autoptr(LwValidation) validation = lw_validate(mission, &(LwValidateOptions){0}, NULL);
        best = MIN(best, seconds_since(began));
        *verdict = validation->verdict;
    }
    return best;
}

/* The city lies east of the level, and can be flown into. A low bridge stands where the south edge was. */
static void add_city(LwMission *mission)
{
    int rows = 40, columns = MORE_BUILDINGS / rows;
    float left = mission->width + 4;
    lw_site_put(mission, LW_KIND_BRIDGE, (LwRect){0, mission->height, mission->width, 8 * (float)rows});
    mission->height = 8 * (float)rows;
    mission->width = left + 4 * (float)columns;
    for (int i = 0; i < MORE_BUILDINGS; i++) {
        int column = i / rows, row = i % rows;
        LwObject *building = lw_mission_add(mission, LW_KIND_BUILDING);
        building->x = left + 4 * (float)column;
        building->y = 1.5f + 8 * (float)row;
        building->width = 1.5f;
        building->height = 5;
    }
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values, int count)
{
    qsort(values, count, sizeof *values, compare);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static void time_samples(void)
{
    enum { COUNT = G_N_ELEMENTS(samples) };
    double gains[COUNT], costs[COUNT];
    printf("%-13s %8s %8s %10s %14s   with %d more buildings\n", "mission", "ns/tick", "x plain",
           "verdict ms", "/96 plain runs", MORE_BUILDINGS);
    for (int i = 0; i < COUNT; i++) {
        g_autoptr(LwMission) mission = lw_test_load_mission(samples[i]);
        g_autoptr(LwReplay) replay = lw_test_load_flight(samples[i]);
        LwVerdict verdict;
        double plain = time_flight(mission, replay, true), fast = time_flight(mission, replay, false);
        double whole = time_verdict(mission, TRIES, &verdict);
        add_city(mission);
        gains[i] = plain / fast;
        costs[i] = whole / (USUAL_STARTS * plain);
        printf("%-13s %8.1f %8.1f %10.1f %14.2f   tick %.2fx, verdict %.2fx\n", samples[i],
               fast * 1e9 / lw_replay_count_ticks(replay), gains[i], whole * 1000, costs[i],
               time_flight(mission, replay, false) / fast, time_verdict(mission, TRIES, &verdict) / whole);
    }
    printf("median: ticks %.1fx the plain rules, a verdict in %.2f of 96 plain runs\n", median(gains, COUNT),
           median(costs, COUNT));
}

static void time_level(const char *name, const LwMission *mission)
{
    LwVerdict verdict;
    double seconds = time_verdict(mission, 1, &verdict);
    printf("%s: %s in %.2f s\n", name, lw_verdict_id(verdict), seconds);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    time_samples();
    for (guint32 seed = 101; seed <= 105; seed++) {
        g_autoptr(LwMission) streets = lw_generate_street_map(seed);
        time_level("street map, 512 by 512", streets);
    }
    g_autoptr(LwMission) city = lw_generate_big_city(20000, 1);
    time_level("20,000 objects", city);
    return 0;
}
