#include "publish/escape.h"
#include "publish/table.h"

static void assert_appends(void (*append)(GString *, const char *), const char *text, const char *expected)
{
    g_autoptr(GString) out = g_string_new(NULL);
    append(out, text);
    g_assert_cmpstr(out->str, ==, expected);
}

static void test_terminal_codes_are_defused(void)
{
    assert_appends(lw_append_printable, "灰都\n\x1b[2J\r\xc2\x9b\xff", "灰都\n�[2J���");
}

static void test_markup_is_always_well_formed(void)
{
    assert_appends(lw_append_markup, "<a b=\"c\">&\x01\xef\xbf\xbf", "&lt;a b=&quot;c&quot;&gt;&amp;��");
}

static void test_csv_fields_are_never_formulas(void)
{
    const char *const cases[][2] = {{"plain", "plain"}, {"", ""},
                                    {"a,b", "\"a,b\""}, {"say \"hi\"", "\"say \"\"hi\"\"\""},
                                    {"=1", "'=1"},      {" +1", "' +1"},
                                    {"-1", "'-1"},      {"@a", "'@a"},
                                    {"\t=1", "�=1"},    {"a;=1", "\"a;=1\""}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_appends(lw_append_csv, cases[i][0], cases[i][1]);
}

static void test_columns_line_up_in_japanese(void)
{
    g_autoptr(LwTable) table = lw_table_new("lrl");
    const char *const cells[] = {"任務", "n", "x", "a\nb", "100", ""};
    for (gsize i = 0; i < G_N_ELEMENTS(cells); i++)
        lw_table_add(table, cells[i]);
    lw_table_add(table, "c");
    lw_table_add_blanks(table);
    g_autoptr(GString) out = g_string_new(NULL);
    lw_table_write_text(table, out);
    g_assert_cmpstr(out->str, ==, "\n  任務    n  x\n  a b   100\n  c       -  -\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/text/terminal-codes-are-defused", test_terminal_codes_are_defused);
    g_test_add_func("/text/markup-is-always-well-formed", test_markup_is_always_well_formed);
    g_test_add_func("/text/csv-fields-are-never-formulas", test_csv_fields_are_never_formulas);
    g_test_add_func("/text/columns-line-up-in-japanese", test_columns_line_up_in_japanese);
    return g_test_run();
}
