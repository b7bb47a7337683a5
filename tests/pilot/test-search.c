/* The beam search: crossings, and the fastest flights. Each flight is flown again from its inputs alone. */
#include "pilot/crossing.h"
#include "pilot/fastest.h"
#include "pilot/measure.h"
#include "pilot/rescue-plan.h"
#include "pilot/tracks.h"
#include "pilot/tuning.h"
#include "pilot/waiting.h"
#include "plan/cost-field.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/shapes.h"
#include "support/site.h"

static const LwWork work = {0};

/* Returns the run's end. */
static LwRun assert_clean(const LwReplay *replay, const LwWorld *world, LwConditions conditions)
{
    g_assert_nonnull(replay);
    LwRun run;
    lw_replay_fly(replay, world, conditions, &run, NULL, NULL);
    g_assert_cmpint(run.outcome, ==, LW_WON);
    g_assert_cmpint(run.damage, ==, 0);
    return run;
}

/* A street 12 long between low bridges, across the wind. */
static LwMission *street(float width)
{
    LwMission *mission = lw_test_parse_mission(
        "{\"arena\": {\"width\": 36, \"height\": 24}, \"ship\": {\"x\": 4, \"y\": 9}, \"port\": {\"x\": 4, "
        "\"y\": 9},"
        " \"capsules\": [{\"x\": 31, \"y\": 9}],"
        " \"wind\": {\"offset\": 1, \"zones\": [{\"x\": 12, \"y\": 0, \"width\": 12, \"height\": 24}]}}");
    lw_site_put(mission, LW_KIND_BRIDGE, (LwRect){12, 0, 24, 8});
    lw_site_put(mission, LW_KIND_BRIDGE, (LwRect){12, 8 + width, 24, 24});
    return mission;
}

/* Takes `mission`. */
static LwCrossing *cross_in_rounds(LwMission *mission, int rounds)
{
    g_autoptr(LwMission) own = mission;
    g_autoptr(LwWorld) world = lw_mission_compile(own);
    LwCrossing *crossing = lw_find_crossing(world, own->wind.toward, rounds, &work);
    if (!crossing->flight_set)
        return crossing;
    const LwReplay *replay = crossing->flight_set->flights->replay;
    assert_clean(replay, crossing->world, LW_FULL_GAME);
    int presses = 0;
    for (guint i = 0; i < replay->rows->len; i++)
        presses += g_array_index(replay->rows, LwReplayRow, i).input.hook *
                   g_array_index(replay->rows, LwReplayRow, i).ticks;
    g_assert_cmpint(presses, ==, lw_mission_count(own, LW_KIND_CAPSULE));
    return crossing;
}

static LwCrossing *cross(LwMission *mission)
{
    return cross_in_rounds(mission, 1);
}

/* A boosted capsule trails 1.4 downwind of the ship, so the two need 2.3 between the walls. */
static void test_crosses_a_street_that_is_just_wide_enough(void)
{
    for (int orientation = 0; orientation < LW_ORIENTATION_COUNT; orientation++) {
        LwMission *mission = street(2.55f);
        lw_orient_mission(mission, orientation);
        g_autoptr(LwCrossing) crossing = cross(mission);
        g_assert_nonnull(crossing->flight_set);
    }
}

static void test_says_where_it_is_stuck(void)
{
    g_autoptr(LwCrossing) crossing = cross_in_rounds(street(1.8f), LW_CROSSING_ROUNDS_PER_EFFORT);
    g_assert_null(crossing->flight_set);
    g_assert_true(lw_rect_contains((LwRect){18, 8, 25, 9.8f}, crossing->stuck_at));
}

/* In a wall across the wind, with capsules on both hands of it. */
static LwMission *doorway(float width, float depth)
{
    LwMission *mission = lw_test_parse_mission(
        "{\"arena\": {\"width\": 30, \"height\": 24}, \"ship\": {\"x\": 4, \"y\": 12}, "
        "\"port\": {\"x\": 4, \"y\": 12}, \"wind\": {}, "
        "\"capsules\": [{\"x\": 24, \"y\": 17}, {\"x\": 26, \"y\": 6}, {\"x\": 22, \"y\": 12}]}");
    lw_site_put(mission, LW_KIND_BRIDGE, (LwRect){14, 0, 14 + depth, 11});
    lw_site_put(mission, LW_KIND_BRIDGE, (LwRect){14, 11 + width, 14 + depth, 24});
    return mission;
}

