/* A leak names the right place and cause, and doing what it says closes it. */
#include "scene.h"
#include "sim/geometry.h"
#include "support/fixtures.h"
#include "support/levels.h"

/* The mission's one leak, without its text. Each orientation must give the same, at `place` turned with it.
 */
static LwLeak only_leak(const LwMission *mission, const char *id, LwVec place)
{
    LwLeak leak = {0};
    for (int orientation = LW_ORIENTATION_COUNT - 1; orientation >= 0; orientation--) {
        g_autoptr(LwMission) turned = lw_mission_copy(mission);
        lw_orient_mission(turned, orientation);
        g_autoptr(LwProof) proof = scene_prove(turned);
        g_assert_cmphex(proof->gated, ==, 0);
        g_assert_cmpuint(proof->leaks->len, ==, 1);
        leak = g_array_index(proof->leaks, LwLeak, 0);
        g_assert_cmpstr(leak.id, ==, id);
        g_assert_true(g_str_has_suffix(leak.text, "."));
        g_assert_true(lw_rect_contains(
            leak.place, lw_orient_point(place, (LwVec){mission->width, mission->height}, orientation)));
        leak.text = NULL;
    }
    return leak;
}

static void assert_proved(LwMission *mission)
{
    g_autoptr(LwProof) proof = scene_prove(mission);
    g_assert_cmphex(proof->gated, ==, 1);
    g_assert_cmpuint(proof->leaks->len, ==, 0);
}

static const LwVec IN_CHANNEL = {12, SCENE_AXIS};

static void test_wide(void)
{
    g_autoptr(LwMission) mission = scene_channel(2.5f, 12);
    LwLeak leak = only_leak(mission, "wide-channel", IN_CHANNEL);
    g_assert_cmpfloat(leak.channel.width, ==, 2.5);
    g_autoptr(LwMission) mended = scene_channel(leak.needed, 12);
    assert_proved(mended);

    g_autoptr(LwMission) second = lw_test_load_mission("wide-second");
    leak = only_leak(second, "wide-channel", (LwVec){22, 24});
    g_assert_cmphex(leak.capsules, ==, 7);
    g_assert_cmpint(leak.channel.rails[0].index, ==, 2);
    g_assert_cmpint(leak.channel.rails[1].index, ==, 3);
}

static void test_short(void)
{
    g_autoptr(LwMission) mission = scene_channel(1.9f, 4);
    g_autoptr(LwMission) mended = scene_channel(1.9f, only_leak(mission, "short-channel", IN_CHANNEL).needed);
    assert_proved(mended);
}

static void test_short_gust(void)
{
    g_autoptr(LwMission) mission = scene_channel(1.7f, 12);
    mission->wind.gust = 0.6f;
    mission->wind.gust = only_leak(mission, "short-gust", IN_CHANNEL).needed;
    assert_proved(mission);
}

/* The upwind rail has open ground behind it, walled off further east. */
static LwMission *with_upwind_rail(float thickness)
{
    LwMission *mission = scene_channel(1.7f, 12);
    scene_get(mission, LW_KIND_BRIDGE, 0)->y = 11.15f - thickness;
    scene_get(mission, LW_KIND_BRIDGE, 0)->height = thickness;
    scene_add(mission, LW_KIND_BRIDGE, 21.5f, 0, 22, 11.15f);
    return mission;
}

static void test_thin_rail(void)
{
    g_autoptr(LwMission) mission = with_upwind_rail(0.3f);
    LwLeak leak = only_leak(mission, "thin-rail", (LwVec){16, 11});
    g_assert_cmpint(leak.wall.kind, ==, LW_WALL_BRIDGE);
    g_assert_cmpint(leak.wall.index, ==, 0);
    g_autoptr(LwMission) mended = with_upwind_rail(leak.needed);
    assert_proved(mended);
}

static void test_broken_rail(void)
{
    g_autoptr(LwMission) mission = scene_channel(1.7f, 12);
    scene_get(mission, LW_KIND_BRIDGE, 0)->width = 5.5f;
    scene_add(mission, LW_KIND_BRIDGE, 16.4f, 0, 22, 11.15f);
    LwLeak leak = only_leak(mission, "broken-rail", (LwVec){16, SCENE_AXIS});
    g_assert_cmpfloat_with_epsilon(leak.place.x1 - leak.place.x0, 0.9, 1e-5);
}

static void test_sheltered(void)
{
    g_autoptr(LwMission) detour = lw_test_load_mission("detour");
    LwLeak leak = only_leak(detour, "sheltered", (LwVec){22, 28.5f});
    g_assert_cmpint(leak.wall.kind, ==, LW_WALL_BUILDING);
    g_assert_true(leak.wall.index == 1 || leak.wall.index == 2);
    g_assert_cmpfloat(leak.place.x1 - leak.place.x0, ==, 12);
}

static void test_wind(void)
{
    g_autoptr(LwMission) mission = scene_channel(1.7f, 12);
    mission->wind.speed = 0.5f;
    only_leak(mission, "weak-wind", IN_CHANNEL);
    mission->wind = lw_default_wind;
    mission->wind.toward = LW_EAST;
    g_assert_cmpfloat(only_leak(mission, "open-route", IN_CHANNEL).place.x0, ==, SCENE_MOUTH);
    mission->wind = lw_default_wind;
    scene_add(mission, LW_KIND_ZONE, 20, 0, 30, SCENE_HEIGHT);
    g_assert_cmpfloat_with_epsilon(only_leak(mission, "no-wind", IN_CHANNEL).place.x1, 20, 1e-4);
}

static void test_corner_hop(void)
{
    g_autoptr(LwMission) mission = scene_channel(1.7f, 12);
    scene_get(mission, LW_KIND_BRIDGE, 1)->height = 5.15f;
    LwObject *corner = scene_add(mission, LW_KIND_BUILDING, 22.677f, 18.678f, 26, SCENE_HEIGHT);
    g_assert_cmpfloat_with_epsilon(only_leak(mission, "open-route", (LwVec){22.3f, 18.3f}).place.x0, 22,
                                   1e-5);
    corner->x -= 0.01f;
    assert_proved(mission);
}

static void test_no_channel(void)
{
    g_autoptr(LwMission) mission = scene_open(12);
    g_assert_false(only_leak(mission, "open-route", IN_CHANNEL).has_channel);
    mission->rules.dock_time = 0;
    only_leak(mission, "unprovable-rules", IN_CHANNEL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/leaks/wide", test_wide);
    g_test_add_func("/leaks/short", test_short);
    g_test_add_func("/leaks/short-gust", test_short_gust);
    g_test_add_func("/leaks/thin-rail", test_thin_rail);
    g_test_add_func("/leaks/broken-rail", test_broken_rail);
    g_test_add_func("/leaks/sheltered", test_sheltered);
    g_test_add_func("/leaks/wind", test_wind);
    g_test_add_func("/leaks/corner-hop", test_corner_hop);
    g_test_add_func("/leaks/no-channel", test_no_channel);
    return g_test_run();
}
