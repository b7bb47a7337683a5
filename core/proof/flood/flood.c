#include "flood.h"

#include "lanes.h"

/* Of the lattice's spacing. A label is raised by this much more than it must be, which covers the rounding of
 * floats and saves following rises that are too small to matter. */
static const double OVERSHOOT = 1e-3;
/* In vertices visited: about a second's work. A rectangle looked at counts for a small part of one. */
enum { MOST_EFFORT = 3000000, RECTANGLES_PER_VERTEX = 50 };

/* A time pass that has no bound creeps up for ever. One that has ends within so many times the first pass's
 * work. */
enum { PATIENCE = 4 };

struct LwFlooder {
    const LwWorldSpec *spec;
    LwTowLimits limits;
    LwSteps *steps[LW_MOST_ANGLES / LW_SECTORS];
};

typedef struct {
    const LwWork *work;
    LwLanes *lanes;
    LwLane *gate;
    int angles;
    float overshoot;
    LwPass pass;
    LwSteps *steps;
    int allowance;
    float fall;    /* in a tick of a swing, less the allowance */
    float longest; /* in the time pass: the allowance for all the ticks that a capsule may take */
    LwFloodOutcome outcome;
    int last_slab;             /* the furthest that has a label, or else the one with the refuge */
    gint64 visits, last_visit; /* so far, and that this pass may make */
} Flooding;

/* The labels at the exits of one box. Those of the time pass count only where the first pass has one. */
typedef struct {
    float tilt;
    LwDepths lane; /* the labels that stand for its lane's depths */
    float reach[LW_EXITS], label[LW_EXITS];
    float deepest; /* of `reach` */
} Exits;

static LwDepths widened(LwDepths depths, float by)
{
    return (LwDepths){depths.low - by, depths.high + by};
}

static int turned(const Flooding *flooding, int angle, int by)
{
    angle += by;
    return angle < 0                   ? angle + flooding->angles
           : angle >= flooding->angles ? angle - flooding->angles
                                       : angle;
}

static inline void take_nodes(Exits *exits, int exit, const Flooding *flooding, const LwLane *other,
                              int angle, int start, int count)
{
    const float *reach = other->vertices[LW_PASS_REACH][angle].deepest + start;
    const float *label = other->vertices[flooding->pass][angle].deepest + start;
    for (int i = 0; i < count; i++) {
        float depth = MIN(reach[i], exits->lane.high),
              taken = depth >= exits->lane.low ? label[i] : -INFINITY;
        exits->reach[exit + i] = MAX(exits->reach[exit + i], depth);
        exits->label[exit + i] = MAX(exits->label[exit + i], taken);
    }
}

/* A neighbour in the slab ahead or behind has one side of the box, and a corner's share of two more. */
static void take_neighbours(Exits *exits, const Flooding *flooding, const LwLane *lane, int angle, bool ahead)
{
    const GPtrArray *others = ahead ? lane->ahead : lane->behind;
    int lesser = turned(flooding, angle, -1), greater = turned(flooding, angle, 1);
    int side = ahead ? LW_EXIT_AHEAD : LW_EXIT_BEHIND, arm = LW_NODES_PER_ARM;
    int corner = ahead ? 3 * arm : 0, near_arm = LW_START_FIXED_ANGLE + (ahead ? 0 : arm);
    for (guint i = 0; i < others->len; i++) {
        const LwLane *other = others->pdata[i];
        if (!other->vertices[flooding->pass])
            continue;
        take_nodes(exits, side, flooding, other, lesser, LW_START_FIXED_X + arm, arm);
        take_nodes(exits, side + arm, flooding, other, angle, LW_START_FIXED_X, 2 * arm);
        take_nodes(exits, side + 3 * arm, flooding, other, greater, LW_START_FIXED_X, arm);
        take_nodes(exits, LW_EXIT_GREATER_ANGLE + corner, flooding, other, greater, near_arm, arm);
        take_nodes(exits, LW_EXIT_LESSER_ANGLE + corner, flooding, other, lesser, near_arm, arm);
    }
}

