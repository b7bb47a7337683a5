/* The sample missions, whose verdicts are known. */
#include "base/json-reader.h"
#include "mission/model/names.h"
#include "pilot/measure.h"
#include "sim/geometry.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/site.h"
#include "support/verdict-helpers.h"
#include "verdict/describe.h"
#include "verdict/key-figures.h"

static bool allows(const cJSON *truth, LwVerdict verdict)
{
    const cJSON *word;
    cJSON_ArrayForEach(word, lw_json_get(truth, "verdict"))
        if (g_str_equal(word->valuestring, lw_verdict_id(verdict)))
            return true;
    return false;
}

static void test_verdicts_and_par(void)
{
    g_autoptr(LwJson) truths =
        lw_json_load(g_test_get_filename(G_TEST_DIST, "fixtures", "verdicts.json", NULL), NULL);
    const cJSON *truth;
    int orientation = 0;
    cJSON_ArrayForEach(truth, truths->root) {
        g_test_message("%s", truth->string);
        g_autoptr(LwMission) mission = lw_test_load_mission(truth->string);
        g_autoptr(LwValidation) validation = lw_test_validate(mission);
        g_assert_true(allows(truth, validation->verdict));
        g_assert_cmpint(validation->passed, ==,
                        validation->verdict == LW_VERDICT_PROVED ||
                            validation->verdict == LW_VERDICT_WINNABLE);
        lw_test_check_evidence(validation);
        if (validation->verdict != LW_VERDICT_UNWINNABLE && validation->verdict != LW_VERDICT_UNSOLVED) {
            g_autoptr(LwReplay) known = lw_test_load_flight(truth->string);
            g_assert_cmpfloat(validation->par_seconds, >, 0);
            g_assert_cmpfloat(validation->par_seconds * 60, <=, lw_replay_count_ticks(known));
        }

        lw_orient_mission(mission, orientation++ % (LW_ORIENTATION_COUNT - 1) + 1);
        g_autoptr(LwValidation) turned = lw_test_validate(mission);
        g_assert_cmpint(turned->verdict, ==, validation->verdict);
    }
    g_assert_cmpint(orientation, ==, 12);
}

/* The game author's own table. */
static void test_crosswind_table(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    const LwFlightSet *waiting = validation->flight_sets[LW_PILOT_WAITING],
                      *reordered = validation->flight_sets[LW_PILOT_REORDERED];
    g_assert_true(lw_flight_is_clean(waiting->flights));
    g_assert_true(lw_flight_is_clean(reordered->flights));
    g_assert_cmpint(reordered->flights->end.rescued_count, ==, 3);
    g_assert_cmpint(waiting->order[0], !=, reordered->order[0]);

    const LwFlightSet *rushing = validation->flight_sets[LW_PILOT_RUSHING];
    const LwRun *end = &rushing->flights->end;
    g_assert_cmpint(end->outcome, ==, LW_LOST);
    g_assert_cmpint(end->rescued_count, ==, 0);
    g_assert_cmpint(end->ship.health, ==, 5);
    g_assert_cmpint(end->capsules[rushing->order[0]].health, ==, 0);
    g_assert_cmpint(end->capsules[rushing->order[0]].cause, ==, LW_CAUSE_WIND);
    g_assert_false(validation->lucky_start);
    /* Timed to be lucky together, three crossings do about as well as one. */
    g_assert_cmpfloat(validation->blind_share, >, 0.4);
    g_assert_cmpfloat(validation->blind_share, <, 1 - 4.0 / 12);
}

static void assert_bypass(const LwMission *mission, LwBypassReason reason, LwRect region, const char *words)
{
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_assert_cmpuint(validation->bypasses->len, ==, 3);
    const LwBypass *bypass = &g_array_index(validation->bypasses, LwBypass, 0);
    g_assert_cmpint(bypass->reason, ==, reason);
    g_assert_true(lw_rect_contains(region, lw_rect_centre(bypass->place)));
    g_assert_nonnull(strstr(lw_test_find(validation, "shortcut")->text, words));
}

static void test_why_shortcuts_work(void)
{
    g_autoptr(LwMission) detour = lw_test_load_mission("detour");
    assert_bypass(detour, LW_BYPASS_SHELTERED, (LwRect){16, 27, 28, 30}, "round the south side");
    g_autoptr(LwMission) wide = lw_test_load_mission("wide-second");
    assert_bypass(wide, LW_BYPASS_WIDE, (LwRect){16, 21.75f, 28, 27.25f}, "wide enough");
    g_autoptr(LwMission) breeze = lw_test_load_mission("crosswind");
    breeze->wind.speed = 0.4f;
    assert_bypass(breeze, LW_BYPASS_WEAK, (LwRect){16, 11.15f, 28, 12.85f}, "straight through");
}

static void test_one_sentence_for_one_way(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("two-ways");
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_assert_true(
        g_str_has_prefix(lw_test_find(validation, "shortcut")->text, "Capsules 1, 2, 3 can go round"));
}

static void assert_figure(const LwValidation *validation, const char *label, float seconds,
                          const char *sentence)
{
    g_autofree char *text = g_strdup_printf("%.2f s", seconds);
    g_autoptr(GArray) figures = lw_list_key_figures(validation);
    const char *value = NULL;
    for (guint i = 0; i < figures->len; i++)
        if (g_str_equal(g_array_index(figures, LwKeyFigure, i).label, label))
            value = g_array_index(figures, LwKeyFigure, i).value;
    g_assert_cmpstr(value, ==, text);
    g_assert_nonnull(strstr(sentence, text));
}

