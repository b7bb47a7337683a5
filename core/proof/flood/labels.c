#include "labels.h"

/* The labels at the exits of one box. Those of the time pass count only where the first pass has one. */
typedef struct {
    float reach[LW_EXITS], label[LW_EXITS];
    float beside[LW_EXITS]; /* the deepest `reach` at each and next to it, since a node carries both its
                               stretches */
    float deepest;
} Exits;

/* Keeps the labels of a line to `deepest`. A stretch that passes that depth must keep either both its ends or
 * neither, since a line between one end and the limit would cut the corner. Deeper labels may come
 * out shallower, which is safe because a vertex is last visited with its neighbours' final ones. */
static inline void clip(float *restrict clipped, const float *restrict labels, int count, float deepest)
{
    for (int i = 0; i < count; i++)
        clipped[i] = -INFINITY;
    for (int i = 0; i + 1 < count; i++) {
        float middle = (labels[i] + labels[i + 1]) / 2;
        for (int end = i; middle > -INFINITY && end <= i + 1; end++)
            clipped[end] = MAX(clipped[end], middle >= deepest ? deepest : labels[end]);
    }
}

static inline void take_nodes(Exits *exits, int exit, const LwStepping *stepping, const LwLane *lane,
                              const LwLane *other, int angle, int start, int count)
{
    const float *reach = other->vertices[LW_PASS_REACH][angle].deepest + start;
    const float *label = other->vertices[stepping->pass][angle].deepest + start;
    float clipped[LW_NODES_PER_LINE];
    if (other->depths.high > lane->depths.high) {
        clip(clipped, reach, count, lane->depths.high);
        reach = clipped;
    }
    for (int i = 0; i < count; i++) {
        exits->reach[exit + i] = MAX(exits->reach[exit + i], reach[i]);
        exits->label[exit + i] = MAX(exits->label[exit + i], label[i]);
    }
}

/* A neighbour in the slab ahead or behind has one side of the box, and a corner's share of two more. */
static void take_neighbours(Exits *exits, const LwStepping *stepping, const LwLane *lane, int angle,
                            bool ahead)
{
    const GPtrArray *others = ahead ? lane->ahead : lane->behind;
    int lesser = lw_stepping_turn(stepping, angle, -1), greater = lw_stepping_turn(stepping, angle, 1);
    int side = ahead ? LW_EXIT_AHEAD : LW_EXIT_BEHIND, arm = LW_ARM;
    int corner = ahead ? 3 * arm : 0, near_arm = LW_START_FIXED_ANGLE + (ahead ? 0 : arm);
    for (guint i = 0; i < others->len; i++) {
        const LwLane *other = others->pdata[i];
        if (!other->vertices[stepping->pass])
            continue;
        take_nodes(exits, side, stepping, lane, other, lesser, LW_START_FIXED_X + arm, arm + 1);
        take_nodes(exits, side + arm, stepping, lane, other, angle, LW_START_FIXED_X, 2 * arm + 1);
        take_nodes(exits, side + 3 * arm, stepping, lane, other, greater, LW_START_FIXED_X, arm + 1);
        take_nodes(exits, LW_EXIT_GREATER_ANGLE + corner, stepping, lane, other, greater, near_arm, arm + 1);
        take_nodes(exits, LW_EXIT_LESSER_ANGLE + corner, stepping, lane, other, lesser, near_arm, arm + 1);
    }
}

static void find_exits(Exits *exits, const LwStepping *stepping, const LwLane *lane, int angle)
{
    for (int exit = 0; exit < LW_EXITS; exit++)
        exits->reach[exit] = exits->label[exit] = -INFINITY;
    take_neighbours(exits, stepping, lane, angle, true);
    take_neighbours(exits, stepping, lane, angle, false);
    take_nodes(exits, LW_EXIT_GREATER_ANGLE + LW_ARM, stepping, lane, lane,
               lw_stepping_turn(stepping, angle, 1), LW_START_FIXED_ANGLE, LW_NODES_PER_LINE);
    take_nodes(exits, LW_EXIT_LESSER_ANGLE + LW_ARM, stepping, lane, lane,
               lw_stepping_turn(stepping, angle, -1), LW_START_FIXED_ANGLE, LW_NODES_PER_LINE);
    exits->reach[LW_EXIT_SWING] = lane->vertices[LW_PASS_REACH][angle].swing;
    exits->label[LW_EXIT_SWING] = lane->vertices[stepping->pass][angle].swing;
    if (lane == stepping->gate)
        exits->reach[LW_EXIT_GATE] = exits->label[LW_EXIT_GATE] = lane->depths.high;
    exits->deepest = -INFINITY;
    for (int exit = 0; exit < LW_EXITS; exit++) {
        int node = exit % LW_NODES_PER_SIDE;
        bool on_side = exit < LW_EXIT_SWING;
        float before = exits->reach[exit - (on_side && node > 0)],
              after = exits->reach[exit + (on_side && node + 1 < LW_NODES_PER_SIDE)];
        exits->beside[exit] = MAX(exits->reach[exit], MAX(before, after));
        exits->deepest = MAX(exits->deepest, exits->reach[exit]);
    }
}

/* Raises `labels` by `found`, for steps that begin no deeper than `deepest`. */
static void raise_within(float *restrict labels, const float *restrict found, const LwStepping *stepping,
                         float deepest)
{
    float clipped[LW_STARTS];
    if (stepping->pass == LW_PASS_REACH) {
        clip(clipped + LW_START_FIXED_X, found + LW_START_FIXED_X, LW_NODES_PER_LINE, deepest);
        clip(clipped + LW_START_FIXED_ANGLE, found + LW_START_FIXED_ANGLE, LW_NODES_PER_LINE, deepest);
        for (int start = LW_START_NEAR; start < LW_STARTS; start++)
            clipped[start] = MIN(found[start], deepest);
        found = clipped;
    }
    for (int start = 0; start < LW_STARTS; start++)
        labels[start] = MAX(labels[start], found[start]);
}

