#include "import-helpers.h"

#include "base/number.h"
#include "mission/checks/checks.h"

LwImported *lw_test_import_text(const char *quoted)
{
    g_autoptr(GError) error = NULL;
    LwImported *imported = lw_test_import(quoted, 1, &error);
    g_assert_no_error(error);
    return imported;
}

LwImported *lw_test_import_path(const char *path, int level)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LwImport) import = lw_import_open(path, NULL, &error);
    g_assert_no_error(error);
    LwImported *imported = lw_import_convert(import, &(LwImportOptions){.level = level}, &error);
    g_assert_no_error(error);
    return imported;
}

const char *lw_test_import_fixture(const char *name)
{
    return g_test_get_filename(G_TEST_DIST, "fixtures", "import", name, NULL);
}

void lw_test_write_beside(const char *name, const char *quoted)
{
    g_autofree char *relative = g_build_filename("levels", name, NULL);
    g_free(lw_test_write(relative, quoted));
}

void lw_test_assert_objects(const LwImported *imported, LwKind kind, const char *expected)
{
    g_autoptr(GString) found = g_string_new(NULL);
    for (int i = 0; i < lw_mission_count(imported->mission, kind); i++) {
        const LwObject *object = lw_mission_get(imported->mission, kind, i);
        g_string_append_printf(found, "%s%s %s", i > 0 ? ", " : "", lw_float_digits(object->x).text,
                               lw_float_digits(object->y).text);
        if (lw_kind_has_size(kind))
            g_string_append_printf(found, " %s %s", lw_float_digits(object->width).text,
                                   lw_float_digits(object->height).text);
    }
    g_assert_cmpstr(found->str, ==, expected);
}

void lw_test_assert_omitted(const LwImported *imported, const char *words)
{
    g_autoptr(LwMission) reopened = lw_test_reopen(imported->mission);
    g_assert_true(lw_mission_equal(reopened, imported->mission));
    g_autoptr(GArray) problems = lw_mission_check(reopened);
    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    for (guint i = 0; i < problems->len; i++) {
        const LwProblem *problem = &g_array_index(problems, LwProblem, i);
        if (g_str_equal(problem->id, "not-imported") && problem->severity == LW_SEVERITY_ERROR)
            g_ptr_array_add(texts, problem->text);
    }
    lw_test_assert_noted(texts, words);
}

void lw_test_assert_complete(const LwImported *imported)
{
    const LwMission *mission = imported->mission;
    g_assert_cmpstr(mission->omissions->len > 0 ? lw_mission_get_omission(mission, 0)->text : NULL, ==, NULL);
}

void lw_test_assert_refusals(const char *const (*cases)[2], gsize count)
{
    for (gsize i = 0; i < count; i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(LwImported) imported = lw_test_import(cases[i][0], 0, &error);
        lw_test_assert_error(&error, cases[i][1]);
        g_assert_null(imported);
    }
}