/* Neither is wide enough to hold a capsule up in, so it has to come down on the doorway from upwind. */
static void test_dives_through_a_doorway(void)
{
    for (int orientation = 0; orientation < LW_ORIENTATION_COUNT; orientation++) {
        LwMission *mission = orientation % 2 ? doorway(2, 2) : doorway(1.75f, 1);
        lw_orient_mission(mission, orientation);
        g_autoptr(LwCrossing) crossing = cross_in_rounds(mission, LW_CROSSING_ROUNDS_PER_EFFORT);
        g_assert_nonnull(crossing->flight_set);
        g_assert_cmpuint(crossing->ways_past->len, >, 0);
        lw_crossing_widen(crossing, &work);
        assert_clean(crossing->flight_set->flights->replay, crossing->world, LW_FULL_GAME);
        g_assert_cmpfloat(lw_flight_measure_clearance(crossing->flight_set->flights, crossing->world).gap, >,
                          0.04f);
    }
}

static LwMission *street_and_alley(void)
{
    LwMission *mission = street(1.8f);
    lw_mission_get(mission, LW_KIND_BRIDGE, 1)->height = 9;
    return mission;
}

static void test_goes_round_unless_under_constant_fire(void)
{
    g_autoptr(LwCrossing) open = cross(street_and_alley());
    g_assert_nonnull(open->flight_set);

    LwMission *guarded = street_and_alley();
    LwObject *blockade = lw_site_put(guarded, LW_KIND_BLOCKADE, (LwRect){16, 18, 20, 24});
    blockade->warning = 0;
    blockade->fire = blockade->period;
    g_autoptr(LwCrossing) shut = cross(guarded);
    g_assert_null(shut->flight_set);
}

static float widest_clearance(float width)
{
    g_autoptr(LwCrossing) crossing = cross(street(width));
    lw_crossing_widen(crossing, &work);
    assert_clean(crossing->flight_set->flights->replay, crossing->world, LW_FULL_GAME);
    g_assert_cmpint(crossing->fastest_ticks, <=, crossing->flight_set->flights->end.ticks);
    return lw_flight_measure_clearance(crossing->flight_set->flights, crossing->world).gap;
}

static void test_clearance_tells_a_squeeze_from_an_open_street(void)
{
    g_assert_cmpfloat(widest_clearance(2.55f), <, 0.25f);
    g_assert_cmpfloat(widest_clearance(4), >, 0.3f);
}

/* In the open, the least time follows from the rules. The ship goes out to within the hook's range, and back
 * until the capsule is in the dock, each at top speed; and it loses about a second to its three changes of
 * speed. */
static void test_open_ground_is_flown_near_the_bound(void)
{
    g_autoptr(LwMission) mission =
        lw_test_parse_mission("{\"arena\": {\"width\": 40, \"height\": 30}, \"ship\": {\"x\": 5, \"y\": 5}, "
                              "\"port\": {\"x\": 5, \"y\": 5},"
                              " \"capsules\": [{\"x\": 33, \"y\": 17}]}");
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_auto(LwFastest) fastest = lw_find_fastest(world, false, 1, &work);
    const LwRules *rules = &mission->rules;
    float way = lw_length((LwVec){28, 12});
    float bound =
        ((way - rules->hook_range) / rules->cruise_speed + (way - rules->dock_radius) / rules->tow_speed) /
            rules->boost_factor +
        rules->dock_time;
    float seconds = assert_clean(fastest.par, world, LW_FULL_GAME).seconds;
    g_assert_cmpfloat(seconds, >, bound);
    g_assert_cmpfloat(seconds, <, bound + 1.2f);
}

