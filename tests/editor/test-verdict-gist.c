#include "common/verdict-gist.h"
#include "verdict/findings.h"

static void assert_figure(const LwValidation *validation, const char *expected)
{
    g_autofree char *figure = lw_dup_verdict_figure(validation);
    g_assert_cmpstr(figure, ==, expected);
}

static void add(GArray *findings, LwFinding finding)
{
    g_array_append_val(findings, finding);
}

static void test_the_figure_is_the_cost_or_why_it_fails(void)
{
    g_autoptr(GArray) findings = g_array_new(false, false, sizeof(LwFinding));
    LwValidation validation = {.verdict = LW_VERDICT_PROVED, .findings = findings, .blind_share = 0.8};
    assert_figure(&validation, NULL);
    validation.par_seconds = 47.9f;
    validation.still_seconds = 40;
    validation.wind_cost_seconds = 7.9f;
    add(findings, (LwFinding){.id = "lucky-start", .level = LW_FINDING_NOTE});
    assert_figure(&validation, "wind costs 7.9 s");
    add(findings, (LwFinding){.id = "blind-share", .level = LW_FINDING_FAILURE});
    assert_figure(&validation, "blind share 80%");
    add(findings, (LwFinding){.id = "lucky-start", .level = LW_FINDING_FAILURE});
    assert_figure(&validation, "lucky start");
    validation.verdict = LW_VERDICT_UNSOLVED;
    assert_figure(&validation, NULL);
}

static void test_opening_a_shortcut_is_no_remedy(void)
{
    g_autoptr(GArray) findings = g_array_new(false, false, sizeof(LwFinding));
    const LwValidation validation = {.verdict = LW_VERDICT_LIKELY, .findings = findings};
    add(findings, (LwFinding){.id = "no-mending-offset", .is_advice = true});
    add(findings, (LwFinding){.id = "settle-shortcut", .adjustment.kind = LW_ADJUST_SPEED});
    g_assert_null(lw_find_remedy(&validation));
    add(findings, (LwFinding){.id = "settle-proved", .adjustment.kind = LW_ADJUST_EDGE});
    g_assert_cmpstr(lw_find_remedy(&validation)->id, ==, "settle-proved");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gist/the-figure-is-the-cost-or-why-it-fails",
                    test_the_figure_is_the_cost_or_why_it_fails);
    g_test_add_func("/gist/opening-a-shortcut-is-no-remedy", test_opening_a_shortcut_is_no_remedy);
    return g_test_run();
}