static void find_exits(Exits *exits, const Flooding *flooding, const LwLane *lane, int angle)
{
    exits->tilt = lw_steps_get_tilt(flooding->steps, angle, 0);
    exits->lane = widened(lane->depths, exits->tilt);
    for (int exit = 0; exit < LW_EXITS; exit++)
        exits->reach[exit] = exits->label[exit] = -INFINITY;
    take_neighbours(exits, flooding, lane, angle, true);
    take_neighbours(exits, flooding, lane, angle, false);
    take_nodes(exits, LW_EXIT_GREATER_ANGLE + LW_NODES_PER_ARM, flooding, lane, turned(flooding, angle, 1),
               LW_START_FIXED_ANGLE, LW_NODES_PER_LINE);
    take_nodes(exits, LW_EXIT_LESSER_ANGLE + LW_NODES_PER_ARM, flooding, lane, turned(flooding, angle, -1),
               LW_START_FIXED_ANGLE, LW_NODES_PER_LINE);
    exits->reach[LW_EXIT_SWING] = lane->vertices[LW_PASS_REACH][angle].swing;
    exits->label[LW_EXIT_SWING] = lane->vertices[flooding->pass][angle].swing;
    if (lane == flooding->gate)
        exits->reach[LW_EXIT_GATE] = exits->label[LW_EXIT_GATE] = lane->depths.high;
    exits->deepest = -INFINITY;
    for (int exit = 0; exit < LW_EXITS; exit++)
        exits->deepest = MAX(exits->deepest, exits->reach[exit]);
}

/* Raises `labels` by the steps that pull in this way, and so begin no deeper than `depths` and end no higher.
 * Returns false if the capsule can hover on the way. */
static bool step_back(float *restrict labels, const Flooding *flooding, const Exits *exits, int angle,
                      LwPull pull, LwDepths depths)
{
    if (depths.low > depths.high || exits->deepest < depths.low - exits->tilt)
        return true;
    depths = widened(depths, exits->tilt);
    const LwStepCosts *costs = lw_steps_get_costs(flooding->steps, angle, pull, flooding->allowance);
    if (costs->hovers)
        return false;
    const float *ends = flooding->pass == LW_PASS_REACH ? exits->reach : exits->label;
    float found[LW_STARTS];
    for (int start = 0; start < LW_STARTS; start++)
        found[start] = -INFINITY;
    for (int exit = 0; exit < LW_EXITS; exit++)
        for (int start = 0; exits->reach[exit] >= depths.low && start < LW_STARTS; start++)
            found[start] = MAX(found[start], ends[exit] - costs->least[exit][start]);
    float deepest = flooding->pass == LW_PASS_REACH ? depths.high : INFINITY;
    for (int start = 0; start < LW_STARTS; start++)
        labels[start] = MAX(labels[start], MIN(found[start], deepest));
    return true;
}

static void step_back_slack(float *labels, const Flooding *flooding, const Exits *exits, int angle)
{
    const LwSlackCosts *costs = lw_steps_get_slack_costs(flooding->steps, angle, flooding->allowance);
    const float *ends = flooding->pass == LW_PASS_REACH ? exits->reach : exits->label;
    const float *greater = ends + LW_EXIT_GREATER_ANGLE, *lesser = ends + LW_EXIT_LESSER_ANGLE;
    for (int start = 0; start <= LW_START_ANYWHERE; start++) {
        int own = start < LW_START_FIXED_ANGLE ? LW_NODES_PER_LINE
                                               : start - LW_START_FIXED_ANGLE + LW_NODES_PER_ARM;
        int first = start == LW_START_ANYWHERE ? 0 : own,
            last = start == LW_START_ANYWHERE ? LW_EXITS_PER_SIDE - 1 : own;
        float label = MAX(labels[start], ends[LW_EXIT_SWING] - costs->to_swing[start]);
        for (int exit = first; exit <= last; exit++)
            label = MAX(
                label, MAX(greater[exit] - costs->to_greater[start], lesser[exit] - costs->to_lesser[start]));
        labels[start] = label;
    }
}

static bool holds(LwDepths outer, LwDepths inner)
{
    return outer.low <= inner.low && outer.high >= inner.high;
}

/* Before and after it pulls undrifted, a step may climb with the ship drifting. */
static LwDepths widen_by_climb(const Flooding *flooding, int angle, LwTautDepths taut)
{
    const LwStepCosts *costs = lw_steps_get_costs(flooding->steps, angle, LW_PULL_DRIFTING, 0);
    if (costs->hovers)
        return taut.any;
    /* That start has half of the angles of the box, so this spans three quarters of any climb in it. */
    float climb = -costs->least[LW_EXIT_SWING][LW_START_ANYWHERE] * 4 / 3 + flooding->overshoot;
    return (LwDepths){MAX(taut.any.low, taut.undrifted.low - climb),
                      MIN(taut.any.high, taut.undrifted.high + climb)};
}

/* Each kind of step is tried only where a freer kind does not already cover it. Returns false if the capsule
 * can hover. */
