/* Which levels are proved, and where their gates are. */
#include "scene.h"
#include "sim/geometry.h"
#include "support/fixtures.h"
#include "support/levels.h"

/* Checks all eight orientations, and returns the gates of the mission as it stands. */
static LwProof *prove_turned(const LwMission *mission, uint32_t gated, guint gate_count)
{
    LwProof *upright = scene_prove(mission);
    for (int orientation = 0; orientation < LW_ORIENTATION_COUNT; orientation++) {
        g_autoptr(LwMission) turned = lw_mission_copy(mission);
        lw_orient_mission(turned, orientation);
        g_autoptr(LwProof) proof = scene_prove(turned);
        g_assert_cmphex(proof->gated, ==, gated);
        g_assert_cmpuint(proof->gates->len, ==, gate_count);
        g_assert_true((proof->certificate != NULL) == (gated != 0));
        if (gate_count == 1)
            g_assert_cmpfloat(g_array_index(proof->gates, LwGate, 0).shut_from, ==,
                              g_array_index(upright->gates, LwGate, 0).shut_from);
    }
    return upright;
}

static void assert_gated(const LwMission *mission, uint32_t gated, guint gate_count)
{
    lw_proof_free(prove_turned(mission, gated, gate_count));
}

static void test_samples(void)
{
    const struct {
        const char *name;
        uint32_t gated;
    } samples[] = {{"crosswind", 7},   {"open-sky", 7},  {"long-channel", 1}, {"siege", 1},
                   {"thin-rails", 7},  {"detour", 0},    {"tall-walls", 0},   {"wide-second", 0},
                   {"expert-lane", 0}, {"still-air", 0}, {"pinched", 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autoptr(LwMission) mission = lw_test_load_mission(samples[i].name);
        assert_gated(mission, samples[i].gated, samples[i].gated != 0);
    }
}

static void test_gate_spans_channel(void)
{
    g_autoptr(LwMission) mission = lw_test_load_mission("crosswind");
    g_autoptr(LwProof) proof = scene_prove(mission);
    const LwGate *gate = &g_array_index(proof->gates, LwGate, 0);
    g_assert_cmpfloat(lw_distance(gate->from, (LwVec){22, 11.15f}), <, 1e-5);
    g_assert_cmpfloat(lw_distance(gate->to, (LwVec){22, 12.85f}), <, 1e-5);
    g_assert_cmpfloat_with_epsilon(gate->shut_from, 6 + 16.0 / 60, 1e-5);
    g_assert_cmpfloat(gate->shut_to, ==, 10);
    g_assert_cmpint(gate->heading, ==, LW_WEST);
    g_assert_cmphex(gate->capsules, ==, 7);
    g_assert_cmphex(gate->toward, ==, 1u << LW_NORTH | 1u << LW_SOUTH);
}

static void test_sizes(void)
{
    const struct {
        float width, length;
        bool gated;
    } sizes[] = {{2.1f, 12, true},   {1.7f, 8, true},    {1.7f, 6.2f, true}, {1.3f, 5.5f, true},
                 {2.1f, 8.5f, true}, {2.25f, 12, true},  {2.3f, 16, true},   {2.4f, 100, false},
                 {2.6f, 12, false},  {1.7f, 1.5f, false}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(LwMission) mission = scene_channel(sizes[i].width, sizes[i].length);
        assert_gated(mission, sizes[i].gated, sizes[i].gated);
        mission->wind.reverses = false;
        assert_gated(mission, sizes[i].gated, sizes[i].gated);
    }
}

static void test_each_corner_of_largest_arena(void)
{
    LwMission *missions[] = {scene_channel(2.25f, 30), scene_channel(2.2f, 12),
                             lw_test_load_mission("thin-rails")};
    for (size_t i = 0; i < G_N_ELEMENTS(missions); i++) {
        g_autoptr(LwMission) mission = missions[i];
        scene_enlarge(mission);
        for (int orientation = 0; orientation < LW_ORIENTATION_COUNT; orientation++) {
            g_autoptr(LwMission) turned = lw_mission_copy(mission);
            lw_orient_mission(turned, orientation);
            g_autoptr(LwProof) proof = scene_prove(turned);
            g_assert_cmphex(proof->gated, !=, 0);
        }
    }
}

static void test_edge_as_rail(void)
{
    g_autoptr(LwMission) mission = scene_open(12);
    mission->wind.reverses = false;
    scene_add(mission, LW_KIND_BRIDGE, 10, 1.7f, 22, SCENE_HEIGHT);
    g_autoptr(LwProof) proof = prove_turned(mission, 1, 1);
    g_assert_cmpfloat(g_array_index(proof->gates, LwGate, 0).from.y, ==, 0);

    /* Along an endless upwind rail, even a short block will do. */
    scene_get(mission, LW_KIND_BRIDGE, 0)->width = 2.5f;
    assert_gated(mission, 1, 1);
    mission->wind.toward = LW_NORTH;
    assert_gated(mission, 0, 0);
}

/* One direction is enough, and the two may shut different places. */
static void test_each_direction(void)
{
    g_autoptr(LwMission) mission = scene_channel(1.7f, 24);
    scene_add(mission, LW_KIND_BUILDING, 10, 8, 22, 11);
    scene_add(mission, LW_KIND_BUILDING, 22, 13, 34, 16);
    g_autoptr(LwProof) both = prove_turned(mission, 1, 2);
    for (guint i = 0; i < 2; i++) {
        const LwGate *gate = &g_array_index(both->gates, LwGate, i);
        g_assert_cmphex(gate->toward, ==, 1u << (gate->from.x > 22 ? LW_SOUTH : LW_NORTH));
    }
    scene_get(mission, LW_KIND_BUILDING, 0)->width = 24;
    g_autoptr(LwProof) one = prove_turned(mission, 1, 1);
    g_assert_cmphex(one->shut, ==, 1u << LW_NORTH);
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(LwProof) other = lw_prove(world, (LwProveOptions){.toward = 1u << LW_SOUTH}, &(LwWork){0});
    g_assert_cmphex(other->gated, ==, 0);
}

static void test_shapes(void)
{
    for (SceneShape shape = 0; shape < SCENE_SHAPE_COUNT; shape++) {
        for (guint32 seed = 0; seed < 4; seed++) {
            SceneStreet street = {shape, seed, false};
            g_autoptr(LwMission) narrow =
                scene_street(&street, shape == SCENE_ARCH || shape == SCENE_PIERS ? 0.12 : 0.3);
            g_autoptr(LwMission) wide = scene_street(&street, 1);
            g_autoptr(LwProof) shut = scene_prove(narrow);
            g_autoptr(LwProof) open = scene_prove(wide);
            if (!shut->gated || open->gated)
                g_test_fail_printf("shape %d, seed %u", shape, seed);
        }
    }
}

static void test_fine_flood(void)
{
    g_autoptr(LwMission) mission = scene_channel(1.7f, 4);
    mission->wind.reverses = false;
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(LwProof) quick = scene_prove(mission);
    g_autoptr(LwProof) fine = lw_prove(world, (LwProveOptions){.lattice = LW_LATTICE_FINE}, &(LwWork){0});
    g_assert_cmphex(quick->gated, ==, 0);
    g_assert_cmphex(fine->gated, ==, 1);
}

/* A capsule can be towed through a blockade that pauses, that is too thin to catch it, or that leaves room.
 */
static void test_blockade_closes_a_way(void)
{
    const struct {
        float fire, width, height;
        bool gated;
    } blockades[] = {{4, 2, 4, true}, {3.9f, 2, 4, false}, {4, 0.05f, 4, false}, {4, 2, 3, false}};
    for (size_t i = 0; i < G_N_ELEMENTS(blockades); i++) {
        g_autoptr(LwMission) mission = scene_channel(1.7f, 12);
        scene_get(mission, LW_KIND_BRIDGE, 1)->height = 3.15f;
        /* Two that meet, across a way that is 8 wide. */
        for (int half = 0; half < 2; half++) {
            float y = 16 + 4 * (float)half;
            LwObject *blockade =
                scene_add(mission, LW_KIND_BLOCKADE, 14, y, 14 + blockades[i].width, y + blockades[i].height);
            blockade->period = 4;
            blockade->fire = blockades[i].fire;
        }
        assert_gated(mission, blockades[i].gated, blockades[i].gated);
    }
}

static void test_rails_of_many_pieces(void)
{
    const float breaks[] = {0, 0.3f, 0}, steps[] = {0, 0, 0.2f};
    for (size_t i = 0; i < G_N_ELEMENTS(breaks); i++) {
        g_autoptr(LwMission) mission = scene_open(12);
        for (int column = 0; column < 12; column++) {
            float x = (float)(SCENE_MOUTH + column), step = steps[i] * (float)(column / 2 % 2);
            for (int row = 0; row < 12; row++) {
                float off = 0.8f + (float)row;
                scene_add(mission, LW_KIND_BRIDGE, x, SCENE_AXIS - off - 1 + step, x + 1 - breaks[i],
                          SCENE_AXIS - off + step);
                scene_add(mission, LW_KIND_BRIDGE, x, SCENE_AXIS + off + step, x + 1 - breaks[i],
                          SCENE_AXIS + off + 1 + step);
            }
        }
        assert_gated(mission, 1, 1);
    }
}

static void test_each_channel_needs_a_gate(void)
{
    g_autoptr(LwMission) mission = scene_channel(1.7f, 12);
    scene_get(mission, LW_KIND_BRIDGE, 1)->height = 4;
    assert_gated(mission, 0, 0);
    scene_add(mission, LW_KIND_BRIDGE, 10, 18.7f, 22, SCENE_HEIGHT);
    assert_gated(mission, 1, 2);
}

/* A gap that is a hair too narrow can be hopped only where it is shorter than a step. */
static void test_slot_needs_no_gate(void)
{
    const struct {
        float width, length, sweep_step;
        bool gated;
    } slots[] = {{0.958f, 12, 0.08f, true}, {0.958f, 0.1f, 0.08f, true}, {0.958f, 0.02f, 0.08f, false},
                 {0.962f, 1, 0.08f, false}, {0.9f, 12, 0.5f, true},      {0.9f, 0.1f, 0.5f, false}};
    for (size_t i = 0; i < G_N_ELEMENTS(slots); i++) {
        g_autoptr(LwMission) mission = scene_channel(1.7f, 12);
        mission->rules.sweep_step = slots[i].sweep_step;
        scene_get(mission, LW_KIND_BRIDGE, 1)->height = 4;
        scene_add(mission, LW_KIND_BRIDGE, 10, 16, 10 + slots[i].length, 20);
        scene_add(mission, LW_KIND_BRIDGE, 10, 20 + slots[i].width, 10 + slots[i].length, SCENE_HEIGHT);
        assert_gated(mission, slots[i].gated, slots[i].gated);
    }
}

/* No tick of a clean tow is long enough to jump a wall, but the snap of a stretched cable is. */
static void test_snagged_capsule_jumps_a_wall(void)
{
    g_autoptr(LwMission) mission = scene_open(12);
    scene_add(mission, LW_KIND_BRIDGE, 10, 8, 22, 11.15f);
    scene_add(mission, LW_KIND_BRIDGE, 10, 12.85f, 22, SCENE_HEIGHT);
    scene_add(mission, LW_KIND_BRIDGE, 16, 0, 16.1f, 8);
    scene_move(mission, LW_KIND_SHIP, 15.5f, 3);
    scene_move(mission, LW_KIND_CAPSULE, 16.7f, 3);
    mission->rules.cable_stretch = 2;
    assert_gated(mission, 1, 1);

    mission->rules.sweep_step = 1.5f;
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    LwRun run;
    lw_run_start(&run, world, 0, LW_WITH_WIND);
    for (int tick = 0; tick < 2 * LW_TICKS_PER_SECOND; tick++)
        lw_run_step(&run, world, (LwInput){-100, 0, false, tick == 0}, NULL);
    g_assert_cmpfloat(run.capsules[0].at.x, <, 16);
    g_assert_cmpint(run.capsules[0].health, >, 0);
    assert_gated(mission, 0, 0);
}

static void test_gates_are_per_capsule(void)
{
    g_autoptr(LwMission) mission = scene_channel(1.7f, 12);
    scene_add(mission, LW_KIND_CAPSULE, 7, 4, 7, 4);
    scene_add(mission, LW_KIND_CAPSULE, 28, 4, 28, 4)->required = false;
    /* Of two that start in the channel, one has most of it to cross and the other too little. */
    scene_add(mission, LW_KIND_CAPSULE, 17, SCENE_AXIS, 17, SCENE_AXIS);
    scene_add(mission, LW_KIND_CAPSULE, 13, SCENE_AXIS, 13, SCENE_AXIS);
    g_autoptr(LwProof) proof = prove_turned(mission, 1 | 8, 2);
    g_assert_cmpfloat(g_array_index(proof->gates, LwGate, 1).from.x, <, 17 - 1.6);
}

static void test_dock(void)
{
    g_autoptr(LwMission) mission = scene_channel(1.7f, 12);
    scene_move(mission, LW_KIND_PORT, 13, SCENE_AXIS);
    assert_gated(mission, 1, 1);
    scene_move(mission, LW_KIND_PORT, 17, SCENE_AXIS);
    assert_gated(mission, 1, 1);
    scene_move(mission, LW_KIND_PORT, 19.8f, SCENE_AXIS);
    assert_gated(mission, 0, 0);

    /* The dock reaches through walls. */
    scene_move(mission, LW_KIND_PORT, 9, 0);
    mission->rules.dock_radius = 5;
    assert_gated(mission, 1, 1);
    mission->rules.dock_radius = 13.6f;
    assert_gated(mission, 0, 0);
}

static void test_shadows(void)
{
    g_autoptr(LwMission) mission = scene_channel(1.7f, 12);
    mission->wind.reverses = false;
    /* Its shadow reaches 0.4 into the channel, where no capsule's centre can be. */
    scene_add(mission, LW_KIND_BUILDING, 10, 0, 22, 11.15f - 3.1f);
    assert_gated(mission, 1, 1);
    scene_get(mission, LW_KIND_BUILDING, 0)->height += 0.1f;
    assert_gated(mission, 0, 0);
    scene_get(mission, LW_KIND_BUILDING, 0)->width = 6;
    g_autoptr(LwProof) proof = prove_turned(mission, 1, 1);
    g_assert_cmpfloat(g_array_index(proof->gates, LwGate, 0).from.x, >, 16);

    scene_get(mission, LW_KIND_BUILDING, 0)->width = 12;
    mission->wind.toward = LW_NORTH;
    assert_gated(mission, 1, 1);
}

static void test_zones(void)
{
    const float seams[] = {0, 0.001f};
    for (size_t i = 0; i < G_N_ELEMENTS(seams); i++) {
        g_autoptr(LwMission) mission = scene_channel(1.7f, 12);
        for (int column = 0; column < 12; column++) {
            float x = (float)(SCENE_MOUTH + column);
            scene_add(mission, LW_KIND_ZONE, x, 0, x + 1 - seams[i], SCENE_AXIS);
            scene_add(mission, LW_KIND_ZONE, x, SCENE_AXIS, x + 1 - seams[i], SCENE_HEIGHT);
        }
        assert_gated(mission, seams[i] == 0, seams[i] == 0);
    }
}

static void test_rules_that_open_the_gate(void)
{
    g_autoptr(LwMission) thin = lw_test_load_mission("thin-rails");
    thin->rules.cable_drag = 1;
    assert_gated(thin, 0, 0);
    /* The cable's samples can now miss the rail. */
    thin->rules = lw_default_rules;
    thin->rules.sweep_step = 0.4f;
    assert_gated(thin, 0, 0);

    g_autoptr(LwMission) mission = scene_channel(2.1f, 12);
    mission->rules.cable_drag = 1.5f;
    assert_gated(mission, 0, 0);
    mission->rules = lw_default_rules;
    mission->rules.dock_time = 0;
    assert_gated(mission, 0, 0);
    mission->rules = lw_default_rules;
    mission->wind.gust = 1;
    assert_gated(mission, 0, 0);
}

static void test_families(void)
{
    for (LwFamily family = 0; family < LW_FAMILY_COUNT; family++) {
        LwTruth truth = lw_family_truth(family);
        guint32 rounds = scene_rounds(24, 1000), proved = 0, sealed = 0;
        for (guint32 seed = 0; seed < rounds; seed++) {
            g_autoptr(LwLevel) level = lw_level_generate(family, seed);
            g_autoptr(LwProof) proof = scene_prove(level->mission);
            g_autoptr(LwSeal) seal = scene_seal(level->mission);
            proved += proof->gated != 0;
            sealed += seal != NULL;
        }
        g_test_message("%s: %u proved and %u sealed of %u", lw_family_name(family), proved, sealed, rounds);
        g_assert_cmpuint(sealed, ==, truth == LW_TRUTH_SEALED ? rounds : 0);
        if (truth == LW_TRUTH_GATED)
            g_assert_cmpuint(proved, >=, family == LW_FAMILY_RANDOM_RULES ? rounds * 9 / 10 : rounds);
        else if (truth == LW_TRUTH_SHORTCUT)
            g_assert_cmpuint(proved, ==, 0);
    }
}

static void count_refusal(const char *domain, GLogLevelFlags level, const char *message, void *count)
{
    (void)domain;
    (void)level;
    g_test_message("%s", message);
    g_atomic_int_inc((int *)count);
}

static void test_checker_accepts_the_prover(void)
{
    int refusals = 0;
    guint handler = g_log_set_handler(G_LOG_DOMAIN, G_LOG_LEVEL_DEBUG, count_refusal, &refusals);
    for (guint32 seed = 0; seed < scene_rounds(100, 4000); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(LwMission) mission = scene_random_channel(rand);
        g_autoptr(LwWorld) world = lw_mission_compile(mission);
        int before = refusals;
        if (lw_world_is_free(world, lw_world_get_spec(world)->capsules[0].at, mission->rules.capsule_radius))
            lw_proof_free(scene_prove(mission));
        if (refusals > before)
            g_test_fail_printf("the checker refused seed %u", seed);
    }
    g_log_remove_handler(G_LOG_DOMAIN, handler);
}

static void test_pile_of_walls(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(LwMission) mission = scene_channel(1.7f, 12);
    for (int i = 0; i < 5000; i++) {
        float x = scene_random(rand, 12, 18), y = scene_random(rand, 7, 9);
        scene_add(mission, LW_KIND_BRIDGE, x, y, x + 2, y + 2);
        scene_add(mission, LW_KIND_BUILDING, 25, 2, 27, 4);
    }
    g_autoptr(LwProof) proof = scene_prove(mission);
    g_assert_cmphex(proof->gated, ==, 1);
    g_assert_null(scene_seal(mission));
}

static void test_cancel(void)
{
    g_autoptr(LwMission) mission = scene_channel(1.7f, 12);
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_assert_null(
        lw_prove(world, (LwProveOptions){.lattice = LW_LATTICE_FINE}, &(LwWork){.cancellable = cancellable}));
    g_assert_null(lw_find_seal(world, &(LwWork){.cancellable = cancellable}));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/proof/samples", test_samples);
    g_test_add_func("/proof/gate-spans-channel", test_gate_spans_channel);
    g_test_add_func("/proof/sizes", test_sizes);
    g_test_add_func("/proof/each-corner-of-largest-arena", test_each_corner_of_largest_arena);
    g_test_add_func("/proof/each-direction", test_each_direction);
    g_test_add_func("/proof/shapes", test_shapes);
    g_test_add_func("/proof/fine-flood", test_fine_flood);
    g_test_add_func("/proof/blockade-closes-a-way", test_blockade_closes_a_way);
    g_test_add_func("/proof/edge-as-rail", test_edge_as_rail);
    g_test_add_func("/proof/rails-of-many-pieces", test_rails_of_many_pieces);
    g_test_add_func("/proof/each-channel-needs-a-gate", test_each_channel_needs_a_gate);
    g_test_add_func("/proof/slot-needs-no-gate", test_slot_needs_no_gate);
    g_test_add_func("/proof/snagged-capsule-jumps-a-wall", test_snagged_capsule_jumps_a_wall);
    g_test_add_func("/proof/gates-are-per-capsule", test_gates_are_per_capsule);
    g_test_add_func("/proof/dock", test_dock);
    g_test_add_func("/proof/shadows", test_shadows);
    g_test_add_func("/proof/zones", test_zones);
    g_test_add_func("/proof/rules-that-open-the-gate", test_rules_that_open_the_gate);
    g_test_add_func("/proof/families", test_families);
    g_test_add_func("/proof/checker-accepts-the-prover", test_checker_accepts_the_prover);
    g_test_add_func("/proof/pile-of-walls", test_pile_of_walls);
    g_test_add_func("/proof/cancel", test_cancel);
    return g_test_run();
}