/* Where both wait for the same gust and then tow straight home, they may tie. */
static void test_beats_the_planned_route(void)
{
    int ticks = 0, planned_ticks = 0;
    for (LwShape shape = 0; shape < LW_SHAPE_COUNT; shape++) {
        g_test_message("%s", lw_shape_name(shape));
        g_autoptr(LwMission) mission =
            shape == LW_SHAPE_TOWN ? lw_generate_town(2, 2, 1) : lw_generate_shape(shape, 100);
        g_autoptr(LwWorld) world = lw_mission_compile(mission);
        g_auto(LwFastest) fastest = lw_find_fastest(world, false, 1, &work);
        assert_clean(fastest.still_air, world, LW_WITH_GUNS);
        g_autoptr(LwRoute) route = lw_plan_route(world, &(LwPenalties){0}, &work);
        LwFlight planned;
        lw_waiting_fly(world, route, 0, LW_FULL_GAME, 1, NULL, &planned);
        int par = assert_clean(fastest.par, world, LW_FULL_GAME).ticks;
        g_assert_cmpint(par, <=, planned.end.ticks);
        ticks += par;
        planned_ticks += planned.end.ticks;
        lw_flight_clear(&planned);
    }
    g_assert_cmpfloat(ticks, <, 0.93 * planned_ticks);
}

static void test_par_waits_once_at_the_gate(void)
{
    g_autoptr(LwMission) mission = street(1.8f);
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_auto(LwFastest) fastest = lw_find_fastest(world, false, 1, &work);
    g_autoptr(LwFlightSet) par = lw_flight_set_new_replayed(world, fastest.par, LW_FULL_GAME);
    g_autoptr(GArray) waits = lw_flight_find_waits(par->flights, world);
    g_assert_cmpuint(waits->len, ==, 1);
    const LwWait *wait = &g_array_index(waits, LwWait, 0);
    /* The gust blows from 5 s to 9 s. */
    g_assert_cmpfloat_with_epsilon(wait->first_tick + wait->ticks, 9 * 60, 45);
    int cost = par->flights->end.ticks - lw_replay_count_ticks(fastest.still_air);
    g_assert_cmpfloat_with_epsilon(lw_timetable_expect_delay(fastest.timetable, fastest.orders, 0, 0), cost,
                                   45);

    g_autoptr(LwFlightSet) still = lw_flight_set_new_replayed(world, fastest.still_air, LW_WITH_GUNS);
    g_autoptr(GArray) none = lw_flight_find_waits(still->flights, world);
    g_assert_cmpuint(none->len, ==, 0);
}

/* Bends and baffles are where luck plays the greatest part. The aim is under 0.3 s for each,
 * which flights of two rescues now and then miss by a few ticks. */
static void test_small_edit_moves_par_little(void)
{
    static const LwShape shapes[] = {LW_SHAPE_PIERS, LW_SHAPE_BEND, LW_SHAPE_BAFFLES, LW_SHAPE_HAIRPIN};
    enum { SEEDS = 3 };
    int moved = 0, missed = 0, count = SEEDS * G_N_ELEMENTS(shapes);
    for (int i = 0; i < count; i++) {
        g_autoptr(LwMission) mission = lw_generate_shape(shapes[i / SEEDS], (guint32)(200 + i));
        int still[2], par[2];
        for (int edit = 0; edit < 2; edit++) {
            lw_mission_get(mission, LW_KIND_CAPSULE, 0)->y += 0.05f;
            g_autoptr(LwWorld) world = lw_mission_compile(mission);
            g_auto(LwFastest) fastest = lw_find_fastest(world, false, 1, &work);
            still[edit] = lw_replay_count_ticks(fastest.still_air);
            par[edit] = lw_replay_count_ticks(fastest.par);
        }
        g_test_message("%s: %d and %d ticks, and %d and %d in still air", lw_shape_name(shapes[i / SEEDS]),
                       par[0], par[1], still[0], still[1]);
        g_assert_cmpint(ABS(still[0] - still[1]), <, lw_ticks(0.3f));
        g_assert_cmpint(ABS(par[0] - par[1]), <, lw_ticks(0.5f));
        missed += ABS(par[0] - par[1]) >= lw_ticks(0.3f);
        moved += ABS(par[0] - par[1]);
    }
    g_assert_cmpint(missed, <=, 2);
    g_assert_cmpint(moved, <, count * lw_ticks(0.12f));
}

