#include "mission/model/replay.h"
#include "sim/geometry.h"

static const LwCapsule near_port = {{8, 10}, true};

static LwWorldSpec open_field(void)
{
    return (LwWorldSpec){.size = {40, 20},
                         .ship = {7, 10},
                         .port = {3, 10},
                         .rules = lw_default_rules,
                         .capsules = &near_port,
                         .capsule_count = 1};
}

static void hold(LwRun *run, const LwWorld *world, LwInput input, int ticks, GArray *log)
{
    LwTickEvents events;
    for (int i = 0; i < ticks; i++) {
        lw_run_step(run, world, input, &events);
        if (log)
            g_array_append_vals(log, events.events, events.count);
    }
}

static void test_clock(void)
{
    LwWorldSpec spec = open_field();
    g_autoptr(LwWorld) world = lw_world_new(&spec);
    LwRun run;
    lw_run_start(&run, world, 0, LW_FULL_GAME);
    hold(&run, world, (LwInput){0}, 576, NULL);
    g_assert_cmpfloat(run.seconds, ==, 9.600025f);
    hold(&run, world, (LwInput){0}, 5125 - 576, NULL);
    g_assert_cmpfloat(run.seconds, ==, 85.42043f);
}

static void test_events_and_pending(void)
{
    LwWorldSpec spec = open_field();
    g_autoptr(LwWorld) world = lw_world_new(&spec);
    g_autoptr(GArray) log = g_array_new(false, false, sizeof(LwEvent));
    LwRun run;
    lw_run_start(&run, world, 0, LW_FULL_GAME);
    hold(&run, world, (LwInput){.hook = true}, 2, log);
    hold(&run, world, (LwInput){0}, 50, log);
    hold(&run, world, (LwInput){.hook = true}, 1, log);
    g_assert_cmpint(lw_run_get_pending(&run, world), ==, LW_PENDING_CAPSULES_OUT);
    while (run.rescued_count == 0 && run.ticks < 600)
        hold(&run, world, (LwInput){.x = -60}, 1, log);

    const LwEventKind kinds[] = {LW_EVENT_HOOKED, LW_EVENT_LET_GO, LW_EVENT_HOOKED, LW_EVENT_RESCUED};
    const int ticks[] = {0, 1, 52, run.ticks - 1};
    g_assert_cmpuint(log->len, ==, G_N_ELEMENTS(kinds));
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        const LwEvent *event = &g_array_index(log, LwEvent, i);
        g_assert_cmpint(event->kind, ==, kinds[i]);
        g_assert_cmpint(event->tick, ==, ticks[i]);
        g_assert_cmpint(event->body, ==, 0);
    }
    g_assert_cmpint(run.outcome, ==, LW_WON);
    g_assert_cmpint(lw_run_get_pending(&run, world), ==, LW_PENDING_NOTHING);
    run.velocity = (LwVec){3, 0};
    g_assert_cmpint(lw_run_get_pending(&run, world), ==, LW_PENDING_TOO_FAST);
    run.ship.at = spec.ship;
    g_assert_cmpint(lw_run_get_pending(&run, world), ==, LW_PENDING_AWAY_FROM_PORT);
}

static void test_shelter(void)
{
    const LwRect building = {6, 7, 7.5f, 9}, bridge = {7.5f, 7, 9, 9}, lee_wall = {7.7f, 11, 12, 12};
    LwWorldSpec spec = open_field();
    spec.wind = lw_default_wind;
    spec.buildings = &building;
    spec.bridges = (const LwRect[]){bridge, lee_wall};
    spec.building_count = 1;
    spec.bridge_count = 2;
    g_autoptr(LwWorld) world = lw_world_new(&spec);
    g_autoptr(GArray) log = g_array_new(false, false, sizeof(LwEvent));
    LwRun run;
    lw_run_start(&run, world, 0, LW_FULL_GAME);
    g_assert_true(lw_run_is_sheltered(&run, world, LW_BODY_SHIP));
    g_assert_false(lw_run_is_sheltered(&run, world, 0));

    hold(&run, world, (LwInput){.hook = true}, 1, NULL);
    hold(&run, world, (LwInput){0}, 380, log);
    g_assert_cmpuint(log->len, ==, 1);
    const LwEvent *hurt = &g_array_index(log, LwEvent, 0);
    g_assert_cmpint(hurt->kind, ==, LW_EVENT_HURT);
    g_assert_cmpint(hurt->cause, ==, LW_CAUSE_WIND);
    g_assert_cmpint(hurt->tick, ==, 367);
    g_assert_cmpfloat_with_epsilon(hurt->at.y, 10.47, 0.01);

    lw_run_start(&run, world, 720, LW_FULL_GAME);
    g_assert_cmpint(lw_run_get_wind(&run, world).toward, ==, LW_NORTH);
    g_assert_false(lw_run_is_sheltered(&run, world, LW_BODY_SHIP));
}

/* The ship has turned north round a corner too soon, and the capsule is about to be dragged into it. */
static LwWorld *start_snag(LwRun *run)
{
    static const LwRect block = {0, 0, 10, 10};
    static const LwCapsule capsule = {{9.2f, 10.9f}, true};
    LwWorld *world = lw_world_new(&(LwWorldSpec){.size = {20, 20},
                                                 .ship = {10.5f, 10.6f},
                                                 .port = {13, 3},
                                                 .rules = lw_default_rules,
                                                 .capsules = &capsule,
                                                 .capsule_count = 1,
                                                 .buildings = &block,
                                                 .building_count = 1});
    lw_run_start(run, world, 0, LW_FULL_GAME);
    hold(run, world, (LwInput){.hook = true}, 1, NULL);
    while (!run->cable_blocked && run->ticks < 100)
        hold(run, world, (LwInput){.y = -100}, 1, NULL);
    g_assert_true(run->cable_blocked);
    return world;
}

static int ticks_to_lose(bool boost)
{
    LwRun run;
    g_autoptr(LwWorld) world = start_snag(&run);
    hold(&run, world, (LwInput){.y = -100, .boost = boost}, 600, NULL);
    g_assert_cmpint(run.outcome, ==, LW_LOST);
    g_assert_cmpint(run.capsules[0].health, ==, 0);
    g_assert_cmpint(run.capsules[0].cause, ==, LW_CAUSE_CONTACT);
    g_assert_cmpint(run.ship.health, ==, 5);
    return run.ticks;
}

static void test_snag(void)
{
    g_assert_cmpint(ticks_to_lose(true), <, ticks_to_lose(false));

    LwRun run;
    g_autoptr(LwWorld) world = start_snag(&run);
    hold(&run, world, (LwInput){.y = 60, .hook = true}, 1, NULL);
    while (lw_distance(run.ship.at, run.capsules[0].at) > 1.35f || run.velocity.y < 0)
        hold(&run, world, (LwInput){.y = 40}, 1, NULL);
    hold(&run, world, (LwInput){0}, 50, NULL);
    hold(&run, world, (LwInput){.hook = true}, 1, NULL);
    g_assert_cmpint(run.towed, ==, 0);
    hold(&run, world, (LwInput){.x = 100}, 50, NULL);
    hold(&run, world, (LwInput){.y = -60}, 400, NULL);
    g_assert_cmpint(run.outcome, ==, LW_WON);
    g_assert_cmpint(run.damage, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sim/run/clock", test_clock);
    g_test_add_func("/sim/run/events-and-pending", test_events_and_pending);
    g_test_add_func("/sim/run/shelter", test_shelter);
    g_test_add_func("/sim/run/snag", test_snag);
    return g_test_run();
}
