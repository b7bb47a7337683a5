/* The strip bound against the real rules. Run with -m thorough for a far longer attack. */
#include "fill.h"
#include "sim/geometry.h"
#include "strip-attacker.h"
#include "support/fixtures.h"
#include "support/levels.h"

typedef struct {
    int levels, strips, far_lanes;
    gint64 steps;
    double closest_ticks, closest_advance; /* as shares of the bound */
} Tally;

static Attack attack_and_check(const LwWorld *world, const LwGateClaim *gate, int width, GRand *rand)
{
    Attack attack = attack_strip(world, gate, width, rand);
    g_assert_cmpint(attack.ticks, <, gate->ticks);
    g_assert_cmpfloat(attack.advance, <=, gate->strip.advance);
    g_assert_cmpfloat(attack.margin, >=, 0);
    return attack;
}

static void attack_mission(const LwMission *mission, GRand *rand, Tally *tally)
{
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(LwProof) proof = scene_prove(mission);
    tally->levels += proof->gated != 0;
    for (guint i = 0; proof->gated && i < proof->certificate->gates->len; i++) {
        const LwGateClaim *gate = &g_array_index(proof->certificate->gates, LwGateClaim, i);
        if (gate->by != LW_SHUT_BY_STRIP)
            continue;
        Attack attack = attack_and_check(world, gate, (int)scene_rounds(8, 24), rand);
        tally->strips++;
        tally->far_lanes += gate->strip.has_far;
        tally->steps += attack.steps;
        tally->closest_ticks = MAX(tally->closest_ticks, (attack.ticks + 1.0) / gate->ticks);
        tally->closest_advance = MAX(tally->closest_advance, attack.advance / gate->strip.advance);
    }
}

static void report(const Tally *tally)
{
    g_test_message("%d proved levels, %d strips, %d lanes behind a rail, %" G_GINT64_FORMAT
                   " ticks; reached %.0f%% of the ticks and %.0f%% of the advance",
                   tally->levels, tally->strips, tally->far_lanes, tally->steps, 100 * tally->closest_ticks,
                   100 * tally->closest_advance);
}

static void test_random_channels(void)
{
    Tally tally = {0};
    guint32 rounds = scene_rounds(200, 40000);
    for (guint32 seed = 0; seed < rounds; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(LwMission) mission = scene_random_channel(rand);
        attack_mission(mission, rand, &tally);
    }
    report(&tally);
    g_assert_cmpint(tally.levels, >, rounds / 8);
    g_assert_cmpint(tally.far_lanes, >, 0);
    g_assert_cmpfloat(tally.closest_advance, >, 0.8);
}

static void test_families(void)
{
    Tally tally = {0};
    for (guint32 seed = 0; seed < scene_rounds(4, 200); seed++) {
        for (LwFamily family = 0; family < LW_FAMILY_COUNT; family++) {
            g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
            g_autoptr(LwLevel) level = lw_level_generate(family, seed);
            attack_mission(level->mission, rand, &tally);
        }
    }
    report(&tally);
    g_assert_cmpint(tally.levels, >, 30);
}

/* An attack that could not come near the bound would show nothing. */
static void test_bound_is_tight(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    const float widths[] = {1.5f, 1.7f, 1.9f, 2.1f, 2.2f, 2.3f};
    for (size_t i = 0; i < G_N_ELEMENTS(widths); i++) {
        g_autoptr(LwMission) mission = scene_channel(widths[i], 30);
        g_autoptr(LwWorld) world = lw_mission_compile(mission);
        g_autoptr(LwProof) proof = scene_prove(mission);
        g_assert_cmpuint(proof->gated, ==, 1);
        const LwGateClaim *gate = &g_array_index(proof->certificate->gates, LwGateClaim, 0);
        Attack attack = attack_and_check(world, gate, (int)scene_rounds(100, 4000), rand);
        g_test_message("width %.1f: %d ticks of at most %d, advance %.2f of %.2f", widths[i], attack.ticks,
                       gate->ticks - 1, attack.advance, gate->strip.advance);
        g_assert_cmpfloat(attack.ticks, >, (widths[i] < 2 ? 0.85 : 0.65) * (gate->ticks - 1));
    }
}

