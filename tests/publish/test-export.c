#include "mission/model/fields.h"
#include "publish/export.h"
#include "support/fixtures.h"
#include "support/mission-helpers.h"
#include "support/verdict-helpers.h"

static LwJson *parse(const char *text)
{
    return lw_json_parse(text, strlen(text), "export.json", NULL);
}

static LwJudgedMission judge(const LwMission *mission, const LwValidation *validation)
{
    LwJudgedMission judged;
    g_assert_true(lw_judge_mission(mission, validation, &(LwWork){0}, &judged, NULL));
    return judged;
}

static void test_export_is_judged_the_same(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("detour");
    mission->expect.verdicts = 1u << LW_VERDICT_SHORTCUT;
    mission->expect.blind_share = 1;
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_autofree char *text = lw_export_mission(judge(mission, validation), false, NULL);
    g_assert_nonnull(text);

    g_autoptr(LwJson) json = parse(text);
    g_autoptr(LwMission) reopened = lw_mission_read(json, json->root, NULL);
    g_autoptr(LwValidation) again = lw_test_validate(reopened);
    g_autofree char *second = lw_export_mission(judge(reopened, again), false, NULL);
    g_assert_cmpstr(second, ==, text);

    const cJSON *attached = lw_json_get(json->root, "validation");
    g_autofree char *hash = lw_mission_dup_hash(mission);
    g_assert_cmpstr(lw_json_get(attached, "mission_hash")->valuestring, ==, hash);
    g_assert_cmpstr(lw_json_get(attached, "verdict")->valuestring, ==, "shortcut");
    g_assert_cmpfloat((float)lw_json_get(attached, "par_seconds")->valuedouble, ==, validation->par_seconds);
    g_assert_true(cJSON_IsFalse(lw_json_get(attached, "forced")));
    const cJSON *medals = lw_json_get(attached, "medals");
    g_assert_cmpfloat(lw_json_get(medals, "gold")->valuedouble, >, validation->par_seconds);
    g_assert_cmpfloat(lw_json_get(medals, "gold")->valuedouble, <,
                      lw_json_get(medals, "bronze")->valuedouble);
    g_assert_nonnull(strstr(lw_json_get(medals, "note")->valuestring, "model players"));
    g_assert_cmpint(cJSON_GetArraySize(lw_json_get(json->root, "rules")), ==, lw_rule_fields().count);
}

static void test_leaves_out_what_only_the_editor_needs(void)
{
    g_autoptr(LwMission) mission =
        lw_test_mission(LW_TEST_WITH("'wind_off': {'speed': 9}, 'x-music': 'ash'"));
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_autofree char *text = lw_export_mission(judge(mission, validation), false, NULL);
    g_assert_null(strstr(text, "\"wind\""));
    g_assert_null(strstr(text, "wind_off"));
    g_assert_nonnull(strstr(text, "\"x-music\": \"ash\""));
    g_assert_nonnull(strstr(text, "\"turrets\": []"));
}

static void test_failure_is_refused_or_recorded(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LwMission) good = lw_test_mission(LW_TEST_PLAIN);
    g_autoptr(LwMission) bad = lw_test_load_mission("pinched");
    g_autoptr(LwValidation) passed = lw_test_validate(good);
    g_autoptr(LwValidation) failed = lw_test_validate(bad);
    const LwJudgedMission judged[] = {judge(good, passed), judge(bad, failed)};
    g_assert_null(lw_export_mission(judged[1], false, &error));
    g_assert_error(error, LW_ERROR, LW_ERROR_REFUSED);
    lw_test_assert_error(&error, "Unwinnable\n  ");

    g_autoptr(LwCampaign) campaign = lw_campaign_new("City");
    lw_campaign_add(campaign, "good.json", NULL);
    lw_campaign_add(campaign, "bad.json", NULL);
    g_assert_null(lw_export_campaign(campaign, judged, false, &error));
    g_assert_null(strstr(error->message, "good.json"));
    lw_test_assert_error(&error, "bad.json: Unwinnable");

    g_autofree char *text = lw_export_campaign(campaign, judged, true, NULL);
    g_autoptr(LwJson) json = parse(text);
    const cJSON *first = lw_json_get(json->root, "missions")->child;
    g_assert_true(cJSON_IsTrue(lw_json_get(lw_json_get(json->root, "validation"), "forced")));
    g_assert_true(cJSON_IsFalse(lw_json_get(lw_json_get(first, "validation"), "forced")));
    g_assert_true(cJSON_IsTrue(lw_json_get(lw_json_get(first->next, "validation"), "forced")));
    g_autoptr(LwCampaign) reopened = lw_campaign_read(json, "export.json", NULL);
    g_autoptr(LwMission) second = lw_campaign_load_mission(reopened, 1, NULL);
    g_assert_true(lw_mission_equal(second, bad));
}

static void test_ids_are_not_shared(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LwMission) first = lw_test_mission(LW_TEST_WITH("'id': 'm-1', 'briefing': 'Go.'"));
    g_autoptr(LwMission) copy = lw_test_mission(LW_TEST_WITH("'id': 'm-1'"));
    g_autoptr(LwValidation) passed = lw_test_validate(first);
    g_autoptr(LwCampaign) campaign = lw_campaign_new("City");
    lw_campaign_add(campaign, "first.json", NULL);
    lw_campaign_add(campaign, "copy.json", NULL);
    LwJudgedMission judged[] = {judge(first, passed), judge(first, passed)};
    g_autofree char *text = lw_export_campaign(campaign, judged, false, NULL);
    g_assert_nonnull(strstr(text, "\"briefing\": \"Go.\""));
    judged[1] = judge(copy, passed);
    g_assert_null(lw_export_campaign(campaign, judged, false, &error));
    lw_test_assert_error(&error, "first.json and copy.json have the same id");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/export/is-judged-the-same", test_export_is_judged_the_same);
    g_test_add_func("/export/leaves-out-what-only-the-editor-needs",
                    test_leaves_out_what_only_the_editor_needs);
    g_test_add_func("/export/failure-is-refused-or-recorded", test_failure_is_refused_or_recorded);
    g_test_add_func("/export/ids-are-not-shared", test_ids_are_not_shared);
    return g_test_run();
}