static bool find_labels(float *labels, const Flooding *flooding, const LwLane *lane, int angle)
{
    Exits exits;
    find_exits(&exits, flooding, lane, angle);
    for (int start = 0; start < LW_STARTS; start++)
        labels[start] = -INFINITY;
    LwTautDepths taut = lane->taut[angle];
    if (!holds(taut.any, lane->depths))
        step_back_slack(labels, flooding, &exits, angle);
    if (taut.undrifted.low <= taut.undrifted.high && exits.deepest + exits.tilt >= taut.any.low &&
        !holds(taut.undrifted, taut.any))
        taut.undrifted = widen_by_climb(flooding, angle, taut);
    return step_back(labels, flooding, &exits, angle, LW_PULL_ANY, taut.undrifted) &&
           (holds(taut.undrifted, taut.any) ||
            step_back(labels, flooding, &exits, angle, LW_PULL_DRIFTING, taut.any));
}

static void prepare(const Flooding *flooding, LwLane *lane)
{
    lw_lanes_open(flooding->lanes, lane);
    for (LwPass pass = 0; pass <= flooding->pass; pass++) {
        if (lane->vertices[pass])
            continue;
        LwVertex *vertices = lane->vertices[pass] = g_new(LwVertex, flooding->angles);
        for (int angle = 0; angle < flooding->angles; angle++) {
            vertices[angle].swing = -INFINITY;
            for (int start = 0; start < LW_STARTS; start++)
                vertices[angle].deepest[start] = -INFINITY;
        }
    }
}

static void mark_stale(const Flooding *flooding, LwLane *lane, int angle, bool itself)
{
    if (!lane->vertices[flooding->pass])
        prepare(flooding, lane);
    lane->stale[turned(flooding, angle, -1)] = lane->stale[turned(flooding, angle, 1)] = lane->is_stale =
        true;
    lane->stale[angle] |= itself;
}

static void fail(Flooding *flooding, const LwLane *lane)
{
    flooding->outcome = flooding->pass == LW_PASS_REACH ? LW_FLOOD_REFUGE : LW_FLOOD_TOO_SLOW;
    flooding->last_slab = lane->slab;
}

/* Returns whether the label rose. `reach` is the same label of the first pass. */
static bool raise_label(Flooding *flooding, const LwLane *lane, float tilt, float *label, float reach,
                        float depth)
{
    bool reaching = flooding->pass == LW_PASS_REACH;
    depth = reaching ? MIN(depth, lane->depths.high + tilt) : depth;
    if (depth + flooding->overshoot / 8 <= *label || (reaching ? depth : reach) < lane->depths.low - tilt)
        return false;
    *label = depth + flooding->overshoot;
    /* The flood is not followed round to the far side of the gate. */
    if (reaching ? *label + tilt >= lane->refuge || (lane->slab == 0 && lane != flooding->gate)
                 : *label - lane->depths.low > flooding->longest)
        fail(flooding, lane);
    else if (flooding->outcome == LW_FLOOD_SHUT)
        flooding->last_slab = MAX(flooding->last_slab, lane->slab);
    return true;
}

static void visit(Flooding *flooding, LwLane *lane, int angle)
{
    float labels[LW_STARTS];
    if (!find_labels(labels, flooding, lane, angle)) {
        fail(flooding, lane);
        return;
    }
    /* A tow is followed only until it touches the gate. */
    for (int node = 0; lane == flooding->gate && node < LW_NODES_PER_LINE; node++) {
        labels[LW_START_FIXED_X + node] =
            lane->depths.high + lw_steps_get_tilt(flooding->steps, angle, flooding->allowance);
        if (node >= LW_NODES_PER_ARM)
            labels[LW_START_FIXED_ANGLE + node] = -INFINITY;
    }

    float *known = lane->vertices[flooding->pass][angle].deepest;
    const float *reach = lane->vertices[LW_PASS_REACH][angle].deepest;
    unsigned risen = 0;
    float tilt = lw_steps_get_tilt(flooding->steps, angle, 0);
    for (int start = 0; start < LW_START_ANYWHERE; start++)
        risen |= (unsigned)raise_label(flooding, lane, tilt, &known[start], reach[start], labels[start])
                 << start;
    raise_label(flooding, lane, 0, &known[LW_START_ANYWHERE], reach[LW_START_ANYWHERE],
                labels[LW_START_ANYWHERE]);
    const unsigned arm = (1u << LW_NODES_PER_ARM) - 1, line = (1u << LW_NODES_PER_LINE) - 1;
    bool fixed_x = risen >> LW_START_FIXED_X & line;
    if (risen >> LW_START_FIXED_ANGLE & line)
        mark_stale(flooding, lane, angle, false);
    for (guint i = 0; (fixed_x || risen >> LW_START_FIXED_ANGLE & arm) && i < lane->behind->len; i++)
        mark_stale(flooding, lane->behind->pdata[i], angle, fixed_x);
    for (guint i = 0;
         (fixed_x || risen >> (LW_START_FIXED_ANGLE + LW_NODES_PER_ARM) & arm) && i < lane->ahead->len; i++)
        mark_stale(flooding, lane->ahead->pdata[i], angle, fixed_x);
}