static void test_headline_and_figure_agree(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    for (int ticks = 1; ticks < LW_TICKS_PER_SECOND; ticks++) {
        validation->wind_cost_seconds = (float)ticks / LW_TICKS_PER_SECOND;
        g_autofree char *headline = lw_dup_headline(validation);
        assert_figure(validation, "Wind's cost", validation->wind_cost_seconds, headline);
    }
}

static void test_says_when_the_shown_crossing_is_slower(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("two-ways");
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    const LwShortcut *shortcut = &validation->shortcut;
    g_assert_cmpint(validation->verdict, ==, LW_VERDICT_SHORTCUT);
    float shown = validation->flight_sets[shortcut->slowest_pilot]->flights->end.seconds;
    g_assert_cmpfloat(shown, >, shortcut->seconds);
    const char *note = lw_test_find(validation, "shortcut-time")->text;
    assert_figure(validation, "Shortcut's best time", shortcut->seconds, note);
    g_autofree char *shown_text = g_strdup_printf("up to %.2f s", shown);
    g_assert_nonnull(strstr(note, shown_text));
}

/* In these winds the direct street is nearly safe, and the long one quite safe. */
static void test_breeze_does_not_hide_the_long_way(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("two-ways");
    for (int i = 0; i < 6; i++) {
        mission->wind.speed = 0.8f + 0.15f * (float)i;
        g_autoptr(LwValidation) validation = lw_test_validate(mission);
        g_assert_cmpfloat(validation->blind_share, ==, 1);
        lw_test_check_evidence(validation);
    }
}

/* With the port in a reversing wind, a blind pilot has to dock along the wind's axis. */
static void test_shortcut_with_windy_port(void)
{
    for (int i = 0; i < 4; i++) {
        g_autoptr(LwMission) mission = lw_test_load_mission("open-sky");
        g_array_set_size(mission->objects[LW_KIND_BRIDGE], 0);
        g_array_set_size(mission->objects[LW_KIND_BUILDING], 2);
        mission->wind.speed = 3 + 0.7f * (float)i;
        lw_orient_mission(mission, i);
        g_autoptr(LwValidation) validation = lw_test_validate(mission);
        g_assert_cmpint(validation->verdict, ==, LW_VERDICT_SHORTCUT);
        lw_test_check_evidence(validation);
    }
}

/* The only way out of the wind is a windless alley with four right angles, narrower than the cable is long.
 */
static void test_shortcut_by_winding_alley(void)
{
    static const LwRect blocks[] = {
        {12, 0, 40, 2}, {20, 2, 30, 9}, {12, 4, 18, 16}, {32, 4, 40, 16}, {18, 11, 32, 16}};
    g_autoptr(LwMission) mission =
        lw_test_parse_mission("{\"arena\": {\"width\": 54, \"height\": 24}, \"ship\": {\"x\": 5, \"y\": 20}, "
                              "\"port\": {\"x\": 5, \"y\": 20},"
                              " \"capsules\": [{\"x\": 49, \"y\": 20}], \"wind\": {\"zones\": [{\"x\": 12, "
                              "\"y\": 16, \"width\": 28, \"height\": 8}]}}");
    for (guint i = 0; i < G_N_ELEMENTS(blocks); i++)
        lw_site_put(mission, LW_KIND_BUILDING, blocks[i]);
    lw_site_put(mission, LW_KIND_BRIDGE, (LwRect){12, 16, 40, 19.15f});
    lw_site_put(mission, LW_KIND_BRIDGE, (LwRect){12, 20.85f, 40, 24});
    for (int turn = 0; turn < 4; turn++) {
        lw_orient_mission(mission, turn);
        g_autoptr(LwValidation) validation = lw_test_validate(mission);
        g_assert_cmpint(validation->verdict, ==, LW_VERDICT_SHORTCUT);
    }
}

static void test_tight_corner_is_no_wait(void)
{
    static const LwRect walls[] = {{7, 0, 20, 4}, {7, 5.6f, 10, 20}, {11.6f, 5.6f, 20, 20}};
    g_autoptr(LwMission) mission =
        lw_test_parse_mission("{\"arena\": {\"width\": 20, \"height\": 20}, \"ship\": {\"x\": 3, \"y\": 5},"
                              " \"port\": {\"x\": 3, \"y\": 5}, \"capsules\": [{\"x\": 10.8, \"y\": 14}]}");
    for (guint i = 0; i < G_N_ELEMENTS(walls); i++)
        lw_site_put(mission, LW_KIND_BRIDGE, walls[i]);
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_autoptr(GArray) stalls =
        lw_flight_find_waits(validation->flight_sets[LW_PILOT_WAITING]->flights, validation->world);
    g_assert_cmpuint(stalls->len, >, 0);
    g_assert_cmpuint(validation->waits->len, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/verdict/samples/verdicts-and-par", test_verdicts_and_par);
    g_test_add_func("/verdict/samples/crosswind-table", test_crosswind_table);
    g_test_add_func("/verdict/samples/why-shortcuts-work", test_why_shortcuts_work);
    g_test_add_func("/verdict/samples/windy-port", test_shortcut_with_windy_port);
    g_test_add_func("/verdict/samples/winding-alley", test_shortcut_by_winding_alley);
    g_test_add_func("/verdict/samples/tight-corner", test_tight_corner_is_no_wait);
    g_test_add_func("/verdict/samples/one-sentence-for-one-way", test_one_sentence_for_one_way);
    g_test_add_func("/verdict/samples/breeze-does-not-hide-the-long-way",
                    test_breeze_does_not_hide_the_long_way);
    g_test_add_func("/verdict/samples/headline-and-figure-agree", test_headline_and_figure_agree);
    g_test_add_func("/verdict/samples/shown-crossing-is-slower", test_says_when_the_shown_crossing_is_slower);
    return g_test_run();
}
