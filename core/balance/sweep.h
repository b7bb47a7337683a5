/* The verdict and the win rates over a range of one or two numbers. */
#pragma once

#include "balance.h"
#include "base/number.h"

enum {
    LW_MAX_SWEEP_AXES = 2,
    LW_MAX_SWEEP_CELLS = 2500,
    LW_DEFAULT_SWEEP_STEPS = 9,
    LW_DEFAULT_SWEEP_RUNS = 30
};

typedef struct {
    char *path; /* a setting's name; see mission/model/setting.h */
    float from, to;
    int steps; /* values tried, both ends included; at least 2 */
} LwSweepAxis;

/* Reads PATH=FROM:TO or PATH=FROM:TO:STEPS. On success, free `axis->path`. */
bool lw_sweep_axis_parse(const char *text, LwSweepAxis *axis, GError **error);

typedef struct {
    float values[LW_MAX_SWEEP_AXES];
    char *problem; /* translated: why the mission cannot be flown with these values; then the rest is 0 */
    LwVerdict verdict;
    bool passed, has_wind_cost;
    bool flown; /* by the model players, who need a route */
    double blind_share, difficulty, difficulty_low, difficulty_high;
    float par_seconds;       /* 0 if it is not known */
    float wind_cost_seconds; /* if `has_wind_cost` */
    LwRate win_rates[LW_SKILL_COUNT];
} LwSweepCell;

typedef struct {
    int axis_count, cell_count;
    int runs;                            /* of each model player, in each cell */
    LwSweepAxis axes[LW_MAX_SWEEP_AXES]; /* with one axis, the second has 1 step and no path */
    float current[LW_MAX_SWEEP_AXES];    /* the mission's own values */
    LwSweepCell *cells; /* step i of the first axis and j of the second is cells[j * axes[0].steps + i] */
} LwSweep;

/* `options->runs` is per cell, and 0 stands for LW_DEFAULT_SWEEP_RUNS. Every cell has the same seed, so that
 * neighbours differ by the values alone. Fails on a bad axis, too many cells, or if it is cancelled. */
LwSweep *lw_sweep(const LwMission *mission, const LwSweepAxis *axes, int axis_count,
                  const LwBalanceOptions *options, GError **error);
void lw_sweep_free(LwSweep *sweep);
/* A cell's value on one axis, with enough digits to tell it from its neighbours'. */
LwDigits lw_sweep_value_digits(const LwSweep *sweep, const LwSweepCell *cell, int axis);
/* By all the model players, in all the cells. */
gint64 lw_sweep_count_runs(const LwSweep *sweep);
/* Translated: a sentence on how many runs the figures rest on. */
char *lw_sweep_describe_runs(const LwSweep *sweep);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSweep, lw_sweep_free)