/* Raises `labels` by the steps that pull in this way, and so begin no deeper than `depths` and end no
 * shallower. Returns false if the capsule can hover on the way. */
static bool step_back(float *labels, const LwStepping *stepping, const Exits *exits, const LwLane *lane,
                      int angle, LwPull pull, LwDepths depths)
{
    if (depths.low > depths.high || exits->deepest < depths.low)
        return true;
    const LwStepCosts *costs = lw_steps_get_costs(stepping->steps, angle, pull, stepping->allowance);
    if (costs->hovers)
        return false;
    const float *ends = stepping->pass == LW_PASS_REACH ? exits->reach : exits->label;
    float found[LW_STARTS];
    for (int start = 0; start < LW_STARTS; start++)
        found[start] = -INFINITY;
    for (int exit = 0; exit < LW_EXITS; exit++)
        for (int start = 0; exits->beside[exit] >= depths.low && start < LW_STARTS; start++)
            found[start] = MAX(found[start], ends[exit] - costs->least[exit][start]);
    raise_within(labels, found, stepping, MIN(depths.high, lane->floor + costs->dip));
    return true;
}

/* A step in which the cable is never taut keeps its x. */
static void step_back_slack(float *labels, const LwStepping *stepping, const Exits *exits, const LwLane *lane,
                            int angle)
{
    LwSlackCosts costs = lw_steps_get_slack_costs(stepping->steps, angle, stepping->allowance);
    const float *ends = stepping->pass == LW_PASS_REACH ? exits->reach : exits->label;
    const int far = 2 * LW_ARM;
    float found[LW_STARTS];
    for (int start = 0; start < LW_STARTS; start++)
        found[start] = exits->beside[LW_EXIT_SWING] >= lane->depths.low ? ends[LW_EXIT_SWING] : -INFINITY;
    for (int sign = -1; sign <= 1; sign += 2) {
        float cost = sign > 0 ? costs.to_greater : costs.to_lesser;
        for (int x = -far; x <= far; x++) {
            int exit = (sign > 0 ? LW_EXIT_GREATER_ANGLE : LW_EXIT_LESSER_ANGLE) + far + x;
            if (exits->beside[exit] < lane->depths.low)
                continue;
            found[LW_START_SWUNG] = MAX(found[LW_START_SWUNG], ends[exit] - cost * LW_ARM);
            if (ABS(x) > LW_ARM)
                continue;
            found[LW_START_NEAR] = MAX(found[LW_START_NEAR], ends[exit] - cost * LW_ARM);
            float *own = &found[LW_START_FIXED_ANGLE + LW_ARM + x];
            *own = MAX(*own, ends[exit] - cost * (float)far);
            for (int turn = -LW_ARM; x == 0 && turn <= LW_ARM; turn++) {
                own = &found[LW_START_FIXED_X + LW_ARM + turn];
                *own = MAX(*own, ends[exit] - cost * (float)(far - sign * turn));
            }
        }
    }
    for (int start = 0; start < LW_STARTS; start++)
        labels[start] = MAX(labels[start], found[start]);
}

static bool holds(LwDepths outer, LwDepths inner)
{
    return outer.low <= inner.low && outer.high >= inner.high;
}

/* Before and after it pulls undrifted, a step may climb with the ship drifting. */
static LwDepths widen_by_climb(const LwStepping *stepping, int angle, LwTautDepths taut)
{
    const LwStepCosts *costs = lw_steps_get_costs(stepping->steps, angle, LW_PULL_DRIFTING, 0);
    if (costs->hovers)
        return taut.any;
    /* That start has half of the angles of the box, so this spans three quarters of any climb in it. */
    float climb = -costs->least[LW_EXIT_SWING][LW_START_SWUNG] * 4 / 3 + stepping->overshoot;
    return (LwDepths){MAX(taut.any.low, taut.undrifted.low - climb),
                      MIN(taut.any.high, taut.undrifted.high + climb)};
}

/* Each kind of step is tried only where a freer kind does not already cover it. */
bool lw_find_labels(float *labels, const LwStepping *stepping, const LwLane *lane, int angle)
{
    Exits exits;
    find_exits(&exits, stepping, lane, angle);
    for (int start = 0; start < LW_STARTS; start++)
        labels[start] = -INFINITY;
    LwTautDepths taut = lane->taut[angle];
    if (!holds(taut.any, lane->depths))
        step_back_slack(labels, stepping, &exits, lane, angle);
    if (taut.undrifted.low <= taut.undrifted.high && exits.deepest >= taut.any.low &&
        !holds(taut.undrifted, taut.any))
        taut.undrifted = widen_by_climb(stepping, angle, taut);
    if (!step_back(labels, stepping, &exits, lane, angle, LW_PULL_ANY, taut.undrifted) ||
        (!holds(taut.undrifted, taut.any) &&
         !step_back(labels, stepping, &exits, lane, angle, LW_PULL_DRIFTING, taut.any)))
        return false;
    /* A tow is followed only until it touches the gate. */
    for (int node = 0; lane == stepping->gate && node < LW_NODES_PER_LINE; node++) {
        labels[LW_START_FIXED_X + node] = lane->depths.high;
        if (node > LW_ARM)
            labels[LW_START_FIXED_ANGLE + node] = -INFINITY;
    }
    return true;
}
