/* Mending a blind tow one place at a time. */
#include "pilot/rescue-plan.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/verdict-helpers.h"
#include "verdict/hunt/graft.h"
#include "verdict/hunt/line.h"
#include "verdict/hunt/mending.h"
#include "verdict/hunt/nudge.h"

static const LwWork work = {0};

/* Three posts that only a capsule in a gust can reach, and a port in the wind. */
static LwMission *avenue(void)
{
    return lw_test_parse_mission(
        "{\"arena\": {\"width\": 160, \"height\": 20}, \"ship\": {\"x\": 8, \"y\": 10},"
        " \"port\": {\"x\": 8, \"y\": 10}, \"capsules\": [{\"x\": 152, \"y\": 10}], \"wind\": {},"
        " \"bridges\": [{\"x\": 40, \"y\": 11.5, \"width\": 2, \"height\": 2},"
        " {\"x\": 80, \"y\": 6.5, \"width\": 2, \"height\": 2},"
        " {\"x\": 120, \"y\": 11.5, \"width\": 2, \"height\": 2}]}");
}

static LwCandidate try_quick_tow(const LwWorld *world, LwStretch stretch)
{
    LwTowLog log;
    LwTow *tow = lw_plan_tow(world, &(LwTowRequest){.levels = 2, .effort = 1}, &work, &log);
    g_assert_nonnull(tow);
    return lw_candidate_try(world, tow, (LwTrialSpec){stretch, 1, G_MAXINT}, &work, &(gint64){0});
}

static void test_stretch_has_its_own_failures(void)
{
    g_autoptr(LwMission) mission = avenue();
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_auto(LwCandidate) between = try_quick_tow(world, (LwStretch){40, 60});
    g_assert_true(lw_candidate_is_safe(&between));
    g_auto(LwCandidate) middle = try_quick_tow(world, (LwStretch){55, 85});
    g_assert_cmpuint(middle.failures->len, >, 8);
    for (guint i = 0; i < middle.failures->len; i++)
        g_assert_cmpfloat_with_epsilon(g_array_index(middle.failures, LwTowTrial, i).capsule.x, 81, 2);
}

static void test_nudge_keeps_to_its_stretch(void)
{
    g_autoptr(LwMission) mission = avenue();
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    LwStretch stretch = {55, 85};
    g_auto(LwCandidate) candidate = try_quick_tow(world, stretch);
    const LwPath *before = candidate.tow->path;
    int moved = 0;
    for (guint32 seed = 0; seed < 50; seed++) {
        g_autoptr(LwTow) tow =
            lw_nudge_tow(world, candidate.tow, (LwTowTrial *)candidate.failures->data, stretch, seed);
        for (int i = 0; tow && i < tow->path->count; i++) {
            LwVec at = tow->path->points[i].at;
            if (lw_distance_to_segment(at, before->points[0].at, lw_path_get_end(before)->at) < 0.01f)
                continue;
            moved++;
            g_assert_cmpfloat_with_epsilon(lw_path_locate(before, at), 70, 15.5);
        }
    }
    g_assert_cmpint(moved, >, 500);
}

static void test_mends_every_place(void)
{
    g_autoptr(LwMission) mission = avenue();
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_auto(LwCandidate) candidate = try_quick_tow(world, LW_WHOLE_TOW);
    g_assert_cmpuint(candidate.failures->len, >, 32);
    LwMender mender = {world, &work, &(LwHuntTally){0}, .effort = 1, .limit = G_MAXINT64, .moments = 5};
    g_autoptr(GArray) stubborn = g_array_new(false, false, sizeof(LwVec));
    lw_mend(&mender, &candidate, stubborn);
    g_assert_true(lw_candidate_is_safe(&candidate));
    g_assert_cmpuint(stubborn->len, ==, 0);
}

static void test_names_the_place_that_it_cannot_mend(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_auto(LwCandidate) candidate = try_quick_tow(world, LW_WHOLE_TOW);
    LwMender mender = {world, &work, &(LwHuntTally){0}, .effort = 1, .limit = G_MAXINT64, .moments = 5};
    g_autoptr(GArray) stubborn = g_array_new(false, false, sizeof(LwVec));
    lw_mend(&mender, &candidate, stubborn);
    g_assert_false(lw_candidate_is_safe(&candidate));
    g_assert_cmpuint(stubborn->len, ==, 1);
    g_assert_true(lw_is_near_any(stubborn, (LwVec){22, 12}, 7));
}

static void test_graft_ends_as_the_other_tow_does(void)
{
    g_autoptr(LwMission) mission = avenue();
    LwObject *second = lw_mission_add(mission, LW_KIND_CAPSULE);
    second->x = 150;
    second->y = 16;
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_auto(LwPlan) plan;
    lw_plan_init(&plan, world, &(LwPenalties){0}, 1, &work);
    const LwTow *own = plan.tows[0], *other = plan.tows[1];
    g_autoptr(LwTow) graft = lw_graft_tow(world, own, other, 20, 12);
    g_assert_cmpint(graft->capsule, ==, own->capsule);
    g_assert_cmpint(graft->ticks, <, own->ticks + 60);
    for (int step = 0; step < 180; step++) {
        float distance = 0.7f * (float)step;
        LwVec at = lw_line_get_point(graft->line, distance).at;
        const GArray *line = (distance < 8 ? own : other)->line;
        float off = INFINITY;
        for (guint i = 1; i < line->len; i++)
            off = lw_min(off, lw_distance_to_segment(at, g_array_index(line, LwWaypoint, i - 1).at,
                                                     g_array_index(line, LwWaypoint, i).at));
        if (distance < 8 || distance > 23)
            g_assert_cmpfloat(off, <, 1e-3);
    }
    g_assert_null(lw_graft_tow(world, own, other, -1, 12));
}

/* No search gets a tow this long right all at once. */
static void test_shortcut_across_town(void)
{
    g_autoptr(LwMission) mission = lw_generate_street_map(0);
    g_autoptr(LwValidation) validation = lw_test_validate(mission);
    g_assert_cmpint(validation->verdict, ==, LW_VERDICT_SHORTCUT);
    lw_test_check_evidence(validation);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/verdict/mending/stretch", test_stretch_has_its_own_failures);
    g_test_add_func("/verdict/mending/nudge", test_nudge_keeps_to_its_stretch);
    g_test_add_func("/verdict/mending/every-place", test_mends_every_place);
    g_test_add_func("/verdict/mending/stubborn", test_names_the_place_that_it_cannot_mend);
    g_test_add_func("/verdict/mending/graft", test_graft_ends_as_the_other_tow_does);
    g_test_add_func("/verdict/mending/across-town", test_shortcut_across_town);
    return g_test_run();
}
