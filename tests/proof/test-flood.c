/* Floods against the real rules. Run with -m thorough for a far longer attack. */
#include "fill.h"
#include "gate-attacker.h"
#include "proof/bound/tow-rates.h"
#include "proof/checker/tick.h"
#include "proof/flood/steps.h"
#include "proof/geometry/spans.h"
#include "sim/geometry.h"
#include "strip-attacker.h"
#include "support/levels.h"

/* The prover's limits and the checker's. Returns false if either declines. */
static bool get_both_limits(const LwWorldSpec *spec, LwTowLimits *both)
{
    LwTowBound bound;
    LwTick tick;
    return lw_tow_bound_init(&bound, spec) && lw_tow_bound_get_limits(&bound, spec, &both[0]) &&
           lw_tick_init(&tick, spec, false) && lw_tick_get_limits(&tick, spec, &both[1]);
}

static double angle_of(const LwRun *run)
{
    return atan2((double)run->ship.at.y - run->capsules[0].at.y,
                 (double)run->ship.at.x - run->capsules[0].at.x);
}

/* Returns by how much, as a share of the push, the listed rates reach past this one in some direction. */
static double check_in_hull(const LwTowLimits *limits, const GArray *rates, LwTowRate real, GRand *rand)
{
    double least = INFINITY;
    for (int i = 0; i < 20; i++) {
        LwTowRate way = {scene_random(rand, -1, 1), scene_random(rand, -1, 1),
                         scene_random(rand, -1, 1) * limits->cable};
        double furthest = -INFINITY;
        for (guint j = 0; j < rates->len; j++) {
            LwTowRate rate = g_array_index(rates, LwTowRate, j);
            furthest = fmax(furthest, way.x * (rate.x - real.x) + way.y * (rate.y - real.y) +
                                          way.turn * (rate.turn - real.turn));
        }
        g_assert_cmpfloat(furthest, >=, -4 * limits->wander);
        least = fmin(least, furthest / limits->push);
    }
    return least;
}

static void test_rates_hold_real_ticks(void)
{
    double closest[] = {INFINITY, INFINITY};
    for (guint32 seed = 0; seed < scene_rounds(300, 30000); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(LwMission) mission = scene_open(12);
        scene_randomise_rules(mission, rand);
        bool drifting = g_rand_boolean(rand);
        if (!drifting)
            scene_add(mission, LW_KIND_ZONE, 15.9f, SCENE_AXIS - 0.1f, 16.1f, SCENE_AXIS + 0.1f);
        g_autoptr(LwWorld) world = lw_mission_compile(mission);
        LwTowLimits both[2];
        if (!get_both_limits(lw_world_get_spec(world), both))
            continue;
        double pitch = 2 * G_PI / (LW_SECTORS << seed % 3), from = scene_random(rand, -G_PI, G_PI);
        for (int who = 0; who < 2; who++) {
            LwTowLimits *limits = &both[who];
            g_autoptr(GArray) rates = g_array_new(false, false, sizeof(LwTowRate));
            limits->most_parting = drifting ? limits->drifting_parting : limits->most_parting;
            limits->list_taut_rates(limits, from, from + 2 * pitch, rates);
            for (int i = 0; i < 30; i++) {
                float bearing = (float)(from + pitch * scene_random(rand, 0.001, 1.999)),
                      course = scene_random(rand, -G_PI, G_PI);
                LwVec capsule = {16, SCENE_AXIS};
                LwRun run;
                attack_start_towing(
                    &run, world, 0, capsule,
                    lw_along(capsule, (LwVec){cosf(bearing), sinf(bearing)}, mission->rules.cable_length),
                    attack_top_velocity(&mission->rules, course));
                run.cable_blocked = g_rand_boolean(rand);
                double before = angle_of(&run);
                lw_run_step(&run, world, attack_input(course, mission->rules.boost_factor > 1), NULL);
                LwTowRate real = {run.capsules[0].at.x - capsule.x, run.capsules[0].at.y - capsule.y,
                                  remainder(angle_of(&run) - before, 2 * G_PI)};
                if (real.x != 0)
                    closest[who] = fmin(closest[who], check_in_hull(limits, rates, real, rand));
            }
        }
    }
    g_assert_cmpfloat(closest[0], <, 0.02);
    g_assert_cmpfloat(closest[1], <, 0.02);
}

