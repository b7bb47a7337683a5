#include "ladder.h"

enum { MOST_RUNGS = 4096, MOST_RUNGS_UPWIND = 256 };

/* Keeps each rung clear of the rounding in the checker's own arithmetic. */
static const double MARGIN = 1e-9;
/* The capsule has as good as stopped sinking when it rises by less than this share of the gust's push. */
static const double STALL = 1e-3;

/* The growth must hold up to the new rung, so it is taken at an overestimate of that. */
static double next_rung(const LwTickBound *tick, LwMeasure measure, double rung)
{
    double above = rung + lw_least_growth(tick, measure, rung);
    double next = rung + lw_least_growth(tick, measure, MAX(above, rung));
    return MIN(next, rung + lw_least_growth(tick, measure, next)) - MARGIN;
}

void lw_ladder_init(LwLadder *ladder, const LwTickBound *tick, LwMeasure measure, bool can_hook,
                    double usual_start)
{
    *ladder = (LwLadder){measure, 0, g_new(double, MOST_RUNGS), g_new(double, MOST_RUNGS)};
    bool hook_limits = can_hook && measure == LW_MEASURE_SWING;
    double level_rise = lw_least_growth(tick, measure, 0);
    if (level_rise < STALL * tick->push || (hook_limits && tick->slack_ticks == 0))
        return;

    double rung = usual_start - level_rise * MIN(MOST_RUNGS_UPWIND, ceil(tick->cable / level_rise));
    while (ladder->count < MOST_RUNGS) {
        ladder->rungs[ladder->count] = rung;
        ladder->blown_to[ladder->count++] = lw_least_depth(tick, measure, rung) + tick->push - MARGIN;
        double next = next_rung(tick, measure, rung);
        if (hook_limits && ladder->count >= tick->slack_ticks) {
            double hooked =
                lw_least_swing_after_hooking(tick, ladder->rungs[ladder->count - tick->slack_ticks]);
            next = MIN(next, hooked - MARGIN);
        }
        /* Past a cable's length the ship is out of reach, and no strip is wider than that. */
        if (!(next - rung >= STALL * tick->push) || lw_least_depth(tick, measure, rung) > 2 * tick->cable)
            break;
        rung = next;
    }
}

void lw_ladder_clear(LwLadder *ladder)
{
    g_free(ladder->rungs);
    g_free(ladder->blown_to);
}

/* How many of the rising `values` are at most `limit`. */
static int count_up_to(const double *values, int count, double limit)
{
    int low = 0, high = count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (values[middle] <= limit)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool lw_ladder_climb(const LwLadder *ladder, double start, double lee, LwClimb *climb)
{
    int first = count_up_to(ladder->rungs, ladder->count, start - MARGIN) - 1;
    int last = count_up_to(ladder->blown_to, ladder->count, lee);
    *climb = (LwClimb){ladder, first, MAX(0, last - first)};
    return first >= 0 && last < ladder->count;
}
