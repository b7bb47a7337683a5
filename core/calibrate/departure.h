/* Where a trace first leaves our run, and the step of the tick that it points to. */
#pragma once

#include "misfit.h"

typedef struct {
    bool found;
    int sighting;
    LwTraceComparison difference;
    LwTickStep step;
} LwDeparture;

LwDeparture lw_find_departure(const LwTracedFlight *flight, const LwValues *values);
