/* A few levels of each generated family. The families benchmark tries many more. */
#include "mission/model/names.h"
#include "support/levels.h"
#include "support/verdict-helpers.h"

static void test_family(const void *data)
{
    LwFamily family = GPOINTER_TO_INT(data);
    /* Planted shortcuts are tried in every orientation, and so in all four wind directions. */
    guint32 seeds = lw_family_truth(family) == LW_TRUTH_SHORTCUT ? LW_ORIENTATION_COUNT : 3;
    for (guint32 seed = family; seed < family + seeds; seed++) {
        g_autoptr(LwLevel) level = lw_level_generate(family, seed);
        g_autoptr(LwValidation) validation = lw_test_validate(level->mission);
        if (!lw_level_allows(level, validation->verdict))
            g_test_fail_printf("seed %u is %s", seed, lw_verdict_id(validation->verdict));
        lw_test_check_evidence(validation);
        lw_test_check_figures(level->mission, 1, validation);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (LwFamily family = 0; family < LW_FAMILY_COUNT; family++) {
        g_autofree char *path = g_strconcat("/verdict/families/", lw_family_name(family), NULL);
        g_test_add_data_func(path, GINT_TO_POINTER(family), test_family);
    }
    return g_test_run();
}
