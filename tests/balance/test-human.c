#include "pilot/human.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/shapes.h"

typedef struct {
    LwWorld *world;
    LwCourse *course;
} Ground;

static Ground ground_of(const LwMission *mission)
{
    LwWorld *world = lw_mission_compile(mission);
    LwCourse *course = lw_plan_course(world, &(LwWork){0});
    g_assert_nonnull(course);
    return (Ground){world, course};
}

static void ground_clear(Ground *ground)
{
    lw_course_free(ground->course);
    lw_world_free(ground->world);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ground, ground_clear)

static LwHumanRun fly(const Ground *ground, LwSkill skill, guint seed, LwReplay *replay)
{
    int period = lw_wind_period_ticks(&ground->course->spec->wind);
    return lw_human_fly(ground->course, (LwHumanTrial){skill, seed, (int)(seed * 137) % period}, replay);
}

static void test_flies_by_keys_alone(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("siege");
    g_auto(Ground) ground = ground_of(mission);
    for (guint seed = 0; seed < 15; seed++) {
        g_autoptr(LwReplay) replay = lw_replay_new(0);
        LwHumanRun flown = fly(&ground, (LwSkill)(seed % LW_SKILL_COUNT), seed, replay);
        for (guint i = 0; i < replay->rows->len; i++) {
            LwInput input = g_array_index(replay->rows, LwReplayRow, i).input;
            g_assert_true(input.x % 100 == 0 && input.y % 100 == 0);
        }
        LwRun run;
        lw_replay_fly(replay, ground.world, LW_FULL_GAME, &run, NULL, NULL);
        g_assert_cmpint(run.outcome, ==, flown.outcome);
        g_assert_cmpint(run.damage, ==, flown.damage);
        g_assert_cmpfloat(run.seconds, ==, flown.seconds);
    }
}

static void test_recovers_from_snags(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("open-sky");
    g_auto(Ground) ground = ground_of(mission);
    int recovered = 0;
    for (guint seed = 0; seed < 100; seed++) {
        LwHumanRun flown = fly(&ground, LW_SKILL_NOVICE, seed, NULL);
        recovered += flown.snags > 0 && flown.outcome == LW_WON;
    }
    g_assert_cmpint(recovered, >, 0);
}

static void test_follows_a_given_flight(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("still-air");
    g_autoptr(LwReplay) flight = lw_test_load_flight("still-air");
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(LwCourse) course = lw_course_new(world, flight);
    g_assert_cmpint(course->leg_count, ==, 7);
    g_assert_cmpint(lw_human_fly(course, (LwHumanTrial){.skill = LW_SKILL_EXPERT}, NULL).outcome, ==, LW_WON);
    g_array_set_size(flight->rows, flight->rows->len / 2);
    g_assert_null(lw_course_new(world, flight));
}

static void test_line_keeps_clear(void)
{
    g_autoptr(LwLevel) level = lw_level_generate(LW_FAMILY_MAZE, 3);
    g_auto(Ground) ground = ground_of(level->mission);
    for (int i = 0; i < ground.course->mark_count; i++)
        g_assert_cmpfloat(MIN(ground.course->marks[i].ship_room, ground.course->marks[i].capsule_room), >,
                          0.2);
}

/* The capsule is short of room just where the ship passes the end of the thin wall. */
static void test_line_stays_out_of_walls(void)
{
    g_autoptr(LwMission) mission = lw_test_parse_mission(
        "{\"arena\": {\"width\": 42, \"height\": 15}, \"ship\": {\"x\": 4, \"y\": 5},"
        "\"port\": {\"x\": 4, \"y\": 5}, \"capsules\": [{\"x\": 38, \"y\": 13}], \"buildings\": ["
        "{\"x\": 15.67, \"y\": 0, \"width\": 0.01, \"height\": 10.48},"
        "{\"x\": 16.97, \"y\": 8.94, \"width\": 2.01, \"height\": 1.06},"
        "{\"x\": 19.24, \"y\": 9.84, \"width\": 2.95, \"height\": 1.01},"
        "{\"x\": 9.88, \"y\": 9.07, \"width\": 2.85, \"height\": 2.27},"
        "{\"x\": 15.71, \"y\": 11.65, \"width\": 1.62, \"height\": 2.45}]}");
    g_auto(Ground) ground = ground_of(mission);
    for (int i = 0; i < ground.course->mark_count; i++)
        g_assert_true(
            lw_world_is_free(ground.world, ground.course->marks[i].ship, mission->rules.ship_radius));
}