/* The ship starts beside the last of the file's capsules, and an optional one lies on another. */
static void test_orders_and_optional_capsules(void)
{
    g_autoptr(LwMission) mission =
        lw_test_parse_mission("{\"arena\": {\"width\": 40, \"height\": 20}, \"ship\": {\"x\": 36, \"y\": "
                              "16}, \"port\": {\"x\": 5, \"y\": 5},"
                              " \"capsules\": [{\"x\": 12, \"y\": 15, \"required\": false}, {\"x\": 12, "
                              "\"y\": 15}, {\"x\": 33, \"y\": 16},"
                              " {\"x\": 20, \"y\": 3, \"required\": false}]}");
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_auto(LwFastest) required = lw_find_fastest(world, false, 1, &work);
    g_autoptr(LwFlightSet) par = lw_flight_set_new_replayed(world, required.par, LW_FULL_GAME);
    g_assert_cmpint(par->order[0], ==, 2);
    g_assert_cmpint(par->flights->end.rescued_count, ==, 3);
    g_auto(LwFastest) all = lw_find_fastest(world, true, 1, &work);
    g_assert_cmpint(assert_clean(all.par, world, LW_FULL_GAME).rescued_count, ==, 4);
}

static void test_unusual_rules(void)
{
    static const char *const rules[] = {
        "\"dock_time\": 0",      "\"dock_time\": 5",       "\"dock_radius\": 0.4",  "\"hook_range\": 0.2",
        "\"boost_factor\": 0.5", "\"acceleration\": 2",    "\"acceleration\": 900", "\"cable_length\": 6",
        "\"ship_radius\": 1",    "\"reconnect_time\": 20", "\"tow_speed\": 12",     "\"cruise_speed\": 1"};
    for (guint i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_test_message("%s", rules[i]);
        g_autofree char *text = g_strdup_printf(
            "{\"arena\": {\"width\": 40, \"height\": 30}, \"ship\": {\"x\": 8, \"y\": 8}, \"port\": {\"x\": "
            "8, \"y\": 8},"
            " \"capsules\": [{\"x\": 28, \"y\": 6}, {\"x\": 10, \"y\": 14}],"
            " \"buildings\": [{\"x\": 16, \"y\": 0, \"width\": 4, \"height\": 12}], \"rules\": {%s}}",
            rules[i]);
        g_autoptr(LwMission) mission = lw_test_parse_mission(text);
        g_autoptr(LwWorld) world = lw_mission_compile(mission);
        g_auto(LwFastest) fastest = lw_find_fastest(world, false, 1, &work);
        assert_clean(fastest.par, world, LW_FULL_GAME);
    }
}

/* Steps along the lattice alone would be 8% out at the worst of these. */
static void test_field_gives_true_distances(void)
{
    g_autoptr(LwMission) mission = street(20);
    g_array_set_size(mission->objects[LW_KIND_BRIDGE], 0);
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    LwSpace space = lw_space_of(world);
    for (int slant = 0; slant < 8; slant++) {
        LwCostFieldSpec spec = {.start = {23, 2 + 2.7f * (float)slant},
                                .goal = {3, 2},
                                .body_radius = 0.48f,
                                .spread = 4,
                                .penalties = &(LwPenalties){0},
                                .any_angle = true};
        g_autoptr(LwCostField) field = lw_cost_field_new(&space, &spec, &work);
        LwSlope slope = lw_cost_field_get_slope(field, spec.start);
        g_assert_cmpfloat_with_epsilon(slope.cost / lw_distance(spec.start, spec.goal), 1, 0.02);
        g_assert_cmpfloat(lw_dot(slope.way, lw_unit(lw_sub(spec.goal, spec.start))), >, 0.99f);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pilot/crossing/just-wide-enough", test_crosses_a_street_that_is_just_wide_enough);
    g_test_add_func("/pilot/crossing/doorway", test_dives_through_a_doorway);
    g_test_add_func("/pilot/crossing/stuck", test_says_where_it_is_stuck);
    g_test_add_func("/pilot/crossing/way-round", test_goes_round_unless_under_constant_fire);
    g_test_add_func("/pilot/crossing/clearance", test_clearance_tells_a_squeeze_from_an_open_street);
    g_test_add_func("/pilot/fastest/open-ground", test_open_ground_is_flown_near_the_bound);
    g_test_add_func("/pilot/fastest/beats-the-plan", test_beats_the_planned_route);
    g_test_add_func("/pilot/fastest/waits", test_par_waits_once_at_the_gate);
    g_test_add_func("/pilot/fastest/small-edit", test_small_edit_moves_par_little);
    g_test_add_func("/pilot/fastest/orders", test_orders_and_optional_capsules);
    g_test_add_func("/pilot/fastest/unusual-rules", test_unusual_rules);
    g_test_add_func("/pilot/field/true-distances", test_field_gives_true_distances);
    return g_test_run();
}
