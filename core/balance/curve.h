/* A campaign judged as a whole: each mission's verdict, and how the difficulty runs from first to last. */
#pragma once

#include "balance.h"
#include "campaign/campaign.h"

typedef struct {
    char *label;   /* as lw_campaign_dup_entry_label() gives it */
    GError *error; /* why it could not be read or flown; then the rest is NULL */
    LwMission *mission;
    LwValidation *validation;
    LwBalance *balance;   /* its `difficulty` is this mission's point on the curve */
    double seconds_taken; /* to judge it */
} LwCurvePoint;

/* A remark on the curve's shape. It does not stop the campaign passing. */
typedef struct {
    const char *id; /* stable, for programs: "difficulty-drops" or "difficulty-jumps" */
    int mission;    /* the later of the two, from 0 */
    char *text;     /* translated; plain text */
} LwCurveWarning;

typedef struct {
    int count;
    LwCurvePoint *points;
    bool passed;      /* every mission did */
    char *headline;   /* translated */
    GArray *warnings; /* of LwCurveWarning */
} LwCurve;

/* One bad file does not stop the rest. `effort` is as in LwValidateOptions. Fails if it is cancelled, or has
 * a key that would go unheeded. */
LwCurve *lw_validate_campaign(const LwCampaign *campaign, int effort, const LwBalanceOptions *options,
                              GError **error);
void lw_curve_free(LwCurve *curve);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwCurve, lw_curve_free)
