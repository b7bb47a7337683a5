#include "balance/validate.h"
#include "players/feats.h"
#include "support/fixtures.h"

/* The one feat, if any, of the waiting pilot's own flight from that start, set off `late` ticks after it. */
static int find_feat(const LwMission *mission, const LwValidation *validation, int start, int late)
{
    g_autoptr(LwReplay) replay =
        lw_replay_copy(validation->flight_sets[LW_PILOT_WAITING]->flights[start].replay);
    replay->wind_start += late;
    g_autoptr(GArray) files = g_array_new(false, false, sizeof(LwReplayFile));
    g_array_append_vals(files, &(LwReplayFile){.path = (char[]){"a.json"}, .replay = replay}, 1);
    LwPlayersRequest request = {mission, validation->world, LW_FULL_GAME, .validation = validation};
    g_autoptr(LwPlayers) players = lw_sum_up_players(files, &request, NULL);
    g_assert_cmpint(players->figures.clean_wins, ==, 1);
    g_assert_cmpuint(players->feats->len, <=, 1);
    return players->feats->len ? (int)g_array_index(players->feats, LwFeat, 0).kind : -1;
}

/* No person here flies better than the pilot, so the pilot's record is made worse. */
static void test_against_the_waiting_pilot(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("long-channel");
    g_autoptr(LwValidation) validation = lw_validate(mission, &(LwValidateOptions){.effort = 1}, NULL);
    LwFlight *flights = validation->flight_sets[LW_PILOT_WAITING]->flights;
    int period = lw_wind_period_ticks(&mission->wind);
    g_assert_cmpint(find_feat(mission, validation, 0, 0), ==, -1);
    g_assert_cmpint(find_feat(mission, validation, 5, 0), ==, -1);

    flights[0].end.seconds += LW_DT;
    flights[5].end.seconds += 1;
    g_assert_cmpint(find_feat(mission, validation, 0, 0), ==, LW_FEAT_BEATS_PAR);
    g_assert_cmpint(find_feat(mission, validation, 0, period), ==, LW_FEAT_BEATS_PAR);
    g_assert_cmpint(find_feat(mission, validation, 5, 0), ==, LW_FEAT_BEATS_PILOT);
    flights[5].end.damage = 1;
    g_assert_cmpint(find_feat(mission, validation, 5, 0), ==, LW_FEAT_UNSOLVED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/feats/against-the-waiting-pilot", test_against_the_waiting_pilot);
    return g_test_run();
}
