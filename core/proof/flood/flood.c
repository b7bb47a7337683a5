#include "flood.h"

#include "labels.h"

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
    LwStepping stepping;
    float fall;    /* in a tick of a swing, less the allowance */
    float longest; /* in the time pass: the allowance for all the ticks that a capsule may take */
    LwFloodOutcome outcome;
    int last_slab;             /* the furthest that has a label, or else the one with the refuge */
    gint64 visits, last_visit; /* so far, and that this pass may make */
} Flooding;

static void prepare(const Flooding *flooding, LwLane *lane)
{
    lw_lanes_open(flooding->lanes, lane);
    for (LwPass pass = 0; pass <= flooding->stepping.pass; pass++)
        if (!lane->vertices[pass])
            lane->vertices[pass] = lw_vertices_new(flooding->stepping.angles);
}

static void mark_stale(const Flooding *flooding, LwLane *lane, int angle, bool itself)
{
    if (!lane->vertices[flooding->stepping.pass])
        prepare(flooding, lane);
    lane->stale[lw_stepping_turn(&flooding->stepping, angle, -1)] =
        lane->stale[lw_stepping_turn(&flooding->stepping, angle, 1)] = lane->is_stale = true;
    lane->stale[angle] |= itself;
}

static void fail(Flooding *flooding, const LwLane *lane)
{
    flooding->outcome = flooding->stepping.pass == LW_PASS_REACH ? LW_FLOOD_REFUGE : LW_FLOOD_TOO_SLOW;
    flooding->last_slab = lane->slab;
}

/* Returns whether the label rose. */
static bool raise_label(const Flooding *flooding, float *label, float depth)
{
    if (depth + flooding->stepping.overshoot / 8 <= *label)
        return false;
    *label = depth + flooding->stepping.overshoot;
    return true;
}

/* Whether the first pass found any of these starts to be deep enough for the capsule to fit. */
static bool is_reached(const LwLane *lane, int angle, int start, int count)
{
    float deepest = -INFINITY;
    for (int i = start; i < start + count; i++)
        deepest = MAX(deepest, lane->vertices[LW_PASS_REACH][angle].deepest[i]);
    return deepest >= lane->depths.low;
}

/* Every state is near some vertex, so that one label speaks for all. */
static void check_labels(Flooding *flooding, const LwLane *lane, int angle)
{
    const LwStepping *stepping = &flooding->stepping;
    float label = lane->vertices[stepping->pass][angle].deepest[LW_START_NEAR];
    if (!is_reached(lane, angle, LW_START_NEAR, 1))
        return;
    flooding->last_slab = MAX(flooding->last_slab, lane->slab);
    /* The flood is not followed round to the far side of the gate. */
    if (stepping->pass == LW_PASS_REACH ? label >= lane->refuge || (lane->slab == 0 && lane != stepping->gate)
                                        : label - lane->depths.low > flooding->longest)
        fail(flooding, lane);
}

/* Returns a bit for each node of that line whose label rose, unless no capsule fits at any of them, and so no
 * step ends there. */
static unsigned raise_line(const Flooding *flooding, LwLane *lane, int angle, int line, const float *labels)
{
    float *known = lane->vertices[flooding->stepping.pass][angle].deepest;
    unsigned risen = 0;
    for (int node = 0; node < LW_NODES_PER_LINE; node++)
        risen |= (unsigned)raise_label(flooding, &known[line + node], labels[line + node]) << node;
    return risen && is_reached(lane, angle, line, LW_NODES_PER_LINE) ? risen : 0;
}

static void visit(Flooding *flooding, LwLane *lane, int angle)
{
    float labels[LW_STARTS];
    if (!lw_find_labels(labels, &flooding->stepping, lane, angle)) {
        fail(flooding, lane);
        return;
    }
    for (int start = LW_START_NEAR; start < LW_STARTS; start++)
        raise_label(flooding, &lane->vertices[flooding->stepping.pass][angle].deepest[start], labels[start]);
    check_labels(flooding, lane, angle);

    bool fixed_x = raise_line(flooding, lane, angle, LW_START_FIXED_X, labels);
    unsigned fixed_angle = raise_line(flooding, lane, angle, LW_START_FIXED_ANGLE, labels);
    const unsigned arm = (1u << (LW_ARM + 1)) - 1;
    if (fixed_angle)
        mark_stale(flooding, lane, angle, false);
    for (guint i = 0; (fixed_x || fixed_angle & arm) && i < lane->behind->len; i++)
        mark_stale(flooding, lane->behind->pdata[i], angle, fixed_x);
    for (guint i = 0; (fixed_x || fixed_angle >> LW_ARM & arm) && i < lane->ahead->len; i++)
        mark_stale(flooding, lane->ahead->pdata[i], angle, fixed_x);
}

