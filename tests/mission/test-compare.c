/* The difference between two missions, and the merge of two branches. */
#include "mission/compare/diff.h"
#include "mission/compare/merge.h"
#include "mission/model/project.h"
#include "support/mission-helpers.h"

#define A "{'x': 4, 'y': 0, 'width': 1, 'height': 3}"
#define A_MOVED "{'x': 4, 'y': 0.5, 'width': 1, 'height': 3}"
#define B "{'x': 8, 'y': 0, 'width': 2, 'height': 2}"
#define C "{'x': 12, 'y': 6, 'width': 3, 'height': 1}"
#define D "{'x': 1, 'y': 8, 'width': 4, 'height': 1.5}"
#define NAMED(id, y) "{'id': '" id "', 'x': 4, 'y': " #y ", 'width': 1, 'height': 1}"
#define WALLS(list) LW_TEST_WITH("'buildings': [" list "]")
#define CAPSULES(list, gated) "{" LW_TEST_ARENA ", 'capsules': [" list "], 'expect': {'gated': [" gated "]}}"
#define AT(x) "{'x': " #x ", 'y': 1}"

static void test_differences_are_named(void)
{
    static const char *const cases[][3] = {
        {WALLS(A "," B), WALLS(B "," A), ""},
        {WALLS(NAMED("b5", 25.8)), WALLS(NAMED("b5", 26.3)), "b5.y 25.8 to 26.3; "},
        {WALLS(NAMED("b5", 1)), WALLS(NAMED("b6", 1)), "b6.id \"b5\" to \"b6\"; "},
        {WALLS(NAMED("b5", 1)), WALLS(NAMED("b6", 2)), "b6 added; b5 removed; "},
        {WALLS(B "," A), WALLS(A_MOVED "," C),
         "buildings.1.y 0 to 0.5; buildings.2 added; buildings.1 removed; "},
        {LW_TEST_PLAIN, LW_TEST_WITH("'wind': {'speed': 5}, 'rules': {'tow_speed': 3}, 'x-a': 1"),
         "wind.blows false to true; wind.speed 4 to 5; rules.tow_speed 3.4 to 3; x-a added; "},
        {CAPSULES(AT(1) "," AT(2), ""), CAPSULES(AT(2) "," AT(1), ""), "capsules [1, 2] to [2, 1]; "},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LwMission) before = lw_test_mission(cases[i][0]), after = lw_test_mission(cases[i][1]);
        g_autoptr(GArray) differences = lw_mission_diff(before, after);
        g_autoptr(GString) said = g_string_new(NULL);
        for (guint k = 0; k < differences->len; k++) {
            g_autofree char *text = lw_difference_dup_text(&g_array_index(differences, LwDifference, k));
            g_string_append_printf(said, "%s; ", text);
        }
        g_assert_cmpstr(said->str, ==, cases[i][2]);
    }
}

static void test_merges_and_conflicts(void)
{
    /* The base, ours, theirs, the result with ours winning, and the words of the conflict. */
    static const char *const cases[][5] = {
        {LW_TEST_PLAIN, WALLS(A), WALLS(B), WALLS(A "," B)},
        {WALLS(A), WALLS(A "," B), WALLS(A "," B), WALLS(A "," B)},
        {WALLS(A "," B), WALLS(B), WALLS(A "," B "," C), WALLS(B "," C)},
        {WALLS(A "," B), WALLS(A_MOVED "," B), WALLS(B "," C "," A), WALLS(B "," C "," A_MOVED)},
        {LW_TEST_WITH("'wind': {}"), LW_TEST_WITH("'wind_off': {}, 'rules': {'tow_speed': 3}"),
         LW_TEST_WITH("'wind': {'calm': 3, 'zones': [" A "]}, 'rules': {'dock_time': 1}"),
         LW_TEST_WITH("'wind_off': {'calm': 3, 'zones': [" A
                      "]}, 'rules': {'tow_speed': 3, 'dock_time': 1}")},
        {CAPSULES(AT(1) "," AT(2) "," AT(3), ""), CAPSULES(AT(2) "," AT(3), ""),
         CAPSULES(AT(1) "," AT(2) "," AT(3), "2"), CAPSULES(AT(2) "," AT(3), "1")},
        {WALLS(NAMED("b5", 1)), WALLS(NAMED("b5", 2) "," B), WALLS(NAMED("b5", 3) "," C),
         WALLS(NAMED("b5", 2) "," B "," C), "Both sides changed Building 1 (b5)"},
        {WALLS(A), WALLS(A_MOVED), LW_TEST_PLAIN, WALLS(A_MOVED), "the other removed it"},
        {LW_TEST_PLAIN, WALLS(NAMED("b9", 1)), WALLS(NAMED("b9", 5)), WALLS(NAMED("b9", 1)),
         "Both sides added"},
        {WALLS(A), WALLS(C), WALLS(D), WALLS(C), "Both sides replaced"},
        {LW_TEST_PLAIN, LW_TEST_WITH("'wind': {'calm': 3}"), LW_TEST_WITH("'wind': {'calm': 5}"),
         LW_TEST_WITH("'wind': {'calm': 3}"), "Both sides changed wind.calm"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LwMission) base = lw_test_mission(cases[i][0]), ours = lw_test_mission(cases[i][1]),
                             theirs = lw_test_mission(cases[i][2]), meant = lw_test_mission(cases[i][3]);
        g_autoptr(GPtrArray) conflicts = g_ptr_array_new_with_free_func(g_free);
        g_autoptr(LwMission) merged =
            lw_mission_merge((const LwMission *[]){base, ours, theirs}, LW_SIDE_OURS, conflicts, NULL);
        g_autoptr(LwMission) saved = lw_test_reopen(merged);
        g_test_message("case %zu", i);
        g_assert_true(lw_mission_equal(saved, meant));
        g_assert_false(lw_mission_has_own_wind_speed(saved));
        g_assert_cmpuint(conflicts->len, ==, cases[i][4] != NULL);
        if (cases[i][4])
            lw_test_assert_noted(conflicts, cases[i][4]);
    }
}