static double interpolate(const float *nodes, int reach, double at)
{
    int below = MIN((int)floor(at), reach - 1);
    return nodes[reach + below] + (nodes[reach + below + 1] - nodes[reach + below]) * (at - below);
}

/* With any prices and any labels at the exits, no way between the nodes beats the labels at the starts. */
static void test_costs_hold_between_nodes(void)
{
    const int far = 2 * LW_ARM;
    g_autofree LwWays *ways = lw_ways_new();
    double closest = INFINITY;
    for (guint32 seed = 0; seed < scene_rounds(100, 10000); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        LwPrice prices[8];
        for (size_t i = 0; i < G_N_ELEMENTS(prices); i++)
            prices[i] =
                (LwPrice){{scene_random(rand, -1, 1) * (i == 0 ? 10 : 1), scene_random(rand, -1, 1)}, 0};
        g_autofree LwStepCosts *costs = lw_ways_find_costs(ways, prices, G_N_ELEMENTS(prices), 0.5);
        int side = (int)(seed % 4), first = side * LW_NODES_PER_SIDE;
        float ends[LW_NODES_PER_SIDE], starts[LW_STARTS];
        for (int node = 0; node < LW_NODES_PER_SIDE; node++)
            ends[node] = scene_random(rand, -1, 1);
        for (int start = 0; start < LW_STARTS; start++) {
            starts[start] = -INFINITY;
            for (int node = 0; node < LW_NODES_PER_SIDE; node++)
                starts[start] = fmaxf(starts[start], ends[node] - costs->least[first + node][start]);
        }
        for (int i = 0; i < 600; i++) {
            double along = scene_random(rand, -far, far);
            LwPoint to = lw_point_swapped((LwPoint){side % 2 ? -far : far, along}, side >= 2);
            LwPoint from = {i % 3 == 0 ? 0 : scene_random(rand, -LW_ARM, LW_ARM), 0};
            from.y = i % 3 == 1 ? 0 : scene_random(rand, -LW_ARM, LW_ARM);
            double cost = -INFINITY,
                   label = i % 3 == 0   ? interpolate(starts + LW_START_FIXED_X, LW_ARM, from.y)
                           : i % 3 == 1 ? interpolate(starts + LW_START_FIXED_ANGLE, LW_ARM, from.x)
                                        : starts[LW_START_NEAR];
            for (size_t j = 0; j < G_N_ELEMENTS(prices); j++)
                cost = fmax(cost,
                            prices[j].per_node.x * (to.x - from.x) + prices[j].per_node.y * (to.y - from.y));
            closest = fmin(closest, label - (interpolate(ends, far, along) - cost));
        }
    }
    g_assert_cmpfloat(closest, >, -1e-4);
    g_assert_cmpfloat(closest, <, 0.01);
}

static bool in_spans(const GArray *spans, double y)
{
    for (guint i = 0; i < spans->len; i++)
        if (y >= g_array_index(spans, LwSpan, i).low && y <= g_array_index(spans, LwSpan, i).high)
            return true;
    return false;
}

