#include "balance/validate.h"
#include "document/edits.h"
#include "document/prefabs.h"
#include "support/mission-helpers.h"
#include "workbench.h"

static GPtrArray *mission_array_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)lw_mission_free);
}

static void stamp(Workbench *bench, const LwMission *prefab, double x, double y)
{
    lw_toolbox_choose(bench->toolbox, LW_TOOL_STAMP, 0);
    lw_toolbox_set_prefab(bench->toolbox, prefab);
    workbench_click(bench, x, y);
}

/* Each is stamped across an empty arena as it comes, and again turned and mirrored. */
static void test_gates_are_proved(void)
{
    g_autoptr(GPtrArray) gates = mission_array_new();
    lw_prefabs_load_built_in(gates);
    g_assert_cmpuint(gates->len, >=, 3);
    for (guint i = 0; i < 2 * gates->len; i++) {
        LwMission *gate = gates->pdata[i / 2];
        bool is_turned = i % 2;
        g_auto(Workbench) bench = workbench_new("");
        if (is_turned) {
            lw_edit_transform_mission(bench.document, LW_TURN_RIGHT);
            lw_mission_transform(gate, LW_TURN_RIGHT);
            lw_mission_transform(gate, LW_MIRROR_NORTH_SOUTH);
        }
        stamp(&bench, gate, is_turned ? 12 : 22, is_turned ? 22 : 12);
        g_autoptr(LwValidation) validation =
            lw_validate(bench.mission, &(LwValidateOptions){.effort = 1, .rough = true}, NULL);
        g_test_message("%s: %s", gate->name, validation->headline);
        g_assert_cmpint(validation->verdict, ==, LW_VERDICT_PROVED);
    }
}

static LwMission *make_corner(void)
{
    g_auto(Workbench) bench = workbench_new(
        "'buildings': [{'id': 'a', 'x': 10.15, 'y': 2, 'width': 6, 'height': 2, 'x-roof': 1}],"
        "'wind': {'toward': 'north', 'zones': [{'x': 10.15, 'y': 2, 'width': 6, 'height': 4}]}");
    workbench_select(&bench, LW_KIND_SHIP, 1);
    g_assert_null(lw_prefab_from_selection(bench.document, "Corner", NULL));
    lw_document_set_locked(bench.document, LW_KIND_CAPSULE, true);
    lw_document_select_all(bench.document);
    return lw_prefab_from_selection(bench.document, "Corner", NULL);
}

static void test_stamping(void)
{
    g_autoptr(LwMission) prefab = make_corner();
    g_auto(Workbench) bench = workbench_new("");
    stamp(&bench, prefab, 20.1, 10.1);
    assert_object(&bench, LW_KIND_BUILDING, 0, "17 8 6 2");
    g_assert_true(bench.mission->wind.blows && bench.mission->wind.toward == LW_NORTH);
    g_assert_null(bench.toolbox->refusal);

    lw_mission_transform(prefab, LW_TURN_RIGHT);
    stamp(&bench, prefab, 30, 10);
    assert_object(&bench, LW_KIND_BUILDING, 1, "30 7 2 6");
    g_assert_nonnull(bench.toolbox->refusal);
    const LwObject *second = lw_mission_get(bench.mission, LW_KIND_BUILDING, 1);
    g_assert_cmpstr(second->group, ==, "Corner 2");
    g_assert_true(second->unknown && !second->id && bench.mission->wind.toward == LW_NORTH);
    lw_document_undo(bench.document);
    lw_document_undo(bench.document);
    g_assert_true(!bench.mission->wind.blows && !lw_document_is_modified(bench.document));
}

static void test_wind_that_blows_everywhere_stays_so(void)
{
    g_autoptr(LwMission) prefab = make_corner();
    g_auto(Workbench) bench = workbench_new("'wind': {}");
    stamp(&bench, prefab, 20, 10);
    g_assert_cmpint(lw_mission_count(bench.mission, LW_KIND_ZONE), ==, 0);
    lw_document_set_locked(bench.document, LW_KIND_BUILDING, true);
    stamp(&bench, prefab, 30, 10);
    g_assert_cmpint(lw_mission_count(bench.mission, LW_KIND_BUILDING), ==, 1);
}

static void test_folder(void)
{
    g_autoptr(LwMission) prefab = make_corner();
    g_autofree char *folder = lw_test_path("prefabs"), *path = lw_prefab_dup_path(folder, "../角 Corner");
    g_assert_true(g_str_has_suffix(path, "/prefabs/---角-corner.json"));
    GError *error = NULL;
    g_assert_true(lw_prefab_save(prefab, path, false, NULL));
    g_assert_false(lw_prefab_save(prefab, path, false, &error));
    lw_test_assert_error(&error, "holds the prefab");
    g_assert_true(lw_prefab_save(prefab, path, true, NULL));
    g_autofree char *mission = lw_test_write("prefabs/mission.json", LW_TEST_PLAIN);
    g_assert_false(lw_prefab_save(prefab, mission, true, NULL));
    g_free(lw_test_write("prefabs/broken.json", "{'format': 'leeward-prefab'"));

    g_autoptr(GPtrArray) prefabs = mission_array_new();
    g_autoptr(GPtrArray) faults = g_ptr_array_new_with_free_func(g_free);
    lw_prefabs_load(folder, prefabs, faults);
    g_assert_true(prefabs->len == 1 && lw_mission_equal(prefabs->pdata[0], prefab));
    g_assert_true(faults->len == 1 && strstr(faults->pdata[0], "broken.json"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/prefabs/stamping", test_stamping);
    g_test_add_func("/prefabs/wind-that-blows-everywhere-stays-so", test_wind_that_blows_everywhere_stays_so);
    g_test_add_func("/prefabs/folder", test_folder);
    g_test_add_func("/prefabs/gates-are-proved", test_gates_are_proved);
    return g_test_run();
}
