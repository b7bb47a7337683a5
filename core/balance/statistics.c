#include "statistics.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

static LwRate wilson(double share, double count)
{
    const double z = 1.959964;
    double pull = z * z / count, middle = (share + pull / 2) / (1 + pull);
    double half = z * sqrt(share * (1 - share) / count + pull / (4 * count)) / (1 + pull);
    return (LwRate){share, share > 0 ? middle - half : 0, share < 1 ? middle + half : 1};
}

LwRate lw_rate_of(int hits, int count)
{
    return wilson((double)hits / count, count);
}

LwRate lw_rate_of_scores(const double *scores, int count, double most_runs)
{
    double sum = 0, squares = 0;
    for (int i = 0; i < count; i++)
        sum += scores[i];
    double mean = sum / count;
    for (int i = 0; i < count; i++)
        squares += (scores[i] - mean) * (scores[i] - mean);
    double runs = squares > 0 ? mean * (1 - mean) * count * count / squares : most_runs;
    return wilson(mean, MIN(runs, most_runs));
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double quantile(const double *sorted, int count, double share)
{
    double rank = share * (count - 1);
    int below = (int)rank;
    return sorted[below] + (sorted[MIN(below + 1, count - 1)] - sorted[below]) * (rank - below);
}

LwSpread lw_spread_of(double *values, int count)
{
    if (count == 0)
        return (LwSpread){0};
    qsort(values, count, sizeof *values, compare_doubles);
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += values[i];
    return (LwSpread){count,
                      sum / count,
                      values[0],
                      quantile(values, count, 0.1),
                      quantile(values, count, 0.5),
                      quantile(values, count, 0.9),
                      values[count - 1]};
}
