/* What the wind costs the best player, and whether the real start is a lucky one. */
#pragma once

#include "validation.h"

/* Whether both of the flights that the cost is the difference of were found. */
bool lw_validation_has_wind_cost(const LwValidation *validation);
/* The cost below which a start is lucky: a second, unless the mission asks for less. */
float lw_least_wind_cost(const LwExpect *expect);

/* Setting off at one of the start times, which is the same as setting off at once with another offset. */
typedef struct {
    float offset;
    bool has_cost, rush_is_clean;
    float cost; /* an estimate, but for the real start */
} LwStartCost;

/* `start` is a flight's index. The mission must have wind, and a way through. */
LwStartCost lw_get_start_cost(const LwValidation *validation, int start);
bool lw_start_is_lucky(LwStartCost start, const LwExpect *expect);

/* Of LwWait, for one of its own flights. */
GArray *lw_validation_find_waits(const LwValidation *validation, const LwFlight *flight);

/* Sets the validation's `wind_cost_seconds` and `lucky_start`. Its verdict must be set. */
void lw_measure_wind_cost(const LwMission *mission, LwValidation *validation);

/* What lw_get_start_cost() estimates: flies the mission with that offset as par is flown. It has no cost if
 * no clean flight was found, or if it is cancelled. */
LwStartCost lw_fly_offset(const LwMission *mission, float offset, const LwValidateOptions *options);

/* Looks for an offset that is not lucky and meets the mission's bounds on the wind's cost and on par, and
 * flies the mission with it to be sure. Returns false if it found none. */
bool lw_find_mending_offset(const LwMission *mission, const LwValidation *validation,
                            const LwValidateOptions *options, LwStartCost *mended);