static void test_spans_hold_real_places(void)
{
    int left_out = 0;
    for (guint32 seed = 0; seed < scene_rounds(40, 4000); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(LwMission) mission = scene_open(4);
        for (int i = 0; i < 60; i++) {
            float x = scene_random(rand, 0, 22), y = scene_random(rand, 0, 22), size = i % 10 == 0 ? 14 : 3;
            scene_add(mission,
                      i % 10 == 0   ? LW_KIND_ZONE
                      : i % 10 == 1 ? LW_KIND_BUILDING
                                    : LW_KIND_BRIDGE,
                      x, y, x + scene_random(rand, 0.05, size), y + scene_random(rand, 0.05, size));
        }
        mission->wind.toward = (LwCompass)(seed % 4);
        g_autoptr(LwWorld) world = lw_mission_compile(mission);
        LwFrame frame = {{12, 12}, (LwCompass)((seed + 1 + 2 * (seed / 4 % 2)) % 4), mission->wind.toward};
        g_autoptr(LwGround) ground = lw_ground_new(lw_world_get_spec(world), frame, (LwBox){-13, -13, 13, 13},
                                                   (LwBodyRadii){0.479, 0.419, 0.479, 0.1, 0.4799});
        g_autoptr(GArray) spans = g_array_new(false, false, sizeof(LwSpan));
        for (int i = 0; i < 200; i++) {
            LwGroundKind kind = (LwGroundKind)(i % (LW_GROUND_UNDRIFTED + 1));
            double x0 = scene_random(rand, -12, 11), x1 = x0 + scene_random(rand, 0, 0.5);
            lw_ground_find_spans(ground, kind, x0, x1, spans);
            for (int j = 0; j < 100; j++) {
                LwPoint point = {scene_random(rand, x0, x1), scene_random(rand, -12, 12)};
                LwVec at = lw_point_to_vec(lw_frame_point_on_map(frame, point));
                LwVec downwind = lw_compass_vector(frame.toward);
                bool sheltered = !lw_world_is_exposed(world, at, frame.toward),
                     fits = lw_world_is_free(world, at, 0.48f),
                     pushed = fits && lw_world_is_free(world, lw_along(at, downwind, 0.1f), 0.48f);
                bool real[] = {[LW_GROUND_CAPSULE_FITS] = fits,
                               [LW_GROUND_CAPSULE_PUSHED] = pushed,
                               [LW_GROUND_CAPSULE_TESTED] = pushed,
                               [LW_GROUND_SHIP_FITS] = lw_world_is_free(world, at, 0.42f),
                               [LW_GROUND_SHELTERED] = sheltered,
                               [LW_GROUND_UNDRIFTED] =
                                   sheltered ||
                                   (lw_world_is_free(world, at, 0.42f) &&
                                    !lw_world_is_free(world, lw_along(at, downwind, 0.0005f), 0.42f))};
                g_assert_true(!real[kind] || in_spans(spans, point.y));
                left_out += !in_spans(spans, point.y);
            }
        }
    }
    g_assert_cmpint(left_out, >, 100000);
}

static LwProof *prove_street(const SceneStreet *street, double room, bool quick)
{
    g_autoptr(LwMission) mission = scene_street(street, room);
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    return lw_prove(world, (LwProveOptions){.lattice = quick ? LW_LATTICE_COARSE : LW_LATTICE_FINE},
                    &(LwWork){0});
}

/* The most room at which it is proved; 0 if at none. */
static double bisect(const SceneStreet *street, bool quick)
{
    double proved = 0, open = 1;
    for (guint32 i = 0; i < scene_rounds(4, 8); i++) {
        g_autoptr(LwProof) proof = prove_street(street, (proved + open) / 2, quick);
        *(proof->gated ? &proved : &open) = (proved + open) / 2;
    }
    return proved;
}

/* Returns the share of a flood's ticks that the attack reached, at most; 0 if the street has no flood. */
static double attack_street(const SceneStreet *street, double room, bool quick, GRand *rand)
{
    g_autoptr(LwMission) mission = scene_street(street, room);
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    const LwWorldSpec *spec = lw_world_get_spec(world);
    g_autoptr(LwProof) proof = prove_street(street, room, quick);
    g_assert_false(fill_reaches(world, &(FloodFill){0.1f, spec->rules.capsule_radius, proof->gates},
                                spec->capsules[0].at, spec->port, spec->rules.dock_radius));
    double share = 0;
    for (guint i = 0; i < proof->gates->len; i++) {
        const LwGateClaim *claim = &g_array_index(proof->certificate->gates, LwGateClaim, i);
        const LwGate *gate = &g_array_index(proof->gates, LwGate, i);
        int latest =
            attack_gate(world, claim, lw_rect_spanning(gate->from, gate->to), claim->ticks + 20, rand);
        g_assert_cmpint(latest, <=, claim->ticks);
        if (claim->by == LW_SHUT_BY_FLOOD)
            share = fmax(share, (double)latest / claim->ticks);
    }
    return share;
}