/* So no bound of this kind can reach much further than 2.3. */
static void test_wider_channel_is_really_open(void)
{
    g_autoptr(LwMission) mission = scene_channel(2.4f, 30);
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    const LwRules *rules = &mission->rules;
    /* Just enough upwind to cancel the drift. */
    float course = -asinf(rules->ship_drift * mission->wind.speed / (rules->tow_speed * rules->boost_factor));
    LwRun run;
    attack_start_towing(&run, world, 0, (LwVec){11, 11.5f}, (LwVec){13, 11.23f},
                        attack_top_velocity(rules, course));
    for (int tick = 0; tick < lw_ticks(mission->wind.gust); tick++)
        lw_run_step(&run, world, attack_input(course - 0.01f, true), NULL);
    g_assert_cmpint(run.capsules[0].health, ==, rules->capsule_health);
    g_assert_cmpfloat(run.capsules[0].at.x, >, 30);
}

static void test_thin_rails(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(LwMission) mission = lw_test_load_mission("thin-rails");
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(LwProof) proof = scene_prove(mission);
    const LwGateClaim *gate = &g_array_index(proof->certificate->gates, LwGateClaim, 0);
    Attack attack = attack_and_check(world, gate, (int)scene_rounds(200, 4000), rand);
    g_test_message("%d ticks of at most %d, advance %.2f of %.2f", attack.ticks, gate->ticks - 1,
                   attack.advance, gate->strip.advance);
    /* From behind the rail the ship does outlast the bound for the channel alone. */
    g_assert_cmpint(attack.ticks, >, gate->strip.near.ticks);
}

/* As if the capsule were `shift` further downwind. */
static double swing_of(const LwRun *run, double cable, double shift)
{
    double y = run->capsules[0].at.y + shift, sine = CLAMP((y - run->ship.at.y) / cable, 0, 1);
    return y + cable * (atanh(sine) - sine);
}

/* Returns how far the swing's growth was above its bound, as a share of the gust's push. */
static double check_one_tick(const LwWorld *world, const LwTowBound *bound, GRand *rand)
{
    const LwRules *rules = &lw_world_get_spec(world)->rules;
    float bearing = scene_random(rand, -1.3, G_PI_2),
          course = scene_random(rand, -G_PI, G_PI) * scene_random(rand, 0, 1);
    float length = rules->cable_length * (g_rand_boolean(rand) ? 1 : scene_random(rand, 0.8, 1));
    LwVec capsule = {16, SCENE_AXIS}, ship = lw_along(capsule, (LwVec){cosf(bearing), sinf(bearing)}, length);
    LwRun run;
    attack_start_towing(&run, world, 0, capsule, ship, attack_top_velocity(rules, course));
    run.cable_blocked = g_rand_boolean(rand);
    const LwTickBound *tick =
        run.cable_blocked && g_rand_boolean(rand) ? &bound->blocked_cable : &bound->clear_cable;
    double before = swing_of(&run, tick->cable, 0);
    lw_run_step(&run, world, attack_input(course, rules->boost_factor > 1), NULL);

    LwVec moved = lw_sub(run.capsules[0].at, capsule);
    double growth = swing_of(&run, tick->cable, 0) - before,
           least = lw_least_growth(tick, LW_MEASURE_SWING, before - ship.y);
    g_assert_cmpfloat(fabsf(moved.x), <=, tick->stride);
    g_assert_cmpfloat(moved.y, >=,
                      lw_least_growth(tick, LW_MEASURE_DEPTH, (double)run.capsules[0].at.y - run.ship.at.y));
    g_assert_cmpfloat(growth, >=, least);
    return (growth - least) / tick->push;
}

/* The ship hooks from as far as it can, at full speed, and flies straight away. */
static void check_slack(const LwWorld *world, const LwTickBound *tick, GRand *rand)
{
    const LwRules *rules = &lw_world_get_spec(world)->rules;
    float course = scene_random(rand, -G_PI, G_PI);
    LwVec capsule = {16, SCENE_AXIS},
          ship = lw_along(capsule, (LwVec){cosf(course), sinf(course)}, rules->hook_range);
    LwRun run;
    attack_start_towing(&run, world, 0, capsule, ship, attack_top_velocity(rules, course));
    for (int i = 0; i < tick->slack_ticks; i++)
        lw_run_step(&run, world, attack_input(course, rules->boost_factor > 1), NULL);
    g_assert_cmpfloat(run.capsules[0].at.x, ==, capsule.x);
}

