#include "steps.h"

#include <float.h>

/* How many prices for turning are tried. More gain under a part in 500. */
enum { PRICES = 25 };

/* In radians. A slack cable that is next taut within this angle counts as having turned all the way there;
 * one that is not has made a long swing. About here the two lose equally much. */
static const double LONG_SWING = 0.9;
/* No price for x need be higher: it bars a step all the same, and keeps a cost well within a float. */
static const double PROHIBITIVE = 1000;
/* Past this price, in depth for each unit of x, the capsule as good as falls straight down. */
static const double STEEP = 16;

/* A vertex's box is this many times as long in x as the arc that the ship has in it. A tow mostly runs along
 * x, and measured, this gives the widest proofs for the work. */
static const double ASPECT = 2;
/* Shares of the gust's push. A larger one gives a better bound on time, but a capsule that sinks slowly can
 * stay up on what is left. */
static const double ALLOWANCES[LW_ALLOWANCES] = {0, 0.45, 0.27, 0.15, 0.06};

/* A tow gains a little wherever two neighbours' labels differ in slope. So the slope is kept below the first
 * of these, and brought down by the second to nothing where the cable lies along the wind and x changes its
 * sense. */
static const double STEEPEST_LABEL = 1.5, LABEL_TAPER = 4;

/* A rate, as a limit on the price of x: each member is divided by the rate's speed along x. */
typedef struct {
    double y, tick, turn;
} Slope;

/* What a tow can do in one box. */
typedef struct {
    GArray *ahead, *behind; /* of Slope, for the rates that go that way; NULL until it is asked for */
    LwStepCosts *costs[LW_ALLOWANCES];
} Moves;

/* Prices and slopes are in depth for each node, with the cable's angle as y. */
typedef struct {
    bool known;
    LwPoint slope; /* of its labels */
} Shear;

typedef struct {
    double fastest_down, fastest_up; /* of the cable's angle, when slack */
    Moves moves[LW_PULL_COUNT];
    Shear shears[LW_ALLOWANCES];
    LwSlackCosts *slack[LW_ALLOWANCES];
    float tilts[LW_ALLOWANCES]; /* 0 until it is asked for */
} Angle;

/* A start or an exit, in nodes from the vertex. */
typedef struct {
    LwPoint centre, half;
    bool is_node;
    int owner; /* a node's vertex is this many angles on */
} Place;

struct LwSteps {
    LwTowLimits limits;
    int count;
    Angle *angles;
    LwPoint node; /* its length in x, and in angle */
    Place starts[LW_STARTS], exits[LW_EXITS];
    float swings[LW_SECTORS][LW_SECTORS];
};

double lw_steps_get_spacing(const LwTowLimits *limits, int angles)
{
    return ASPECT * limits->cable * 2 * G_PI / angles;
}

double lw_steps_get_allowance(const LwTowLimits *limits, int allowance)
{
    return ALLOWANCES[allowance] * limits->push;
}

/* The most that the ship gains on a drifting capsule in a tick, in the direction of `angle`. */
static double fastest_toward(const LwTowLimits *limits, double angle)
{
    double upwind = -sin(angle);
    double fastest = limits->engine + MAX(upwind * limits->least_parting, upwind * limits->most_parting);
    return MAX(fastest, limits->engine / 100);
}

/* The ship crosses a chord of the cable's circle. Going round the arc instead, at each point as fast as it
 * can go in that direction, takes at most `detour` times as long. */
static double fastest_slack_turn(const LwTowLimits *limits, double from, double to, int sign)
{
    double half_chord = sin(LONG_SWING / 2), detour = atanh(half_chord) / half_chord;
    double fastest =
        MAX(fastest_toward(limits, from + sign * G_PI_2), fastest_toward(limits, to + sign * G_PI_2));
    return detour * fastest / cos((to - from) / 2) / limits->cable;
}

