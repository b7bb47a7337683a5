/* Summaries of many runs. */
#pragma once

/* A share of the runs, 0 to 1, with its 95% Wilson interval. */
typedef struct {
    double value, low, high;
} LwRate;

/* `count` is at least 1. */
LwRate lw_rate_of(int hits, int count);
/* The mean of scores from 0 to 1. Its interval is Wilson's, for as many runs that only hit or miss as would
 * give a mean that steady; but for no more than `most_runs`, since a few equal scores show no certainty. */
LwRate lw_rate_of_scores(const double *scores, int count, double most_runs);

/* All 0 if `count` is. */
typedef struct {
    int count;
    double mean, min, p10, median, p90, max;
} LwSpread;

/* Sorts `values`. */
LwSpread lw_spread_of(double *values, int count);
