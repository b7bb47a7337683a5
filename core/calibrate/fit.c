/* Smooth values are fitted by least squares. A value that decides whether something happens, such as the
 * hook's range, has no slope to follow, so its line is scanned. The two take turns. */
#include "fit.h"

#include "least-squares.h"

#include <math.h>

enum {
    MOST_ROUNDS = 6,
    GRID_POINTS = 20 /* on each side */,
    LADDER_RUNGS = 11,
    FINE_POINTS = 20 /* on each side */
};
/* The grid reaches from under half a value to over twice it. */
#define GRID_RATIO 1.04
/* The ladder's first rung, as a share of the value. Each next one is twice as far. */
#define FINEST_STEP 4e-4
/* The same for a smooth value that is all but right, yet meets a wall or a shadow one tick off. */
#define FINEST_NUDGE 2e-6
/* Between the points of the fine scan, as a share of the value. */
#define FINE_STEP 1e-3
/* A change must gain this much misfit, or it only follows the rounding. */
#define LEAST_GAIN 0.5
/* A round that gains less than this share of the misfit is the last. */
#define LEAST_ROUND_GAIN 0.02

/* In ticks. The first sees each tick by itself and so finds the way from afar; the later ones are exact. */
static const int windows[] = {1, 60, LW_NEVER_RESET};

typedef struct {
    const LwEvidence *evidence;
    int window;
    LwValues values;
    double *misfits; /* of each flight */
    bool *explained;
    int unexplained_count;
} Search;

static bool explains_flight(const LwTracedFlight *flight, const LwValues *values)
{
    return lw_measure_agreement(flight, values, NULL, NULL).explained == flight->count;
}

bool lw_values_explain(const LwEvidence *evidence, const LwValues *values)
{
    for (int i = 0; i < evidence->count; i++)
        if (!explains_flight(&evidence->flights[i], values))
            return false;
    return true;
}

static void move_to(Search *search, const LwValues *values)
{
    search->values = *values;
    search->unexplained_count = 0;
    for (int i = 0; i < search->evidence->count; i++) {
        const LwTracedFlight *flight = &search->evidence->flights[i];
        search->misfits[i] = lw_measure_misfit(flight, values, search->window, INFINITY, NULL);
        search->explained[i] = explains_flight(flight, values);
        search->unexplained_count += !search->explained[i];
    }
}

static Search begin(const LwEvidence *evidence, int window, const LwValues *values)
{
    Search search = {evidence, window, .misfits = g_new(double, evidence->count),
                     .explained = g_new(bool, evidence->count)};
    move_to(&search, values);
    return search;
}

static bool finish(Search *search, LwValues *values)
{
    *values = search->values;
    g_free(search->misfits);
    g_free(search->explained);
    return search->unexplained_count == 0;
}

static bool is_over(const Search *search)
{
    return search->unexplained_count == 0 || lw_work_is_cancelled(search->evidence->work);
}

static double sum_misfits(const Search *search, bool explained)
{
    double sum = 0;
    for (int i = 0; i < search->evidence->count; i++)
        sum += search->explained[i] == explained ? search->misfits[i] : 0;
    return sum;
}

static double total_misfit(const Search *search)
{
    return sum_misfits(search, false) + sum_misfits(search, true);
}

/* The flights that are explained have nothing to gain, so they are flown only if the others do gain. */
static bool try_value(Search *search, int value, double number)
{
    LwValues tried = search->values;
    tried.of[value] = lw_value_clamp(value, number);
    if (tried.of[value] == search->values.of[value] || is_over(search))
        return false;
    double gain = -LEAST_GAIN;
    for (int explained = 0; explained <= 1; explained++) {
        gain += sum_misfits(search, explained);
        for (int i = 0; i < search->evidence->count && gain > 0; i++)
            if (search->explained[i] == explained)
                gain -= lw_measure_misfit(&search->evidence->flights[i], &tried, search->window, gain, NULL);
        if (gain <= 0)
            return false;
    }
    move_to(search, &tried);
    return true;
}

static void scan_ladder(Search *search, int value, double finest)
{
    for (int rung = LADDER_RUNGS - 1; rung >= 0; rung--) {
        float from = search->values.of[value];
        double step = ldexp(finest, rung) * lw_value_scale(value, from);
        if (!try_value(search, value, from + step))
            try_value(search, value, from - step);
    }
}

static void scan_nearby(Search *search, int value)
{
    scan_ladder(search, value, FINEST_STEP);
}

/* `shift`, from 0 to 1, moves the grid, so that a narrow fit that one round steps over is met by another. */
static void scan_widely(Search *search, int value, double shift)
{
    static const double far[] = {0, -1, 1.0 / 16, 0.25, 1.0 / 3, 3, 4, 8, 64};
    double from = lw_value_scale(value, search->values.of[value]);
    for (int i = 1; i <= GRID_POINTS; i++) {
        try_value(search, value, from * pow(GRID_RATIO, i - shift));
        try_value(search, value, from * pow(GRID_RATIO, shift - i));
    }
    for (gsize i = 0; i < G_N_ELEMENTS(far); i++)
        if (far[i] > 0 || lw_field_accepts(lw_value_field(value), from * far[i]))
            try_value(search, value, from * far[i]);
    scan_nearby(search, value);
}

static void fit_smooth_values(Search *search, LwValueSet which)
{
    if (is_over(search))
        return;
    LwValues values = search->values;
    lw_fit_least_squares(search->evidence->flights, search->evidence->count, search->window,
                         which & lw_smooth_values(), &values);
    move_to(search, &values);
}

