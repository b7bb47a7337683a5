/* Whether a verdict survives if each assumed value is off. */
#pragma once

#include "validate.h"
#include "verdict/validation.h"

#define LW_DEFAULT_SENSITIVITY_MARGIN 0.2f

typedef struct {
    char *path; /* a setting's name; see mission/setting.h */
    float base, value;
    char *problem; /* translated: why this value cannot be flown; it then counts for nothing */
    LwVerdict verdict;
    bool passed;
    double blind_share;
    bool changed; /* the verdict, or whether the mission passes */
    int runs;     /* the pilots' flights that its verdict rests on */
} LwSensitivityTrial;

typedef struct {
    float margin;
    LwVerdict verdict; /* of the mission as it is */
    bool passed;
    bool survives;  /* no trial changed */
    int runs;       /* of the mission as it is, and of all the trials */
    char *summary;  /* translated; names the values that the verdict hangs on, and counts the runs */
    GArray *trials; /* of LwSensitivityTrial: for each value in turn, lower and then higher */
} LwSensitivity;

/* Varies one value at a time by the share `margin`, which is above 0 and below 1. Fails as lw_validate()
 * does. */
LwSensitivity *lw_check_sensitivity(const LwMission *mission, float margin, const LwWork *work,
                                    GError **error);
void lw_sensitivity_free(LwSensitivity *sensitivity);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSensitivity, lw_sensitivity_free)
