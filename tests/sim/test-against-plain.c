/* The index and the shortcuts must never change a bit, on any level and under any rules. */
#include "mission/model/replay.h"
#include "plain-rules.h"
#include "sim/geometry.h"

enum { MOST_WALLS = 40, CAPSULES = 4, TICKS = 1500 };

static float between(GRand *chance, float low, float high)
{
    return (float)g_rand_double_range(chance, low, high);
}

static float varied(GRand *chance, float value)
{
    return g_rand_boolean(chance) ? value : value * between(chance, 0.5f, 2) * between(chance, 0.3f, 2);
}

static LwRect rect_near(GRand *chance, LwVec corner)
{
    LwVec at = lw_add(corner, (LwVec){between(chance, -2, 20), between(chance, -2, 16)});
    return (LwRect){at.x, at.y, at.x + between(chance, 0.01f, 2) * between(chance, 0.1f, 3),
                    at.y + between(chance, 0.01f, 4)};
}

static LwRules random_rules(GRand *chance)
{
    LwRules rules = lw_default_rules;
    float *values[] = {&rules.ship_radius,  &rules.capsule_radius, &rules.cable_length, &rules.cable_stretch,
                       &rules.cable_radius, &rules.cruise_speed,   &rules.tow_speed,    &rules.boost_factor,
                       &rules.acceleration, &rules.sweep_step,     &rules.impact_speed, &rules.dock_radius,
                       &rules.dock_speed,   &rules.shadow_length,  &rules.shell_radius, &rules.hurt_cooldown};
    for (guint i = 0; i < G_N_ELEMENTS(values); i++)
        *values[i] = varied(chance, *values[i]);
    rules.cable_drag = between(chance, 0, 1.5f);
    rules.ship_drift = between(chance, -1, 1);
    rules.hook_range = rules.cable_length * between(chance, 0.5f, 1);
    rules.ship_health = g_rand_int_range(chance, 5, 60);
    rules.capsule_health = g_rand_int_range(chance, 1, 40);
    return rules;
}

/* Half are in the far corner of a large arena, where rounding is coarsest. */
static LwWorld *random_world(GRand *chance)
{
    float far = g_rand_boolean(chance) ? 0 : between(chance, 0, 4000);
    LwVec corner = {far, g_rand_int_range(chance, 0, 8) ? 0 : far};
    LwRect walls[MOST_WALLS],
        zones[] = {lw_rect_grown(rect_near(chance, corner), 5), rect_near(chance, corner)};
    for (int i = 0; i < MOST_WALLS; i++)
        walls[i] = rect_near(chance, corner);
    LwCapsule capsules[CAPSULES];
    for (int i = 0; i < CAPSULES; i++)
        capsules[i] =
            (LwCapsule){lw_rect_centre(rect_near(chance, corner)), i == 0 || g_rand_boolean(chance)};
    LwTurret turret = {lw_rect_centre(rect_near(chance, corner)), varied(chance, 8), varied(chance, 2),
                       varied(chance, 6)};
    LwBlockade blockade = {rect_near(chance, corner), varied(chance, 4), 1, varied(chance, 1),
                           between(chance, 0, 9)};
    LwWorldSpec spec = {
        .size = lw_add(corner, (LwVec){20, 16}),
        .ship = lw_add(capsules[0].at, (LwVec){0.3f, 0.2f}),
        .port = lw_add(corner, (LwVec){10, 8}),
        .rules = random_rules(chance),
        .wind = {g_rand_int_range(chance, 0, 5) > 0, g_rand_boolean(chance), g_rand_int_range(chance, 0, 4),
                 varied(chance, 4), between(chance, 0, 3), between(chance, 0, 1), varied(chance, 2),
                 between(chance, 0, 1), between(chance, 0, 30)},
        .capsules = capsules,
        .buildings = walls,
        .bridges = walls + MOST_WALLS / 2,
        .zones = zones,
        .turrets = &turret,
        .blockades = &blockade,
        .capsule_count = CAPSULES,
        .building_count = g_rand_int_range(chance, 0, MOST_WALLS / 3),
        .bridge_count = g_rand_int_range(chance, 0, MOST_WALLS / 3),
        .zone_count = g_rand_int_range(chance, 0, 3),
        .turret_count = g_rand_int_range(chance, 0, 2),
        .blockade_count = g_rand_int_range(chance, 0, 2),
    };
    return lw_world_new(&spec);
}

static void test_random_runs(void)
{
    int blocked = 0, towing = 0, damage = 0, rescued = 0;
    for (guint32 seed = 0; seed < (g_test_thorough() ? 30000 : 400); seed++) {
        g_autoptr(GRand) chance = g_rand_new_with_seed(seed);
        g_autoptr(LwWorld) world = random_world(chance);
        const LwWorldSpec *spec = lw_world_get_spec(world);
        LwRun fast, plain;
        lw_run_start(&fast, world, g_rand_int_range(chance, 0, 5000), LW_FULL_GAME);
        plain = fast;
        LwInput input = {0};
        while (fast.ticks < TICKS && fast.outcome == LW_RUNNING) {
            if (g_rand_int_range(chance, 0, 30) == 0)
                input = (LwInput){(int8_t)g_rand_int_range(chance, -100, 101),
                                  (int8_t)g_rand_int_range(chance, -100, 101), g_rand_boolean(chance), false};
            input.hook = g_rand_int_range(chance, 0, fast.towed == LW_NO_CAPSULE ? 3 : 600) == 0;
            lw_run_step(&fast, world, input, NULL);
            lw_plain_step(&plain, spec, input);
            if (!lw_plain_same(&fast, &plain, spec))
                g_error("seed %u differs on tick %d", seed, plain.ticks);
            blocked += fast.cable_blocked;
            towing += fast.towed != LW_NO_CAPSULE;
        }
        damage += fast.damage;
        rescued += fast.rescued_count;
    }
    /* The runs did reach the hard parts. */
    g_assert_cmpint(blocked, >, 2000);
    g_assert_cmpint(towing, >, 50000);
    g_assert_cmpint(damage, >, 1000);
    g_assert_cmpint(rescued, >, 10);
}

static void test_large_circles(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    const LwRect post = {50, 50, 51, 51};
    g_autoptr(LwWorld) world = lw_world_new(&(LwWorldSpec){
        .size = {100, 100}, .rules = lw_default_rules, .buildings = &post, .building_count = 1});
    for (int i = 0; i < 5000; i++) {
        LwVec at = {between(chance, 30, 70), between(chance, 30, 70)};
        float radius = between(chance, 0, 25);
        g_assert_cmpint(lw_world_is_free(world, at, radius), ==, !lw_rect_touches(post, at, radius));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sim/plain/random-runs", test_random_runs);
    g_test_add_func("/sim/plain/large-circles", test_large_circles);
    return g_test_run();
}