static void scan_all_nearby(Search *search, LwValueSet which)
{
    for (int value = 0; value < LW_VALUE_COUNT; value++)
        if ((which & ~lw_smooth_values()) >> value & 1)
            scan_nearby(search, value);
}

/* People choose round numbers. One that is hit exactly meets each wall on the very tick that the game did. */
static void try_round_numbers(Search *search, LwValueSet which)
{
    for (int digits = 2; digits <= 4 && !is_over(search); digits++) {
        LwValues tried = search->values;
        for (int value = 0; value < LW_VALUE_COUNT; value++)
            if (which >> value & 1)
                tried.of[value] = lw_value_round(value, tried.of[value], digits);
        if (lw_values_explain(search->evidence, &tried))
            move_to(search, &tried);
    }
}

static void sharpen(Search *search, LwValueSet which)
{
    for (gsize i = 1; i < G_N_ELEMENTS(windows) && !is_over(search); i++) {
        search->window = windows[i];
        move_to(search, &search->values);
        fit_smooth_values(search, which);
        try_round_numbers(search, which & lw_smooth_values());
        scan_all_nearby(search, which);
    }
    for (int value = 0; value < LW_VALUE_COUNT; value++)
        if ((which & lw_smooth_values()) >> value & 1)
            scan_ladder(search, value, FINEST_NUDGE);
    fit_smooth_values(search, which);
}

static void search_widely(Search *search, LwValueSet which)
{
    for (int round = 0; round < MOST_ROUNDS && !is_over(search); round++) {
        double before = total_misfit(search);
        fit_smooth_values(search, which);
        /* Backwards, as the assumed values come last and are the likeliest to be wrong. */
        for (int value = LW_VALUE_COUNT - 1; value >= 0; value--)
            if (which >> value & 1)
                scan_widely(search, value, fmod(round * (G_SQRT2 - 1), 1));
        if (total_misfit(search) > before * (1 - LEAST_ROUND_GAIN))
            break;
    }
}

bool lw_fit(const LwEvidence *evidence, LwValueSet which, LwValues *values)
{
    Search search = begin(evidence, windows[0], values);
    search_widely(&search, which);
    sharpen(&search, which);
    return finish(&search, values);
}

bool lw_fit_nearby(const LwEvidence *evidence, LwValueSet which, LwValues *values)
{
    Search search = begin(evidence, windows[1], values);
    fit_smooth_values(&search, which);
    scan_all_nearby(&search, which);
    if (which & lw_smooth_values()) {
        search.window = LW_NEVER_RESET;
        move_to(&search, &search.values);
        fit_smooth_values(&search, which);
    }
    return finish(&search, values);
}

bool lw_fits_as_closely(const LwEvidence *evidence, LwValues best, LwValueSet which, LwValues values)
{
    lw_fit_least_squares(evidence->flights, evidence->count, windows[1], which, &best);
    lw_fit_least_squares(evidence->flights, evidence->count, windows[1], which, &values);
    /* Flight by flight, so that a chance gain in one does not hide a loss in another. */
    for (int i = 0; i < evidence->count; i++)
        if (lw_measure_misfit(&evidence->flights[i], &values, windows[1], INFINITY, NULL) -
                lw_measure_misfit(&evidence->flights[i], &best, windows[1], INFINITY, NULL) >
            LEAST_GAIN)
            return false;
    return true;
}

/* Two values may each be wrong in a way that hides the other, as a wider dock with a longer wait. */
static void scan_pairs(Search *search, LwValueSet which)
{
    static const double shares[] = {0.97, 1.03, 0.9, 1.1, 0.75, 1.3};
    for (int value = 0; value < LW_VALUE_COUNT; value++)
        for (gsize i = 0; (which >> value & 1) && i < G_N_ELEMENTS(shares) && !is_over(search); i++) {
            LwValues moved = search->values;
            moved.of[value] = lw_value_clamp(value, moved.of[value] * shares[i]);
            Search aside = begin(search->evidence, search->window, &moved);
            if (total_misfit(&aside) != total_misfit(search)) {
                scan_all_nearby(&aside, which & ~(1u << value));
                scan_nearby(&aside, value);
            }
            bool better = total_misfit(&aside) < total_misfit(search) - LEAST_GAIN;
            if (finish(&aside, &moved) || better)
                move_to(search, &moved);
        }
}

/* The fit may be a narrow stretch with no slope toward it, which the ladder steps over. */
static void scan_finely(Search *search, LwValueSet which)
{
    for (int value = LW_VALUE_COUNT - 1; value >= 0; value--) {
        float from = search->values.of[value];
        double step = FINE_STEP * lw_value_scale(value, from);
        for (int i = 1; (which >> value & 1) && i <= FINE_POINTS; i++) {
            try_value(search, value, from + i * step);
            try_value(search, value, from - i * step);
        }
    }
}

bool lw_fit_step(const LwEvidence *evidence, LwTickStep step, LwValues *values)
{
    LwValueSet which = lw_values_of_step(step);
    Search search = begin(evidence, windows[1], values);
    search_widely(&search, which);
    scan_finely(&search, which & ~lw_smooth_values());
    scan_pairs(&search, which & ~lw_smooth_values());
    sharpen(&search, which | lw_smooth_values());
    return finish(&search, values);
}
