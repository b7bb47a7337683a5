/* Unwinnable missions, and those that only look it. */
#include "fill.h"
#include "sim/geometry.h"
#include "support/fixtures.h"
#include "support/levels.h"

static void assert_sealed(const LwMission *mission, bool sealed, int body, float gap)
{
    for (int orientation = 0; orientation < LW_ORIENTATION_COUNT; orientation++) {
        g_autoptr(LwMission) turned = lw_mission_copy(mission);
        lw_orient_mission(turned, orientation);
        g_autoptr(LwSeal) seal = scene_seal(turned);
        g_assert_true((seal != NULL) == sealed);
        if (seal) {
            g_assert_cmpint(seal->body, ==, body);
            g_assert_cmpfloat_with_epsilon(seal->gap, gap, 1e-4);
        }
    }
}

static void assert_open(const LwMission *mission)
{
    assert_sealed(mission, false, 0, 0);
}

static void test_points_at_pinch(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("pinched");
    assert_sealed(mission, true, 0, 0.9f);
    g_autoptr(LwSeal) seal = scene_seal(mission);
    g_assert_cmpfloat(lw_distance(lw_rect_centre(seal->place), (LwVec){22, 12}), <, 1e-4);
    g_assert_cmpint(seal->walls[0].kind, ==, LW_WALL_BRIDGE);
    g_assert_cmpint(seal->walls[0].index + seal->walls[1].index, ==, 1);
    g_assert_cmpstr(seal->text, ==,
                    "Capsule 1 cannot reach the port: this gap is 0.9 wide, and a capsule needs 0.96.");
}

static void test_points_at_wall(void)
{
    g_autoptr(LwMission) mission = scene_open(12);
    scene_add(mission, LW_KIND_BUILDING, 15, 0, 16, 8);
    scene_add(mission, LW_KIND_BUILDING, 15, 8, 16, 16);
    scene_add(mission, LW_KIND_BUILDING, 15, 16, 16, SCENE_HEIGHT);
    assert_sealed(mission, true, 0, 0);
    g_autoptr(LwSeal) seal = scene_seal(mission);
    g_assert_cmpint(seal->walls[0].index, ==, 1);
    g_assert_cmpint(seal->walls[1].kind, ==, LW_WALL_NONE);
}

/* Two rows of thick houses, with the one street between them far off the straight way. */
static LwMission *far_street(void)
{
    LwMission *mission = scene_open(12);
    scene_add(mission, LW_KIND_BUILDING, 12, 0, 18, 2);
    scene_add(mission, LW_KIND_BUILDING, 12, 5, 18, 10);
    scene_add(mission, LW_KIND_BUILDING, 12, 10, 18, 16);
    scene_add(mission, LW_KIND_BUILDING, 12, 16, 18, SCENE_HEIGHT);
    return mission;
}

/* `wall` is the index of the building that is to blame, or makes one side of the gap. */
static void assert_blames(const LwMission *mission, int wall, float gap)
{
    assert_sealed(mission, true, 0, gap);
    for (int orientation = 0; orientation < LW_ORIENTATION_COUNT; orientation++) {
        g_autoptr(LwMission) turned = lw_mission_copy(mission);
        lw_orient_mission(turned, orientation);
        g_autoptr(LwSeal) seal = scene_seal(turned);
        g_assert_cmpint(MAX(seal->walls[0].index, seal->walls[1].index), ==, wall);
    }
}

static void test_points_at_plug(void)
{
    g_autoptr(LwMission) mission = far_street();
    scene_add(mission, LW_KIND_BUILDING, 14, 2, 16, 5);
    assert_blames(mission, 4, 0);

    /* A crack between two houses is the widest gap, and no street. */
    scene_get(mission, LW_KIND_BUILDING, 2)->height = 5.7f;
    assert_blames(mission, 4, 0);

    scene_get(mission, LW_KIND_BUILDING, 4)->height = 2.8f;
    assert_blames(mission, 4, 0.2f);
    scene_get(mission, LW_KIND_BUILDING, 4)->height = 2.2f;
    assert_blames(mission, 4, 0.8f);
}

