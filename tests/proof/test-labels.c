/* One step of a flood against real ticks. The step's exit is given just the label that the real tow needs,
 * and the start must then get one that lets the tow in. */
#include "proof/bound/tow-rates.h"
#include "proof/flood/labels.h"
#include "scene.h"
#include "strip-attacker.h"

enum { SLABS = 30, ANGLES = LW_SECTORS, MOST_TICKS = 60 };
/* In cable lengths; well within the ground that a flood maps. */
static const double MOST_DEPTH = 4;

/* With x in spacings and the angle in pitches, so that a vertex is at whole numbers. */
typedef struct {
    double x, angle, depth;
} State;

typedef struct {
    const LwWorld *world;
    LwFrame frame;
    double spacing;
    LwLanes *lanes;
    LwSteps *steps;
} Lattice;

static LwLane *find_lane(const Lattice *lattice, State state)
{
    const GPtrArray *slab = lw_lanes_get_slab(lattice->lanes, (int)-lround(state.x));
    for (guint i = 0; i < slab->len; i++) {
        LwLane *lane = slab->pdata[i];
        if (state.depth >= lane->depths.low && state.depth <= lane->depths.high)
            return lane;
    }
    return NULL;
}

static int wrap(double angle)
{
    return (int)((lround(angle) % ANGLES + ANGLES) % ANGLES);
}

/* The first of the two nodes that a state on a cross lies between, and how far it is toward the second. */
static int locate(State state, double *share)
{
    bool fixed_x = state.x == round(state.x);
    double along = fixed_x ? state.angle : state.x, nodes = (along - round(along)) * 2 * LW_ARM + LW_ARM;
    int node = MIN((int)nodes, LW_NODES_PER_LINE - 2);
    *share = nodes - node;
    return (fixed_x ? LW_START_FIXED_X : LW_START_FIXED_ANGLE) + node;
}

static LwVec on_map(const Lattice *lattice, State state, double length)
{
    double angle = state.angle * 2 * G_PI / ANGLES;
    LwPoint point = {state.x * lattice->spacing + length * cos(angle), state.depth + length * sin(angle)};
    return lw_point_to_vec(lw_frame_point_on_map(lattice->frame, point));
}

/* Returns false if the capsule is hurt, or bound to be, or sheltered, or the cable goes slack. */
static bool fly_tick(const Lattice *lattice, LwRun *run, float course, State *state)
{
    const LwWorldSpec *spec = lw_world_get_spec(lattice->world);
    bool exposed = lw_world_is_exposed(lattice->world, run->capsules[0].at, lattice->frame.toward);
    run->velocity = attack_top_velocity(&spec->rules, course);
    lw_run_step(run, lattice->world, attack_input(course, spec->rules.boost_factor > 1), NULL);
    LwPoint capsule = lw_frame_point(lattice->frame, lw_point_of(run->capsules[0].at)),
            ship = lw_frame_point(lattice->frame, lw_point_of(run->ship.at));
    double angle = atan2(ship.y - capsule.y, ship.x - capsule.x) * ANGLES / (2 * G_PI);
    *state = (State){capsule.x / lattice->spacing, state->angle + remainder(angle - state->angle, ANGLES),
                     capsule.y};
    State pushed = {state->x, 0, state->depth + spec->wind.speed * LW_DT};
    return exposed && run->capsules[0].health == spec->rules.capsule_health &&
           lw_world_is_free(lattice->world, on_map(lattice, pushed, 0), spec->rules.capsule_radius) &&
           lw_point_distance(capsule, ship) > 0.9999 * spec->rules.cable_length;
}

/* Finds where a tow on a random course first leaves the box of the vertex nearest to `start`. */
static bool fly_step(const Lattice *lattice, State start, GRand *rand, State *end)
{
    const LwRules *rules = &lw_world_get_spec(lattice->world)->rules;
    LwVec capsule = on_map(lattice, start, 0), ship = on_map(lattice, start, rules->cable_length);
    if (!lw_world_is_free(lattice->world, capsule, rules->capsule_radius) ||
        !lw_world_is_free(lattice->world, ship, rules->ship_radius))
        return false;
    LwRun run;
    attack_start_towing(&run, lattice->world, 0, capsule, ship, (LwVec){0, 0});
    float course = scene_random(rand, -G_PI, G_PI);
    State now = start, before = start;
    for (int tick = 0; tick < MOST_TICKS && fly_tick(lattice, &run, course, &now); tick++, before = now) {
        double x = round(start.x) + copysign(1, now.x - before.x),
               angle = round(start.angle) + copysign(1, now.angle - before.angle);
        double to_x = (x - before.x) / (now.x - before.x),
               to_angle = (angle - before.angle) / (now.angle - before.angle), share = fmin(to_x, to_angle);
        *end = (State){to_x < to_angle ? x : before.x + share * (now.x - before.x),
                       to_x < to_angle ? before.angle + share * (now.angle - before.angle) : angle,
                       before.depth + share * (now.depth - before.depth)};
        if (share <= 1)
            return true;
    }
    return false;
}

