/* The runs behind the figures: which one to watch, and where they come to grief. */
#pragma once

#include "pilot/human.h"

/* A figure, for which a run can stand. */
typedef enum {
    LW_EXAMPLE_WIN, /* the one with the median time */
    LW_EXAMPLE_CLEAN_WIN,
    LW_EXAMPLE_SLOW_WIN, /* at the 90th percentile */
    LW_EXAMPLE_WAITING,  /* the win whose waiting is nearest the mean */
    LW_EXAMPLE_HURT,     /* of the runs with damage, the median */
    LW_EXAMPLE_WORST,    /* the one with the most damage */
    LW_EXAMPLE_SNAG,
    LW_EXAMPLE_LOSS, /* to the given cause */
} LwExample;

/* One of `runs`, or NULL if none fits. `cause` counts only for a loss, where LW_CAUSE_NONE is out of time. */
const LwHumanRun *lw_find_example(const LwHumanRun *runs, int count, LwExample example, LwCause cause);

/* Where some runs of one skill were lost to one cause; or, if they went on to win, were first hurt by it. */
typedef struct {
    bool lost;
    int count;
    LwHumanRun run; /* the one at its heart, with the skill, the cause and the place */
} LwTroubleSpot;

/* Appends one skill's LwTroubleSpots: losses before hurts, and of each the commonest first. */
void lw_find_trouble_spots(const LwHumanRun *runs, int count, GArray *spots);
/* Whether the spot at `index` is among its skill's first few, which are all that a list or a map need name.
 */
bool lw_trouble_spot_is_notable(const GArray *spots, guint index);
/* Translated: "Novice: 12 runs lost (wind) near (20.5, 11.0)". */
char *lw_trouble_spot_describe(const LwTroubleSpot *spot);
