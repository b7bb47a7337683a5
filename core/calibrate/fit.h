/* The search for values that explain every traced flight. */
#pragma once

#include "base/work.h"
#include "misfit.h"

typedef struct {
    LwTracedFlight *flights;
    int count;
    const LwWork *work;
} LwEvidence;

/* Whether each flight, flown freely, stays within its tolerance and has every logged state right. */
bool lw_values_explain(const LwEvidence *evidence, const LwValues *values);

/* Each leaves the best values that it found, and returns whether they explain the evidence. */
bool lw_fit(const LwEvidence *evidence, LwValueSet which, LwValues *values);
/* Looks only near where they are. */
bool lw_fit_nearby(const LwEvidence *evidence, LwValueSet which, LwValues *values);
/* Whether `values` follow the traces as closely as `best` do, once `which` of each are fitted again.
 * They may do so and yet fail to explain them, by meeting one wall a tick late. */
bool lw_fits_as_closely(const LwEvidence *evidence, LwValues best, LwValueSet which, LwValues values);
/* Looks further among the values of one step, and at pairs of them. */
bool lw_fit_step(const LwEvidence *evidence, LwTickStep step, LwValues *values);