static void open_lane(const Lattice *lattice, LwLane *lane)
{
    g_assert_nonnull(lane);
    lw_lanes_open(lattice->lanes, lane);
    if (!lane->vertices[LW_PASS_REACH])
        lane->vertices[LW_PASS_REACH] = lw_vertices_new(ANGLES);
}

/* By how much the start's label is deeper than the start; infinite if the capsule can hover there. */
static double find_margin(const Lattice *lattice, State start, State end, float slope)
{
    LwLane *from = find_lane(lattice, start), *to = find_lane(lattice, end);
    open_lane(lattice, from);
    open_lane(lattice, to);
    double share;
    float *exit = &to->vertices[LW_PASS_REACH][wrap(end.angle)].deepest[locate(end, &share)],
          labels[LW_STARTS];
    exit[0] = (float)(end.depth - slope * share + 1e-5);
    exit[1] = exit[0] + slope;
    bool sinks =
        lw_find_labels(labels, &(LwStepping){lattice->steps, .angles = ANGLES}, from, wrap(start.angle));
    exit[0] = exit[1] = -INFINITY;
    const float *own = &labels[locate(start, &share)];
    return sinks ? fmin(own[0] * (1 - share) + own[1] * share, labels[LW_START_NEAR]) - start.depth
                 : INFINITY;
}

/* Returns how many steps it tried. */
static int try_steps(const Lattice *lattice, GRand *rand, double *closest)
{
    int count = 0;
    for (int i = 0; i < 20000; i++) {
        int slab = g_rand_int_range(rand, 4, SLABS);
        const GPtrArray *lanes = lw_lanes_get_slab(lattice->lanes, slab);
        if (lanes->len == 0)
            continue;
        LwDepths depths = ((const LwLane *)lanes->pdata[i % lanes->len])->depths;
        /* Half are near the floor, where labels are clipped. */
        State end, start = {-slab, g_rand_int_range(rand, 0, ANGLES),
                            scene_random(rand, i / 2 % 2 ? depths.low : depths.high - 0.2, depths.high)};
        *(i % 2 ? &start.x : &start.angle) += scene_random(rand, -0.49, 0.49);
        const LwWorldSpec *spec = lw_world_get_spec(lattice->world);
        State pushed = {start.x, 0, start.depth + spec->wind.speed * LW_DT};
        if (!lw_world_is_free(lattice->world, on_map(lattice, pushed, 0), spec->rules.capsule_radius) ||
            !fly_step(lattice, start, rand, &end) ||
            fmax(fabs(start.depth), fabs(end.depth)) > MOST_DEPTH * spec->rules.cable_length)
            continue;
        double margin = find_margin(lattice, start, end, scene_random(rand, -0.3, 0.3));
        g_assert_cmpfloat(margin, >=, 0);
        *closest = fmin(*closest, margin);
        count++;
    }
    return count;
}

static void test_labels_hold_real_steps(void)
{
    double closest = INFINITY;
    int count = 0;
    for (guint32 seed = 0; seed < scene_rounds(10, 400); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(LwMission) mission = scene_open(4);
        if (seed % 2)
            scene_randomise_rules(mission, rand);
        for (int i = 0; i < 25; i++) {
            float x = scene_random(rand, 8, 20), y = scene_random(rand, 0, 22);
            scene_add(mission, LW_KIND_BRIDGE, x, y, x + scene_random(rand, 0.1, 3),
                      y + scene_random(rand, 0.1, 2));
        }
        g_autoptr(LwWorld) world = lw_mission_compile(mission);
        const LwWorldSpec *spec = lw_world_get_spec(world);
        LwTowBound bound;
        LwTowLimits limits;
        if (!lw_tow_bound_init(&bound, spec) || !lw_tow_bound_get_limits(&bound, spec, &limits))
            continue;
        LwFrame frame = {{19, SCENE_AXIS}, LW_EAST, LW_SOUTH};
        g_autoptr(LwLanes) lanes = lw_lanes_new(spec, &limits, frame, ANGLES);
        g_autoptr(LwSteps) steps = lw_steps_new(&limits, ANGLES);
        count += try_steps(&(Lattice){world, frame, lw_steps_get_spacing(&limits, ANGLES), lanes, steps},
                           rand, &closest);
    }
    g_test_message("%d steps; the closest had %.5f to spare", count, closest);
    g_assert_cmpint(count, >, 5000);
    g_assert_cmpfloat(closest, <, 0.005);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/labels/hold-real-steps", test_labels_hold_real_steps);
    return g_test_run();
}
