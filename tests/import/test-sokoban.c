/* The SOK format's titles, notes, solutions and rows, and Sokoban XML. */
#include "import-helpers.h"

#define ROOM "#####\n#@$.#\n#####\n"

/* Each level as "NAME COLUMNSxROWS", with bars between. */
static void assert_levels(const char *path, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LwImport) import = lw_import_open(path, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(GString) found = g_string_new(NULL);
    for (int i = 0; i < lw_import_count_levels(import); i++)
        g_string_append_printf(found, "%s%s %dx%d", i > 0 ? "|" : "", lw_import_get_level_name(import, i),
                               lw_import_get_grid(import, i)->columns, lw_import_get_grid(import, i)->rows);
    g_assert_cmpstr(found->str, ==, expected);
}

static void assert_cases(const char *const (*cases)[2], gsize count)
{
    for (gsize i = 0; i < count; i++) {
        g_autofree char *path = lw_test_write("set", cases[i][0]);
        assert_levels(path, cases[i][1]);
    }
}

static void test_saved_files(void)
{
    assert_levels(lw_test_import_fixture("colon.sok"), "Level 1: The Yard 5x3|Level 2: The Dock 5x3");
    assert_levels(lw_test_import_fixture("solution.sok"), "First 5x3|solution 2 5x3");
    assert_levels(lw_test_import_fixture("dash2.sok"), "dash2 5x7");
    assert_levels(lw_test_import_fixture("tiny.slc"), "a 5x3");
}

static void test_titles(void)
{
    static const char *const cases[][2] = {
        {":: Wall: # # ::\n::::\nCollection: Town\nAuthor: QA\n\nA\n\n" ROOM "A note\nof two lines\n\n" ROOM,
         "A 5x3|set 2 5x3"},
        {ROOM "Author: QA\n\nSolution/Moves\n2(3r)\nuL*[]\nTitle: Best\n\nB\n" ROOM, "set 1 5x3|B 5x3"},
        {"L1\n" ROOM "\nL2\nAuthor: QA\n" ROOM, "L1 5x3|L2 5x3"},
        {"; 1\n\n" ROOM "\n; 2\nYard\n\n" ROOM, "set 1 5x3|Yard 5x3"},
        {"Title: Town\n\n" ROOM "\nTitle: A\n\n" ROOM "\nTitle: B\n", "A 5x3|B 5x3"},
        {"Title: A\n\n" ROOM "\nTitle: B\n\n" ROOM, "A 5x3|B 5x3"},
        {"Title: Town\n\nTitle: A\nAuthor: QA\n" ROOM "\nSolution\nr\n\nTitle: B\n" ROOM, "A 5x3|B 5x3"},
        {"1\n" ROOM "Title: A\nComment:\nTight.\nComment-End:\n\n" ROOM, "A 5x3|set 2 5x3"},
        {ROOM "; A\n\n" ROOM "; B\n", "A 5x3|B 5x3"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_rows(void)
{
    static const char *const cases[][2] = {
        {ROOM "_\n--\n###\n", "set 5x6"},
        {"5#|#@$.#|5#\n3-\n5#", "set 5x5"},
        {"-----\n" ROOM "-----\n", "set 5x3"},
        {ROOM "-----\n-----\n" ROOM, "set 1 5x3|set 2 5x3"},
        {ROOM "...\n", "set 5x3"},
        {"+-----+\n\n" ROOM "\n+-----+\n", "set 5x3"},
        {ROOM "-\n#####\n+\n", "set 5x5"},
        {"```\n\u00A0####\n##@$.#\n#\u00A0\u00A0###\n####\n```\n", "set 6x4"},
        {"BBBBB\nBpb.B\nB---B\n5B\n", "set 5x4"},
        {"5*|*@$.*|5*", "set 5x3"},
        {"B\n" ROOM, "B 5x3"},
        {"<SokobanLevels><LevelCollection><Level Id='7'><L> ###</L><L/><L>#@$.#</L></Level><Level Id='A "
         "&amp; B'><L>5#|#@$.#</L></Level>"
         "</LevelCollection></SokobanLevels>",
         "set 7 5x3|A & B 5x2"},
        {"<?xml version='1.0' encoding='ISO-8859-1'?><SokobanLevels><Level "
         "Id='Caf\xE9'><L>#@$.#</L></Level></SokobanLevels>",
         "Café 5x1"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_boxes_on_goals_enclose_a_stage(void)
{
    g_autoptr(LwImported) closed = lw_test_import_text("##*##\n*@$.#\n#####");
    lw_test_assert_complete(closed);
    g_autoptr(LwImported) open = lw_test_import_text("#####\n#@$.#\n##*##\n# $ #");
    lw_test_assert_omitted(open, "do not enclose");
    g_autoptr(LwImported) pair = lw_test_import_text("######\n#@$.@#\n######");
    lw_test_assert_omitted(pair, "1 more player");
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"Puzzle Type: hexoban\n\n" ROOM, "this kind of file (Hexoban)"},
        {"<SokobanLevels><Level>\n<L>#x#</L></Level></SokobanLevels>", "set.txt:2: \"x\""},
        {"<SokobanLevels><Level><L/></Level></SokobanLevels>", "has no rows"},
        {"<SokobanLevels><Level><L>4096(4096(4096#))</L></Level></SokobanLevels>", "limit"},
        {"\t#####\n\t#@$.#\n\t#####\n", "(U+0009) is not a Sokoban symbol"},
        {"<SokobanLevels/>", "no level was found"},
    };
    lw_test_assert_refusals(cases, G_N_ELEMENTS(cases));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sokoban/saved-files", test_saved_files);
    g_test_add_func("/sokoban/titles", test_titles);
    g_test_add_func("/sokoban/rows", test_rows);
    g_test_add_func("/sokoban/boxes-on-goals-enclose-a-stage", test_boxes_on_goals_enclose_a_stage);
    g_test_add_func("/sokoban/refusals", test_refusals);
    return g_test_run();
}
