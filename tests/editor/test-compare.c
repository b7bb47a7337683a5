#include "compare/changes.h"
#include "compare/figures.h"
#include "support/mission-helpers.h"

static void test_changes(void)
{
    g_autoptr(LwMission) before =
        lw_test_mission(LW_TEST_WITH("'buildings': [{'id': 'b', 'x': 8, 'y': 0, 'width': 2, 'height': 3}], "
                                     "'turrets': [{'x': 9, 'y': 9}]"));
    g_autoptr(LwMission) after = lw_test_mission(
        LW_TEST_WITH("'name': 'New', 'buildings': [{'id': 'b', 'x': 9, 'y': 1, 'width': 2, 'height': 3}],"
                     "'bridges': [{'x': 12, 'y': 0, 'width': 1, 'height': 1}]"));
    g_autoptr(GArray) changes = lw_changes_list(before, after);
    g_autofree char *summary = lw_changes_dup_summary(changes);
    g_assert_cmpstr(summary, ==, "1 added, 1 removed, 2 changed");
    const LwChange *moved = &g_array_index(changes, LwChange, 1);
    g_assert_cmpstr(moved->text, ==, "b.x 8 to 9\nb.y 0 to 1");
    g_assert_true(moved->before.x0 == 8 && moved->after.x0 == 9);
    g_autoptr(GArray) none = lw_changes_list(after, after);
    g_assert_cmpuint(none->len, ==, 0);
}

static void assert_text(const LwComparedFigures *after, const LwComparedFigures *before, LwCompared figure,
                        const char *expected)
{
    g_autofree char *text = lw_compared_dup_text(after, before, figure);
    g_assert_cmpstr(text, ==, expected);
}

static void test_wording(void)
{
    LwComparedFigures before = {LW_VERDICT_PROVED, true, {0, NAN, 20.04, 20}, 16, 24};
    LwComparedFigures after = {LW_VERDICT_SHORTCUT, false, {0, 2, 21.26, 23}, 19, 27};
    assert_text(&after, &before, LW_COMPARED_PAR, "21.26 s (+1.22)");
    assert_text(&after, &before, LW_COMPARED_COST, "2.00 s");
    assert_text(&before, NULL, LW_COMPARED_COST, "–");
    assert_text(&after, &before, LW_COMPARED_DIFFICULTY, "23 (+3, may be chance)");
    before.difficulty_high = 18;
    assert_text(&after, &before, LW_COMPARED_DIFFICULTY, "23 (+3)");
}

static void test_figures(void)
{
    g_autoptr(LwMission) mission = lw_test_mission(LW_TEST_PLAIN);
    g_autofree LwComparedFigures *far = lw_compared_figures_measure(mission, &(LwWork){0}, NULL);
    lw_mission_get(mission, LW_KIND_CAPSULE, 0)->x = 9;
    g_autofree LwComparedFigures *near = lw_compared_figures_measure(mission, &(LwWork){0}, NULL);
    g_assert_true(far->verdict == LW_VERDICT_WINNABLE && isnan(far->values[LW_COMPARED_COST]));
    g_assert_cmpfloat(near->values[LW_COMPARED_PAR], <, far->values[LW_COMPARED_PAR] - 2);
    g_array_set_size(mission->objects[LW_KIND_SHIP], 0);
    g_assert_null(lw_compared_figures_measure(mission, &(LwWork){0}, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/compare/changes", test_changes);
    g_test_add_func("/compare/wording", test_wording);
    g_test_add_func("/compare/figures", test_figures);
    return g_test_run();
}