static void test_passes_over_closed_yard(void)
{
    g_autoptr(LwMission) mission = far_street();
    scene_add(mission, LW_KIND_BUILDING, 14, 2, 16, 5);
    scene_get(mission, LW_KIND_BUILDING, 2)->width = 3;
    scene_add(mission, LW_KIND_BUILDING, 17.7f, 10, 18, 16);
    assert_blames(mission, 4, 0);
}

static void test_points_at_one_of_two_plugs(void)
{
    g_autoptr(LwMission) mission = far_street();
    scene_add(mission, LW_KIND_BUILDING, 12, 2, 13, 5);
    scene_add(mission, LW_KIND_BUILDING, 17, 2, 18, 5);
    g_autoptr(LwSeal) seal = scene_seal(mission);
    g_assert_cmpint(seal->walls[0].index, >=, 4);
}

static void test_points_at_long_wall_across_street(void)
{
    g_autoptr(LwMission) mission = far_street();
    scene_add(mission, LW_KIND_BUILDING, 14, 0, 15, SCENE_HEIGHT);
    assert_blames(mission, 4, 0);
}

static void test_hair(void)
{
    g_autoptr(LwMission) narrow = scene_channel(0.9595f, 12);
    assert_sealed(narrow, true, 0, 0.9595f);
    g_autoptr(LwMission) exact = scene_channel(0.96f, 12);
    assert_open(exact);
    /* One step of the sweep passes the whole of this one. */
    g_autoptr(LwMission) hoppable = scene_channel(0.9595f, 0.01f);
    assert_open(hoppable);
}

static void test_corners(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("corner-hop");
    assert_open(mission);
    mission->rules.sweep_step = 0.05f;
    assert_sealed(mission, true, 0, 0.958f);
}

static void test_ship(void)
{
    g_autoptr(LwMission) mission = scene_channel(1.2f, 12);
    mission->rules.ship_radius = 0.7f;
    assert_sealed(mission, true, LW_BODY_SHIP, 1.2f);
    /* The hook reaches into the channel from its mouth. */
    scene_move(mission, LW_KIND_CAPSULE, 11, SCENE_AXIS);
    assert_open(mission);
    scene_move(mission, LW_KIND_CAPSULE, 21, SCENE_AXIS);
    scene_move(mission, LW_KIND_SHIP, 28, SCENE_AXIS);
    assert_sealed(mission, true, LW_BODY_SHIP, 1.2f);
}

static void test_dock_reaches_through_walls(void)
{
    g_autoptr(LwMission) mission = scene_open(12);
    scene_add(mission, LW_KIND_BUILDING, 5, 0, 5.3f, SCENE_HEIGHT);
    scene_move(mission, LW_KIND_SHIP, 20, SCENE_AXIS);
    assert_open(mission);
    scene_get(mission, LW_KIND_BUILDING, 0)->width = 0.33f;
    assert_sealed(mission, true, 0, 0);

    scene_add(mission, LW_KIND_BUILDING, 1, 9, 7, 15);
    lw_mission_remove(mission, scene_get(mission, LW_KIND_BUILDING, 0)->uid);
    assert_sealed(mission, true, 0, 0);
}

static void test_rules_that_unseal(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("pinched");
    mission->rules.dock_time = 0;
    assert_open(mission);
    mission->rules = lw_default_rules;
    mission->rules.sweep_step = 1;
    assert_open(mission);

    g_autoptr(LwMission) optional = scene_channel(0.9f, 12);
    scene_get(optional, LW_KIND_CAPSULE, 0)->required = false;
    scene_add(optional, LW_KIND_CAPSULE, 7, 4, 7, 4);
    assert_open(optional);
}

static LwVec free_place(const LwMission *mission, GRand *rand, float radius)
{
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    LwVec at = {0};
    for (int i = 0; i < 1000 && !lw_world_is_free(world, at, radius); i++)
        at = (LwVec){scene_random(rand, 0, mission->width), scene_random(rand, 0, mission->height)};
    return at;
}

