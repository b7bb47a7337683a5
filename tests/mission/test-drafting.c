/* What a mission holds beside the level: the editor's groups, notes and image, and the game's own data. */
#include "mission/checks/checks.h"
#include "mission/compare/merge.h"
#include "mission/format/game-data.h"
#include "mission/format/prefab-file.h"
#include "mission/model/transform.h"
#include "support/mission-helpers.h"

#define WALL "'x': 8, 'y': 0, 'width': 2, 'height': 3"
#define IMAGE "'editor_image': {'path': '../art/a.png', 'x': 1, 'y': 2, 'width': 8, 'height': 4, 'x-by': 1}"
#define DRAFTED                                                                                              \
    LW_TEST_WITH("'buildings': [{" WALL ", 'editor_group': 'Dock'}],"                                        \
                 "'editor_groups': [{'name': 'Dock', 'locked': true}],"                                      \
                 "'editor_notes': [{'text': 'Too wide?', 'x': 3, 'y': 4}], " IMAGE)

static void test_saved_but_not_exported(void)
{
    g_autoptr(LwMission) mission = lw_test_mission(DRAFTED);
    g_autoptr(LwMission) reopened = lw_test_reopen(mission);
    g_assert_true(lw_mission_equal(mission, reopened));
    g_assert_cmpstr(lw_mission_get(reopened, LW_KIND_BUILDING, 0)->group, ==, "Dock");
    g_assert_true(lw_drafting_get_group(&reopened->drafting, "Dock").locked);
    g_assert_cmpstr(lw_drafting_get_note(&reopened->drafting, 0)->text, ==, "Too wide?");
    g_assert_nonnull(strstr(reopened->drafting.image.unknown, "x-by"));

    g_autoptr(LwMission) bare = lw_test_mission(LW_TEST_WITH("'buildings': [{" WALL "}]"));
    g_assert_false(lw_mission_equal(mission, bare));
    g_autofree char *hash = lw_mission_dup_hash(mission), *bare_hash = lw_mission_dup_hash(bare);
    g_assert_cmpstr(hash, ==, bare_hash);
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {LW_TEST_WITH("'editor_notes': [{'x': 1, 'y': 1}]"), "text"},
        {LW_TEST_WITH("'editor_groups': [{'name': 'a', 'hidden': 'yes'}]"), "editor_groups[0].hidden"},
        {LW_TEST_WITH("'editor_image': {'path': 'a', 'x': 0, 'y': 0, 'width': 0, 'height': 1}"), "width"},
        {LW_TEST_WITH("'buildings': [{" WALL ", 'editor_group': 3}]"), "buildings[0].editor_group"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = lw_test_json(cases[i][0]);
        GError *error = NULL;
        g_assert_null(lw_mission_parse(text, strlen(text), "m.json", &error));
        lw_test_assert_error(&error, cases[i][1]);
    }
}

static void test_image_path_follows_the_file(void)
{
    g_autoptr(LwMission) mission = lw_test_mission(DRAFTED);
    g_autofree char *from = lw_test_path("levels/m.json"), *to = lw_test_path("m.json");
    lw_reference_image_resolve(&mission->drafting.image, from);
    lw_reference_image_relate(&mission->drafting.image, to);
    g_assert_cmpstr(mission->drafting.image.path, ==, "art/a.png");

    lw_reference_image_set_path(&mission->drafting.image, "..\\art\\b.png");
    lw_reference_image_resolve(&mission->drafting.image, from);
    lw_reference_image_relate(&mission->drafting.image, to);
    g_assert_cmpstr(mission->drafting.image.path, ==, "art/b.png");
}

static void test_they_turn_with_the_mission(void)
{
    g_autoptr(LwMission) mission = lw_test_mission(DRAFTED), original = lw_mission_copy(mission);
    const LwReferenceImage *image = &mission->drafting.image;
    lw_mission_transform(mission, LW_TURN_RIGHT);
    g_assert_true(image->x == 4 && image->y == 1 && image->width == 4 && image->turns == 1);
    g_assert_cmpfloat(lw_drafting_get_note(&mission->drafting, 0)->x, ==, 6);
    /* Both mirrors make half a turn. */
    lw_mission_transform(mission, LW_MIRROR_EAST_WEST);
    g_assert_true(image->mirrored && image->turns == 3);
    lw_mission_transform(mission, LW_MIRROR_NORTH_SOUTH);
    lw_mission_transform(mission, LW_TURN_RIGHT);
    g_assert_true(lw_mission_equal(mission, original));
}