static void swing_back(Flooding *flooding, LwLane *lane)
{
    LwVertex *vertices = lane->vertices[flooding->pass];
    int per_sector = flooding->angles / LW_SECTORS;
    float starts[LW_SECTORS];
    for (int from = 0; from < LW_SECTORS; from++)
        starts[from] = -INFINITY;
    for (int to = 0; to < LW_SECTORS; to++) {
        float end = -INFINITY;
        for (int angle = to * per_sector; angle < (to + 1) * per_sector; angle++)
            end = MAX(end, vertices[angle].deepest[LW_START_ANYWHERE]);
        const float *ticks = lw_steps_get_swing_ticks(flooding->steps, to);
        for (int from = 0; end > -INFINITY && from < LW_SECTORS; from++)
            starts[from] = MAX(starts[from], end - ticks[from] * flooding->fall);
    }
    for (int angle = 0; angle < flooding->angles; angle++)
        if (raise_label(flooding, lane, 0, &vertices[angle].swing, lane->vertices[LW_PASS_REACH][angle].swing,
                        starts[angle / per_sector]))
            lane->stale[angle] = lane->is_stale = true;
}

static gint64 count_effort(const Flooding *flooding)
{
    return flooding->visits + lw_lanes_get_effort(flooding->lanes) / RECTANGLES_PER_VERTEX;
}

/* Labels run round the angles both ways, so each way gets a sweep of its own. */
static void settle_lane(Flooding *flooding, LwLane *lane)
{
    while (lane->is_stale && flooding->outcome == LW_FLOOD_SHUT) {
        for (int i = 0; i < 2 * flooding->angles && flooding->outcome == LW_FLOOD_SHUT; i++) {
            int angle = turned(flooding, i < flooding->angles ? i : 2 * flooding->angles - 1 - i,
                               flooding->angles / 2);
            if (lane->stale[angle]) {
                lane->stale[angle] = false;
                flooding->visits++;
                visit(flooding, lane, angle);
            }
        }
        lane->is_stale = memchr(lane->stale, true, (size_t)flooding->angles) != NULL;
        if (!lane->is_stale && flooding->outcome == LW_FLOOD_SHUT)
            swing_back(flooding, lane);
        if (flooding->visits > flooding->last_visit && flooding->outcome == LW_FLOOD_SHUT)
            flooding->outcome = LW_FLOOD_TOO_SLOW;
        if (count_effort(flooding) > MOST_EFFORT || lw_work_is_cancelled(flooding->work))
            flooding->outcome = LW_FLOOD_GAVE_UP;
    }
}

/* With no allowance this is the first pass. */
static void run_pass(Flooding *flooding, const LwTowLimits *limits, int allowance)
{
    flooding->pass = allowance > 0 ? LW_PASS_TIME : LW_PASS_REACH;
    flooding->allowance = allowance;
    flooding->fall = (float)(limits->push - lw_steps_get_allowance(limits, allowance));
    flooding->outcome = LW_FLOOD_SHUT;
    for (int angle = 0; angle < flooding->angles; angle++)
        mark_stale(flooding, flooding->gate, angle, true);
    for (bool settled = false; !settled && flooding->outcome == LW_FLOOD_SHUT;) {
        settled = true;
        for (int slab = 0; slab < lw_lanes_count_slabs(flooding->lanes); slab++) {
            const GPtrArray *lanes = lw_lanes_get_slab(flooding->lanes, slab);
            for (guint i = 0; i < lanes->len; i++) {
                settled &= !((LwLane *)lanes->pdata[i])->is_stale;
                settle_lane(flooding, lanes->pdata[i]);
            }
        }
    }
}

/* The deepest label of a tow that is anywhere in the lane. */
static float find_deepest(const Flooding *flooding, const LwLane *lane, LwPass pass)
{
    float deepest = -INFINITY;
    for (int angle = 0; lane->vertices[pass] && angle < flooding->angles; angle++)
        deepest = MAX(deepest, lane->vertices[pass][angle].deepest[LW_START_ANYWHERE]);
    return deepest;
}