/* Moves, removes or leaves each building of its own, and adds one. The same seed makes the same edits. */
static void edit_some(LwMission *mission, guint32 seed, guint32 parity, guint32 uid_limit)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (guint32 uid = 1 + parity; uid < uid_limit; uid += 2) {
        LwObject *object = lw_mission_find(mission, uid);
        int action = g_rand_int_range(random, 0, 4);
        if (action == 0)
            lw_mission_remove(mission, uid);
        else if (action == 1)
            object->y += 0.25f * (float)g_rand_int_range(random, 1, 4);
    }
    LwObject *added = lw_mission_add(mission, LW_KIND_BUILDING);
    added->y = 50 + (float)parity;
    added->width = 7;
}

static void test_edits_to_different_objects_both_survive(void)
{
    for (guint32 seed = 1; seed <= 100; seed++) {
        g_autoptr(LwMission) base = lw_mission_new(100, 100);
        for (int i = 0; i < 12; i++) {
            LwObject *object = lw_mission_add(base, LW_KIND_BUILDING);
            g_autofree char *id = (seed + (guint32)i) % 3 ? NULL : g_strdup_printf("b%d", i);
            object->x = 3 * (float)i;
            lw_object_set_id(object, id);
        }
        g_autoptr(LwMission) ours = lw_mission_copy(base), theirs = lw_mission_copy(base);
        edit_some(ours, seed, 0, base->next_uid);
        edit_some(theirs, ~seed, 1, base->next_uid);
        g_autoptr(LwMission) both = lw_mission_copy(ours);
        edit_some(both, ~seed, 1, base->next_uid);
        g_autoptr(GPtrArray) conflicts = g_ptr_array_new_with_free_func(g_free);
        g_autoptr(LwMission) merged =
            lw_mission_merge((const LwMission *[]){base, ours, theirs}, LW_SIDE_OURS, conflicts, NULL);
        g_autoptr(GArray) differences = lw_mission_diff(both, merged);
        g_assert_cmpuint(conflicts->len + differences->len, ==, 0);
    }
}

/* With that key's value changed. */
static LwMission *make_mission_with_table(int changed)
{
    enum { KEYS = 50000 };
    g_autoptr(GString) text = g_string_new("{" LW_TEST_ARENA ", 'x-table': {");
    for (int i = 0; i < KEYS; i++)
        g_string_append_printf(text, "%s'k%d': %d", i > 0 ? ", " : "", i, i == changed);
    return lw_test_mission(g_string_append(text, "}}")->str);
}

static void test_a_large_table_merges_by_key(void)
{
    g_autoptr(LwMission) base = make_mission_with_table(-1), ours = make_mission_with_table(7),
                         theirs = make_mission_with_table(40000);
    g_autoptr(LwMission) merged =
        lw_mission_merge((const LwMission *[]){base, ours, theirs}, LW_SIDE_OURS, NULL, NULL);
    g_autoptr(GArray) differences = lw_mission_diff(base, merged);
    g_assert_cmpuint(differences->len, ==, 2);
    g_assert_cmpstr(g_array_index(differences, LwDifference, 1).name, ==, "x-table.k40000");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/compare/differences-are-named", test_differences_are_named);
    g_test_add_func("/compare/merges-and-conflicts", test_merges_and_conflicts);
    g_test_add_func("/compare/different-objects-both-survive", test_edits_to_different_objects_both_survive);
    g_test_add_func("/compare/a-large-table-merges-by-key", test_a_large_table_merges_by_key);
    return g_test_run();
}
