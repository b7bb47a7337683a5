#include "common/keyboard.h"
#include "playtest/flight-keys.h"
#include "support/fixtures.h"

enum { TICK = G_USEC_PER_SEC / LW_TICKS_PER_SECOND + 1 };

/* The capsule is within the hook's reach of the start, and the port far from both. */
static LwSession *session_new(void)
{
    g_autoptr(LwMission) mission = lw_test_parse_mission(
        "{\"format\": \"leeward-mission\", \"version\": 1, \"arena\": {\"width\": 400, \"height\": 400},"
        " \"ship\": {\"x\": 200, \"y\": 200}, \"port\": {\"x\": 5, \"y\": 5},"
        " \"capsules\": [{\"x\": 201, \"y\": 200}], \"wind\": {}}");
    return lw_session_new(lw_mission_compile(mission), 0);
}

static void test_ticks_at_sixty_for_any_frame_rate(void)
{
    static const int frame_rates[] = {5, 25, 50, 125, 1000};
    for (size_t i = 0; i < G_N_ELEMENTS(frame_rates); i++) {
        g_autoptr(LwSession) session = session_new();
        lw_session_press(session, LW_CONTROL_RIGHT);
        for (int frame = 0; frame < 10 * frame_rates[i]; frame++)
            lw_session_advance(session, G_USEC_PER_SEC / frame_rates[i]);
        g_assert_cmpint(lw_session_get_run(session)->ticks, ==, 600);
    }
}

static void test_waits_for_the_player_and_rides_out_a_stall(void)
{
    g_autoptr(LwSession) session = session_new();
    lw_session_advance(session, G_USEC_PER_SEC);
    g_assert_cmpint(lw_session_get_run(session)->ticks, ==, 0);
    lw_session_press(session, LW_CONTROL_UP);
    lw_session_advance(session, 60 * G_USEC_PER_SEC);
    g_assert_cmpint(lw_session_get_run(session)->ticks, ==, 15);
    lw_session_pause(session);
    lw_session_advance(session, G_USEC_PER_SEC);
    g_assert_cmpint(lw_session_get_run(session)->ticks, ==, 15);
    g_assert_false(lw_session_is_held(session, LW_CONTROL_UP));
}

static void test_a_hook_press_counts_once(void)
{
    g_autoptr(LwSession) session = session_new();
    lw_session_press(session, LW_CONTROL_HOOK);
    g_assert_cmpint(lw_session_advance(session, 3 * TICK), ==, LW_CUE_HOOKED);
    lw_session_press(session, LW_CONTROL_HOOK);
    g_assert_cmpint(lw_session_advance(session, TICK), ==, LW_CUE_NONE);
    g_assert_cmpint(lw_session_get_run(session)->towed, ==, 0);

    lw_session_release(session, LW_CONTROL_HOOK);
    lw_session_press(session, LW_CONTROL_HOOK);
    lw_session_release(session, LW_CONTROL_HOOK);
    g_assert_cmpint(lw_session_advance(session, TICK), ==, LW_CUE_LET_GO);
}

static void test_warns_of_the_gust(void)
{
    g_autoptr(LwSession) session = session_new();
    lw_session_press(session, LW_CONTROL_BOOST);
    for (int tick = 1; tick <= 600; tick++) {
        LwCue expected = tick == 240 ? LW_CUE_WARNING : tick == 360 ? LW_CUE_GUST : LW_CUE_NONE;
        g_assert_cmpint(lw_session_advance(session, TICK), ==, expected);
    }
}

static void test_its_replay_flies_the_same(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_autoptr(LwSession) session = session_new();
    for (int frame = 0; frame < 3000; frame++) {
        LwControl control = g_rand_int_range(random, 0, LW_CONTROL_COUNT);
        (g_rand_boolean(random) ? lw_session_press : lw_session_release)(session, control);
        lw_session_advance(session, g_rand_int_range(random, 0, 40000));
    }
    const LwRun *flown = lw_session_get_run(session);
    LwRun replayed;
    lw_replay_fly(lw_session_get_replay(session), lw_session_get_world(session), LW_FULL_GAME, &replayed,
                  NULL, NULL);
    g_assert_cmpint(flown->ticks, >, 3000);
    g_assert_cmpint(replayed.ticks, ==, flown->ticks);
    g_assert_cmpfloat(replayed.ship.at.x, ==, flown->ship.at.x);
    g_assert_cmpfloat(replayed.capsules[0].at.y, ==, flown->capsules[0].at.y);
}

static void test_a_head_start_tows_into_a_gust(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    /* In the open, in the channel, and inside a wall. */
    static const LwVec places[] = {{35, 12}, {22, 12}, {22, 10.5f}};
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
        LwWorld *world = lw_mission_compile(mission);
        LwHeadStart start;
        g_assert_true(lw_head_start_plan(&start, world, mission, places[i], 0, NULL));
        g_assert_cmpfloat(start.capsule_at.x, >, start.ship.x);
        g_autoptr(LwSession) session = lw_session_new_ahead(world, &start);
        const LwRun *run = lw_session_get_run(session);
        lw_session_press(session, LW_CONTROL_BOOST);
        while (lw_run_get_wind(run, world).phase != LW_PHASE_GUST)
            lw_session_advance(session, 1000);
        g_assert_cmpint(run->ticks, ==, lw_ticks(mission->wind.warning));
        g_assert_cmpint(run->towed, ==, 0);
        g_assert_cmpint(run->damage, ==, 0);
    }
}

static void test_steering_goes_by_a_keys_place(void)
{
    g_assert_cmpint(lw_control_of_key(GDK_KEY_z, 25), ==, LW_CONTROL_UP);
    g_assert_cmpint(lw_control_of_key(GDK_KEY_Cyrillic_ef, 38), ==, LW_CONTROL_LEFT);
    g_assert_cmpint(lw_control_of_key(GDK_KEY_w, 52), ==, LW_CONTROL_COUNT);
    g_assert_cmpuint(lw_latin_key(GDK_KEY_Cyrillic_ka, 27), ==, GDK_KEY_r);
    g_assert_cmpuint(lw_latin_key(GDK_KEY_M, 47), ==, GDK_KEY_m);
    g_assert_cmpuint(lw_latin_key(GDK_KEY_Cyrillic_softsign, 58), ==, GDK_KEY_m);
    g_assert_cmpuint(lw_latin_key(GDK_KEY_ampersand, 10), ==, GDK_KEY_1);
    g_assert_cmpuint(lw_latin_key(GDK_KEY_comma, 58), ==, GDK_KEY_comma);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/session/sixty-ticks", test_ticks_at_sixty_for_any_frame_rate);
    g_test_add_func("/session/waits-and-stalls", test_waits_for_the_player_and_rides_out_a_stall);
    g_test_add_func("/session/hook-press", test_a_hook_press_counts_once);
    g_test_add_func("/session/warns-of-the-gust", test_warns_of_the_gust);
    g_test_add_func("/session/replay", test_its_replay_flies_the_same);
    g_test_add_func("/session/a-head-start-tows-into-a-gust", test_a_head_start_tows_into_a_gust);
    g_test_add_func("/session/steering-goes-by-a-keys-place", test_steering_goes_by_a_keys_place);
    return g_test_run();
}