/* Forgets the time pass, and returns the most that it allowed a capsule at the top of any lane. */
static double end_time_pass(Flooding *flooding)
{
    double most = 0;
    for (int slab = 0; slab < lw_lanes_count_slabs(flooding->lanes); slab++) {
        const GPtrArray *lanes = lw_lanes_get_slab(flooding->lanes, slab);
        for (guint i = 0; i < lanes->len; i++) {
            LwLane *lane = lanes->pdata[i];
            most = MAX(most, find_deepest(flooding, lane, LW_PASS_TIME) - lane->depths.low);
            g_clear_pointer(&lane->vertices[LW_PASS_TIME], g_free);
            if (lane->is_stale)
                memset(lane->stale, false, (size_t)flooding->angles);
            lane->is_stale = false;
        }
    }
    return most;
}

static bool starts_inside(Flooding *flooding, LwPoint start, double spacing)
{
    double slab = round(-start.x / spacing);
    if (slab < 0 || slab >= lw_lanes_count_slabs(flooding->lanes))
        return false;
    const GPtrArray *lanes = lw_lanes_get_slab(flooding->lanes, (int)slab);
    for (guint i = 0; i < lanes->len; i++) {
        const LwLane *lane = lanes->pdata[i];
        if (start.y >= lane->depths.low && start.y <= find_deepest(flooding, lane, LW_PASS_REACH))
            return true;
    }
    return false;
}

static LwLane *find_gate(LwLanes *lanes)
{
    const GPtrArray *slab = lw_lanes_get_slab(lanes, 0);
    for (guint i = 0; i < slab->len; i++) {
        LwLane *lane = slab->pdata[i];
        if (lane->depths.low <= 0 && lane->depths.high >= 0)
            return lane;
    }
    return NULL;
}

LwFlood lw_flooder_run(LwFlooder *flooder, LwFloodRequest request, const LwWork *work)
{
    g_autoptr(LwLanes) lanes = lw_lanes_new(flooder->spec, &flooder->limits, request.frame, request.angles);
    double spacing = lw_steps_get_spacing(&flooder->limits, request.angles);
    LwSteps **steps = &flooder->steps[request.angles / LW_SECTORS - 1];
    if (!*steps)
        *steps = lw_steps_new(&flooder->limits, request.angles);
    Flooding flooding = {.work = work,
                         .steps = *steps,
                         .lanes = lanes,
                         .gate = find_gate(lanes),
                         .angles = request.angles,
                         .last_visit = G_MAXINT64,
                         .overshoot = (float)(OVERSHOOT * spacing)};
    if (!flooding.gate)
        return (LwFlood){.outcome = LW_FLOOD_REFUGE, .effort = count_effort(&flooding)};
    run_pass(&flooding, &flooder->limits, 0);
    LwFlood flood = {.low = flooding.gate->depths.low,
                     .high = flooding.gate->depths.high,
                     .run_up = flooding.last_slab * spacing};
    bool again = flooding.outcome == LW_FLOOD_SHUT;
    gint64 patience = request.tries_others ? PATIENCE * flooding.visits : MOST_EFFORT;
    for (int i = request.allowance; again && i < LW_ALLOWANCES; i++) {
        double allowance = lw_steps_get_allowance(&flooder->limits, i);
        flooding.last_visit = flooding.visits + patience;
        flooding.longest = (float)(allowance * (request.most_ticks - 1));
        run_pass(&flooding, &flooder->limits, i);
        again = request.tries_others && flooding.outcome == LW_FLOOD_TOO_SLOW;
        flood.allowance = i;
        flood.ticks = (int)fmin(request.most_ticks, end_time_pass(&flooding) / allowance + 1);
    }
    for (int i = 0; i < flooder->spec->capsule_count; i++)
        if (starts_inside(&flooding,
                          lw_frame_point(request.frame, lw_point_of(flooder->spec->capsules[i].at)), spacing))
            flood.starting_inside |= 1u << i;
    flood.outcome = flooding.outcome;
    flood.effort = count_effort(&flooding);
    return flood;
}

LwFlooder *lw_flooder_new(const LwWorldSpec *spec, const LwTowLimits *limits)
{
    LwFlooder *flooder = g_new0(LwFlooder, 1);
    flooder->spec = spec;
    flooder->limits = *limits;
    return flooder;
}

void lw_flooder_free(LwFlooder *flooder)
{
    if (!flooder)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(flooder->steps); i++)
        lw_steps_free(flooder->steps[i]);
    g_free(flooder);
}
