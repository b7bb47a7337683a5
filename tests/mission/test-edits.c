/* Putting bodies out of walls, mirroring and turning, and settings by name. */
#include "mission/model/placement.h"
#include "mission/model/setting.h"
#include "mission/model/transform.h"
#include "sim/geometry.h"
#include "support/fixtures.h"
#include "support/mission-helpers.h"

static void assert_put_out(const char *json, LwVec from, LwVec to)
{
    g_autoptr(LwMission) mission = lw_test_mission(json);
    g_assert_true(lw_mission_put_out(mission, &from, 0.48f));
    g_assert_cmpfloat(from.x, ==, to.x);
    g_assert_cmpfloat(from.y, ==, to.y);
}

static void test_put_out(void)
{
    const char *block = LW_TEST_WITH("'buildings': [{'x': 6, 'y': 0, 'width': 6, 'height': 8}]");
    assert_put_out(block, (LwVec){3.33333f, 3}, (LwVec){3.33333f, 3});
    assert_put_out(block, (LwVec){7, 3}, (LwVec){5.52f, 3});
    assert_put_out(block, (LwVec){10, 0.5f}, (LwVec){12.482f, 0.5f});
    assert_put_out(block, (LwVec){-500, 3}, (LwVec){0.48f, 3});
    assert_put_out(LW_TEST_WITH("'bridges': [{'x': 0, 'y': 0, 'width': 9, 'height': 10}, "
                                "{'x': 9.97, 'y': 0, 'width': 11, 'height': 10}]"),
                   (LwVec){1, 3}, (LwVec){9.482f, 3});

    g_autoptr(LwMission) full =
        lw_test_mission(LW_TEST_WITH("'bridges': [{'x': 0, 'y': 0, 'width': 20, 'height': 10}]"));
    g_assert_false(lw_mission_put_out(full, &(LwVec){5, 5}, 0.48f));
}

static void test_put_out_is_shortest(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 150; round++) {
        g_autoptr(LwMission) mission = lw_mission_new(12, 12);
        for (int i = 0; i < 14; i++) {
            LwObject *wall = lw_mission_add(mission, LW_KIND_BUILDING);
            wall->x = (float)g_rand_double_range(random, 0, 10);
            wall->y = (float)g_rand_double_range(random, 0, 10);
            wall->width = (float)g_rand_double_range(random, 0.2, 4);
            wall->height = (float)g_rand_double_range(random, 0.2, 4);
        }
        g_autoptr(LwWorld) world = lw_mission_compile(mission);
        LwVec from = {6, 6}, to = from;
        g_assert_true(lw_mission_put_out(mission, &to, 0.42f));
        g_assert_true(lw_world_is_free(world, to, 0.42f));
        for (int row = 0; row < 120; row++) {
            for (int column = 0; column < 120; column++) {
                LwVec other = {(float)column / 10, (float)row / 10};
                if (lw_world_is_free(world, other, 0.44f))
                    g_assert_cmpfloat(lw_distance(from, to), <=, lw_distance(from, other) + 0.02f);
            }
        }
    }
}

static void test_turn_an_object(void)
{
    LwObject wall = {.kind = LW_KIND_BUILDING, .x = 1, .y = 2, .width = 4.1f, .height = 1};
    lw_object_transform(&wall, LW_TURN_RIGHT, (LwVec){1, 2});
    lw_test_assert_rect(&wall, 0, 2, 1, 4.1f);
    lw_object_transform(&wall, LW_MIRROR_NORTH_SOUTH, (LwVec){0, 5});
    lw_test_assert_rect(&wall, 0, 3.9f, 1, 4.1f);
}

static void test_turned_mission_flies_the_same(void)
{
    static const LwCompass winds[] = {LW_SOUTH, LW_NORTH, LW_WEST, LW_EAST};
    g_autoptr(LwMission) original = lw_test_load_mission("siege");
    g_autoptr(LwReplay) flight = lw_test_load_flight("siege");
    lw_mission_add_pin(original, lw_pin_new_replay(LW_PIN_HINT, NULL, flight), NULL);
    lw_mission_add_pin(original, lw_pin_new_route(LW_PIN_HINT, NULL, &(LwVec){5, 12}, 1), NULL);
    for (LwTransform transform = 0; transform <= LW_TURN_LEFT; transform++) {
        g_autoptr(LwMission) mission = lw_mission_copy(original);
        lw_mission_transform(mission, transform);
        g_assert_cmpint(mission->wind.toward, ==, winds[transform]);
        LwVec point = g_array_index(((LwPin *)mission->pins->pdata[1])->route, LwVec, 0);
        g_assert_cmpfloat(
            lw_distance(point, lw_object_get_position(lw_mission_get(mission, LW_KIND_PORT, 0))), ==, 0);

        g_autoptr(LwWorld) world = lw_mission_compile(mission);
        LwRun run;
        lw_replay_fly(((LwPin *)mission->pins->pdata[0])->replay, world, LW_FULL_GAME, &run, NULL, NULL);
        g_assert_cmpint(run.outcome, ==, LW_WON);
        g_assert_cmpint(run.damage, ==, 0);

        for (int i = 0; i < 3; i++)
            lw_mission_transform(mission, transform);
        g_assert_true(lw_mission_equal(mission, original));
    }
}

static void test_settings(void)
{
    static const char *const names[][2] = {
        {"wind.speed", "wind.speed"},
        {"Rules.TowSpeed", "rules.tow_speed"},
        {"tow_speed", "rules.tow_speed"},
        {"arena.width", "arena.width"},
        {"ship.x", "ship.x"},
        {"turrets.2.range", "turrets.2.range"},
        {"a.b.period", "turrets.2.period"},
    };
    g_autoptr(GError) error = NULL;
    g_autoptr(LwMission) mission =
        lw_test_mission(LW_TEST_WITH("'turrets': [{'x': 1, 'y': 1}, {'id': 'a.b', 'x': 2, 'y': 1}]"));
    LwSetting setting;
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_assert_true(lw_setting_parse(mission, names[i][0], &setting, NULL));
        g_autofree char *name = lw_setting_dup_name(mission, setting);
        g_assert_cmpstr(name, ==, names[i][1]);
        lw_setting_set(mission, setting, 7);
        g_assert_cmpfloat(lw_setting_get(mission, setting), ==, 7);
    }
    g_assert_cmpfloat(lw_mission_get(mission, LW_KIND_TURRET, 1)->period, ==, 7);
    g_assert_false(lw_setting_parse(mission, "turrets.3.x", &setting, &error));
    lw_test_assert_error(&error, "no \"turrets.3\"");
    g_assert_false(lw_setting_parse(mission, "wind.force", &setting, &error));
    lw_test_assert_error(&error, "toward, speed");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/edits/put-out", test_put_out);
    g_test_add_func("/edits/put-out-is-shortest", test_put_out_is_shortest);
    g_test_add_func("/edits/turn-an-object", test_turn_an_object);
    g_test_add_func("/edits/turned-mission-flies-the-same", test_turned_mission_flies_the_same);
    g_test_add_func("/edits/settings", test_settings);
    return g_test_run();
}