static void test_docks_under_fussy_rules(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("still-air");
    mission->rules.dock_speed = 0.1f;
    for (int abrupt = 0; abrupt < 2; abrupt++) {
        mission->rules.acceleration = abrupt ? 240 : 12;
        g_auto(Ground) ground = ground_of(mission);
        for (guint seed = 0; seed < 5; seed++)
            g_assert_cmpint(fly(&ground, LW_SKILL_EXPERT, seed, NULL).outcome, ==, LW_WON);
    }
}

/* Summed over the levels, each step up in skill is faster and safer; and on each level the expert is best. */
static void test_better_is_faster_and_safer(void)
{
    enum { RUNS = 6 };
    double all_seconds[LW_SKILL_COUNT] = {0};
    int all_damage[LW_SKILL_COUNT] = {0};
    for (LwFamily family = 0; family < LW_FAMILY_COUNT; family++) {
        if (lw_family_truth(family) == LW_TRUTH_SEALED)
            continue;
        g_autoptr(LwLevel) level = lw_level_generate(family, family);
        g_auto(Ground) ground = ground_of(level->mission);
        double seconds[LW_SKILL_COUNT] = {0};
        int wins[LW_SKILL_COUNT] = {0};
        for (LwSkill skill = 0; skill < LW_SKILL_COUNT; skill++) {
            for (guint seed = 0; seed < RUNS; seed++) {
                LwHumanRun run = fly(&ground, skill, seed, NULL);
                wins[skill] += run.outcome == LW_WON;
                seconds[skill] += run.outcome == LW_WON ? run.seconds : 0;
                all_damage[skill] += run.damage;
            }
            seconds[skill] = wins[skill] ? seconds[skill] / wins[skill] : seconds[LW_SKILL_NOVICE];
            all_seconds[skill] += seconds[skill];
        }
        if (wins[LW_SKILL_EXPERT] < RUNS - 1 || seconds[LW_SKILL_EXPERT] >= seconds[LW_SKILL_REGULAR])
            g_test_fail_printf("%s: the expert has %d wins in %.1f s, and the regular takes %.1f s",
                               level->mission->name, wins[LW_SKILL_EXPERT], seconds[LW_SKILL_EXPERT],
                               seconds[LW_SKILL_REGULAR]);
    }
    for (LwSkill skill = LW_SKILL_REGULAR; skill < LW_SKILL_COUNT; skill++) {
        g_assert_cmpfloat(1.05 * all_seconds[skill], <, all_seconds[skill - 1]);
        g_assert_cmpint(2 * all_damage[skill], <, all_damage[skill - 1]);
    }
}

/* A channel too long for one calm, with a capsule that is never safe on the hook in a gust. */
static void test_lets_go_midway(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("long-channel");
    g_auto(Ground) ground = ground_of(mission);
    for (guint seed = 0; seed < 8; seed++) {
        g_autoptr(LwReplay) replay = lw_replay_new(0);
        g_assert_cmpint(fly(&ground, LW_SKILL_EXPERT, seed, replay).damage, ==, 0);
        int presses = 0;
        for (guint i = 0; i < replay->rows->len; i++)
            presses += g_array_index(replay->rows, LwReplayRow, i).input.hook;
        g_assert_cmpint(presses, >, lw_mission_count(mission, LW_KIND_CAPSULE));
    }
}

