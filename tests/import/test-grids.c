/* Sokoban text, number grids, street grids and the box puzzle. */
#include "import-helpers.h"
#include "import/grid/box-puzzle.h"
#include "mission/checks/checks.h"

#define ROOM "######\n#@ $.#\n#  $.#\n######\n"

static void test_stage_becomes_mission(void)
{
    g_autoptr(LwImported) imported = lw_test_import(ROOM, 2, NULL);
    const LwMission *mission = imported->mission;
    g_assert_true(mission->width == 12 && mission->height == 8 && !mission->wind.blows);
    g_assert_cmpstr(mission->name, ==, "set");
    g_assert_cmpint(lw_mission_count(mission, LW_KIND_BUILDING), ==, 4);
    lw_test_assert_rect(lw_mission_get(mission, LW_KIND_SHIP, 0), 3, 3, 0, 0);
    lw_test_assert_rect(lw_mission_get(mission, LW_KIND_PORT, 0), 9, 3, 0, 0);
    lw_test_assert_rect(lw_mission_get(mission, LW_KIND_CAPSULE, 1), 7, 5, 0, 0);
    g_assert_true(lw_mission_require_sound(mission, NULL));
    lw_test_assert_noted(imported->taken, "Capsules: 2");
    g_assert_cmpuint(imported->taken->len, ==, 5);
    lw_test_assert_noted(imported->left_out, "1 more goal");
}

static void test_spellings_of_one_stage(void)
{
    static const char *const others[] = {
        "\xEF\xBB\xBF; 1\r\n\r\n######  \r\n#@ $.#\r\n#  $.# ; tight\r\n######",
        "##########\n\n######\r#p_b.#\r#--b.#\r######\r---\r",
        ("[1: Intro]\n\n### 1\n" ROOM "Level: #1.\n"),
        ("Type A: small\nand square\n\n" ROOM),
        "6#|#@-$.#|#2-$.#|2(3#)",
        "[[1,1,1,1,1,1], [1,4,0,2,3,1], [1,0,0,2,3,1], [1,1,1,1,1,1]]",
        "{'PlayerX':1,'PlayerY':1,'Layout':[[1,1,1,1,1,1],[1,0,0,2,3,1],[1,0,0,2,3,1],[1,1,1,1,1,1]]}",
        "{'Player': {'X': 1, 'Y': 1}, 'Grid': [[1,1,1,1,1,1], [1,0,0,2,3,1], [1,0,0,2,3,1], [1,1,1,1,1,1]]}",
        "{'stages':[{'start':[1,1],'map':[[1,1,1,1,1,1],[1,0,0,2,3,1],[1,0,0,2,3,1],[1,1,1,1,1,1]]}]}",
    };
    g_autoptr(LwImported) plain = lw_test_import(ROOM, 0, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(LwImported) other = lw_test_import(others[i], 0, &error);
        g_assert_no_error(error);
        g_assert_true(lw_mission_equal(plain->mission, other->mission));
    }
}

static void test_collections(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LwImport) import = lw_test_open_import(
        "; A set\n\n; 1\n\n" ROOM "\n; 入口\n" ROOM "Author: QA\n\n" ROOM "Title: Last\n", NULL);
    g_assert_cmpint(lw_import_count_levels(import), ==, 3);
    g_assert_cmpstr(lw_import_get_level_name(import, 0), ==, "set 1");
    g_assert_cmpstr(lw_import_get_level_name(import, 1), ==, "入口");
    g_assert_cmpstr(lw_import_get_level_name(import, 2), ==, "Last");
    g_assert_null(lw_import_convert(import, &(LwImportOptions){.level = 3}, &error));
    lw_test_assert_error(&error, "no level 4; the last is level 3");
}