static void swing_back(Flooding *flooding, LwLane *lane)
{
    LwVertex *vertices = lane->vertices[flooding->stepping.pass];
    const LwVertex *reach = lane->vertices[LW_PASS_REACH];
    int per_sector = flooding->stepping.angles / LW_SECTORS;
    float starts[LW_SECTORS];
    for (int from = 0; from < LW_SECTORS; from++)
        starts[from] = -INFINITY;
    for (int to = 0; to < LW_SECTORS; to++) {
        float end = -INFINITY;
        for (int angle = to * per_sector; angle < (to + 1) * per_sector; angle++)
            if (is_reached(lane, angle, LW_START_SWUNG, 1))
                end = MAX(end, vertices[angle].deepest[LW_START_SWUNG]);
        const float *ticks = lw_steps_get_swing_ticks(flooding->stepping.steps, to);
        for (int from = 0; end > -INFINITY && from < LW_SECTORS; from++)
            starts[from] = MAX(starts[from], end - ticks[from] * flooding->fall);
    }
    for (int angle = 0; angle < flooding->stepping.angles; angle++)
        if (raise_label(flooding, &vertices[angle].swing, starts[angle / per_sector]) &&
            reach[angle].swing >= lane->depths.low)
            lane->stale[angle] = lane->is_stale = true;
}

static gint64 count_effort(const Flooding *flooding)
{
    return flooding->visits + lw_lanes_get_effort(flooding->lanes) / RECTANGLES_PER_VERTEX;
}

/* Labels run round the angles both ways, so each way gets a sweep of its own. */
static void settle_lane(Flooding *flooding, LwLane *lane)
{
    int angles = flooding->stepping.angles;
    while (lane->is_stale && flooding->outcome == LW_FLOOD_SHUT) {
        for (int i = 0; i < 2 * angles && flooding->outcome == LW_FLOOD_SHUT; i++) {
            int angle =
                lw_stepping_turn(&flooding->stepping, i < angles ? i : 2 * angles - 1 - i, angles / 2);
            if (lane->stale[angle]) {
                lane->stale[angle] = false;
                flooding->visits++;
                visit(flooding, lane, angle);
            }
        }
        lane->is_stale = memchr(lane->stale, true, (size_t)angles) != NULL;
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
    flooding->stepping.pass = allowance > 0 ? LW_PASS_TIME : LW_PASS_REACH;
    flooding->stepping.allowance = allowance;
    flooding->fall = (float)(limits->push - lw_steps_get_allowance(limits, allowance));
    flooding->outcome = LW_FLOOD_SHUT;
    for (int angle = 0; angle < flooding->stepping.angles; angle++)
        mark_stale(flooding, flooding->stepping.gate, angle, true);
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
    for (int angle = 0; lane->vertices[pass] && angle < flooding->stepping.angles; angle++)
        if (is_reached(lane, angle, LW_START_NEAR, 1))
            deepest = MAX(deepest, lane->vertices[pass][angle].deepest[LW_START_NEAR]);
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
                memset(lane->stale, false, (size_t)flooding->stepping.angles);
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
    LwLane *gate = find_gate(lanes);
    Flooding flooding = {work,
                         lanes,
                         {*steps, gate, request.angles, .overshoot = (float)(OVERSHOOT * spacing)},
                         .last_visit = G_MAXINT64};
    if (!gate)
        return (LwFlood){.outcome = LW_FLOOD_REFUGE, .effort = count_effort(&flooding)};
    run_pass(&flooding, &flooder->limits, 0);
    LwFlood flood = {
        .low = gate->depths.low, .high = gate->depths.high, .run_up = flooding.last_slab * spacing};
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