static void test_at_the_limit(const void *data)
{
    SceneShape shape = (SceneShape)GPOINTER_TO_INT(data);
    double closest = 0;
    int floods = 0;
    for (guint32 seed = 0; seed < scene_rounds(2, 24); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        SceneStreet street = {shape, seed, seed % 2 == 1};
        bool quick = seed % 8 < 6;
        double room = bisect(&street, quick),
               share = room > 0 ? attack_street(&street, room, quick, rand) : 0;
        closest = fmax(closest, share);
        floods += share > 0;
    }
    g_test_message("%d floods attacked; reached %.0f%% of the ticks", floods, 100 * closest);
    g_assert_cmpint(floods, >, 0);
}

/* In a strong wind the cable turns cheaply, which is where a flood that gains a little with each turn leaks.
 */
static void test_stronger_wind_shuts_too(void)
{
    for (int speed = 6; speed <= 12; speed += 2) {
        g_autoptr(LwMission) mission = scene_channel(1.6f, 4);
        mission->wind.speed = (float)speed;
        g_autoptr(LwProof) proof = scene_prove(mission);
        g_assert_cmpuint(proof->gated, ==, 1);
    }
}

/* The streets beside a row of pillars are joined by its gaps, so both need their gates at one pillar. */
static void test_streets_end_at_gaps(void)
{
    g_autoptr(LwMission) mission = scene_channel(4, 12.5f);
    mission->wind.speed = 6;
    const LwRect pillars[] = {{11, 11, 12.5f, 12.5f},
                              {13.5f, 11.75f, 14.5f, 12.75f},
                              {15.25f, 11.375f, 16.5f, 12.625f},
                              {17.25f, 11.5f, 18.75f, 13}};
    for (const LwRect *pillar = pillars; pillar < pillars + G_N_ELEMENTS(pillars); pillar++)
        scene_add(mission, LW_KIND_BRIDGE, pillar->x0, pillar->y0, pillar->x1, pillar->y1);
    g_autoptr(LwProof) proof = scene_prove(mission);
    g_assert_cmpuint(proof->gated, ==, 1);
}

/* An attack that could not break a false claim would show nothing. */
static void test_attack_breaks_a_false_claim(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(LwMission) mission = scene_channel(2.45f, 12);
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    LwGateClaim claim = {.at = {12.2, SCENE_AXIS}, .toward = LW_SOUTH, .heading = LW_WEST};
    g_assert_cmpint(attack_gate(world, &claim, (LwRect){12.2f, 10, 12.2f, 14}, 150, rand), >, 120);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/flood/rates-hold-real-ticks", test_rates_hold_real_ticks);
    g_test_add_func("/flood/costs-hold-between-nodes", test_costs_hold_between_nodes);
    g_test_add_func("/flood/stronger-wind-shuts-too", test_stronger_wind_shuts_too);
    g_test_add_func("/flood/streets-end-at-gaps", test_streets_end_at_gaps);
    g_test_add_func("/flood/spans-hold-real-places", test_spans_hold_real_places);
    g_test_add_func("/flood/attack-breaks-a-false-claim", test_attack_breaks_a_false_claim);
    const char *const paths[SCENE_SHAPE_COUNT] = {"/flood/at-the-limit/arch", "/flood/at-the-limit/steps",
                                                  "/flood/at-the-limit/piers", "/flood/at-the-limit/bend",
                                                  "/flood/at-the-limit/baffles"};
    for (int shape = 0; shape < SCENE_SHAPE_COUNT; shape++)
        g_test_add_data_func(paths[shape], GINT_TO_POINTER(shape), test_at_the_limit);
    return g_test_run();
}
