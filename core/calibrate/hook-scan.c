#include "hook-scan.h"

#include <math.h>

/* The ranges reach from half the usual one to twice it, about as far apart as the slowest of the shipped runs
 * moves in a tick. The reconnect times reach as far, a tick apart, and no further than LONGEST_SHIFT ticks.
 */
enum { RANGES_A_SIDE = 350, RANGE_COUNT = 2 * RANGES_A_SIDE + 1, LONGEST_SHIFT = 120 };
#define RANGE_RATIO 1.002

typedef struct {
    const LwEvidence *evidence;
    float longest_reconnect;
    int first_flight; /* the last that objected, and so the likeliest to object again */
} Scan;

typedef struct {
    float longest_reconnect;
    float ready_at; /* by the run's clock: when the hook works again, at the latest */
    bool pressed_early;
} Presses;

bool lw_evidence_may_hide_hooking(const LwEvidence *evidence)
{
    for (int i = 0; i < evidence->count; i++) {
        const LwTracedFlight *flight = &evidence->flights[i];
        int sightings = 0, last_tick = 0;
        for (guint k = 0; k < flight->trace->sightings->len; k++) {
            const LwSighting *seen = &g_array_index(flight->trace->sightings, LwSighting, k);
            sightings += seen->tick > 0 && seen->states[LW_STATE_HOOKED] != LW_NOT_LOGGED;
            last_tick = seen->tick;
        }
        if (sightings < last_tick * flight->spec->capsule_count)
            return true;
    }
    return false;
}

static void watch_presses(G_GNUC_UNUSED const LwWorld *world, const LwRun *before, LwInput input,
                          const LwRun *after, void *data)
{
    Presses *presses = data;
    presses->pressed_early |=
        input.hook && before->towed == LW_NO_CAPSULE && before->seconds < presses->ready_at;
    if (before->towed != LW_NO_CAPSULE && after->towed == LW_NO_CAPSULE)
        presses->ready_at = after->seconds + presses->longest_reconnect;
}

/* `is_final` may be NULL; else it gets whether every reconnect time would give the same answer. */
static bool explains(Scan *scan, const LwValues *values, bool *is_final)
{
    bool pressed_early = false, explained = true;
    for (int i = 0; i < scan->evidence->count && explained; i++) {
        int index = (scan->first_flight + i) % scan->evidence->count;
        const LwTracedFlight *flight = &scan->evidence->flights[index];
        Presses presses = {.longest_reconnect = scan->longest_reconnect};
        explained =
            lw_measure_agreement(flight, values, is_final ? watch_presses : NULL, &presses).explained ==
            flight->count;
        pressed_early = presses.pressed_early || (explained && pressed_early);
        if (!explained)
            scan->first_flight = index;
    }
    if (is_final)
        *is_final = !pressed_early;
    return explained;
}

/* 0, -1, 1, -2, 2 and so on. */
static int outward(int step)
{
    return step % 2 ? -(step + 1) / 2 : step / 2;
}

static void take_fit(LwHookFits *fits, const LwValues *fit)
{
    if (!fits->found)
        *fits = (LwHookFits){true, *fit, *fit, *fit};
    for (int value = 0; value < LW_VALUE_COUNT; value++) {
        fits->least.of[value] = fminf(fits->least.of[value], fit->of[value]);
        fits->most.of[value] = fmaxf(fits->most.of[value], fit->of[value]);
    }
}

static bool is_spread(const LwHookFits *fits, int value)
{
    return fits->most.of[value] - fits->least.of[value] > 2 * lw_value_precision(value, fits->most.of[value]);
}

LwHookFits lw_scan_hook_values(const LwEvidence *evidence, const LwValues *usual, LwValues values)
{
    int range = lw_value_find("hook_range"), reconnect = lw_value_find("reconnect_time");
    int usual_ticks = (int)ceilf(usual->of[reconnect] / LW_DT), shift = MIN(usual_ticks, LONGEST_SHIFT);
    Scan scan = {evidence, (float)(usual_ticks + shift) * LW_DT, 0};
    bool is_final[RANGE_COUNT] = {0};
    LwHookFits fits = {0};
    for (int row = 0; row <= 2 * shift + 1 && !lw_work_is_cancelled(evidence->work); row++) {
        /* Half a tick short, so that the timer's rounding cannot add one. */
        double ticks = usual_ticks + outward(row - 1) - 0.5;
        if (row > 0 && 2 * ticks < usual_ticks)
            continue;
        values.of[reconnect] = row == 0 ? usual->of[reconnect] : lw_value_clamp(reconnect, ticks * LW_DT);
        for (int column = 0; column < RANGE_COUNT; column++) {
            values.of[range] = lw_value_clamp(range, usual->of[range] * pow(RANGE_RATIO, outward(column)));
            if (!is_final[column] && explains(&scan, &values, row == 0 ? &is_final[column] : NULL))
                take_fit(&fits, &values);
        }
        if (is_spread(&fits, range) && is_spread(&fits, reconnect))
            break;
    }
    return fits;
}
