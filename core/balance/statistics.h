/* Summaries of many runs. */
#pragma once

/* A share of the runs, 0 to 1, with its 95% Wilson interval. */
typedef struct {
    double value, low, high;
} LwRate;

/* `count` is at least 1. */
LwRate lw_rate_of(int hits, int count);

/* All 0 if `count` is. */
typedef struct {
    int count;
    double mean, min, p10, median, p90, max;
} LwSpread;

/* Sorts `values`. */
LwSpread lw_spread_of(double *values, int count);