static Moves *get_moves(const LwSteps *steps, int index, LwPull pull)
{
    Angle *angle = &steps->angles[index];
    Moves *moves = &angle->moves[pull];
    if (moves->ahead)
        return moves;
    LwTowLimits limits = steps->limits;
    double pitch = 2 * G_PI / steps->count;
    g_autoptr(GArray) rates = g_array_new(false, false, sizeof(LwTowRate));
    g_array_append_vals(
        rates, (LwTowRate[]){{0, limits.push, -angle->fastest_down}, {0, limits.push, angle->fastest_up}}, 2);
    if (pull == LW_PULL_DRIFTING)
        limits.most_parting = limits.drifting_parting;
    limits.list_taut_rates(&limits, (index - 1) * pitch, (index + 1) * pitch, rates);

    moves->ahead = g_array_sized_new(false, false, sizeof(Slope), rates->len);
    moves->behind = g_array_new(false, false, sizeof(Slope));
    for (guint i = 0; i < rates->len; i++) {
        LwTowRate rate = g_array_index(rates, LwTowRate, i);
        for (int side = -1; side <= 1; side += 2) {
            /* A rate that sinks too little is worst when it is slowest, so it needs both of its speeds. */
            double x = rate.x + side * limits.wander, per = 1 / MAX(fabs(x), DBL_EPSILON);
            bool ahead = x > 0 || (x == 0 && side > 0);
            g_array_append_vals(ahead ? moves->ahead : moves->behind,
                                &(Slope){rate.y * per, per, rate.turn * per}, 1);
        }
    }
    return moves;
}

/* The highest price p such that each of these rates has y - allowance >= p * |x| + turn_price * turn. */
static double find_price(const GArray *slopes, double allowance, double turn_price)
{
    double price = PROHIBITIVE;
    for (guint i = 0; i < slopes->len; i++) {
        const Slope *slope = &g_array_index(slopes, Slope, i);
        price = MIN(price, slope->y - allowance * slope->tick - turn_price * slope->turn);
    }
    return price;
}

/* A price for turning, and the prices for x that go with it; in depth for each radian and each unit. */
typedef struct {
    double turn;
    LwSpan x; /* inside out if there are none */
} Prices;

static Prices find_prices(const LwSteps *steps, int index, LwPull pull, int allowance, int which)
{
    const Angle *angle = &steps->angles[index];
    const Moves *moves = get_moves(steps, index, pull);
    double spare = lw_steps_get_allowance(&steps->limits, allowance),
           share = -cos(G_PI * (which + 0.25) / (PRICES - 0.5));
    double turn =
        share * (steps->limits.push - spare) / (share > 0 ? angle->fastest_up : angle->fastest_down);
    return (Prices){turn, {-find_price(moves->behind, spare, turn), find_price(moves->ahead, spare, turn)}};
}

/* Any slope is sound. The best is the price of flying on at a steady angle, which is the highest for x. */
static LwPoint get_shear(const LwSteps *steps, int index, int allowance)
{
    index = (index + steps->count) % steps->count;
    Shear *shear = &steps->angles[index].shears[allowance];
    if (shear->known)
        return shear->slope;
    double across = cos(2 * G_PI * index / steps->count), sign = copysign(1, across), highest = -INFINITY;
    double steepest = MIN(STEEPEST_LABEL, LABEL_TAPER * fabs(across));
    for (int i = 0; i < PRICES; i++) {
        Prices prices = find_prices(steps, index, LW_PULL_DRIFTING, allowance, i);
        double price = sign > 0 ? prices.x.high : -prices.x.low;
        if (price < highest)
            break;
        highest = price;
        shear->slope =
            (LwPoint){sign * CLAMP(price, -steepest, steepest) * steps->node.x, prices.turn * steps->node.y};
    }
    shear->known = true;
    return shear->slope;
}

float lw_steps_get_tilt(LwSteps *steps, int angle, int allowance)
{
    float *tilt = &steps->angles[angle].tilts[allowance];
    if (*tilt > 0)
        return *tilt;
    for (int i = -1; i <= 1; i++) {
        LwPoint shear = get_shear(steps, angle + i, allowance);
        *tilt = fmaxf(*tilt, (float)fmax(fabs(shear.x), fabs(shear.y)) / 2);
    }
    return *tilt;
}

static Place place_of_start(int start)
{
    double along = start % LW_NODES_PER_LINE - LW_NODES_PER_ARM + 0.5;
    bool swap = start >= LW_START_FIXED_ANGLE;
    if (start >= LW_START_ANYWHERE)
        return (Place){.half = {LW_NODES_PER_LINE, LW_NODES_PER_ARM}};
    return (Place){lw_point_swapped((LwPoint){0, along}, swap), lw_point_swapped((LwPoint){0, 0.5}, swap),
                   true, 0};
}

