#include "mission/format/mission-file.h"
#include "sim/geometry.h"
#include "suggest/proposal.h"
#include "suggest/suggest.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/shapes.h"
#include "support/verdict-helpers.h"

static GPtrArray *suggest_keeping(const LwMission *mission, const LwKeep *keep, int jobs)
{
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_autoptr(GError) error = NULL;
    GPtrArray *suggestions = lw_suggest(mission, validation, keep, &(LwWork){.jobs = jobs}, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(suggestions->len, <=, LW_MAX_SUGGESTIONS);
    for (guint i = 0; i < suggestions->len; i++) {
        const LwSuggestion *suggestion = suggestions->pdata[i], *before = suggestions->pdata[i ? i - 1 : 0];
        g_test_message("%s: %s", mission->name, suggestion->description);
        g_assert_cmpint(suggestion->validation->verdict, ==,
                        mission->wind.blows ? LW_VERDICT_PROVED : LW_VERDICT_WINNABLE);
        g_assert_cmpuint(suggestion->edits->len, >, 0);
        g_assert_cmpint(before->seals, <=, suggestion->seals);
        g_assert_true(before->size <= suggestion->size || before->seals != suggestion->seals);
    }
    return suggestions;
}

static GPtrArray *suggest(const LwMission *mission, int jobs)
{
    return suggest_keeping(mission, &(LwKeep){0}, jobs);
}

static bool makes_edit(const LwSuggestion *suggestion, const char *kind)
{
    return g_ptr_array_find_with_equal_func(suggestion->edits, kind, g_str_equal, NULL);
}

static void assert_mended_by(const LwMission *mission, const char *kind)
{
    g_autoptr(GPtrArray) suggestions = suggest(mission, 0);
    bool offered = false;
    for (guint i = 0; i < suggestions->len; i++)
        offered |= makes_edit(suggestions->pdata[i], kind);
    g_assert_true(offered);
    g_assert_true(((LwSuggestion *)suggestions->pdata[0])->validation->passed);
}

typedef struct {
    LwFamily family;
    const char *edit;
} Generated;

static void test_generated(const void *data)
{
    const Generated *generated = data;
    g_autoptr(LwLevel) level = lw_level_generate(generated->family, generated->family);
    assert_mended_by(level->mission, generated->edit);
}

static void test_a_seal_is_named(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("wide-second");
    g_autoptr(GPtrArray) suggestions = suggest(mission, 0);
    const LwSuggestion *first = suggestions->pdata[0];
    g_assert_false(first->seals);
    /* Both streets still pass a capsule. */
    for (int street = 0; street < 2; street++) {
        g_autoptr(LwMission) plugged = lw_mission_copy(first->mission);
        LwObject *plug = lw_mission_add(plugged, LW_KIND_BRIDGE);
        *plug = (LwObject){plug->uid,  LW_KIND_BRIDGE,
                           .x = 20,    .y = street ? 18 : 0,
                           .width = 1, .height = street ? plugged->height - 18 : 18};
        g_autoptr(LwWorld) world = lw_mission_compile(plugged);
        g_assert_null(lw_find_seal(world, &(LwWork){0}));
    }
    const LwSuggestion *last = suggestions->pdata[suggestions->len - 1];
    g_assert_true(last->seals && makes_edit(last, "close-bypass") &&
                  g_str_has_prefix(last->description, "Seal"));
}

static void test_keeps_uids(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("tall-walls");
    mission->wind.reverses = false;
    g_autoptr(GPtrArray) suggestions = suggest(mission, 0);
    const LwMission *mended = ((LwSuggestion *)suggestions->pdata[0])->mission;
    g_assert_true(makes_edit(suggestions->pdata[0], "lower-buildings"));
    for (int i = 0; i < lw_mission_count(mission, LW_KIND_BUILDING); i++)
        g_assert_nonnull(lw_mission_find(mended, lw_mission_get(mission, LW_KIND_BUILDING, i)->uid));
}

#define OPEN_GROUND                                                                                          \
    "\"arena\": {\"width\": 44, \"height\": 12}, \"ship\": {\"x\": 5, \"y\": 6}, "                           \
    "\"port\": {\"x\": 5, \"y\": 6}, \"capsules\": [{\"x\": 38, \"y\": 6}]"
#define ONE_CHANNEL(length, rest)                                                                            \
    "{" OPEN_GROUND ", \"bridges\": ["                                                                       \
    "{\"x\": 16, \"y\": 0, \"width\": " #length ", \"height\": 5.15},"                                       \
    "{\"x\": 16, \"y\": 6.85, \"width\": " #length ", \"height\": 5.15}], " rest "}"

static void test_short_channel(void)
{
    g_autoptr(LwMission) mission = lw_test_parse_mission(ONE_CHANNEL(0.5, "\"wind\": {}"));
    assert_mended_by(mission, "lengthen-channel");
}

static void test_a_kept_wind_gains_no_zone(void)
{
    g_autoptr(LwMission) mission = lw_test_parse_mission(
        ONE_CHANNEL(12, "\"wind\": {\"zones\": [{\"x\": 0, \"y\": 0, \"width\": 4, \"height\": 12}]}"));
    assert_mended_by(mission, "add-wind-zone");
    g_autoptr(GPtrArray) suggestions = suggest_keeping(mission, &(LwKeep){.wind = true}, 0);
    g_assert_cmpuint(suggestions->len, ==, 0);
}

static void test_a_wall_is_named_as_it_was_before_the_fix(void)
{
    g_autoptr(LwMission) mission = lw_test_parse_mission(
        "{" OPEN_GROUND ", \"buildings\": [{\"x\": 16, \"y\": 0, \"width\": 12, \"height\": 4},"
        "{\"x\": 16, \"y\": 8, \"width\": 12, \"height\": 4}]}");
    LwKeep keep = {0};
    g_autoptr(LwProposal) start = lw_proposal_new(mission, &keep);
    lw_proposal_make_bridge(start, 0);
    g_autoptr(LwProposal) proposal = lw_proposal_copy(start);
    g_autofree char *label =
        lw_proposal_dup_label(proposal, lw_mission_get(proposal->mission, LW_KIND_BUILDING, 0));
    g_assert_cmpstr(label, ==, "Building 2");
}

static void test_brief_gust(void)
{
    g_autoptr(LwMission) mission =
        lw_test_parse_mission(ONE_CHANNEL(12, "\"wind\": {\"gust\": 1, \"calm\": 20}"));
    assert_mended_by(mission, "gust-length");
}

static void test_lucky_start(void)
{
    g_autoptr(LwMission) mission = lw_test_parse_mission(
        ONE_CHANNEL(12, "\"wind\": {\"zones\": [{\"x\": 16, \"y\": 0, \"width\": 12, \"height\": 12}]}"));
    for (int offset = 0;; offset++) {
        g_assert_cmpint(offset, <, 12);
        mission->wind.offset = (float)offset;
        g_autoptr(LwValidation) validation = lw_test_validate(mission);
        if (validation->lucky_start)
            break;
    }
    g_autoptr(GPtrArray) suggestions = suggest(mission, 0);
    g_assert_cmpuint(suggestions->len, ==, 1);
    const LwSuggestion *fix = suggestions->pdata[0];
    g_assert_cmpuint(fix->edits->len, ==, 1);
    g_assert_true(makes_edit(fix, "wind-offset"));
    g_assert_false(fix->validation->lucky_start);
}

#define WIDE_STREET                                                                                          \
    "{" OPEN_GROUND ", \"wind\": {}, \"bridges\": ["                                                         \
    "{\"id\": \"quay-08\", \"x\": 16, \"y\": 0, \"width\": 12, \"height\": 4.25},"                           \
    "{\"id\": \"quay-09\", \"x\": 16, \"y\": 7.75, \"width\": 12, \"height\": 4.25}]}"

static uint32_t prove(const LwMission *mission)
{
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(LwProof) proof = lw_prove(world, (LwProveOptions){.lattice = LW_LATTICE_COARSE}, &(LwWork){0});
    return proof->gated;
}

static void test_a_pier_is_least(void)
{
    g_autoptr(LwMission) mission = lw_test_parse_mission(WIDE_STREET);
    g_autoptr(GPtrArray) suggestions = suggest(mission, 1);
    const LwSuggestion *fix = suggestions->pdata[0];
    g_assert_true(makes_edit(fix, "add-pier") && fix->validation->passed);
    g_assert_cmpfloat(fix->ground, <, 2.5);
    g_assert_true(makes_edit(suggestions->pdata[1], "narrow-channel"));
    LwObject *pier = lw_mission_get(fix->mission, LW_KIND_BRIDGE, 2);
    g_assert_cmpstr(pier->id, ==, "quay-10");

    /* What a designer gets by saving it is what was judged. */
    g_autofree char *json = lw_mission_to_json(fix->mission);
    g_autoptr(LwMission) saved = lw_test_parse_mission(json);
    g_assert_true(lw_mission_equal(saved, fix->mission));

    g_autoptr(GPtrArray) on_three_jobs = suggest(mission, 3);
    g_assert_cmpuint(on_three_jobs->len, ==, suggestions->len);
    for (guint i = 0; i < suggestions->len; i++)
        g_assert_true(lw_mission_equal(((LwSuggestion *)on_three_jobs->pdata[i])->mission,
                                       ((LwSuggestion *)suggestions->pdata[i])->mission));

    pier->y += pier->y > 5 ? 0.1f : 0;
    pier->height -= 0.1f;
    g_assert_cmpuint(prove(fix->mission), ==, 1);
}

static void test_keeps_what_is_named(void)
{
    g_autoptr(LwMission) mission = lw_test_parse_mission(WIDE_STREET);
    g_auto(LwKeep) keep = {0};
    g_assert_true(lw_keep_add_named(&keep, mission, "quay-08", NULL));
    g_assert_true(lw_keep_add_named(&keep, mission, "wind", NULL));
    g_assert_false(lw_keep_add_named(&keep, mission, "bridges.3", NULL));
    g_autoptr(GPtrArray) suggestions = suggest_keeping(mission, &keep, 0);
    g_assert_cmpuint(suggestions->len, >, 0);
    for (guint i = 0; i < suggestions->len; i++) {
        const LwMission *mended = ((LwSuggestion *)suggestions->pdata[i])->mission;
        g_assert_true(lw_object_equal(lw_mission_get(mended, LW_KIND_BRIDGE, 0),
                                      lw_mission_get(mission, LW_KIND_BRIDGE, 0)));
        g_assert_true(mended->wind.speed == 4 && mended->wind.gust == 4 && mended->wind.offset == 0);
    }
}

static void test_only_the_wind_is_left(void)
{
    g_autoptr(LwMission) mission = lw_test_parse_mission(ONE_CHANNEL(12, "\"wind\": {\"speed\": 1}"));
    LwKeep keep = {.kinds = 1u << LW_KIND_BRIDGE | 1u << LW_KIND_BUILDING};
    g_autoptr(GPtrArray) suggestions = suggest_keeping(mission, &keep, 0);
    const LwSuggestion *fix = suggestions->pdata[0];
    g_assert_true(makes_edit(fix, "wind-speed") && fix->ground == 0 && fix->validation->passed);
    fix->mission->wind.speed *= 0.95f;
    g_assert_cmpuint(prove(fix->mission), ==, 1);

    keep.wind = true;
    g_autoptr(GPtrArray) none = suggest_keeping(mission, &keep, 0);
    g_assert_cmpuint(none->len, ==, 0);
}

/* The estimate sees no gate in this street at any speed, and only the fine lattice proves one. */
static void test_the_wind_alone_shuts_a_winding_street(void)
{
    g_autoptr(LwMission) mission = lw_generate_shape(LW_SHAPE_BAFFLES, 1);
    LwKeep keep = {.kinds = 1u << LW_KIND_BRIDGE | 1u << LW_KIND_BUILDING};
    g_autoptr(GPtrArray) suggestions = suggest_keeping(mission, &keep, 0);
    g_assert_cmpuint(suggestions->len, ==, 1);
    const LwSuggestion *fix = suggestions->pdata[0];
    g_assert_true(makes_edit(fix, "wind-speed") && fix->ground == 0 && fix->validation->passed);
}

static void test_a_locked_group_is_not_cut(void)
{
    g_autoptr(LwMission) mission = lw_test_parse_mission(
        "{" OPEN_GROUND
        ", \"buildings\": [{\"id\": \"b09\", \"x\": 20, \"y\": 0, \"width\": 2, \"height\": 12}]}");
    LwObject *wall = lw_mission_get(mission, LW_KIND_BUILDING, 0);
    lw_object_set_group(wall, "rampart");
    g_autoptr(GPtrArray) suggestions = suggest(mission, 0);
    const LwObject *piece =
        lw_mission_get(((LwSuggestion *)suggestions->pdata[0])->mission, LW_KIND_BUILDING, 1);
    g_assert_cmpstr(piece->id, ==, "b10");
    g_assert_cmpstr(piece->group, ==, "rampart");

    lw_drafting_set_group(&mission->drafting, (LwGroupState){.name = wall->group, .locked = true});
    g_autoptr(GPtrArray) none = suggest(mission, 0);
    g_assert_cmpuint(none->len, ==, 0);
}

static void test_open_arena(void)
{
    g_autoptr(LwMission) mission =
        lw_test_parse_mission("{\"arena\": {\"width\": 44, \"height\": 24}, \"ship\": {\"x\": 6, \"y\": 12}, "
                              "\"port\": {\"x\": 6, \"y\": 12},"
                              "\"capsules\": [{\"x\": 38, \"y\": 12}], \"wind\": {\"speed\": 3, \"zones\": "
                              "[{\"x\": 12, \"y\": 0, \"width\": 20, \"height\": 24}]}}");
    g_autoptr(GPtrArray) suggestions = suggest(mission, 0);
    const LwSuggestion *fix = suggestions->pdata[0];
    g_assert_true(makes_edit(fix, "build-channel") && fix->seals && fix->validation->passed);
}

/* Two rows of boulders, each too thin for a gust to shut its gaps. The estimate must not take the zigzag that
 * one tow makes between them for a street. */
static void test_rubble(void)
{
    g_autoptr(LwMission) mission =
        lw_test_parse_mission("{" OPEN_GROUND ", \"wind\": {}, \"bridges\": ["
                              "{\"x\": 16, \"y\": 0, \"width\": 2, \"height\": 1.5}, {\"x\": 16, \"y\": 4, "
                              "\"width\": 2, \"height\": 3.5},"
                              "{\"x\": 16, \"y\": 10, \"width\": 2, \"height\": 2}, {\"x\": 22, \"y\": 2.5, "
                              "\"width\": 2, \"height\": 2},"
                              "{\"x\": 22, \"y\": 7, \"width\": 2, \"height\": 2.5}]}");
    g_autoptr(GPtrArray) suggestions = suggest(mission, 0);
    const LwSuggestion *fix = suggestions->pdata[0];
    g_assert_true(makes_edit(fix, "lengthen-channel") && fix->validation->passed && !fix->seals);
    g_assert_cmpfloat(fix->ground, <, 30);
    /* No new wall lies over a boulder. */
    int before = lw_mission_count(mission, LW_KIND_BRIDGE);
    for (int i = 0; i < before; i++) {
        const LwObject *boulder = lw_mission_get(fix->mission, LW_KIND_BRIDGE, i);
        for (int j = before; j < lw_mission_count(fix->mission, LW_KIND_BRIDGE); j++)
            g_assert_false(
                lw_rect_overlaps(lw_rect_grown(lw_object_get_rect(boulder), -0.01f),
                                 lw_object_get_rect(lw_mission_get(fix->mission, LW_KIND_BRIDGE, j))));
    }
}

static void test_sealed_in_still_air(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("pinched");
    mission->wind.blows = false;
    assert_mended_by(mission, "widen-channel");
}

static void test_widens_past_an_overhang(void)
{
    g_autoptr(LwMission) mission = lw_test_parse_mission(
        "{" OPEN_GROUND ", \"buildings\": [{\"x\": 16, \"y\": 0, \"width\": 10, \"height\": 5.55},"
        "{\"x\": 20, \"y\": 6.45, \"width\": 10, \"height\": 5.55}]}");
    g_autoptr(GPtrArray) suggestions = suggest(mission, 0);
    const LwSuggestion *fix = suggestions->pdata[0];
    g_assert_true(g_str_has_suffix(fix->description, "from 0.9 to 1.7."));
    fix->mission->rules.capsule_radius = 1.69f / 2;
    g_autoptr(LwWorld) world = lw_mission_compile(fix->mission);
    g_assert_null(lw_find_seal(world, &(LwWork){0}));
}

static void test_hair_thin_wall_keeps_its_ends(void)
{
    g_autoptr(LwMission) mission = lw_test_parse_mission(
        "{" OPEN_GROUND ", \"buildings\": [{\"x\": 20, \"y\": 0, \"width\": 0.01, \"height\": 12}]}");
    g_autoptr(GPtrArray) suggestions = suggest(mission, 0);
    const LwMission *cut = ((LwSuggestion *)suggestions->pdata[0])->mission;
    g_assert_cmpint(lw_mission_count(cut, LW_KIND_BUILDING), ==, 2);
    g_assert_cmpfloat_with_epsilon(lw_mission_get(cut, LW_KIND_BUILDING, 0)->height +
                                       lw_mission_get(cut, LW_KIND_BUILDING, 1)->height,
                                   12 - 1.7, 1e-4);
}

static void test_open_ground_with_the_wind_along_it(void)
{
    g_autoptr(LwMission) mission =
        lw_test_parse_mission("{" OPEN_GROUND ", \"wind\": {\"toward\": \"east\", \"speed\": 3}}");
    mission->height = 16;
    assert_mended_by(mission, "wind-direction");
}

static void test_gust_too_brief_to_prove(void)
{
    g_autoptr(LwMission) mission = lw_test_parse_mission(ONE_CHANNEL(12, "\"wind\": {\"gust\": 0.25}"));
    g_autoptr(GPtrArray) suggestions = suggest(mission, 0);
    const LwSuggestion *fix = suggestions->pdata[0];
    g_assert_true(makes_edit(fix, "gust-length") && fix->ground == 0 && fix->validation->passed);
}

static void test_share_that_just_passes(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    validation->passed = false;
    validation->blind_share = 0.7;
    mission->expect.blind_share = 0.7f;
    g_assert_false(lw_wants_suggestions(mission, validation));
    mission->expect.blind_share = 0.69f;
    g_assert_true(lw_wants_suggestions(mission, validation));
}

static void test_nothing_to_mend(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("still-air");
    g_autoptr(GPtrArray) suggestions = suggest(mission, 0);
    g_assert_cmpuint(suggestions->len, ==, 0);
}

static void test_cancelled(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("detour");
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    g_cancellable_cancel(cancellable);
    g_assert_null(
        lw_suggest(mission, validation, &(LwKeep){0}, &(LwWork){.cancellable = cancellable}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    static const Generated generated[] = {{LW_FAMILY_ZONE_GAP, "add-wind-zone"},
                                          {LW_FAMILY_WALLED_OFF, "cut-passage"}};
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(generated); i++) {
        g_autofree char *path = g_strconcat("/suggest/generated/", lw_family_name(generated[i].family), NULL);
        g_test_add_data_func(path, &generated[i], test_generated);
    }
    g_test_add_func("/suggest/a-seal-is-named", test_a_seal_is_named);
    g_test_add_func("/suggest/keeps-uids", test_keeps_uids);
    g_test_add_func("/suggest/short-channel", test_short_channel);
    g_test_add_func("/suggest/a-kept-wind-gains-no-zone", test_a_kept_wind_gains_no_zone);
    g_test_add_func("/suggest/a-wall-is-named-as-it-was-before-the-fix",
                    test_a_wall_is_named_as_it_was_before_the_fix);
    g_test_add_func("/suggest/brief-gust", test_brief_gust);
    g_test_add_func("/suggest/lucky-start", test_lucky_start);
    g_test_add_func("/suggest/keeps-what-is-named", test_keeps_what_is_named);
    g_test_add_func("/suggest/only-the-wind-is-left", test_only_the_wind_is_left);
    g_test_add_func("/suggest/the-wind-alone-shuts-a-winding-street",
                    test_the_wind_alone_shuts_a_winding_street);
    g_test_add_func("/suggest/a-locked-group-is-not-cut", test_a_locked_group_is_not_cut);
    g_test_add_func("/suggest/open-arena", test_open_arena);
    g_test_add_func("/suggest/rubble", test_rubble);
    g_test_add_func("/suggest/sealed-in-still-air", test_sealed_in_still_air);
    g_test_add_func("/suggest/widens-past-an-overhang", test_widens_past_an_overhang);
    g_test_add_func("/suggest/hair-thin-wall-keeps-its-ends", test_hair_thin_wall_keeps_its_ends);
    g_test_add_func("/suggest/open-ground-with-the-wind-along-it", test_open_ground_with_the_wind_along_it);
    g_test_add_func("/suggest/gust-too-brief-to-prove", test_gust_too_brief_to_prove);
    g_test_add_func("/suggest/share-that-just-passes", test_share_that_just_passes);
    g_test_add_func("/suggest/nothing-to-mend", test_nothing_to_mend);
    g_test_add_func("/suggest/a-pier-is-least", test_a_pier_is_least);
    g_test_add_func("/suggest/cancelled", test_cancelled);
    return g_test_run();
}
