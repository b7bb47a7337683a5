#include "steps.h"

#include <float.h>

/* How many prices for turning are tried, with the cable taut and slack. More gain under a part in 500. */
enum { TAUT_PRICES = 25, SLACK_PRICES = 3 };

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
static const double ALLOWANCES[LW_ALLOWANCES] = {0, 0.5, 0.15, 0.04};

/* A rate, as a limit on the price of x: each member is divided by the rate's speed along x. */
typedef struct {
    double y, tick, turn;
} Slope;

/* What the tow can do in one box. */
typedef struct {
    GArray *ahead, *behind; /* of Slope, for the rates that go that way; NULL until it is asked for */
    double fastest_down, fastest_up; /* of the cable's angle, when slack */
    LwStepCosts *costs[LW_ALLOWANCES];
} Moves;

struct LwSteps {
    LwTowLimits limits;
    int angles;
    Moves (*moves)[LW_PULL_COUNT]; /* for each angle */
    LwBox starts[LW_STARTS], exits[LW_EXITS];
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

static void find_moves(const LwSteps *steps, int angle, LwPull pull, Moves *moves)
{
    LwTowLimits limits = steps->limits;
    double pitch = 2 * G_PI / steps->angles, from = (angle - 1) * pitch, to = (angle + 1) * pitch;
    moves->fastest_down = fastest_slack_turn(&limits, from, to, -1);
    moves->fastest_up = fastest_slack_turn(&limits, from, to, 1);
    g_autoptr(GArray) rates = g_array_new(false, false, sizeof(LwTowRate));
    g_array_append_vals(
        rates, (LwTowRate[]){{0, limits.push, -moves->fastest_down}, {0, limits.push, moves->fastest_up}}, 2);
    if (pull == LW_PULL_DRIFTING)
        limits.most_parting = limits.drifting_parting;
    if (pull != LW_PULL_NONE)
        limits.list_taut_rates(&limits, from, to, rates);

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

/* In nodes from the vertex, with the angle as y. */
static LwBox place_of_start(int start)
{
    double along = start % LW_NODES_PER_LINE - LW_NODES_PER_ARM;
    if (start >= LW_START_ANYWHERE)
        return (LwBox){-LW_NODES_PER_LINE, -LW_NODES_PER_ARM, LW_NODES_PER_LINE, LW_NODES_PER_ARM};
    return lw_box_swapped((LwBox){0, along, 0, along + 1}, start >= LW_START_FIXED_ANGLE);
}

static LwBox place_of_exit(int exit)
{
    double far = LW_NODES_PER_LINE, along = exit % LW_EXITS_PER_SIDE - far;
    if (exit >= LW_EXIT_SWING)
        return exit == LW_EXIT_SWING ? (LwBox){-far, -far, far, far} : (LwBox){0, -far, 0, far};
    double side = exit / LW_EXITS_PER_SIDE % 2 ? -far : far;
    return lw_box_swapped((LwBox){side, along, side, along + 1}, exit >= LW_EXIT_GREATER_ANGLE);
}

static float least_price(LwBox place, LwPoint price)
{
    return (float)(MIN(price.x * place.x0, price.x * place.x1) + MIN(price.y * place.y0, price.y * place.y1));
}

/* Whatever way the tow takes through the box, it sinks by at least the price of where it gets to. */
static void raise_costs(const LwSteps *steps, LwStepCosts *restrict costs, double x_price, double turn_price)
{
    LwPoint price = {x_price * lw_steps_get_spacing(&steps->limits, steps->angles) / LW_NODES_PER_LINE,
                     turn_price * 2 * G_PI / steps->angles / LW_NODES_PER_LINE};
    float refunds[LW_STARTS];
    for (int start = 0; start < LW_STARTS; start++)
        refunds[start] = least_price(steps->starts[start], (LwPoint){-price.x, -price.y});
    for (int exit = 0; exit < LW_EXITS; exit++) {
        float paid = least_price(steps->exits[exit], price);
        for (int start = 0; start < LW_STARTS; start++)
            costs->least[exit][start] = MAX(costs->least[exit][start], paid + refunds[start]);
    }
    costs->hovers = false;
}

static LwStepCosts *find_costs(const LwSteps *steps, const Moves *moves, int count, double allowance)
{
    LwStepCosts *costs = g_new(LwStepCosts, 1);
    costs->hovers = true;
    for (int exit = 0; exit < LW_EXITS; exit++)
        for (int start = 0; start < LW_STARTS; start++)
            costs->least[exit][start] = -INFINITY;
    LwSpan turning = {INFINITY, -INFINITY};
    for (int i = 0; i < count; i++) {
        double share = -cos(G_PI * (i + 0.25) / (count - 0.5));
        double turn_price =
            share * (steps->limits.push - allowance) / (share > 0 ? moves->fastest_up : moves->fastest_down);
        double low = -find_price(moves->behind, allowance, turn_price);
        double high = find_price(moves->ahead, allowance, turn_price);
        if (low > high)
            continue;
        /* One price is enough to bar a way that only rounding can go. */
        if (low > -STEEP || i == count / 2)
            raise_costs(steps, costs, low, turn_price);
        if (high < STEEP || i == count / 2)
            raise_costs(steps, costs, high, turn_price);
        if (low <= 0 && high >= 0)
            turning = (LwSpan){MIN(turning.low, turn_price), turn_price};
    }
    /* A step that may end at the x where it began is best priced by its turn alone. */
    if (turning.low <= turning.high) {
        raise_costs(steps, costs, 0, turning.low);
        raise_costs(steps, costs, 0, turning.high);
    }
    return costs;
}

const LwStepCosts *lw_steps_get_costs(LwSteps *steps, int angle, LwPull pull, int allowance)
{
    Moves *moves = &steps->moves[angle][pull];
    if (!moves->ahead)
        find_moves(steps, angle, pull, moves);
    if (!moves->costs[allowance])
        moves->costs[allowance] = find_costs(steps, moves, pull == LW_PULL_NONE ? SLACK_PRICES : TAUT_PRICES,
                                             lw_steps_get_allowance(&steps->limits, allowance));
    return moves->costs[allowance];
}

/* A swing begins anywhere in a box of one sector, and ends nearest to a vertex of another. Its last tick is
 * counted as part of the step after, as that holds the rounding of a pull. */
static void find_swing_ticks(LwSteps *steps)
{
    const LwTowLimits *limits = &steps->limits;
    double sector = 2 * G_PI / LW_SECTORS, pitch = 2 * G_PI / steps->angles, doubt = sector + pitch / 2;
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
            double ticks = chords[apart] / speeds[2 * from + apart] - 1;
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
    steps->angles = angles;
    steps->moves = g_malloc0_n((gsize)angles, sizeof *steps->moves);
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
    for (int angle = 0; angle < steps->angles; angle++) {
        for (LwPull pull = 0; pull < LW_PULL_COUNT; pull++) {
            Moves *moves = &steps->moves[angle][pull];
            g_clear_pointer(&moves->ahead, g_array_unref);
            g_clear_pointer(&moves->behind, g_array_unref);
            for (int i = 0; i < LW_ALLOWANCES; i++)
                g_free(moves->costs[i]);
        }
    }
    g_free(steps->moves);
    g_free(steps);
}