static void test_they_merge(void)
{
    g_autoptr(LwMission) base = lw_test_mission(DRAFTED);
    g_autoptr(LwMission) ours = lw_mission_copy(base), theirs = lw_mission_copy(base);
    lw_drafting_add_note(&ours->drafting, "Ours", 1, 1);
    lw_drafting_add_note(&theirs->drafting, "Theirs", 2, 2);
    lw_object_set_group(lw_mission_get(theirs, LW_KIND_BUILDING, 0), "Quay");
    g_autoptr(LwMission) merged =
        lw_mission_merge((const LwMission *[]){base, ours, theirs}, LW_SIDE_OURS, NULL, NULL);
    g_assert_cmpuint(merged->drafting.notes->len, ==, 3);
    g_assert_cmpstr(lw_mission_get(merged, LW_KIND_BUILDING, 0)->group, ==, "Quay");
}

static void test_game_data(void)
{
    g_autoptr(LwMission) mission = lw_test_mission(
        LW_TEST_WITH("'id': 7, 'briefing': {'en': 'Go'}, 'x-a\\\\b': 1, 'x-built': 638412345678901234"));
    g_autoptr(GArray) problems = lw_mission_check(mission);
    g_assert_cmpuint(problems->len, ==, 0);
    g_autofree char *id = lw_mission_dup_id(mission);
    g_assert_cmpstr(id, ==, "7");

    GRefString **data = &mission->unknown[LW_PART_TOP];
    g_autofree char *json = lw_game_data_quote("two\nlines \"救難\"");
    lw_game_data_set(data, "x-a\\b", json);
    lw_game_data_set(data, "x-new", "true");
    lw_game_data_set(data, LW_MISSION_ID_KEY, NULL);
    g_autoptr(LwMission) reopened = lw_test_reopen(mission);
    g_auto(GStrv) keys = lw_game_data_list_keys(reopened->unknown[LW_PART_TOP]);
    g_assert_cmpstrv(keys, ((const char *[]){"x-a\\b", "x-built", "x-new", NULL}));
    g_autofree char *text = lw_game_data_dup_text(reopened->unknown[LW_PART_TOP], keys[0]);
    g_autofree char *built = lw_game_data_dup_text(reopened->unknown[LW_PART_TOP], keys[1]);
    g_assert_cmpstr(text, ==, "two\nlines \"救難\"");
    g_assert_cmpstr(built, ==, "638412345678901234");
    g_assert_null(lw_mission_dup_id(reopened));
}

static void test_prefab_file(void)
{
    g_autoptr(LwMission) prefab = lw_test_mission("{" LW_TEST_ARENA ", 'bridges': [{" WALL "}], 'wind': {}}");
    g_autofree char *text = lw_prefab_to_json(prefab);
    g_autoptr(LwMission) reopened = lw_prefab_parse(text, strlen(text), "p.json", NULL);
    g_assert_true(lw_mission_equal(prefab, reopened));

    GError *error = NULL;
    g_assert_null(lw_mission_parse(text, strlen(text), "p.json", &error));
    g_assert_error(error, LW_ERROR, LW_ERROR_OTHER_FORMAT);
    g_clear_error(&error);
    g_autofree char *empty = lw_test_json("{'format': 'leeward-prefab', 'prefab': {" LW_TEST_ARENA "}}");
    g_assert_null(lw_prefab_parse(empty, strlen(empty), "p.json", &error));
    lw_test_assert_error(&error, "at least one object");
}

static void test_a_prefab_with_a_slip_is_not_stamped_in_part(void)
{
    static const char *const cases[][2] = {
        {"'bulidings': [{" WALL "}]}", "prefab.bulidings"},
        {"'wind': {'zoens': [{" WALL "}]}}", "prefab.wind.zoens"},
        {"'author': 'A'}, 'buildings': [{" WALL "}]", "\"buildings\" has no effect here"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *written = g_strdup_printf("{'format': 'leeward-prefab', 'prefab': {" LW_TEST_ARENA
                                                   ", 'bridges': [{" WALL "}], %s}",
                                                   cases[i][0]);
        g_autofree char *text = lw_test_json(written);
        GError *error = NULL;
        g_assert_null(lw_prefab_parse(text, strlen(text), "p.json", &error));
        lw_test_assert_error(&error, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/drafting/saved-but-not-exported", test_saved_but_not_exported);
    g_test_add_func("/drafting/refusals", test_refusals);
    g_test_add_func("/drafting/image-path-follows-the-file", test_image_path_follows_the_file);
    g_test_add_func("/drafting/they-turn-with-the-mission", test_they_turn_with_the_mission);
    g_test_add_func("/drafting/they-merge", test_they_merge);
    g_test_add_func("/drafting/game-data", test_game_data);
    g_test_add_func("/drafting/prefab-file", test_prefab_file);
    g_test_add_func("/drafting/a-prefab-with-a-slip-is-not-stamped-in-part",
                    test_a_prefab_with_a_slip_is_not_stamped_in_part);
    return g_test_run();
}