static void test_one_tick(void)
{
    double closest = INFINITY;
    for (guint32 seed = 0; seed < scene_rounds(500, 50000); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(LwMission) mission = scene_open(12);
        scene_randomise_rules(mission, rand);
        /* Wind on the capsule alone leaves the ship in shelter. */
        if (g_rand_boolean(rand))
            scene_add(mission, LW_KIND_ZONE, 15.9f, SCENE_AXIS - 0.1f, 16.1f, SCENE_AXIS + 0.1f);
        g_autoptr(LwWorld) world = lw_mission_compile(mission);
        LwTowBound bound;
        for (int i = 0, count = lw_tow_bound_init(&bound, lw_world_get_spec(world)) ? 1000 : 0; i < count;
             i++) {
            double margin = check_one_tick(world, &bound, rand);
            closest = MIN(closest, margin);
            if (i < 20)
                check_slack(world, &bound.clear_cable, rand);
        }
    }
    g_assert_cmpfloat(closest, <, 0.01);
}

static float any_scale(GRand *rand, double low, double high)
{
    return expf(scene_random(rand, log(low), log(high)));
}

/* Out to the limits of what a file may say, where one tick's move can be longer than the cable. */
static void make_rules_extreme(LwMission *mission, GRand *rand)
{
    LwRules *rules = &mission->rules;
    mission->width = mission->height = any_scale(rand, 256, 4096);
    mission->wind.speed = any_scale(rand, 0.1, 200);
    rules->cable_length = rules->hook_range = any_scale(rand, 0.01, 32);
    rules->cable_stretch = g_rand_boolean(rand) ? 0 : any_scale(rand, 0.001, 32);
    rules->cable_drag = any_scale(rand, 0.01, 10);
    rules->tow_speed = any_scale(rand, 0.1, 200);
    rules->boost_factor = any_scale(rand, 0.1, MIN(10, 200 / rules->tow_speed));
    rules->acceleration = any_scale(rand, 0.1, 100000);
    rules->ship_drift = any_scale(rand, 0.01, 10) * (g_rand_boolean(rand) ? 1.0f : -1.0f);
    rules->sweep_step = any_scale(rand, 0.02, 0.9);
}

/* A ladder needs more than growth below a rung: a capsule that is far beyond one must not fall back past the
 * next. */
static int check_rungs_hold(const LwWorld *world, const LwTowBound *bound, GRand *rand)
{
    const LwTickBound *tick = &bound->clear_cable;
    const LwWorldSpec *spec = lw_world_get_spec(world);
    float bearing = scene_random(rand, -G_PI_2, G_PI_2), course = scene_random(rand, -G_PI, G_PI);
    LwVec capsule = {spec->size.x - scene_random(rand, 100, 101),
                     spec->size.y - scene_random(rand, 100, 101)};
    float length = spec->rules.cable_length * (g_rand_boolean(rand) ? 1 : scene_random(rand, 0, 1));
    LwVec ship = lw_along(capsule, (LwVec){cosf(bearing), sinf(bearing)}, length);
    LwRun run;
    attack_start_towing(&run, world, 0, capsule, ship, attack_top_velocity(&spec->rules, course));
    run.cable_blocked = g_rand_boolean(rand);
    /* Both measures are of the capsule's place before rounding. */
    double before[] = {
        [LW_MEASURE_DEPTH] = capsule.y, [LW_MEASURE_SWING] = swing_of(&run, tick->cable, -bound->noise)};
    lw_run_step(&run, world, attack_input(course, spec->rules.boost_factor > 1), NULL);
    double after[] = {[LW_MEASURE_DEPTH] = run.capsules[0].at.y + bound->noise,
                      [LW_MEASURE_SWING] = swing_of(&run, tick->cable, bound->noise)};
    g_assert_cmpfloat(fabsf(run.capsules[0].at.x - capsule.x), <=, tick->stride);

    double origin = MIN(ship.y, run.ship.at.y);
    int checked = 0;
    for (LwMeasure measure = LW_MEASURE_DEPTH; measure <= LW_MEASURE_SWING; measure++) {
        double rung = MIN(before[measure] - origin, 4 * tick->cable) - any_scale(rand, 1e-6, 1) * tick->cable;
        double rise = lw_least_growth(tick, measure, rung + MAX(0, lw_least_growth(tick, measure, rung)));
        if (rise > 0) {
            g_assert_cmpfloat(after[measure] - origin, >=, rung + rise);
            checked++;
        }
    }
    return checked;
}