/* A straight street across the wind, with nothing to shelter it. */
static Ground street_of(float width, float length, float wind)
{
    g_autoptr(LwMission) mission =
        lw_test_parse_mission("{\"arena\": {\"width\": 44, \"height\": 24}, \"ship\": {\"x\": 4, \"y\": 11},"
                              "\"port\": {\"x\": 4, \"y\": 11}, \"capsules\": [{\"x\": 40, \"y\": 12}], "
                              "\"wind\": {}, \"bridges\": ["
                              "{\"x\": 10, \"y\": 0, \"width\": 1, \"height\": 10}, {\"x\": 10, \"y\": 12, "
                              "\"width\": 1, \"height\": 12}]}");
    mission->wind.speed = wind;
    lw_mission_get(mission, LW_KIND_BRIDGE, 0)->width = length;
    lw_mission_get(mission, LW_KIND_BRIDGE, 1)->width = length;
    lw_mission_get(mission, LW_KIND_BRIDGE, 1)->y = 10 + width;
    return ground_of(mission);
}

/* A capsule towed down the middle of this street hangs into the wall, and one towed along its upwind side
 * does not. */
static void test_expert_rides_gusts(void)
{
    g_auto(Ground) ground = street_of(3.1f, 24, 4);
    float regulars_wait = 0;
    for (guint seed = 0; seed < 10; seed++) {
        LwHumanRun expert = fly(&ground, LW_SKILL_EXPERT, seed, NULL);
        g_assert_cmpint(expert.outcome, ==, LW_WON);
        g_assert_cmpint(expert.damage, ==, 0);
        g_assert_cmpfloat(expert.waited_seconds, <, 0.5);
        regulars_wait += fly(&ground, LW_SKILL_REGULAR, seed, NULL).waited_seconds;
    }
    g_assert_cmpfloat(regulars_wait, >, 10);
}

/* In a gale even the ship alone must wait, or a street that is a little wider would tempt it into the wall.
 */
static void test_wider_is_no_harder(void)
{
    enum { RUNS = 30 };
    const float widths[] = {1.5f, 2.1f, 2.7f, 3.3f};
    for (guint i = 0; i < G_N_ELEMENTS(widths); i++) {
        g_auto(Ground) ground = street_of(widths[i], 6, 6.5f);
        int hurt = 0;
        for (guint seed = 0; seed < RUNS; seed++)
            hurt += fly(&ground, LW_SKILL_REGULAR, seed, NULL).damage > 0;
        g_assert_cmpint(hurt, <=, RUNS / 6);
    }
}

/* The novice waits in a street that runs with the wind, where it must hold the ship against a fresh gust. */
static void test_holds_its_place(void)
{
    enum { RUNS = 30 };
    g_autoptr(LwMission) mission = lw_generate_shape(LW_SHAPE_HAIRPIN, 3005);
    mission->wind.speed = 4.6f;
    g_auto(Ground) ground = ground_of(mission);
    int hurt = 0;
    for (guint seed = 0; seed < RUNS; seed++)
        hurt += fly(&ground, LW_SKILL_NOVICE, seed, NULL).damage > 0;
    g_assert_cmpint(hurt, <=, RUNS / 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/human/flies-by-keys-alone", test_flies_by_keys_alone);
    g_test_add_func("/human/recovers-from-snags", test_recovers_from_snags);
    g_test_add_func("/human/follows-a-given-flight", test_follows_a_given_flight);
    g_test_add_func("/human/line-keeps-clear", test_line_keeps_clear);
    g_test_add_func("/human/line-stays-out-of-walls", test_line_stays_out_of_walls);
    g_test_add_func("/human/docks-under-fussy-rules", test_docks_under_fussy_rules);
    g_test_add_func("/human/better-is-faster-and-safer", test_better_is_faster_and_safer);
    g_test_add_func("/human/expert-rides-gusts", test_expert_rides_gusts);
    g_test_add_func("/human/wider-is-no-harder", test_wider_is_no_harder);
    g_test_add_func("/human/holds-its-place", test_holds_its_place);
    g_test_add_func("/human/lets-go-midway", test_lets_go_midway);
    return g_test_run();
}
