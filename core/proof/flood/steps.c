#include "steps.h"

#include <float.h>

/* How many prices for turning are tried. More shut no wider a street, as measured. */
enum { PRICES = 17 };

/* In radians. A slack cable that is next taut within this angle counts as having turned all the way there;
 * one that is not has made a long swing. About here the two lose equally much. */
static const double LONG_SWING = 0.9;
/* In depth for each unit of x. At this price the capsule as good as falls straight down, and a higher one
 * would only make more of the rounding. */
static const double STEEP = 8;

/* A vertex's box is this many times as long in x as the arc that the ship has in it. A tow mostly runs along
 * x, and measured, this gives the widest proofs for the work. */
static const double ASPECT = 2;
/* Shares of the gust's push. A larger one gives a better bound on time, but a capsule that sinks slowly can
 * stay up on what is left. */
static const double ALLOWANCES[LW_ALLOWANCES] = {0, 0.45, 0.27, 0.15, 0.06};

/* A rate, as a limit on the price of x: each member is divided by the rate's speed along x. */
typedef struct {
    double y, tick, turn;
} Slope;

/* What a tow can do in one box. */
typedef struct {
    GArray *ahead, *behind; /* of Slope, for the rates that go that way; NULL until it is asked for */
    double climb;           /* the most, in a tick */
    LwStepCosts *costs[LW_ALLOWANCES];
} Moves;

typedef struct {
    double fastest_down, fastest_up; /* that the cable's angle falls and grows, when slack */
    Moves moves[LW_PULL_COUNT];
} Angle;

struct LwSteps {
    LwTowLimits limits;
    int count;
    Angle *angles;
    LwPoint node; /* from one to the next, in x and in angle */
    LwWays *ways;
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

/* The most that the ship gains on a drifting capsule in a tick, in the direction of `angle`. It is given a
 * little where it has none, which keeps the price of turning finite. */
static double fastest_toward(const LwTowLimits *limits, double angle)
{
    double upwind = -sin(angle);
    double fastest = limits->engine + MAX(upwind * limits->least_parting, upwind * limits->most_parting);
    return MAX(fastest, limits->engine / 10);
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
        moves->climb = MAX(moves->climb, -rate.y);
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

/* For each price of turning, the highest price p such that each of these rates has
 * y - allowance >= p * |x| + turn_price * turn. */
static void find_prices(double *restrict prices, const GArray *slopes, double allowance,
                        const double *restrict turn_prices)
{
    for (int i = 0; i < PRICES; i++)
        prices[i] = INFINITY;
    for (guint j = 0; j < slopes->len; j++) {
        Slope slope = g_array_index(slopes, Slope, j);
        for (int i = 0; i < PRICES; i++)
            prices[i] = MIN(prices[i], slope.y - allowance * slope.tick - turn_prices[i] * slope.turn);
    }
}

/* Each price for turning goes with the least and the greatest for x that the rates allow, if there are any.
 */
static LwStepCosts *find_costs(const LwSteps *steps, int index, LwPull pull, int allowance)
{
    const Angle *angle = &steps->angles[index];
    const Moves *moves = get_moves(steps, index, pull);
    double spare = lw_steps_get_allowance(&steps->limits, allowance), turns[PRICES], behind[PRICES],
           ahead[PRICES];
    for (int i = 0; i < PRICES; i++) {
        double share = -cos(G_PI * (i + 0.25) / (PRICES - 0.5));
        turns[i] =
            share * (steps->limits.push - spare) / (share > 0 ? angle->fastest_up : angle->fastest_down);
    }
    find_prices(behind, moves->behind, spare, turns);
    find_prices(ahead, moves->ahead, spare, turns);
    LwPrice prices[3 * PRICES];
    int count = 0;
    for (int i = 0; i < PRICES; i++) {
        double low = -behind[i], high = ahead[i];
        /* A few are enough at the steepest price, and at none, which suits a region that leaves x in doubt.
         */
        double for_x[] = {CLAMP(-STEEP, low, high), CLAMP(STEEP, low, high), CLAMP(0, low, high)};
        for (int j = 0; low <= high && j < 3; j++)
            if (i % (PRICES / 2) == 0 || (j < 2 && fabs(for_x[j]) != STEEP))
                prices[count++] = (LwPrice){{for_x[j] * steps->node.x, turns[i] * steps->node.y},
                                            fabs(for_x[j]) * steps->limits.wander};
    }
    LwStepCosts *costs =
        lw_ways_find_costs(steps->ways, prices, count, steps->node.y * steps->limits.cable / 2);
    /* It may fall on a slack cable for the first part of a tick, and climb for the rest. */
    double fall = steps->limits.push + 2 * steps->limits.wander;
    costs->dip = (float)(fall * moves->climb / (fall + moves->climb));
    return costs;
}

const LwStepCosts *lw_steps_get_costs(LwSteps *steps, int angle, LwPull pull, int allowance)
{
    LwStepCosts **costs = &steps->angles[angle].moves[pull].costs[allowance];
    if (!*costs)
        *costs = find_costs(steps, angle, pull, allowance);
    return *costs;
}

LwSlackCosts lw_steps_get_slack_costs(const LwSteps *steps, int angle, int allowance)
{
    double fall = (steps->limits.push - lw_steps_get_allowance(&steps->limits, allowance)) * steps->node.y;
    return (LwSlackCosts){(float)(fall / steps->angles[angle].fastest_up),
                          (float)(fall / steps->angles[angle].fastest_down)};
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
    steps->node = (LwPoint){lw_steps_get_spacing(limits, angles) / (2 * LW_ARM), pitch / (2 * LW_ARM)};
    for (int i = 0; i < angles; i++) {
        steps->angles[i].fastest_down = fastest_slack_turn(limits, (i - 1) * pitch, (i + 1) * pitch, -1);
        steps->angles[i].fastest_up = fastest_slack_turn(limits, (i - 1) * pitch, (i + 1) * pitch, 1);
    }
    steps->ways = lw_ways_new();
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
    }
    g_free(steps->ways);
    g_free(steps->angles);
    g_free(steps);
}