static void test_extreme_rules(void)
{
    guint32 rounds = scene_rounds(2000, 100000);
    gint64 checked = 0;
    for (guint32 seed = 0; seed < rounds; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(LwMission) mission = scene_open(12);
        make_rules_extreme(mission, rand);
        LwTowBound bound;
        g_autoptr(LwWorld) world = lw_mission_compile(mission);
        if (!lw_tow_bound_init(&bound, lw_world_get_spec(world)))
            continue;
        for (int i = 0; i < 200; i++)
            checked += check_rungs_hold(world, &bound, rand);
    }
    g_test_message("%" G_GINT64_FORMAT " rungs", checked);
    g_assert_cmpint(checked, >, 20 * (gint64)rounds);
}

/* Returns how far a pull ends from where exact arithmetic would put it, as a share of the noise. */
static double check_pull(const LwWorld *world, const LwTowBound *bound, GRand *rand)
{
    const LwWorldSpec *spec = lw_world_get_spec(world);
    float bearing = scene_random(rand, -G_PI, G_PI), course = bearing + scene_random(rand, -1, 1);
    LwVec capsule = {spec->size.x - scene_random(rand, 100, 101),
                     spec->size.y - scene_random(rand, 100, 101)};
    LwVec ship = lw_along(capsule, (LwVec){cosf(bearing), sinf(bearing)}, spec->rules.cable_length);
    LwRun run;
    attack_start_towing(&run, world, 0, capsule, ship, attack_top_velocity(&spec->rules, course));
    run.cable_blocked = g_rand_boolean(rand);
    lw_run_step(&run, world, attack_input(course, spec->rules.boost_factor > 1), NULL);

    LwVec pushed = capsule;
    lw_world_sweep(world, &pushed, (LwVec){0, spec->wind.speed * LW_DT}, spec->rules.capsule_radius);
    g_assert_cmpfloat_with_epsilon((double)pushed.y - capsule.y, (double)spec->wind.speed * LW_DT,
                                   bound->noise);
    LwPoint from = lw_point_of(pushed), to = lw_point_of(run.ship.at);
    double share = MAX(0, 1 - spec->rules.cable_length / lw_point_distance(from, to));
    LwPoint exact = {from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
    return lw_point_distance(exact, lw_point_of(run.capsules[0].at)) / bound->noise;
}

static void test_noise(void)
{
    double most = 0;
    for (guint32 seed = 0; seed < scene_rounds(2000, 100000); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(LwMission) mission = scene_open(12);
        make_rules_extreme(mission, rand);
        /* So that the ship stays where it pulled from. */
        mission->rules.cable_stretch = mission->rules.cable_length;
        g_autoptr(LwWorld) world = lw_mission_compile(mission);
        LwTowBound bound;
        for (int i = 0, count = lw_tow_bound_init(&bound, lw_world_get_spec(world)) ? 100 : 0; i < count; i++)
            most = fmax(most, check_pull(world, &bound, rand));
    }
    g_test_message("rounding reached %.0f%% of the noise", 100 * most);
    g_assert_cmpfloat(most, <, 1);
    g_assert_cmpfloat(most, >, 0.7);
}

static void test_gates_cut_off(void)
{
    int checked = 0;
    for (guint32 seed = 0; seed < scene_rounds(80, 20000); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(LwMission) mission = scene_random_channel(rand);
        g_autoptr(LwWorld) world = lw_mission_compile(mission);
        g_autoptr(LwProof) proof = scene_prove(mission);
        const LwWorldSpec *spec = lw_world_get_spec(world);
        if (!proof->gated || MAX(spec->size.x, spec->size.y) > 100)
            continue;
        FloodFill flood = {0.06f, spec->rules.capsule_radius, proof->gates};
        g_assert_false(
            fill_reaches(world, &flood, spec->capsules[0].at, spec->port, spec->rules.dock_radius));
        checked++;
    }
    g_assert_cmpint(checked, >, 20);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/strip/one-tick", test_one_tick);
    g_test_add_func("/strip/extreme-rules", test_extreme_rules);
    g_test_add_func("/strip/noise", test_noise);
    g_test_add_func("/strip/bound-is-tight", test_bound_is_tight);
    g_test_add_func("/strip/wider-channel-is-really-open", test_wider_channel_is_really_open);
    g_test_add_func("/strip/thin-rails", test_thin_rails);
    g_test_add_func("/strip/random-channels", test_random_channels);
    g_test_add_func("/strip/families", test_families);
    g_test_add_func("/strip/gates-cut-off", test_gates_cut_off);
    return g_test_run();
}
