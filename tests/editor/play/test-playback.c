#include "support/fixtures.h"
#include "workspace/playback.h"

static void compare_with_seek(const LwRun *flown, G_GNUC_UNUSED const LwTickEvents *events, void *recording)
{
    LwRun sought;
    lw_recording_seek(recording, flown->ticks, &sought);
    g_assert_cmpint(sought.ticks, ==, flown->ticks);
    g_assert_cmpint(sought.towed, ==, flown->towed);
    g_assert_cmpfloat(sought.ship.at.x, ==, flown->ship.at.x);
    g_assert_cmpfloat(sought.ship.at.y, ==, flown->ship.at.y);
    g_assert_cmpfloat(sought.capsules[0].at.y, ==, flown->capsules[0].at.y);
    g_assert_cmpint(sought.shells[0].life, ==, flown->shells[0].life);
}

static void test_seeking_matches_flying(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("siege");
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(LwReplay) replay = lw_test_load_flight("siege");
    g_autoptr(LwRecording) recording = lw_recording_new(world, replay, LW_FULL_GAME);
    LwRun end, beyond;
    lw_replay_fly(replay, world, LW_FULL_GAME, &end, compare_with_seek, recording);
    lw_recording_seek(recording, end.ticks + 1000, &beyond);
    g_assert_cmpint(beyond.outcome, ==, LW_WON);
    g_assert_cmpint(beyond.ticks, ==, end.ticks);
}

static LwPlayback *playback_of_crosswind(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    g_autoptr(LwReplay) replay = lw_test_load_flight("crosswind");
    LwPlayback *playback = lw_playback_new();
    lw_playback_begin_takes(playback, lw_mission_compile(mission));
    lw_playback_add_take(playback, "Someone", NULL, LW_PILOT_COUNT, replay, LW_FULL_GAME);
    return playback;
}

static void test_plays_at_its_speed_and_stops_at_the_end(void)
{
    g_autoptr(LwPlayback) playback = playback_of_crosswind();
    lw_playback_advance(playback, 1);
    g_assert_cmpfloat(lw_playback_get_position(playback), ==, 0);

    lw_playback_set_playing(playback, true);
    lw_playback_set_speed(playback, 0.25);
    lw_playback_advance(playback, 2);
    g_assert_cmpfloat(lw_playback_get_position(playback), ==, 30);

    lw_playback_advance(playback, 1e6);
    g_assert_cmpfloat(lw_playback_get_position(playback), ==, lw_playback_get_length(playback));
    g_assert_false(lw_playback_is_playing(playback));
    lw_playback_set_playing(playback, true);
    g_assert_cmpfloat(lw_playback_get_position(playback), ==, 0);
}

static void test_steps_and_jumps(void)
{
    g_autoptr(LwPlayback) playback = playback_of_crosswind();
    lw_playback_seek(playback, 10.6);
    lw_playback_step(playback, 1);
    g_assert_cmpfloat(lw_playback_get_position(playback), ==, 11);

    const LwRecording *recording = lw_playback_get_take(playback, 0)->recording;
    LwRun run;
    lw_playback_jump_to_event(playback, true);
    int hooked_at = (int)lw_playback_get_position(playback);
    lw_recording_seek(recording, hooked_at, &run);
    g_assert_cmpint(run.towed, !=, LW_NO_CAPSULE);
    lw_recording_seek(recording, hooked_at - 1, &run);
    g_assert_cmpint(run.towed, ==, LW_NO_CAPSULE);

    lw_playback_jump_to_event(playback, true);
    lw_playback_jump_to_event(playback, false);
    g_assert_cmpfloat(lw_playback_get_position(playback), ==, hooked_at);
}

static void test_an_edit_drops_takes_but_keeps_a_scrubbed_wind(void)
{
    g_autoptr(LwPlayback) playback = playback_of_crosswind();
    lw_playback_show_wind(playback, &lw_default_wind);
    g_assert_cmpint(lw_playback_count_takes(playback), ==, 0);
    g_assert_false(lw_playback_is_engaged(playback));

    lw_playback_set_playing(playback, true);
    lw_playback_advance(playback, 24 + 19);
    lw_playback_show_wind(playback, &lw_default_wind);
    g_assert_cmpint(lw_playback_get_wind_state(playback).phase, ==, LW_PHASE_GUST);
    g_assert_cmpint(lw_playback_get_wind_state(playback).toward, ==, LW_NORTH);

    lw_playback_show_wind(playback, &(LwWind){.blows = false});
    lw_playback_set_playing(playback, true);
    g_assert_false(lw_playback_is_playing(playback));
    g_assert_false(lw_playback_is_engaged(playback));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/playback/seeking-matches-flying", test_seeking_matches_flying);
    g_test_add_func("/playback/speed-and-end", test_plays_at_its_speed_and_stops_at_the_end);
    g_test_add_func("/playback/steps-and-jumps", test_steps_and_jumps);
    g_test_add_func("/playback/edits", test_an_edit_drops_takes_but_keeps_a_scrubbed_wind);
    return g_test_run();
}