static Place place_of_exit(int exit)
{
    double far = LW_NODES_PER_LINE, along = exit % LW_EXITS_PER_SIDE - far + 0.5;
    if (exit >= LW_EXIT_SWING)
        return (Place){.half = {exit == LW_EXIT_SWING ? far : 0, far}};
    bool swap = exit >= LW_EXIT_GREATER_ANGLE;
    LwPoint centre = lw_point_swapped((LwPoint){exit / LW_EXITS_PER_SIDE % 2 ? -far : far, along}, swap);
    return (Place){centre, lw_point_swapped((LwPoint){0, 0.5}, swap), true, (int)lround(centre.y / far)};
}

/* How far the price of a point of the place can be from its label's line. `shears` are of the three angles.
 */
static double spread(const Place *place, const LwPoint *shears, LwPoint price)
{
    LwPoint shear = place->is_node ? shears[1 + place->owner] : (LwPoint){0, 0};
    return place->half.x * fabs(price.x - shear.x) + place->half.y * fabs(price.y - shear.y);
}

/* Whatever way the tow takes through the box, it sinks by at least the price of where it gets to. The rates
 * pay for the rounding of each tick that lies wholly in the step, and this for that of the others. */
static void raise_costs(const LwSteps *steps, LwStepCosts *restrict costs, const LwPoint *shears,
                        double x_price, double turn_price)
{
    LwPoint price = {x_price * steps->node.x, turn_price * steps->node.y};
    double rounding = fabs(x_price) * steps->limits.wander;
    float refunds[LW_STARTS];
    for (int start = 0; start < LW_STARTS; start++) {
        const Place *place = &steps->starts[start];
        refunds[start] = (float)(price.x * place->centre.x + price.y * place->centre.y +
                                 spread(place, shears, price) + rounding);
    }
    for (int exit = 0; exit < LW_EXITS; exit++) {
        const Place *place = &steps->exits[exit];
        float paid =
            (float)(price.x * place->centre.x + price.y * place->centre.y - spread(place, shears, price));
        for (int start = 0; start < LW_STARTS; start++)
            costs->least[exit][start] = MAX(costs->least[exit][start], paid - refunds[start]);
    }
    costs->hovers = false;
}

static LwStepCosts *find_costs(const LwSteps *steps, int angle, LwPull pull, int allowance)
{
    LwStepCosts *costs = g_new(LwStepCosts, 1);
    costs->hovers = true;
    for (int exit = 0; exit < LW_EXITS; exit++)
        for (int start = 0; start < LW_STARTS; start++)
            costs->least[exit][start] = -INFINITY;
    const LwPoint shears[] = {get_shear(steps, angle - 1, allowance), get_shear(steps, angle, allowance),
                              get_shear(steps, angle + 1, allowance)};
    double own_price = shears[1].x / steps->node.x;
    for (int i = 0; i < PRICES; i++) {
        Prices prices = find_prices(steps, angle, pull, allowance, i);
        if (prices.x.low > prices.x.high)
            continue;
        /* One price is enough to bar a way that only rounding can go. */
        if (prices.x.low > -STEEP || i == PRICES / 2)
            raise_costs(steps, costs, shears, prices.x.low, prices.turn);
        if (prices.x.high < STEEP || i == PRICES / 2)
            raise_costs(steps, costs, shears, prices.x.high, prices.turn);
        /* The sharpest turns are best priced with the labels' own slope, and a step that goes nowhere with
         * none. */
        if (i % (PRICES / 2) == 0)
            raise_costs(steps, costs, shears,
                        CLAMP(i == PRICES / 2 ? 0 : own_price, prices.x.low, prices.x.high), prices.turn);
    }
    return costs;
}

const LwStepCosts *lw_steps_get_costs(LwSteps *steps, int angle, LwPull pull, int allowance)
{
    LwStepCosts **costs = &steps->angles[angle].moves[pull].costs[allowance];
    if (!*costs)
        *costs = find_costs(steps, angle, pull, allowance);
    return *costs;
}

/* To the side of the box that `sign` gives, from a start whose labels have the slope `own`. */
static float find_slack_cost(int start, LwPoint own, double exit_slope, double turn_price, int sign)
{
    Place place = place_of_start(start);
    double cost = turn_price * (LW_NODES_PER_LINE - sign * place.centre.y);
    if (!place.is_node)
        return (float)(cost - turn_price * place.half.y - fabs(exit_slope) / 2);
    if (start >= LW_START_FIXED_ANGLE)
        return (float)(cost - fabs(exit_slope - own.x) / 2);
    /* It ends where the node beyond the vertex begins. */
    return (float)(cost + exit_slope / 2 - fabs(sign * turn_price - own.y) / 2);
}