static LwMission *random_rubble(GRand *rand)
{
    LwMission *mission = scene_open(0);
    mission->width = mission->height = 12;
    LwRules *rules = &mission->rules;
    rules->ship_radius = scene_random(rand, 0.2, 0.6);
    rules->capsule_radius = scene_random(rand, 0.2, 0.6);
    rules->dock_radius = scene_random(rand, 0.3, 3);
    rules->hook_range = scene_random(rand, 0.3, 2);
    for (int count = g_rand_int_range(rand, 5, 40); count > 0; count--) {
        float x = scene_random(rand, -1, 12), y = scene_random(rand, -1, 12);
        float along = scene_random(rand, 0.01, 5), across = scene_random(rand, 0.01, 1);
        bool upright = g_rand_boolean(rand);
        scene_add(mission, LW_KIND_BUILDING, x, y, x + (upright ? across : along),
                  y + (upright ? along : across));
    }
    const LwKind kinds[] = {LW_KIND_SHIP, LW_KIND_CAPSULE, LW_KIND_PORT};
    const float radii[] = {rules->ship_radius, rules->capsule_radius, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        LwVec at = free_place(mission, rand, radii[i]);
        scene_move(mission, kinds[i], at.x, at.y);
    }
    return mission;
}

/* With bodies made smaller, and discs larger, by `slack`. */
static bool floods_through(const LwWorld *world, float spacing, float slack)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    const LwRules *rules = &spec->rules;
    FloodFill ship = {spacing, rules->ship_radius - slack, NULL},
              capsule = {spacing, rules->capsule_radius - slack, NULL};
    return fill_reaches(world, &capsule, spec->capsules[0].at, spec->port, rules->dock_radius + slack) &&
           fill_reaches(world, &ship, spec->ship, spec->capsules[0].at, rules->hook_range + slack) &&
           fill_reaches(world, &ship, spec->ship, spec->port, rules->dock_radius + slack);
}

static void test_against_flood(void)
{
    /* The lattice's diagonal is within one step of the sweep, so each of its moves is one that the rules
     * allow. */
    const float spacing = 0.055f;
    guint32 rounds = scene_rounds(300, 30000), sealed = 0;
    for (guint32 seed = 0; seed < rounds; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(LwMission) mission = random_rubble(rand);
        g_autoptr(LwWorld) world = lw_mission_compile(mission);
        g_autoptr(LwSeal) seal = lw_find_seal(world, &(LwWork){0});
        if (seal ? floods_through(world, spacing, 0) : !floods_through(world, spacing, spacing))
            g_test_fail_printf("seed %u is wrongly %s", seed, seal ? "sealed" : "open");
        sealed += seal != NULL;
    }
    g_test_message("%u of %u are sealed", sealed, rounds);
    g_assert_cmpuint(sealed, >, rounds / 5);
    g_assert_cmpuint(sealed, <, rounds * 4 / 5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/seal/points-at-pinch", test_points_at_pinch);
    g_test_add_func("/seal/points-at-wall", test_points_at_wall);
    g_test_add_func("/seal/points-at-plug", test_points_at_plug);
    g_test_add_func("/seal/passes-over-closed-yard", test_passes_over_closed_yard);
    g_test_add_func("/seal/points-at-one-of-two-plugs", test_points_at_one_of_two_plugs);
    g_test_add_func("/seal/points-at-long-wall-across-street", test_points_at_long_wall_across_street);
    g_test_add_func("/seal/hair", test_hair);
    g_test_add_func("/seal/corners", test_corners);
    g_test_add_func("/seal/ship", test_ship);
    g_test_add_func("/seal/dock-reaches-through-walls", test_dock_reaches_through_walls);
    g_test_add_func("/seal/rules-that-unseal", test_rules_that_unseal);
    g_test_add_func("/seal/against-flood", test_against_flood);
    return g_test_run();
}
