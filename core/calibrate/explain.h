/* Values that explain every trace; or else those that get furthest, and where each trace leaves them. */
#pragma once

#include "departure.h"
#include "fit.h"

/* Starts from `values`, and leaves the result there. If it returns false, it has filled in one of
 * `departures` for each flight. */
bool lw_explain_traces(const LwEvidence *evidence, LwValues *values, LwDeparture *departures);
/* Its index, or -1. `passed_over` has a bit for each step whose departures do not count. */
int lw_find_earliest_departure(const LwDeparture *departures, int count, guint passed_over);
