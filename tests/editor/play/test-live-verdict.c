#include "support/fixtures.h"
#include "workspace/live-verdict.h"

static const LwValidation *await_current(LwLiveVerdict *live)
{
    while (!lw_live_verdict_is_current(live) || lw_live_verdict_is_hunting(live))
        g_main_context_iteration(NULL, true);
    return lw_live_verdict_get_current(live);
}

static void test_goes_stale_at_once(void)
{
    g_autoptr(LwLiveVerdict) live = lw_live_verdict_new();
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    lw_live_verdict_set_mission(live, mission);
    g_assert_cmpint(await_current(live)->verdict, ==, LW_VERDICT_PROVED);

    mission->wind.blows = false;
    lw_live_verdict_set_mission(live, mission);
    g_assert_null(lw_live_verdict_get_current(live));
    g_assert_cmpint(lw_live_verdict_get_validation(live)->verdict, ==, LW_VERDICT_PROVED);
    g_assert_cmpint(await_current(live)->verdict, ==, LW_VERDICT_WINNABLE);
}

typedef struct {
    LwMission *mission;
    int stale_answers;
} Drag;

static void check_answer(Drag *drag, LwLiveVerdict *live)
{
    const LwValidation *validation = lw_live_verdict_get_validation(live);
    bool is_about_now = lw_world_get_spec(validation->world)->wind.speed == drag->mission->wind.speed;
    g_assert_cmpint(lw_live_verdict_is_current(live) || lw_live_verdict_is_refining(live), ==, is_about_now);
    drag->stale_answers += !is_about_now;
}

static void test_answers_during_a_drag(void)
{
    g_autoptr(LwLiveVerdict) live = lw_live_verdict_new();
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    Drag drag = {mission, 0};
    g_signal_connect_swapped(live, "changed", G_CALLBACK(check_answer), &drag);
    lw_live_verdict_set_mission(live, mission);
    while (drag.stale_answers < 2) {
        mission->wind.speed += 1e-5f;
        lw_live_verdict_set_mission(live, mission);
        g_usleep(2000);
        g_main_context_iteration(NULL, false);
    }
    g_assert_cmpfloat(lw_world_get_spec(await_current(live)->world)->wind.speed, ==, mission->wind.speed);
}

static void count(int *calls)
{
    ++*calls;
}

static void test_no_change_restarts_nothing(void)
{
    g_autoptr(LwLiveVerdict) live = lw_live_verdict_new();
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    int cancelled = 0;
    g_signal_connect_swapped(lw_live_verdict_get_job(live), "cancelled", G_CALLBACK(count), &cancelled);
    lw_live_verdict_set_mission(live, mission);
    lw_live_verdict_set_mission(live, mission);
    g_assert_cmpint(cancelled, ==, 0);
    mission->wind.speed += 1;
    lw_live_verdict_set_mission(live, mission);
    g_assert_cmpint(cancelled, ==, 1);
    await_current(live);
}

static void test_says_why_it_cannot_fly(void)
{
    g_autoptr(LwLiveVerdict) live = lw_live_verdict_new();
    g_autoptr(LwMission) mission = lw_mission_new(20, 20);
    lw_live_verdict_set_mission(live, mission);
    g_assert_null(await_current(live));
    g_assert_nonnull(strstr(lw_live_verdict_get_refusal(live), "ship"));
}

static void test_hunts_deeper_until_the_next_edit(void)
{
    g_autoptr(LwLiveVerdict) live = lw_live_verdict_new();
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    lw_live_verdict_set_mission(live, mission);
    await_current(live);

    lw_live_verdict_hunt(live, 2);
    lw_job_cancel(lw_live_verdict_get_job(live));
    g_assert_nonnull(lw_live_verdict_get_current(live));
    g_assert_cmpint(lw_live_verdict_get_effort(live), ==, 1);

    lw_live_verdict_hunt(live, 2);
    await_current(live);
    g_assert_cmpint(lw_live_verdict_get_effort(live), ==, 2);

    lw_live_verdict_hunt(live, 64);
    mission->wind.speed += 1;
    lw_live_verdict_set_mission(live, mission);
    g_assert_false(lw_live_verdict_is_hunting(live));
    await_current(live);
    g_assert_cmpint(lw_live_verdict_get_effort(live), ==, 1);
}

static void test_undo_is_answered_at_once(void)
{
    g_autoptr(LwLiveVerdict) live = lw_live_verdict_new();
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    lw_live_verdict_set_mission(live, mission);
    const LwValidation *windy = await_current(live);
    mission->wind.blows = false;
    lw_live_verdict_set_mission(live, mission);
    const LwValidation *still = await_current(live);

    for (int i = 0; i < 3; i++) {
        mission->wind.speed += 1;
        lw_live_verdict_set_mission(live, mission);
        g_assert_false(lw_live_verdict_is_current(live));
        mission->wind.speed -= 1;
        mission->wind.blows = !mission->wind.blows;
        lw_live_verdict_set_mission(live, mission);
        g_assert_true(lw_live_verdict_get_current(live) == (mission->wind.blows ? windy : still));
        g_assert_false(lw_job_is_running(lw_live_verdict_get_job(live)));
    }
}

/* The edits never pause, so no deeper answer can come first. */
static void test_gates_come_before_any_flight(void)
{
    g_autoptr(LwLiveVerdict) live = lw_live_verdict_new();
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    lw_live_verdict_set_mission(live, mission);
    while (!lw_live_verdict_get_survey(live)) {
        mission->wind.speed += 1e-6f;
        lw_live_verdict_set_mission(live, mission);
        g_main_context_iteration(NULL, false);
    }
    g_assert_null(lw_live_verdict_get_validation(live));
    g_assert_cmpuint(lw_live_verdict_get_survey(live)->proof->gated, ==, 7);
    await_current(live);
    g_assert_null(lw_live_verdict_get_survey(live));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/live-verdict/goes-stale-at-once", test_goes_stale_at_once);
    g_test_add_func("/live-verdict/answers-during-a-drag", test_answers_during_a_drag);
    g_test_add_func("/live-verdict/no-change-restarts-nothing", test_no_change_restarts_nothing);
    g_test_add_func("/live-verdict/says-why-it-cannot-fly", test_says_why_it_cannot_fly);
    g_test_add_func("/live-verdict/hunts-deeper-until-the-next-edit", test_hunts_deeper_until_the_next_edit);
    g_test_add_func("/live-verdict/undo-is-answered-at-once", test_undo_is_answered_at_once);
    g_test_add_func("/live-verdict/gates-come-first", test_gates_come_before_any_flight);
    return g_test_run();
}
