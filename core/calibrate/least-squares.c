/* Levenberg-Marquardt, with each error weighted as lw_measure_misfit() weighs it. */
#include "least-squares.h"

#include "sim/geometry.h"

enum { MOST_ROUNDS = 12, MOST_DAMPINGS = 5 };
/* Shares of a value. A short window needs a large probe to rise above binary32's rounding; a long one needs a
 * small probe to meet the same walls. */
#define SHORT_WINDOW_PROBE 4e-3f
#define LONG_WINDOW_PROBE 2e-4f
#define LARGEST_STEP 0.5
#define FIRST_DAMPING 1e-6
#define DAMPING_GROWTH 40
/* A round that gains less than this share of the misfit is the last. */
#define LEAST_GAIN 0.01

typedef struct {
    const LwTracedFlight *flights;
    int flight_count, window;
    int unknowns[LW_VALUE_COUNT], count;
    double matrix[LW_VALUE_COUNT][LW_VALUE_COUNT], gradient[LW_VALUE_COUNT];
} Problem;

/* Of the slopes on either side, the gentler: the other may span a jump, such as a wall met a tick sooner. */
static float gentler(float a, float b)
{
    return a * b <= 0 ? 0 : fabsf(a) < fabsf(b) ? a : b;
}

static void measure_slopes(const Problem *problem, const LwTracedFlight *flight, LwValues values, int value,
                           const LwVec *errors, LwVec *slopes)
{
    float share = problem->window > 1 ? LONG_WINDOW_PROBE : SHORT_WINDOW_PROBE;
    float unit = problem->window == LW_NEVER_RESET ? share * (1 - LW_FORGIVEN_SHARE) : share;
    float middle = values.of[value], probe = share * lw_value_scale(value, middle);
    g_autofree LwVec *below = g_new(LwVec, flight->count);
    values.of[value] = middle + probe;
    lw_measure_misfit(flight, &values, problem->window, INFINITY, slopes);
    values.of[value] = middle - probe;
    lw_measure_misfit(flight, &values, problem->window, INFINITY, below);
    for (int i = 0; i < flight->count; i++) {
        LwVec up = lw_sub(slopes[i], errors[i]), down = lw_sub(errors[i], below[i]);
        slopes[i] = (LwVec){gentler(up.x, down.x) / unit, gentler(up.y, down.y) / unit};
    }
}

/* Returns the flight's misfit. */
static double add_flight(Problem *problem, const LwTracedFlight *flight, const LwValues *values)
{
    gsize count = flight->count;
    g_autofree LwVec *errors = g_new(LwVec, count), *slopes = g_new(LwVec, count * problem->count);
    double misfit = lw_measure_misfit(flight, values, problem->window, INFINITY, errors);
    for (int a = 0; a < problem->count; a++)
        measure_slopes(problem, flight, *values, problem->unknowns[a], errors, slopes + a * count);
    for (gsize i = 0; i < count; i++) {
        LwVec error = lw_get_counted_error(errors[i], problem->window);
        double weight = 1 / (1 + (double)lw_dot(error, error));
        bool forgiving = problem->window == LW_NEVER_RESET;
        for (int a = 0; a < problem->count; a++) {
            LwVec slope = slopes[a * count + i];
            if (forgiving)
                slope = (LwVec){error.x == 0 ? 0 : slope.x, error.y == 0 ? 0 : slope.y};
            if (slope.x == 0 && slope.y == 0)
                continue;
            problem->gradient[a] += weight * lw_dot(slope, error);
            for (int b = 0; b < problem->count; b++)
                problem->matrix[a][b] += weight * lw_dot(slope, slopes[b * count + i]);
        }
    }
    return misfit;
}

/* The damped matrix is positive definite, so elimination needs no pivoting. */
static LwValues take_step(Problem problem, double damping, LwValues values)
{
    int count = problem.count;
    for (int a = 0; a < count; a++)
        problem.matrix[a][a] += damping * problem.matrix[a][a] + 1;
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++) {
            double factor = b == a ? 0 : problem.matrix[b][a] / problem.matrix[a][a];
            for (int c = 0; c < count; c++)
                problem.matrix[b][c] -= factor * problem.matrix[a][c];
            problem.gradient[b] -= factor * problem.gradient[a];
        }
    for (int a = 0; a < count; a++) {
        int value = problem.unknowns[a];
        double share = CLAMP(-problem.gradient[a] / problem.matrix[a][a], -LARGEST_STEP, LARGEST_STEP);
        if (isfinite(share))
            values.of[value] =
                lw_value_clamp(value, values.of[value] + share * lw_value_scale(value, values.of[value]));
    }
    return values;
}

/* Returns the share of the misfit that it took away. */
static double run_round(Problem problem, LwValues *values)
{
    double before = 0, damping = FIRST_DAMPING;
    for (int i = 0; i < problem.flight_count; i++)
        before += add_flight(&problem, &problem.flights[i], values);
    for (int attempt = 0; attempt < MOST_DAMPINGS; attempt++) {
        LwValues tried = take_step(problem, damping, *values);
        double after = 0;
        for (int i = 0; i < problem.flight_count && after < before; i++)
            after += lw_measure_misfit(&problem.flights[i], &tried, problem.window, before - after, NULL);
        if (after < before) {
            *values = tried;
            return 1 - after / before;
        }
        damping *= DAMPING_GROWTH;
    }
    return 0;
}

void lw_fit_least_squares(const LwTracedFlight *flights, int count, int window, LwValueSet which,
                          LwValues *values)
{
    Problem problem = {.flights = flights, .flight_count = count, .window = window};
    for (int value = 0; value < LW_VALUE_COUNT; value++)
        if (which >> value & 1)
            problem.unknowns[problem.count++] = value;
    for (int round = 0; problem.count > 0 && round < MOST_ROUNDS; round++)
        if (run_round(problem, values) < LEAST_GAIN)
            break;
}