const LwSlackCosts *lw_steps_get_slack_costs(LwSteps *steps, int index, int allowance)
{
    Angle *angle = &steps->angles[index];
    if (angle->slack[allowance])
        return angle->slack[allowance];
    LwSlackCosts *costs = angle->slack[allowance] = g_new(LwSlackCosts, 1);
    double fall = (steps->limits.push - lw_steps_get_allowance(&steps->limits, allowance)) * steps->node.y;
    LwPoint own = get_shear(steps, index, allowance);
    for (int start = 0; start < LW_STARTS; start++) {
        costs->to_greater[start] = find_slack_cost(start, own, get_shear(steps, index + 1, allowance).x,
                                                   fall / angle->fastest_up, 1);
        costs->to_lesser[start] = find_slack_cost(start, own, get_shear(steps, index - 1, allowance).x,
                                                  fall / angle->fastest_down, -1);
        costs->to_swing[start] =
            start < LW_START_ANYWHERE ? (float)-fabs(start < LW_START_FIXED_ANGLE ? own.y : own.x) / 2 : 0;
    }
    return costs;
}

/* A swing begins anywhere in a box of one sector, and ends nearest to a vertex of another. */
static void find_swing_ticks(LwSteps *steps)
{
    const LwTowLimits *limits = &steps->limits;
    double sector = 2 * G_PI / LW_SECTORS, pitch = 2 * G_PI / steps->count, doubt = sector + pitch / 2;
    double chords[LW_SECTORS], speeds[4 * LW_SECTORS];
    for (int apart = 0; apart < LW_SECTORS; apart++)
        chords[apart] = MIN(apart, LW_SECTORS - apart) * sector + doubt < LONG_SWING
                            ? INFINITY
                            : limits->cable * (2 * sin(apart * sector / 2) - doubt);
    for (int half = 0; half < 4 * LW_SECTORS; half++)
        speeds[half] = fastest_toward(limits, half * sector / 2 + (sector - pitch) / 2 + G_PI_2);
    for (int to = 0; to < LW_SECTORS; to++) {
        for (int from = 0; from < LW_SECTORS; from++) {
            int apart = (to - from + LW_SECTORS) % LW_SECTORS;
            double ticks = chords[apart] / speeds[2 * from + apart];
            steps->swings[to][from] = (float)MAX(0, ticks);
        }
    }
}

const float *lw_steps_get_swing_ticks(const LwSteps *steps, int to)
{
    return steps->swings[to];
}

LwSteps *lw_steps_new(const LwTowLimits *limits, int angles)
{
    g_assert(angles % LW_SECTORS == 0);
    LwSteps *steps = g_new(LwSteps, 1);
    steps->limits = *limits;
    steps->count = angles;
    steps->angles = g_new0(Angle, angles);
    double pitch = 2 * G_PI / angles;
    steps->node =
        (LwPoint){lw_steps_get_spacing(limits, angles) / LW_NODES_PER_LINE, pitch / LW_NODES_PER_LINE};
    for (int i = 0; i < angles; i++) {
        steps->angles[i].fastest_down = fastest_slack_turn(limits, (i - 1) * pitch, (i + 1) * pitch, -1);
        steps->angles[i].fastest_up = fastest_slack_turn(limits, (i - 1) * pitch, (i + 1) * pitch, 1);
    }
    for (int start = 0; start < LW_STARTS; start++)
        steps->starts[start] = place_of_start(start);
    for (int exit = 0; exit < LW_EXITS; exit++)
        steps->exits[exit] = place_of_exit(exit);
    find_swing_ticks(steps);
    return steps;
}

void lw_steps_free(LwSteps *steps)
{
    if (!steps)
        return;
    for (Angle *angle = steps->angles; angle < steps->angles + steps->count; angle++) {
        for (Moves *moves = angle->moves; moves < angle->moves + LW_PULL_COUNT; moves++) {
            g_clear_pointer(&moves->ahead, g_array_unref);
            g_clear_pointer(&moves->behind, g_array_unref);
            for (int i = 0; i < LW_ALLOWANCES; i++)
                g_free(moves->costs[i]);
        }
        for (int i = 0; i < LW_ALLOWANCES; i++)
            g_free(angle->slack[i]);
    }
    g_free(steps->angles);
    g_free(steps);
}
