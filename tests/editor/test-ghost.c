/* The cable preview. */
#include "sim/geometry.h"
#include "support/fixtures.h"
#include "workbench.h"

#define BLOCK "'buildings': [{'x': 10, 'y': 8, 'width': 10, 'height': 10}]"

static const LwGhost *tow_round_corner(Workbench *bench, double clearance)
{
    lw_toolbox_choose(bench->toolbox, LW_TOOL_TOW, 0);
    workbench_press(bench, 12, 8 - clearance);
    workbench_move(bench, 20 + clearance, 8 - clearance);
    workbench_release(bench, 20 + clearance, 15);
    g_assert_nonnull(bench->toolbox->ghost);
    return bench->toolbox->ghost;
}

static void test_a_wide_turn_is_clean(void)
{
    g_auto(Workbench) bench = workbench_new(BLOCK);
    const LwGhost *ghost = tow_round_corner(&bench, 2.5);
    g_assert_cmpuint(ghost->blocked->len, ==, 0);
    g_assert_cmpuint(ghost->hurts->len, ==, 0);
    g_assert_cmpuint(ghost->track->len, >, 20);
    g_assert_cmpfloat_with_epsilon(lw_distance(ghost->run.ship.at, ghost->run.capsules[0].at), 2.2, 0.01);
    g_assert_false(lw_document_is_modified(bench.document));
}

static void test_a_tight_turn_blocks_the_cable_and_hurts(void)
{
    g_auto(Workbench) bench = workbench_new(BLOCK);
    const LwGhost *ghost = tow_round_corner(&bench, 0.5);
    g_assert_cmpuint(ghost->blocked->len, >, 0);
    g_assert_cmpuint(ghost->hurts->len, >, 0);
    g_assert_cmpfloat(lw_distance(g_array_index(ghost->hurts, LwEvent, 0).at, (LwVec){20, 8}), <, 2);
}

static void test_only_a_gust_hurts_in_the_channel(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    for (int gusting = 0; gusting <= 1; gusting++) {
        g_autoptr(LwGhost) ghost = lw_ghost_new(mission, (LwVec){12, 12}, (LwGhostWind){gusting, LW_NORTH});
        lw_ghost_steer(ghost, (LwVec){27, 12});
        g_assert_cmpint(ghost->hurts->len > 0, ==, gusting);
        g_assert_cmpint(ghost->run.towed, ==, 0);
        if (gusting)
            g_assert_cmpint(g_array_index(ghost->hurts, LwEvent, 0).cause, ==, LW_CAUSE_WIND);
    }
}

static void test_an_edit_takes_it_away(void)
{
    g_auto(Workbench) bench = workbench_new(BLOCK);
    tow_round_corner(&bench, 1);
    lw_document_begin(bench.document, "Widen")->width++;
    lw_document_commit(bench.document);
    g_assert_null(bench.toolbox->ghost);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ghost/a-wide-turn-is-clean", test_a_wide_turn_is_clean);
    g_test_add_func("/ghost/a-tight-turn-blocks-the-cable-and-hurts",
                    test_a_tight_turn_blocks_the_cable_and_hurts);
    g_test_add_func("/ghost/only-a-gust-hurts-in-the-channel", test_only_a_gust_hurts_in_the_channel);
    g_test_add_func("/ghost/an-edit-takes-it-away", test_an_edit_takes_it_away);
    return g_test_run();
}