static void test_odd_stages(void)
{
    g_autoptr(LwImported) walled = lw_test_import("#########\n#*#@$ . #\n#########", 0, NULL);
    lw_test_assert_objects(walled, LW_KIND_CAPSULE, "11.25 3.75");
    lw_test_assert_noted(walled->left_out, "1 box that is walled in");
    lw_test_assert_complete(walled);

    g_autoptr(LwImported) crowded = lw_test_import("44#|#@40$.#|44#", 0, NULL);
    g_assert_cmpint(lw_mission_count(crowded->mission, LW_KIND_CAPSULE), ==, LW_MAX_CAPSULES);
    lw_test_assert_omitted(crowded, "8 boxes");

    g_autoptr(LwImported) playerless = lw_test_import("[[0, 2, 3]]", 2, NULL);
    lw_test_assert_rect(lw_mission_get(playerless->mission, LW_KIND_SHIP, 0), 5, 1, 0, 0);
    lw_test_assert_noted(playerless->taken, "starts in port");

    g_autoptr(LwImported) guarded =
        lw_test_import_text("{'grid': [[4, 2, 3]], 'boxes': 1, 'turrets': [{'x': 1, 'y': 0}]}");
    lw_test_assert_omitted(guarded, "\"turrets\"");
    g_autoptr(LwImported) windy = lw_test_import_text("{'wind': {'speed': 6}, 'stages': [[[4, 2, 3]]]}");
    lw_test_assert_omitted(windy, "\"wind\"");

    g_autoptr(LwImported) cut = lw_test_import("#####\n#@$.#\n#  ", 0, NULL);
    lw_test_assert_omitted(cut, "cut off");

    g_autoptr(LwImported) reordered = lw_test_import("width 3\nheight 1\ntype octile\nmap\n.@.\n", 0, NULL);
    lw_test_assert_rect(lw_mission_get(reordered->mission, LW_KIND_BUILDING, 0), 2, 0, 2, 2);

    g_autoptr(GError) error = NULL;
    g_autoptr(LwImported) streets =
        lw_test_import("type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.@T\r\n.@@\r\n", 0, NULL);
    lw_test_assert_rect(lw_mission_get(streets->mission, LW_KIND_BUILDING, 0), 2, 0, 4, 4);
    g_assert_false(lw_mission_require_sound(streets->mission, &error));
    lw_test_assert_error(&error, "no ship");
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"// stage\n[[0, 1]]\n", "does not allow comments"},
        {"Dear team,", "no level was found"},
        {"#####\n#@x.#\n#####", "set.txt:2: \"x\" (U+0078) is not a Sokoban symbol"},
        {"\n#####\n#@\t.#\n#####", "set.txt:3: \"?\" (U+0009)"},
        {"#####\n#@$.x\n#####", "set.txt:2: \"x\""},
        {"#####\nx   #\n#@$.#\n#####", "set.txt:2: \"x\""},
        {"#####\n#@$.#\n＃　　　＃\n#####", "set.txt:3: \"＃\""},
        {"#####\n#@$.#\n#   # note\n#####", "set.txt:3: \"n\""},
        {" \n", "the file is empty"},
        {"```json\n[[0, 1]]\n```", "Markdown fence"},
        {"[[[null, 1]], [[4, 2, 3]]]", "[0][0][0]: expected a whole number"},
        {"{'grid': [[0, 2, 3]], 'palyer': [0, 0]}", "did you mean \"player\"?"},
        {"{'grid': [[0, 2, 3]], 'Grid': [[4]]}", "duplicate key"},
        {LW_TEST_WITH("'pins': [{'role': 'hint', 'route': [[1, 1]]}]"), "own files"},
        {"3(#@#", "run-length coding"},
        {"@99999999999999999999#", "limit"},
        {"4096(4096(4096(#@)))", "limit"},
        {"2000#|#@$.#", "choose a smaller cell size"},
        {"[[0, 1],\n [0, 7]]", "set.txt:2: [1][1]: expected a whole number from 0 to 4"},
        {"[[0, 1], [0]]", "expected a row of 2"},
        {"[['0', '1']]", "without quotes"},
        {"{'grid': [[0, 1]], 'player': [1, 0]}", "stands on a wall"},
        {"type octile\nheight 2\nwidth 2\nmap\n..\n", "cut off"},
        {"type octile\nheight 2\nwidth 2\nmap\n..\n.x\n", "set.txt:6: expected a row of 2"},
        {"type octile\nheight 99999\nwidth 99999\nmap\n", "limit"},
        {"{'format': 'leeward-replay', 'inputs': [[1, 0, 0, 0, 0]]}", "own files"},
    };
    lw_test_assert_refusals(cases, G_N_ELEMENTS(cases));
}

static void test_box_puzzle(void)
{
    g_autoptr(LwImport) import = lw_test_open_import(ROOM "\n#@$$..#\n\n@.$", NULL);
    g_autoptr(LwBoxPuzzle) puzzle = lw_box_puzzle_new(lw_import_get_grid(import, 0));
    g_assert_false(lw_box_puzzle_move(puzzle, LW_NORTH));
    static const LwCompass solution[] = {LW_EAST, LW_EAST, LW_WEST, LW_SOUTH, LW_EAST};
    for (gsize i = 0; i < G_N_ELEMENTS(solution); i++) {
        g_assert_false(lw_box_puzzle_is_solved(puzzle));
        g_assert_true(lw_box_puzzle_move(puzzle, solution[i]));
    }
    g_assert_true(lw_box_puzzle_is_solved(puzzle));
    g_assert_true(puzzle->moves == 5 && puzzle->pushes == 2);
    g_assert_false(lw_box_puzzle_move(puzzle, LW_EAST));

    g_autoptr(LwBoxPuzzle) two_in_a_row = lw_box_puzzle_new(lw_import_get_grid(import, 1));
    g_assert_false(lw_box_puzzle_move(two_in_a_row, LW_EAST));
    g_autoptr(LwBoxPuzzle) unwalled = lw_box_puzzle_new(lw_import_get_grid(import, 2));
    g_assert_true(lw_box_puzzle_move(unwalled, LW_EAST));
    g_assert_false(lw_box_puzzle_move(unwalled, LW_EAST));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/grids/stage-becomes-mission", test_stage_becomes_mission);
    g_test_add_func("/grids/spellings-of-one-stage", test_spellings_of_one_stage);
    g_test_add_func("/grids/collections", test_collections);
    g_test_add_func("/grids/odd-stages", test_odd_stages);
    g_test_add_func("/grids/refusals", test_refusals);
    g_test_add_func("/grids/box-puzzle", test_box_puzzle);
    return g_test_run();
}
