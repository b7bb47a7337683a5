/* Finds the rule values that explain the game's traces, and says how well the traces fix each. */
#pragma once

#include "base/work.h"
#include "departure.h"

/* A replay as the game played it. Borrows what it points to. */
typedef struct {
    const LwMission *mission; /* sound */
    const LwReplay *replay;
    const LwTrace *trace;
    const char *name; /* of the trace, for messages */
} LwGameRun;

typedef enum {
    LW_FIT_UNEXERCISED, /* any value explains the traces */
    LW_FIT_BOUNDED,     /* any from `least` to `most` does */
    LW_FIT_AMBIGUOUS,   /* others do that are far off, for want of the ticks that were not logged */
    LW_FIT_LINKED,      /* others do, if another value changes with it */
    LW_FIT_OWN,         /* every mission sets it, and the game obeys: that says nothing of its default */
    LW_FIT_MEASURED,
} LwFitStatus;

typedef struct {
    LwFitStatus status;
    float before, value;
    float least, most; /* while the other values stay as they are */
} LwFittedValue;

typedef struct {
    bool fits;
    LwFittedValue values[LW_VALUE_COUNT]; /* if it fits */
    GArray *departures;                   /* if not: an LwDeparture for each run */
    int first_departure;                  /* the run whose departure is the earliest */
    float tolerance;                      /* the largest that any trace was given */
} LwCalibration;

typedef struct {
    LwValues defaults; /* what a mission gets that sets no value of its own */
    float tolerance;   /* of each coordinate; 0 to take it from each trace's rounding */
    LwWork work;
} LwCalibrateOptions;

/* Fails if it is cancelled, or if a trace cannot be of its mission and replay. */
LwCalibration *lw_calibrate(const LwGameRun *runs, int count, const LwCalibrateOptions *options,
                            GError **error);
void lw_calibration_free(LwCalibration *calibration);

/* Whether the project should have it: it is measured, or the traces rule out what it was. */
static inline bool lw_fitted_value_is_news(const LwFittedValue *value)
{
    return value->status == LW_FIT_MEASURED || value->value != value->before;
}

const char *lw_fit_status_id(LwFitStatus status);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwCalibration, lw_calibration_free)
